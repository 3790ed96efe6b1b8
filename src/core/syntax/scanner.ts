// Finds comments and strings from a language's table. It is many times faster than a parse, and needs no grammar.
import { matchFrom } from "../../base/patterns";
import { oncePer } from "../../base/collections";
import type { Ending, Hole, Lexeme, Lexicon, MarkupReader } from "./lexicon";
import { lineEndAfter, type Region, type Span } from "./region";

export interface Scan {
  regions: Region[];
  /** Parts in another language, such as a page's scripts and styles. */
  embedded: (Span & { language: Lexicon })[];
}

const MAX_HOLE_DEPTH = 50;
const MAX_GAP = 200;
const BRACES: Readonly<Record<string, number>> = { "{": 1, "}": -1 };

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

const openersSource = (language: Lexicon): string => language.lexemes.map(({ open }) => `(${open.source})`).join("|");
const openers = oncePer((language: Lexicon) => new RegExp(openersSource(language), "gm"));
const openersAndBrackets = oncePer((language: Lexicon) => new RegExp(`${openersSource(language)}|[(){}[\\]:]`, "gm"));
const openersAndBraces = oncePer((language: Lexicon) => new RegExp(`${openersSource(language)}|[{}]`, "gm"));
const stopsByOpener = oncePer<Lexeme, Map<string, RegExp>>(() => new Map());

const holesOf = ({ holes = [] }: Lexeme, opener: string): readonly Hole[] => (typeof holes === "function" ? holes(opener) : holes);

/** Matches whatever matters inside a token. Its one group matches what is to be skipped. */
function stopsOf(lexeme: Lexeme, opener: string, close: string): RegExp {
  const known = stopsByOpener(lexeme);
  let stops = known.get(opener);
  if (!stops) {
    const holes = holesOf(lexeme, opener).map(({ open }) => open);
    const literals = [close, ...holes, lexeme.nests, lexeme.multiline ? undefined : "\n"].filter((stop) => stop !== undefined);
    const skipped = `(${lexeme.skips?.source ?? "[]"})`;
    stops = new RegExp([skipped, ...literals.map(escapeRegExp), ...(lexeme.escapes ? ["\\\\[^]"] : [])].join("|"), "g");
    known.set(opener, stops);
  }
  return stops;
}

function lexemeOf(language: Lexicon, match: RegExpExecArray): Lexeme | undefined {
  for (let group = 1; group < match.length; group++) if (match[group] !== undefined) return language.lexemes[group - 1];
  return undefined;
}

function endOfToken(
  text: string,
  language: Lexicon,
  lexeme: Lexeme,
  match: RegExpExecArray,
  depth: number,
  codeEnd = match.index,
): Ending | undefined {
  const opener = match[0];
  let at = match.index + opener.length;
  if (lexeme.end) return lexeme.end(text, match.index, opener, codeEnd);
  if (lexeme.close === undefined) return { end: at, bodyStart: match.index };
  if (lexeme.close === "\n" && !lexeme.escapes) return { end: lineEndAfter(text, at) };

  const close = typeof lexeme.close === "string" ? lexeme.close : lexeme.close(opener);
  const stops = stopsOf(lexeme, opener, close);
  let open = 1;
  for (let stop = matchFrom(stops, text, at); stop; stop = matchFrom(stops, text, at)) {
    const mark = stop[0];
    at = stop.index + mark.length;
    if (stop[1]) continue;
    if (mark === "\n") return { end: stop.index, unclosed: close !== "\n" };
    if (mark === close && --open === 0) return { end: at, bodyEnd: stop.index };
    if (mark === lexeme.nests) open++;
    const hole = lexeme.holes && holesOf(lexeme, opener).find((each) => each.open === mark);
    if (hole) at = endOfHole(text, hole.lexicon?.() ?? language, hole, at, depth + 1);
  }
  return { end: text.length, unclosed: close !== "\n" };
}

/** A format may have holes of its own, as in `{value:{width}}`. */
function endOfFormat(text: string, language: Lexicon, hole: Hole, from: number, depth: number): number {
  for (let at = from; at < text.length;) {
    const char = text[at++];
    if (char === "}") return at;
    if (char === "{") at = endOfHole(text, language, hole, at, depth + 1);
  }
  return text.length;
}

/** The offset after a hole whose code starts at `from`. */
export function endOfHole(text: string, language: Lexicon, hole: Hole, from: number, depth = 0): number {
  if (depth > MAX_HOLE_DEPTH) return text.length;
  const [opening, closing] = hole.open.includes("(") ? "()" : "{}";
  const pattern = openersAndBrackets(language);
  let ownBrackets = 0;
  let allBrackets = 0;
  let at = from;
  for (let match = matchFrom(pattern, text, at); match; match = matchFrom(pattern, text, at)) {
    const mark = match[0];
    const lexeme = lexemeOf(language, match);
    const ending = lexeme && endOfToken(text, language, lexeme, match, depth);
    at = Math.max(ending?.end ?? match.index + mark.length, match.index + 1);
    if (lexeme) continue;
    if (mark === closing && ownBrackets-- === 0) return at;
    if (mark === opening) ownBrackets++;
    if (mark !== ":") allBrackets += "([{".includes(mark) ? 1 : -1;
    else if (hole.hasFormat && allBrackets === 0) return endOfFormat(text, language, hole, at, depth);
  }
  return text.length;
}

function shifted(region: Region, by: number, sure: boolean): Region {
  const { start, end, body, kind } = region;
  return { kind, start: start + by, end: end + by, body: { start: body.start + by, end: body.end + by }, sure: sure && region.sure };
}

/** One misread quote turns every later string inside out, and only the last of them shows it. */
function doubtAllButHeader(regions: Region[]): void {
  const firstLiteral = regions.findIndex(({ kind }) => kind !== "comment");
  for (const region of regions.slice(firstLiteral)) region.sure = false;
}

class Scanner implements MarkupReader {
  readonly found: Scan = { regions: [], embedded: [] };
  lostItsPlace = false;
  private sure = true;
  private depth = 0;

  constructor(
    readonly text: string,
    private readonly language: Lexicon,
  ) {}

  add(kind: Region["kind"], start: number, end: number, body: Span = { start, end }): void {
    this.found.regions.push({ kind, start, end, body, sure: this.sure });
  }

  token(start: number): number {
    return this.read(matchFrom(openers(this.language), this.text, start)!);
  }

  codeInBraces(from: number): number | undefined {
    if (this.depth >= MAX_HOLE_DEPTH) return undefined;
    this.depth++;
    const pattern = openersAndBraces(this.language);
    let [at, open] = [from, 1];
    for (let match; open > 0 && this.sure && (match = matchFrom(pattern, this.text, at));) {
      const step = BRACES[match[0]];
      open += step ?? 0;
      at = step ? match.index + 1 : this.read(match);
    }
    this.depth--;
    return open === 0 ? at : undefined;
  }

  private beforeComments(offset: number): number {
    const { regions } = this.found;
    let at = offset;
    for (let index = regions.length - 1; index >= 0; index--) {
      const { kind, start, end } = regions[index]!;
      if (kind !== "comment" || at - end > MAX_GAP || this.text.slice(end, at).trim()) break;
      at = start;
    }
    return at;
  }

  /** One failure ends the reading of markup, which keeps the scan linear. */
  private readMarkup({ opensAt, read }: NonNullable<Lexeme["markup"]>, start: number): number {
    if (!this.sure || !opensAt(this.text, this.beforeComments(start))) return start + 1;
    const [count, lostItsPlace] = [this.found.regions.length, this.lostItsPlace];
    const end = read(this, start);
    if (end !== undefined) return end;
    [this.found.regions.length, this.lostItsPlace, this.sure] = [count, lostItsPlace, false];
    this.add("data", start, start);
    return start + 1;
  }

  /** Reads the token that a match opens, and gives the offset to go on from. */
  read(match: RegExpExecArray): number {
    const { text, language, found } = this;
    const lexeme = lexemeOf(language, match)!;
    if (lexeme.markup) return this.readMarkup(lexeme.markup, match.index);
    const ending = endOfToken(text, language, lexeme, match, 0, lexeme.end && this.beforeComments(match.index));
    const next = Math.max(ending?.end ?? match.index + match[0].length, match.index + 1);
    if (!ending) return next;
    this.sure &&= !ending.doubtful;
    this.lostItsPlace ||= ending.unclosed === true;
    const bodyStart = ending.bodyStart ?? match.index + match[0].length;
    const body = { start: bodyStart, end: Math.max(bodyStart, ending.bodyEnd ?? ending.end) };
    const embedded = lexeme.embeds?.(text.slice(match.index, body.start));
    if (!embedded) this.add(lexeme.kind, match.index, ending.end, body);
    else {
      for (const region of scan(text.slice(body.start, body.end), embedded).regions)
        found.regions.push(shifted(region, body.start, this.sure));
      found.embedded.push({ ...body, language: embedded });
    }
    return next;
  }
}

export function scan(text: string, language: Lexicon): Scan {
  const scanner = new Scanner(text, language);
  const { found } = scanner;
  if (language.lexemes.length === 0) return found;
  const pattern = openers(language);
  for (let match = matchFrom(pattern, text, 0); match;) match = matchFrom(pattern, text, scanner.read(match));
  if (scanner.lostItsPlace) doubtAllButHeader(found.regions);
  language.refine?.(text, found.regions);
  return found;
}
