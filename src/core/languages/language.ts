import type { Lexicon } from "../syntax/lexicon";
import type { Region, Span } from "../syntax/region";
import type { Tree } from "../syntax/tree";
import type { Grammar } from "../syntax/grammar";
import type { Debugging } from "./model/debugging";
import type { Comments, Idioms, Keywords, ParsedIdioms, Waivers } from "./model/idioms";
import type { Modules } from "./model/modules";
import type { Project } from "./model/project";
import type { Structure } from "./model/structure";
import type { Dependencies } from "./model/dependencies";
import type { Gates } from "./model/gates";
import type { Testing } from "./model/testing";
import type { TypeEscapes } from "./model/type-escapes";

/** What a language may have or lack. Without one, the rules and fixes that need it are off. */
export interface Capabilities {
  /** The meaning of its grammar's nodes. Code is only edited where there is one. */
  structure?: Structure;
  debugging?: Debugging;
  idioms?: Idioms;
  modules?: Modules;
  project?: Project;
  comments?: Comments;
  waivers?: Waivers;
  testing?: Testing;
  typeEscapes?: TypeEscapes;
  gates?: Gates;
  dependencies?: Dependencies;
}

interface Common extends Lexicon, Capabilities {
  name: string;
  kind: "code" | "style" | "markup" | "config" | "markdown" | "text" | "message";
  /** Shared by dialects, whose code can be a copy of each other's. */
  family?: string;
  keywords?: Keywords;
  /** Finds comments and strings in the tree, for a text in which the scanner has lost its place. */
  treeRegions?(tree: Tree): Region[];
  /** Its own ways to name a test file, besides those that all languages share. */
  testPaths?: RegExp;
  /** The tests inside an ordinary file, in order and apart. `hint` spares most files the search. */
  inlineTests?: { hint: RegExp; find(code: string): Span[] };
  /** Its files only declare, so they have no bodies, and use little of what they import. */
  declarationPaths?: RegExp;
  /** Its declarations state their types, so comments need not. */
  isTyped?: boolean;
  /** People write whole programs in it, though it is a config. */
  holdsPrograms?: boolean;
  /** Whatever it prints is there to be read, as in a notebook's cell. */
  printsAreOutput?: boolean;
}

/** A language that only the scanner reads. Its code is reported on, and never edited. */
interface ScannedLanguage extends Common {
  grammar?: undefined;
  structure?: undefined;
}

/** With a grammar, rules take their paths through the tree, and those need all of this. */
export interface ParsedLanguage extends Common {
  grammar: Grammar;
  structure: Structure;
  idioms: ParsedIdioms;
  comments: Comments & Required<Pick<Comments, "fragments">>;
}

export type Language = ScannedLanguage | ParsedLanguage;
