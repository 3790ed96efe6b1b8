// Facts about the project around a file, from its manifests.
import { posix } from "node:path";
import { oncePer } from "../../base/collections";
import { foldersAround } from "../../base/folders";
import type { Repository } from "../change/change";
import type { Commands, Manifest, Surroundings } from "../languages/model/project";
import type { Document } from "./document";

/** Imports are looked up here too, so over a whole tree this would come to hold every file. */
const MAX_KEPT_READS = 1000;

const reads = oncePer<Repository, Map<string, Promise<string | undefined>>>(() => new Map());

const pathsOf = oncePer((repository: Repository) => repository.list());

function readOnce(repository: Repository, path: string): Promise<string | undefined> {
  const known = reads(repository);
  if (known.size >= MAX_KEPT_READS) known.clear();
  if (!known.has(path)) known.set(path, repository.read(path));
  return known.get(path)!;
}

/** The files with one of these names in the folders around `path`, nearest first. */
export async function manifestsAround(repository: Repository, path: string, ...names: string[]): Promise<Manifest[]> {
  const found = await Promise.all(
    foldersAround(path).flatMap((folder) =>
      names.map(async (name) => ({ folder, text: await readOnce(repository, posix.join(folder, name)) })),
    ),
  );
  return found.filter((manifest): manifest is Manifest => manifest.text !== undefined);
}

export function surroundingsOf(repository: Repository, { path }: Document): Surroundings {
  return {
    around: (...names) => manifestsAround(repository, path, ...names),
    read: (other) => readOnce(repository, other),
    list: () => pathsOf(repository),
  };
}

export async function commandsOf(repository: Repository, document: Document): Promise<Commands> {
  const found = await document.codeLanguage.project?.commands?.(document, surroundingsOf(repository, document));
  return found ?? { any: false, isThisFile: false };
}

/** Whether an unused import or local fails this file's build. */
export async function deniesUnused(repository: Repository, document: Document): Promise<boolean> {
  return (await document.codeLanguage.project?.deniesUnused?.(document, surroundingsOf(repository, document))) === true;
}
