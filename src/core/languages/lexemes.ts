// Tokens that several languages share.
import { matchFrom } from "../../base/patterns";
import type { Ending, Lexeme } from "../syntax/lexicon";
import { lineEndAfter } from "../syntax/region";

export const lineComment = (open: RegExp): Lexeme => ({ kind: "comment", open, close: "\n" });

export const SHEBANG: Lexeme = { kind: "data", open: /(?<![^])#!(?!\[).*/ };
export const SLASH_COMMENT = lineComment(/\/\/[/!]?/);
export const HASH_COMMENT = lineComment(/#/);
export const STAR_COMMENT: Lexeme = { kind: "comment", open: /\/\*(?:!|\*(?!\/))?/, close: "*/", multiline: true };
export const NESTED_STAR_COMMENT: Lexeme = { ...STAR_COMMENT, nests: "/*" };
export const DOUBLE_QUOTED: Lexeme = { kind: "string", open: /"/, close: '"', escapes: true };
export const SINGLE_QUOTED: Lexeme = { kind: "string", open: /'/, close: "'", escapes: true };
export const TRIPLE_QUOTED: Lexeme = { kind: "string", open: /"""/, close: '"""', escapes: true, multiline: true };
/** Matched whole, so that a lifetime, a prime or a digit separator opens nothing. */
export const CHARACTER: Lexeme = { kind: "data", open: /'(?:[^\\'\n]|[\ud800-\udbff][\udc00-\udfff]|\\.[^'\n]{0,9})'/ };

export const CLOSING_BRACKET: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}", "<": ">" };

/** For a literal whose author picks the delimiter: what closes the last character of its opener. */
export const closerOf = (opener: string): string => CLOSING_BRACKET[opener.at(-1)!] ?? opener.at(-1)!;

/** A body that runs to the next match of a global pattern. */
export function bodyUpTo(closer: RegExp, text: string, bodyStart: number): Ending {
  const close = matchFrom(closer, text, bodyStart);
  return close ? { bodyStart, bodyEnd: close.index, end: closer.lastIndex } : { bodyStart, end: text.length, unclosed: true };
}

/**
 * A here-document, from its opener through its terminator. The bodies of several on one line follow each other.
 * `terminatorOf` gives the pattern that ends an opener's body.
 */
export function heredoc(open: RegExp, terminatorOf: (opener: string) => string): Lexeme {
  const onLine = new RegExp(open.source, "g");
  const end = (text: string, start: number, first: string): Ending => {
    const bodyStart = lineEndAfter(text, start);
    let ending = bodyUpTo(new RegExp(terminatorOf(first), "gm"), text, bodyStart + 1);
    for (const [opener] of text.slice(start + first.length, bodyStart).matchAll(onLine)) {
      ending = bodyUpTo(new RegExp(terminatorOf(opener), "gm"), text, ending.end + 1);
    }
    return { ...ending, bodyStart };
  };
  return { kind: "string", open, end };
}

/** A mark of a template language. What the file becomes when it is rendered is not known, so nothing after it is sure. */
export function templateMark(open: RegExp): Lexeme {
  return { kind: "data", open, end: (_text, start, opener) => ({ end: start + opener.length, doubtful: true }) };
}

const REGEX_BODY = /(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,500}\]){1,2000}\//y;

/** The end of the regular expression literal that opens at `start`, if one fits on that line. */
export function endOfRegex(text: string, start: number): Ending | undefined {
  return matchFrom(REGEX_BODY, text, start + 1) ? { end: REGEX_BODY.lastIndex } : undefined;
}
