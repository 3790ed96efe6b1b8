// Code as normalised tokens: no comments, one value for all names and one for all literals.
import { oncePer } from "../../../base/collections";
import { matchFrom } from "../../../base/patterns";
import type { Document } from "../document";
import { lineStartBefore, spansBetween, type Region, type Span } from "../../syntax/region";
import { keywordsOf, Role } from "./keywords";
import { BARRIER, HASH_PRIME, HASH_SEED, hashText, type Stream } from "./stream";

export interface Tokens extends Stream {
  links: Uint16Array;
  roles: Uint8Array;
  /** The first token of each line that has any, and then the number of tokens. */
  lines: Uint32Array;
  text: string;
}

const LITERAL = hashText("0");
const MAX_SPELLING = 200;
const MAX_LINK = 0xffff;
// `total`, `.total` and `total:` can be renamed apart from each other.
const [AS_MEMBER, AS_KEY] = [0x5bd1e995, 0x27d4eb2f];

const enum Char {
  Newline = 10,
  Space = 32,
  Dot = 46,
  Zero = 48,
  Nine = 57,
  Colon = 58,
  Equals = 61,
}

const ROLE_OF_CHARACTER = new Uint8Array(128).fill(Role.Name);
for (const [characters, role] of [
  ["([{", Role.Open],
  [")]}", Role.Close],
  [",;:.=<>|&*?@#'\"`\\", Role.Punctuation],
  ["+-/%!^~", Role.Operator],
] as const) {
  for (const character of characters) ROLE_OF_CHARACTER[character.charCodeAt(0)] = role;
}
ROLE_OF_CHARACTER.fill(Role.Punctuation, 0, Char.Space + 1);

const LONG_MARK = /[=!]==?|[-+*/%&|^<>]=|&&|\|\||\+\+|--|\?\?|(=>|->|::|:=|\?\.|\.\.\.?)/y;
const MAY_END_MARK = new Uint8Array(128);
for (const character of "=&|+-?>:.") MAY_END_MARK[character.charCodeAt(0)] = 1;

type Gap = Span & { kind: Region["kind"] | "unread" };

/** What is not split into tokens, in order. */
function gapsOf(document: Document, text: string, spans?: readonly Span[]): Gap[] {
  const regions = spans ? document.regionsAround(spans) : document.regions;
  if (document.language.kind === "markup") return regions.filter(({ start }) => text[start] !== " ");
  const unread = [...(spans ? spansBetween(spans, text.length) : []), ...document.inlineTests];
  if (unread.length === 0) return regions;
  return [...unread.map((span): Gap => ({ ...span, kind: "unread" })), ...regions].sort((first, second) => first.start - second.start);
}

function allocate(size: number): Omit<Tokens, "text"> {
  return {
    values: new Int32Array(size),
    starts: new Uint32Array(size),
    links: new Uint16Array(size),
    roles: new Uint8Array(size),
    lines: new Uint32Array(size),
  };
}

let scratch = allocate(0);

export const tokenise = oncePer(readTokens);

export function readTokens(document: Document, spans?: readonly Span[]): Tokens {
  const text = document.language.kind === "markup" ? document.code : document.text;
  if (scratch.values.length <= text.length) scratch = allocate(text.length + 1);
  const { values, starts, links, roles, lines } = scratch;
  const keywords = keywordsOf(document.codeLanguage);
  // Languages have different values for a name, so that they never match each other.
  const name = hashText(document.codeLanguage.family ?? document.language.name);
  const hasKeywordArguments = document.language.keywords?.hasKeywordArguments === true;
  const gaps = gapsOf(document, text, spans);
  const lastUses = new Map<number, number>();
  let [count, lineCount, nextGap, gapStart, opensLine, followsDot] = [0, 0, 0, gaps[0]?.start ?? text.length, true, false];

  for (let at = 0; at < text.length;) {
    const start = at;
    let code = text.charCodeAt(at);
    let role: Role = Role.Literal;
    let value = LITERAL;
    let spelling: number;
    let link = 0;
    if (at >= gapStart) {
      const { kind, end } = gaps[nextGap++]!;
      gapStart = gaps[nextGap]?.start ?? text.length;
      if (end <= at) continue;
      at = end;
      if (kind === "comment" || kind === "docstring") continue;
      if (kind === "unread") value = BARRIER;
    } else if (code <= Char.Space) {
      if (code === Char.Newline) opensLine = true;
      do at++;
      while (at < gapStart && text.charCodeAt(at) === Char.Space);
      continue;
    } else if (code > 127 || ROLE_OF_CHARACTER[code] === Role.Name) {
      const isNumber = code >= Char.Zero && code <= Char.Nine;
      spelling = HASH_SEED;
      do {
        spelling = Math.imul(spelling ^ code, HASH_PRIME);
        code = ++at < gapStart ? text.charCodeAt(at) : Char.Space;
      } while (code > 127 || ROLE_OF_CHARACTER[code] === Role.Name || (isNumber && code === Char.Dot && text[at + 1] !== "."));
      if (!isNumber) role = followsDot ? Role.Name : (keywords.get(spelling) ?? Role.Name);
      if (role === Role.Name) {
        const isKey = code === Char.Colon || (code === Char.Equals && hasKeywordArguments && text[at + 1] !== "=");
        const key = spelling ^ (followsDot ? AS_MEMBER : isKey && isListed(text, starts[count - 1]) ? AS_KEY : 0);
        link = count - (lastUses.get(key) ?? count);
        lastUses.set(key, count);
        value = name;
      } else if (role !== Role.Literal) value = spelling;
    } else {
      role = ROLE_OF_CHARACTER[code]!;
      spelling = Math.imul(HASH_SEED ^ code, HASH_PRIME);
      const mark =
        ++at < gapStart && role >= Role.Punctuation && MAY_END_MARK[text.charCodeAt(at) & 127] ? matchFrom(LONG_MARK, text, start) : null;
      if (mark) {
        at = start + mark[0].length;
        spelling = hashText(mark[0]);
        role = mark[1] ? Role.Punctuation : Role.Operator;
      }
      value = spelling;
    }
    followsDot = role === Role.Punctuation && at - start < 3 && text.charCodeAt(at - 1) === Char.Dot;
    if (opensLine) lines[lineCount++] = count;
    opensLine = false;
    values[count] = value;
    starts[count] = start;
    links[count] = link > MAX_LINK ? 0 : link;
    roles[count++] = role;
  }
  lines[lineCount++] = count;
  return {
    text,
    values: values.slice(0, count),
    starts: starts.slice(0, count),
    links: links.slice(0, count),
    roles: roles.slice(0, count),
    lines: lines.slice(0, lineCount),
  };
}

/** Whether the token before a name opens or continues a list. */
function isListed(text: string, previous: number | undefined): boolean {
  return previous !== undefined && "({,".includes(text[previous]!);
}

/** A token as it is written, as far as is needed to tell it from another. */
export function spellingOf({ text, starts }: Tokens, at: number): string {
  const upToNext = text.slice(starts[at], Math.min(starts[at + 1] ?? Infinity, starts[at]! + MAX_SPELLING)).trimEnd();
  return upToNext.length > 3 ? upToNext.replace(/\s+(?:\/[/*]|#|""")[^]*/, "") : upToNext;
}

export function indentOf({ text, starts, lines }: Tokens, line: number): number {
  return starts[lines[line]!]! - lineStartBefore(text, starts[lines[line]!]!);
}

/** The line after the one that closes the brackets of these kinds that open on `line`. */
export function lineAfterBrackets({ text, starts, roles, lines }: Tokens, line: number, kinds = "()[]{}", maxLines = Infinity): number {
  let [next, depth] = [line, 0];
  do {
    for (let at = lines[next]!; at < lines[next + 1]!; at++)
      if (kinds.includes(text[starts[at]!]!)) depth += Number(roles[at] === Role.Open) - Number(roles[at] === Role.Close);
  } while (++next < Math.min(lines.length - 1, line + maxLines) && depth > 0);
  return next;
}
