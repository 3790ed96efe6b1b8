// How a language's files refer to each other. Every changed file is asked, so this is read from text and not from a tree.
import { posix } from "node:path";
import { compiled } from "../../../base/patterns";
import { LETTERS } from "../../../base/letters";
import { withoutEnding } from "../../../base/folders";
import { spanOf, type Span } from "../../syntax/region";
import type { Surroundings } from "./project";
import type { Source } from "./source";

/** One name that an import binds. Its span is the whole item, such as `a as b`. */
export interface Import extends Span {
  name: string;
  /** Where it comes from, as written. */
  module: string;
  statement: Span;
  /** How many items its statement has, with those that bind no name. */
  itemCount: number;
}

export interface Reference {
  /** The last part of what it names, without an ending. */
  stem: string;
  /** The paths that it can mean. */
  paths(): string[];
  /** It starts from a root that is only guessed, so it may also mean another file with its stem. */
  isAbsolute?: boolean;
}

export interface Imports {
  find(source: Source): Import[];
  /** Matches a word that each of them has. */
  keyword: RegExp;
  /** The kinds of node that are a whole import. */
  statements: readonly string[];
  /** Nodes that have no meaning without their last part. */
  groups?: readonly string[];
  /** Modules that come with the language, and do nothing when they are loaded. */
  standard: RegExp;
  /** Files that import in order to offer. */
  reExporting?: RegExp;
  mayBeUsedUnseen?(source: Source, imported: Import, tree: Surroundings): boolean | Promise<boolean>;
  /** Where every import is also an export: `module.name` for each name that a text may take from a module, known by its stem. */
  takenIn?(text: string): Iterable<string>;
}

/** For a language in which a file is dead if nothing refers to it. */
export interface Files {
  references(source: Source): Reference[];
  /** Whether a text may have references on lines that do not look like an import. */
  hidesReferences?: RegExp;
  /** Which of its files are only ever reached by a reference, where that is not all of them. */
  modulePaths?: RegExp;
  /** The paths that a framework or a tool may load by their names or folders. */
  conventions?: readonly RegExp[];
  /** The names of a file that stands for its folder. */
  folderFiles?: readonly string[];
  /** Where else a file may name others, if that is not in all of its strings. */
  looseText?(source: Source): string;
  /** The offsets of the arguments with which it loads code by a name that is worked out. */
  computedLoads?(source: Source): number[];
  /** Whether a file is in use although nothing refers to it. `wasImported` says that something once did. */
  isEntryPoint(source: Source, tree: Surroundings, wasImported: boolean): boolean | Promise<boolean>;
}

export interface Modules {
  imports?: Imports;
  files?: Files;
}

const FOLDER_FILE = /^(?:index|__init__|mod|readme)$/i;

/** The word by which other files know this one. */
export function stemOf(path: string): string {
  const name = posix.basename(withoutEnding(path));
  return FOLDER_FILE.test(name) ? posix.basename(posix.dirname(path)) : name;
}

const LAST_NAME = new RegExp(`[${LETTERS}0-9_$]+$`);
export const lastName = (item: string): string | undefined => LAST_NAME.exec(item.slice(-100))?.[0];

/** One entry of a list of imported names, such as `a as b`. */
export interface Item extends Span {
  text: string;
}

export function itemsIn(source: Pick<Source, "code" | "text">, from: number, to: number, item = /[^\s,{}\\][^,{}]*/g): Item[] {
  return [...source.code.slice(from, to).matchAll(item)].map(({ 0: piece, index }) => {
    const span = { start: from + index, end: from + index + piece.trimEnd().length };
    return { ...span, text: source.text.slice(span.start, span.end) };
  });
}

/** The names that a statement binds. `describe` gives no `name` for an item that binds none. */
export function importsIn<Own extends Item>(
  statement: Span,
  items: readonly Own[],
  describe: (item: Own) => { name?: string; module: string },
): Import[] {
  return items.flatMap((item) => {
    const { name, module } = describe(item);
    return name && name !== "_" ? { start: item.start, end: item.end, name, module, statement, itemCount: items.length } : [];
  });
}

/** Reads imports with two patterns: one for statements, whose first group to match holds the items, and one for an item. */
export function readImports(
  source: Source,
  [statements, item]: readonly [RegExp, RegExp?],
  describe: (item: string, statement: string) => { name?: string; module: string },
): Import[] {
  return [...source.code.matchAll(compiled(statements))].flatMap((match) =>
    importsIn(spanOf(match), itemsIn(source, ...match.indices!.slice(1).find(Boolean)!, item), ({ text }) =>
      describe(text, source.slice(spanOf(match))),
    ),
  );
}

/** A statement that does something as soon as its file is loaded. */
export const TOP_LEVEL_ACTION = /^(?:(?:await |void )?[\w$.]+\(|\(|for |with |while )/m;
