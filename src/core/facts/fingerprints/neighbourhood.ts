// The part of a changed file whose fingerprints the change can have altered. The index already has those of the rest.
import { oncePer, sumBy } from "../../../base/collections";
import type { Span } from "../../syntax/region";
import type { Document } from "../document";
import { hunksIn } from "../old-side";

/** Characters outside comments and strings, on each side of a hunk: enough for a winnowed window, or a function that has a key. */
const CONTEXT = 1200;
/** Past this share of a file, all of it is read. */
const MAX_SHARE = 0.6;

export interface Neighbourhood {
  spans: Span[];
  /** The part of the file's lines that they hold. */
  share: number;
  /** The first and last line of the same parts in the old text. */
  oldLines: [first: number, last: number][];
}

/** The line that lies `CONTEXT` characters of code before (-1) or after (1) another. */
function lineBeyond(document: Document, line: number, direction: -1 | 1): number {
  const from = document.lineSpan(line).start;
  for (let reach = 1.25 * CONTEXT; ; reach *= 1.5) {
    const to = from + direction * Math.round(reach);
    if (to <= 0 || to >= document.text.length) return direction < 0 ? 1 : document.lineCount;
    const regions = document.regionsIn({ start: Math.min(from, to), end: Math.max(from, to) });
    if (reach - regions.reduce((sum, { start, end }) => sum + end - start, 0) >= CONTEXT) return document.lineOf(to);
  }
}

/** Absent for a new, short or much changed file, and for pages, whose parts depend on marks far above them. */
export const neighbourhoodOf = oncePer((document: Document): Neighbourhood | undefined => {
  const { oldText, text, language, added, lineCount } = document;
  if (oldText === undefined || language.kind === "markdown" || language.kind === "markup") return undefined;
  if (text.length * MAX_SHARE < CONTEXT || added.count > lineCount * MAX_SHARE) return undefined;
  const parts: { first: number; last: number; oldFirst: number; shift: number }[] = [];
  for (const { first, last, oldFirst, lost } of hunksIn(document)) {
    const from = Math.min(first, lineBeyond(document, first, -1));
    if (from > (parts.at(-1)?.last ?? -1) + 1) parts.push({ first: from, last, oldFirst: from + oldFirst - first, shift: 0 });
    Object.assign(parts.at(-1)!, { last: lineBeyond(document, last + 1, 1), shift: oldFirst + lost.length - last - 1 });
  }
  const share = sumBy(parts, ({ first, last }) => last - first) / lineCount;
  if (share > MAX_SHARE) return undefined;
  return {
    share,
    spans: parts.map(({ first, last }) => document.lineSpan(first, last)),
    oldLines: parts.map(({ oldFirst, last, shift }) => [oldFirst, last + shift]),
  };
});
