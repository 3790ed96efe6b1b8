// How a language's files refer to each other. Every changed file is asked, so this is read from text and not from a tree.
import { compiled } from "../../../base/patterns";
import { posix } from "node:path";
import { LETTERS } from "../../../base/letters";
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
  /** The kinds of node that are a whole import. */
  statements: readonly string[];
  /** Nodes that have no meaning without their last part. */
  groups?: readonly string[];
  /** Modules that come with the language, and do nothing when they are loaded. */
  standard: RegExp;
  /** Files that import in order to offer. */
  reExporting?: RegExp;
  mayBeUsedUnseen?(source: Source, imported: Import, tree: Surroundings): boolean | Promise<boolean>;
  /** Where every import is also an export: `module.name` for each name that a text takes from one of these modules. */
  takenBy?(text: string, modules: ReadonlySet<string>): Iterable<string>;
}

/** For a language in which a file is dead if nothing refers to it. */
export interface Files {
  references(source: Source): Reference[];
  /** Whether a text may have references on lines that do not look like an import. */
  hidesReferences?: RegExp;
  /** Which of its files are only ever reached by a reference, where that is not all of them. */
  modulePaths?: RegExp;
  /** No framework loads its files by their names or folders. */
  hasNoConventions?: boolean;
  /** Whether a file is in use although nothing refers to it. `wasImported` says that something once did. */
  isEntryPoint(source: Source, tree: Surroundings, wasImported: boolean): boolean | Promise<boolean>;
}

export interface Modules {
  imports?: Imports;
  files?: Files;
}

const FOLDER_FILE = /^(?:index|__init__|mod|readme)$/i;
export const withoutEnding = (path: string): string => path.replace(/\.\w{1,8}$/, "");

/** The word by which other files know this one. */
export function stemOf(path: string): string {
  const name = posix.basename(withoutEnding(path));
  return FOLDER_FILE.test(name) ? posix.basename(posix.dirname(path)) : name;
}

const LAST_NAME = new RegExp(`[${LETTERS}0-9_$]+$`);
export const lastName = (item: string): string | undefined => LAST_NAME.exec(item.slice(-100))?.[0];

export const LISTED_ITEM = /[^\s,{}][^,{}]*/g;

/**
 * Reads imports with two patterns: one for statements, whose first group to match holds the items, and one for an item.
 * `describe` gives `undefined` for a piece that is no item, and no `name` for an item that binds none.
 */
export function readImports(
  source: Source,
  [statements, items]: readonly [RegExp, RegExp],
  describe: (item: string, statement: string) => { name?: string; module: string } | undefined,
): Import[] {
  return [...source.code.matchAll(compiled(statements))].flatMap((match) => {
    const statement = spanOf(match);
    const [from, to] = match.indices!.slice(1).find(Boolean)!;
    const found = [...source.code.slice(from, to).matchAll(items)].flatMap((piece) => {
      const span = { start: from + piece.index, end: from + piece.index + piece[0].trimEnd().length };
      const described = describe(source.slice(span), source.slice(statement));
      return described ? [{ ...span, ...described }] : [];
    });
    return found.flatMap(({ name, ...item }) => (name && name !== "_" ? [{ ...item, name, statement, itemCount: found.length }] : []));
  });
}

/** A statement that does something as soon as its file is loaded. */
export const TOP_LEVEL_ACTION = /^(?:(?:await |void )?[\w$.]+\(|\(|for |with |while )/m;
