// What stands between jscpd's markers is neither a copy nor an original.
import { oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { maskInlineCode } from "../../syntax/quoted-data";
import type { Span } from "../../syntax/region";
import type { Excerpt } from "./search";

const waivedSpans = oncePer((document: Document): Span[] => {
  const spans: Span[] = [];
  const comments = document.text.includes("jscpd:ignore-start") ? document.regions.filter(({ kind }) => kind === "comment") : [];
  for (const comment of comments) {
    const [, edge] = /jscpd:ignore-(start|end)/.exec(maskInlineCode(document.slice(comment))) ?? [];
    const open = spans.at(-1)?.end === Infinity ? spans.at(-1) : undefined;
    if (edge === "start" && !open) spans.push({ start: comment.start, end: Infinity });
    if (edge === "end" && open) open.end = comment.end;
  }
  return spans;
});

export const isWaivedAt = (document: Document, offset: number): boolean =>
  waivedSpans(document).some(({ start, end }) => start <= offset && offset < end);

/** Equal tokens may run a little past a marker, so a place counts as waived when its middle is. */
export function isWaived({ file: { document, stream }, from, to }: Excerpt): boolean {
  return isWaivedAt(document, stream.starts[(from + to) >>> 1]!);
}
