// Code and quotations in a text are data, and not its author's words. These functions hide the data in a text and keep every offset.
import { markdownBlocks } from "./markdown";
import { blank, blankSpans, type Span } from "./region";

/** Stands for each hidden character. It is no letter and no space, so no phrase matches across it. */
export const HIDDEN = "\uE000";

const BLOCK_DATA_HINT = /```|~~~|^[ \t]*>|(?:^|\n[ \t]*\n|^[ \t]*[-*+] )(?: {4}|\t)/m;
const EXAMPLE_TAG = /^[ \t]*@(?:example|code)\b.*(?:\n(?![ \t]*@\w).*)*/gm;
const LINK_TARGET =
  /(?<=\])\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)|\b[a-z][a-z+]{1,20}:\/\/[^\s<>)]*[^\s<>).,;:!?]|(?<=^ {0,3}\[[^\]\n]{1,200}\]:).*|<(code|pre|kbd|q)>[^]{0,2000}?<\/\1>|<\/?[a-z][\w-]{0,30}(?: [^<>\n]{0,2000})?>/gm;
const QUOTATION =
  /(?<![\w"])"(?=\S)(?:[^"\n]|\n(?![ \t]*\n)){1,300}"|“[^“”]{1,300}”|「[^「」]{1,300}」|‘[^‘’\n]{1,300}’(?!\w)|(?<![\w'])'(?=\S)(?:[^'\n]|(?<=\w)'(?=\w)){1,200}'(?!\w)/g;

/** Blanks code blocks and block quotes in a text that is written like Markdown and may be indented as a whole. */
export function blankBlockData(source: string): string {
  const text = source.includes("@") ? source.replace(EXAMPLE_TAG, (example) => blank(example)) : source;
  if (!BLOCK_DATA_HINT.test(text)) return text;
  const lines = text.split("\n");
  // The first line follows a comment's opener, so its indentation says nothing about the others'.
  const indents = lines.map((line) => line.search(/\S/));
  const margin = indents
    .slice(1)
    .reduce((least, indent) => (indent < 0 ? least : Math.min(least, indent)), Math.max(indents[0]!, 0) || Infinity);
  const dedented = lines.map((line, index) => (index === 0 ? line.trimStart() : line.slice(margin))).join("\n");

  const ownLines = new Set<number>();
  let line = 0;
  let at = 0;
  for (const { start, end } of markdownBlocks(dedented)) {
    for (; at < end; at++) {
      if (at >= start) ownLines.add(line);
      if (dedented[at] === "\n") line++;
    }
  }
  return lines.map((content, index) => (ownLines.has(index) ? content : blank(content))).join("\n");
}

/** Code spans, as CommonMark pairs them: a run of backticks closes at the next run of its length in the paragraph. */
export function inlineCodeSpans(text: string): Span[] {
  if (!text.includes("`")) return [];
  const runs = [...text.matchAll(/`+|\n[ \t]*\n/g)];
  const closers: (number | undefined)[] = [];
  const nextOfLength = new Map<number, number>();
  for (let index = runs.length - 1; index >= 0; index--) {
    const [run] = runs[index]!;
    if (run[0] === "\n") nextOfLength.clear();
    else {
      closers[index] = nextOfLength.get(run.length);
      nextOfLength.set(run.length, index);
    }
  }
  const spans: Span[] = [];
  for (let index = 0; index < runs.length; index++) {
    const closer = closers[index];
    const start = runs[index]!.index;
    if (closer === undefined || text[start - 1] === "\\") continue;
    spans.push({ start, end: runs[closer]!.index + runs[closer]![0].length });
    index = closer;
  }
  return spans;
}

export function maskInlineCode(text: string): string {
  return blankSpans(text, inlineCodeSpans(text), HIDDEN);
}

export function maskLinkTargets(text: string): string {
  return text.replace(LINK_TARGET, (target) => blank(target, HIDDEN));
}

/** Hides inline code, link targets and quoted examples. */
export function maskInlineData(text: string): string {
  return maskLinkTargets(maskInlineCode(text)).replace(QUOTATION, (quotation) => blank(quotation, HIDDEN));
}
