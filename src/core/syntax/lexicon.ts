// What the scanner needs to know of a language.
import type { Region, Span } from "./region";

/** Where a token ends, as a lexeme's own `end` function finds it. */
export interface Ending {
  end: number;
  bodyStart?: number;
  bodyEnd?: number;
  /** Something here can be read in two ways, so what follows may be misread. */
  doubtful?: boolean;
  /** The token never ends. In valid code that means that an earlier one was misread. */
  unclosed?: boolean;
}

/** Code inside a string. */
export interface Hole {
  /** Its opening mark. It ends where the first bracket in this is closed. */
  open: string;
  /** The tokens of that code, if they are not the language's own. */
  lexicon?: () => Lexicon;
  /** After a colon outside brackets comes a format, which is text. */
  hasFormat?: boolean;
}

/** What markup that stands in code is read with. Each method gives the offset after what it read, or nothing if it lost its place. */
export interface MarkupReader {
  readonly text: string;
  add(kind: Region["kind"], start: number, end: number, body?: Span): void;
  /** Reads the code after an opening brace, through the brace that closes it. */
  codeInBraces(from: number): number | undefined;
  /** Reads the comment or string that opens here. */
  token(start: number): number | undefined;
}

/** One kind of comment, string or other token in which comment marks mean nothing. */
export interface Lexeme {
  kind: Region["kind"];
  /** Matches the opening delimiter. It may have no capturing group. With no `close` or `end`, it matches the whole token. */
  open: RegExp;
  /** The closing delimiter, or a function of the opening one. "\n" ends the token without being part of it. */
  close?: string | ((opener: string) => string);
  /** A backslash escapes the next character. */
  escapes?: boolean;
  /** Text that neither closes the token nor opens a hole, such as a doubled quote. */
  skips?: RegExp;
  /** The token may span lines. */
  multiline?: boolean;
  /** The token may hold others of its kind, opened by this. */
  nests?: string;
  /** Its holes, or a function of the opening delimiter. */
  holes?: readonly Hole[] | ((opener: string) => readonly Hole[]);
  /**
   * Finds the end of an irregular token. `undefined` means that the opener was plain code after all.
   * `codeEnd` is `start`, or the start of the comments right before it.
   */
  end?: (text: string, start: number, opener: string, codeEnd: number) => Ending | undefined;
  /** Markup with text and code in it, which is no region itself. `read` gives its end, or nothing if it is not well formed. */
  markup?: { opensAt(text: string, codeEnd: number): boolean; read(reader: MarkupReader, start: number): number | undefined };
  /** The body is written in another language. */
  embeds?: (opener: string) => Lexicon | undefined;
}

export interface Lexicon {
  lexemes: readonly Lexeme[];
  /** Adjusts the scanned regions where a token's place decides its kind. */
  refine?: (text: string, regions: Region[]) => void;
  /** The comments that a library finds, for a language with no grammar. It is only asked before an edit. */
  parseComments?: (text: string) => Span[];
}
