// Code as normalised tokens: no comments, one value for all names and one for all literals.
import { oncePer, sumBy } from "../../../base/collections";
import { matchFrom } from "../../../base/patterns";
import type { Document } from "../document";
import { lineStartBefore, spansBetween, type Region, type Span } from "../../syntax/region";
import { keywordsOf, Role } from "./keywords";
import { BARRIER, HASH_PRIME, HASH_SEED, hashText, type Stream } from "./stream";

export interface Tokens extends Stream {
  links: Uint16Array;
  roles: Uint8Array;
  /** The hash of each word and mark as it is written. All literals have the same. */
  spellings: Int32Array;
  /** The first token of each line that has any, and then the number of tokens. */
  lines: Uint32Array;
  /** The column of each line's first token. */
  indents: Uint32Array;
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
  Parenthesis = 40,
  Comma = 44,
  Dot = 46,
  Zero = 48,
  Nine = 57,
  Colon = 58,
  Equals = 61,
  Brace = 123,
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

const enum Gap {
  Comment,
  Literal,
  /** A test, or text that is far from the change. */
  Unread,
}

/** What is not split into tokens, in order: the start, the end and the kind of each, and then the end of the text. */
function gapsOf(document: Document, text: string, spans?: readonly Span[]): Int32Array {
  const regions = spans ? document.regionsAround(spans) : document.regions;
  const isPage = document.language.kind === "markup";
  const unread = isPage ? [] : [...(spans ? spansBetween(spans, text.length) : []), ...document.inlineTests];
  const all: (Span & Partial<Region>)[] = isPage ? regions.filter(({ start }) => text[start] !== " ") : [...unread, ...regions];
  if (unread.length > 0) all.sort((first, second) => first.start - second.start);
  const gaps = new Int32Array(3 * all.length + 1).fill(text.length);
  all.forEach(({ start, end, kind }, index) => {
    gaps[3 * index] = start;
    gaps[3 * index + 1] = end;
    gaps[3 * index + 2] = !kind ? Gap.Unread : kind === "comment" || kind === "docstring" ? Gap.Comment : Gap.Literal;
  });
  return gaps;
}

function allocate(size: number): Omit<Tokens, "text"> {
  return {
    values: new Int32Array(size),
    spellings: new Int32Array(size),
    starts: new Uint32Array(size),
    links: new Uint16Array(size),
    roles: new Uint8Array(size),
    lines: new Uint32Array(size),
    indents: new Uint32Array(size),
  };
}

let scratch = allocate(0);
let codes = new Uint16Array(0);

export const tokenise = oncePer(readTokens);

export function readTokens(document: Document, spans?: readonly Span[]): Tokens {
  const text = document.language.kind === "markup" ? document.code : document.text;
  const most = 2 + (spans ? sumBy(spans, ({ start, end }) => end - start + 2) : text.length);
  if (scratch.values.length < most) scratch = allocate(most);
  if (codes.length < text.length + 2) codes = new Uint16Array(text.length + 2);
  const { values, spellings, starts, links, roles, lines, indents } = scratch;
  Buffer.from(codes.buffer).write(text, "utf16le");
  codes.fill(0, text.length, text.length + 2);
  // Languages have different values for a name, so that they never match each other.
  const name = hashText(document.codeLanguage.family ?? document.language.name);
  const hasKeywordArguments = document.language.keywords?.hasKeywordArguments === true;
  const lineCount = split(
    text,
    codes,
    gapsOf(document, text, spans),
    keywordsOf(document.codeLanguage),
    name,
    hasKeywordArguments,
    scratch,
  );
  const count = lines[lineCount]!;
  return {
    text,
    values: values.slice(0, count),
    spellings: spellings.slice(0, count),
    starts: starts.slice(0, count),
    links: links.slice(0, count),
    roles: roles.slice(0, count),
    lines: lines.slice(0, lineCount + 1),
    indents: indents.slice(0, lineCount),
  };
}

/**
 * Fills the arrays, and gives the number of lines. V8 compiles this loop again whenever it meets an object of a new shape,
 * and a commit waits for that, so it reads only typed arrays.
 */
function split(
  text: string,
  codes: Uint16Array,
  gaps: Int32Array,
  keywords: ReadonlyMap<number, Role>,
  name: number,
  hasKeywordArguments: boolean,
  { values, spellings, starts, links, roles, lines, indents }: ReturnType<typeof allocate>,
): number {
  const length = gaps[gaps.length - 1]!;
  const lastUses = new Map<number, number>();
  let count = 0;
  let lineCount = 0;
  let nextGap = 0;
  let gapStart = gaps[0]!;
  let opensLine = true;
  let lineStart = 0;
  let followsDot = false;

  for (let at = 0; at < length;) {
    const start = at;
    let code = codes[at]!;
    let role: Role = Role.Literal;
    let value = LITERAL;
    let spelling = LITERAL;
    let link = 0;
    if (at >= gapStart) {
      const end = gaps[nextGap + 1]!;
      const kind: Gap = gaps[nextGap + 2]!;
      gapStart = gaps[(nextGap += 3)]!;
      if (end <= at) continue;
      at = end;
      if (kind === Gap.Comment && opensLine && codes[at] !== Char.Newline) lineStart = lineStartBefore(text, at);
      if (kind === Gap.Comment) continue;
      if (kind === Gap.Unread) value = BARRIER;
    } else if (code <= Char.Space) {
      if (code === Char.Newline) {
        opensLine = true;
        lineStart = at + 1;
      }
      do at++;
      while (at < gapStart && codes[at] === Char.Space);
      continue;
    } else if (code > 127 || ROLE_OF_CHARACTER[code] === Role.Name) {
      const isNumber = code >= Char.Zero && code <= Char.Nine;
      spelling = HASH_SEED;
      do {
        spelling = Math.imul(spelling ^ code, HASH_PRIME);
        code = ++at < gapStart ? codes[at]! : Char.Space;
      } while (code > 127 || ROLE_OF_CHARACTER[code] === Role.Name || (isNumber && code === Char.Dot && codes[at + 1] !== Char.Dot));
      if (!isNumber) role = followsDot ? Role.Name : (keywords.get(spelling) ?? Role.Name);
      if (role === Role.Name) {
        const isKey = code === Char.Colon || (code === Char.Equals && hasKeywordArguments && codes[at + 1] !== Char.Equals);
        const key = spelling ^ (followsDot ? AS_MEMBER : isKey && count > 0 && opensItem(codes[starts[count - 1]!]!) ? AS_KEY : 0);
        link = count - (lastUses.get(key) ?? count);
        lastUses.set(key, count);
        value = name;
      } else if (role !== Role.Literal) value = spelling;
    } else {
      role = ROLE_OF_CHARACTER[code]!;
      spelling = Math.imul(HASH_SEED ^ code, HASH_PRIME);
      if (++at < gapStart && role >= Role.Punctuation && MAY_END_MARK[codes[at]! & 127]) {
        const mark = matchFrom(LONG_MARK, text, start);
        if (mark) {
          at = start + mark[0].length;
          spelling = hashText(mark[0]);
          role = mark[1] ? Role.Punctuation : Role.Operator;
        }
      }
      value = spelling;
    }
    followsDot = role === Role.Punctuation && at - start < 3 && codes[at - 1] === Char.Dot;
    if (opensLine) {
      indents[lineCount] = start - lineStart;
      lines[lineCount++] = count;
    }
    opensLine = false;
    values[count] = value;
    spellings[count] = role === Role.Literal ? LITERAL : spelling;
    starts[count] = start;
    links[count] = link > MAX_LINK ? 0 : link;
    roles[count++] = role;
  }
  lines[lineCount] = count;
  return lineCount;
}

const opensItem = (code: number): boolean => code === Char.Parenthesis || code === Char.Brace || code === Char.Comma;

/** A token as it is written, as far as is needed to tell it from another. */
export function spellingOf({ text, starts }: Tokens, at: number): string {
  const upToNext = text.slice(starts[at], Math.min(starts[at + 1] ?? Infinity, starts[at]! + MAX_SPELLING)).trimEnd();
  return upToNext.length > 3 ? upToNext.replace(/\s+(?:\/[/*]|#|""")[^]*/, "") : upToNext;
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
