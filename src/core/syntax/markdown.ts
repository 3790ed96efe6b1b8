import { commonmark } from "../../base/libraries";
import { lineStartsOf, type Span } from "./region";

export interface Block extends Span {
  type: "paragraph" | "heading" | "html";
  /** It opens a list item. */
  leadsItem: boolean;
}

const FRONT_MATTER = /^---\n[\w"'#][^]{0,20000}?\n(?:---|\.\.\.)(?=\n|$)/;

/** A text as far as the first heading after an offset. What follows cannot change its blocks, unless a comment or front matter is open. */
export function sectionsUpTo(text: string, offset: number): string {
  const end = text.indexOf("\n\n#", Math.max(offset, FRONT_MATTER.exec(text)?.[0].length ?? 0));
  return end < 0 || text.lastIndexOf("<!--", end) > text.lastIndexOf("-->", end) ? text : text.slice(0, end + 1);
}

/** The blocks of a Markdown text that are its author's own words: everything outside code blocks, block quotes and front matter. */
export function markdownBlocks(source: string): Block[] {
  // CommonMark also ends a line at a lone carriage return, and our line numbers don't.
  const text = source.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, " ")).replaceAll("\r", " ");
  const lineStarts = lineStartsOf(text);
  const parser = new (commonmark().Parser)();
  // Inline nodes carry no positions, and parsing them is most of the time.
  Object.assign(parser, { processInlines: () => undefined });

  const blocks: Block[] = [];
  const walker = parser.parse(text).walker();
  for (let step = walker.next(); step; step = walker.next()) {
    const { node, entering } = step;
    if (!entering) continue;
    if (node.type === "block_quote") walker.resumeAt(node, false);
    if (node.type !== "paragraph" && node.type !== "heading" && node.type !== "html_block") continue;
    const [[firstLine, firstColumn], [lastLine]] = node.sourcepos;
    const start = lineStarts[firstLine - 1]! + firstColumn - 1;
    const end = (lineStarts[lastLine] ?? text.length + 1) - 1;
    if (start >= end) continue;
    blocks.push({
      type: node.type === "html_block" ? "html" : node.type,
      start,
      end,
      leadsItem: node.parent?.type === "item" && !node.prev,
    });
  }
  return blocks;
}
