// Ways of writing that rules look for. Patterns run on blanked code, and are the cheap gate before a parse.
import type { Span } from "../../syntax/region";
import type { Node } from "../../syntax/tree";
import type { Source } from "./source";

export interface Conversions {
  /** Matches a conversion up to its bracket. Its group is the name of the type. */
  calls: RegExp;
  /** Callees whose result already has the type, by the conversion's name. */
  gives?: Readonly<Record<string, RegExp>>;
  /** The conversion to text. */
  toText?: string;
  /** Conversions that still do something to a parameter of their own type. */
  stillConvert?: RegExp;
  /** A parameter always has the type that it is declared with. */
  enforcesTypes?: boolean;
  /** A cast that gets round the type checker. The group `plain` matches if it is to a primitive type. */
  doubleCasts?: RegExp;
  /** A copy of what is already a copy. */
  doubleCopies?: RegExp;
}

/** Taking a value that may not be there, at the price of a crash. */
export interface Forcing {
  calls: RegExp;
  /** Whether the compiler evaluates the call at this offset, so that a failure stops the build and not the program. */
  isChecked(source: Source, offset: number): boolean;
  /** Whether the call at this offset cannot fail, or leaves nothing better to do if it does. */
  isSafe(source: Source, offset: number): boolean;
}

/** One way to answer an error. */
export interface HandlerForm {
  /** A `branch` tests an error that is a value, and a `discard` drops one. A `suppressor` silences the block that it opens, and has no body. */
  kind: "clause" | "callback" | "branch" | "discard" | "suppressor";
  /** Matches up to the body. Its group is what it catches: the types and the name. */
  head: RegExp;
  /** Matches that group where it stands for any error. */
  broad: RegExp;
  /** What the error is called where the head gives it no name. */
  implicitName?: string;
}

/** Tests of a value's type, in a language whose declared types only a checker enforces. */
export interface TypeTests {
  /** Runs on the text. Its first group that matches is the name, and a second the type. With no second, it tests for nothing at all. */
  pattern: RegExp;
  /** Matches a declared type that is never nothing. Its first group that matches is the name by which a test knows it. */
  definite: RegExp;
}

/** Functions with no real body. */
export interface Stubs {
  /** With a grammar: matches up to the first word of a body that may be a stub. */
  openings?: RegExp;
  /** With none: matches a whole function that only throws. Its group is the name. */
  functions?: RegExp;
  /** Matches the header of a type that leaves its bodies to others. With no grammar, it runs on the whole file. */
  abstractTypes?: RegExp;
  /** Matches each list of the types that a class extends. */
  parents?: RegExp;
  /** Matches the header of a class whose methods may override others with no mark. */
  overrides?: RegExp;
  /** Any other annotation may give a function its meaning, whatever its body is. */
  plainAnnotations?: RegExp;
  /** The value that a function gives back when it returns none. */
  nothing?: string;
  /** Whether a function may do nothing, because of its name or its place. */
  isOptional?(definition: Node): boolean;
}

export interface Idioms {
  typeTests?: TypeTests;
  /** Matches the first line of a function that no other package can call. */
  privateHeads?: RegExp;
  handlers?: readonly HandlerForm[];
  /** Matches a conversion of an error that changes nothing. */
  rethrows?: RegExp;
  stubs?: Stubs;
  /** Calls that end the program with a message, as a throw does elsewhere. */
  panics?: RegExp;
  /** Matches the declaration of an interface or a factory. One of its groups is the name. */
  abstractions?: RegExp;
  /** Such a declaration is private to its file unless it matches this. */
  exported?: RegExp;
  conversions?: Conversions;
  forcing?: Forcing;
  /** Whether the name at this offset is being defined, for a language with no grammar. */
  definesAt?(before: string, name: string, after: string): boolean;
}

export interface ParsedIdioms extends Idioms {
  stubs: Stubs & { openings: RegExp };
}

export interface Comments {
  /** Openings and endings, between which a commented-out fragment may parse. */
  fragments?: readonly (readonly [string, string])[];
  /** A comment among its markup stands in braces, which go with it. */
  hasBracedComments?: boolean;
  /** Documentation is a string at the start of a body. */
  hasDocstrings?: boolean;
  /** A plain comment is documentation when the line after it matches this. */
  documents?: RegExp;
  /** Whether a plain comment above this line is public documentation, or is read by the compiler. */
  isPublic?(line: string, path: string): boolean;
  /** Whether only this file or its package can use what a line declares. `header` opens the block around it. */
  isPrivate?(line: string, header: string, code: string): boolean;
  /** The settings of linters, and what in them demands documentation of private code. */
  linters?: { files: readonly string[]; demand: RegExp };
  /** In a file that matches this, the program reads its own comments or documentation. */
  readAtRunTime?: RegExp;
  /** Whether the formatter or a linter would want these lines rewritten without the comment between them. */
  holdsLayout?(above: string, below: string, followsBlankLine: boolean): boolean;
  /** The formatter groups and sorts imports anew once no comment parts them. */
  sortsImports?: boolean;
  /** The formatter puts a short list in braces on one line, as those of all languages do with other brackets. */
  joinsBraces?: boolean;
  /** The build may refuse an item that has no documentation comment. */
  mayRequireDocs?: boolean;
  /** The column of the code after a comment has a meaning. */
  isLayoutSensitive?: boolean;
}

/** How the language's linters are told that something is meant. */
export interface Waivers {
  /** How they spell their rules, so that a bare waiver covers only what they check. */
  ruleNames: RegExp;
  /** Waivers that are code and not comments: what each reaches, and the rules that it lists. */
  inCode?(source: Source): (Span & { listed: string })[];
}

/** The words that a copy cannot rename, each list with spaces between them. */
export interface Keywords {
  modifiers: string;
  imports: string;
  functions: string;
  actions: string;
  controls: string;
  /** `name=` in a list is a key. */
  hasKeywordArguments?: boolean;
}
