import type { Source } from "./source";

export interface Manifest {
  folder: string;
  text: string;
}

/** The tree around one file. */
export interface Surroundings {
  /** The files with one of these names in the folders that hold it, nearest first. */
  around(...names: string[]): Promise<Manifest[]>;
  read(path: string): Promise<string | undefined>;
  /** Every path. It is slow in a large repository. */
  list(): Promise<string[]>;
}

export interface Commands {
  /** The project ships a command. */
  any: boolean;
  /** This file is one, or is run by a script of the manifest. */
  isThisFile: boolean;
}

/** What a language's manifests say. */
export interface Project {
  commands?(source: Source, tree: Surroundings): Promise<Commands>;
  /** Whether an unused import or local fails this file's build. */
  deniesUnused?(source: Source, tree: Surroundings): Promise<boolean>;
}
