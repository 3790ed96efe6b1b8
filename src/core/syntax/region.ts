export interface Span {
  start: number;
  end: number;
}

/** A part of a file that is not code. */
export interface Region extends Span {
  /** `prose` is Markdown or message text. `data` is read by no rule: a regular expression, a tag, a pragma. */
  kind: "comment" | "docstring" | "string" | "prose" | "data";
  /** The text between the delimiters. */
  body: Span;
  /** False where the scanner may have lost its place. Such a region is reported on and never edited. */
  sure: boolean;
}

/** The same length and lines, with nothing else in it. */
export function blank(text: string, filler = " "): string {
  let result = "";
  let from = 0;
  for (let end; (end = text.indexOf("\n", from)) >= 0; from = end + 1) result += `${filler.repeat(end - from)}\n`;
  return result + filler.repeat(text.length - from);
}

/** Blanks spans that are in order and apart. */
export function blankSpans(text: string, spans: Iterable<Span>, filler = " "): string {
  let result = "";
  let next = 0;
  for (const { start, end } of spans) {
    result += text.slice(next, start) + blank(text.slice(start, end), filler);
    next = end;
  }
  return result + text.slice(next);
}

/** The rest of a text, apart from spans that are in order and apart. */
export function spansBetween(spans: readonly Span[], length: number): Span[] {
  return [...spans, { start: length, end: length }].map(({ start }, index) => ({
    start: index > 0 ? spans[index - 1]!.end : 0,
    end: start,
  }));
}

/** Blanks everything but spans that are in order and apart. */
export const keepSpans = (text: string, spans: readonly Span[]): string => blankSpans(text, spansBetween(spans, text.length));

export function spanOf(match: RegExpExecArray, offset = 0): Span {
  return { start: offset + match.index, end: offset + match.index + match[0].length };
}

export function lineEndAfter(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

export function lineStartBefore(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

export function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
