// Splits any file into regions, by whichever method its language needs.
import { markdownBlocks } from "./markdown";
import { maskInlineCode } from "./quoted-data";
import type { Region, Span } from "./region";

export const region = (kind: Region["kind"], start: number, end: number, body: Span = { start, end }): Region => ({
  kind,
  start,
  end,
  body,
  sure: true,
});

export function markdownRegions(text: string): Region[] {
  const regions: Region[] = [];
  for (const block of markdownBlocks(text)) {
    const source = text.slice(block.start, block.end);
    if (block.type === "html" && /^<(?:pre|script|style|textarea|blockquote|code)\b/i.test(source)) continue;
    let next = block.start + (block.type === "heading" ? /^#*[ \t]*/.exec(source)![0].length : 0);
    const searched = source.includes("<!--") ? maskInlineCode(source) : "";
    for (let open = searched.indexOf("<!--"); open >= 0; open = searched.indexOf("<!--", next - block.start)) {
      const close = source.indexOf("-->", open + 4);
      if (close < 0) break;
      const start = block.start + open;
      if (start > next) regions.push(region("prose", next, start));
      next = block.start + close + 3;
      regions.push(region("comment", start, next, { start: start + 4, end: next - 3 }));
    }
    if (next < block.end) regions.push(region("prose", next, block.end));
  }
  return regions;
}

/** A commit message is one stretch of prose, and a text file one long string. */
export function wholeTextRegion(text: string, kind: Region["kind"]): Region[] {
  return [region(kind, 0, text.length)];
}
