// Removed lines can leave blank ones doubled, or at the edge of a block, where a formatter would object to them.
import type { Document } from "../facts/document";
import type { Span } from "../syntax/region";

type Cut = Span & { replacement: string };

const OPENS_BLOCK = /(?:[{([]|^\s*(?!class\b)\w.*:|^\s*\).*:|\bthen|\bdo(?: \|.*\|)?|^\s*<[A-Za-z][^/]*>|^\s*<?>)\s*$/;
const CLOSES_BLOCK = /^\s*(?:[)\]}]|<\/|(?:end|fi|done)$)/;

/** The cuts of whole lines that only blank lines part. */
function runsOf<Each extends Cut>(document: Document, cuts: readonly Each[]): Each[][] {
  const runs: Each[][] = [];
  for (const cut of cuts) {
    const endsLine = document.text[cut.end - 1] === "\n" || cut.end === document.text.length;
    if (cut.replacement || document.columnOf(cut.start) > 0 || !endsLine) continue;
    const run = runs.at(-1);
    if (run && !document.slice({ start: run.at(-1)!.end, end: cut.start }).trim()) run.push(cut);
    else runs.push([cut]);
  }
  return runs;
}

/** Widens cuts, which are in order and apart. Of the gaps around a run of them the widest stays, and at the edge of a block none. */
export function withSpareBlankLines<Each extends Cut>(document: Document, cuts: readonly Each[]): Each[] {
  const widened = cuts.map((cut) => ({ ...cut }));
  const isBlank = (line: number): boolean => line >= 1 && line <= document.lineCount && !document.lineText(line).trim();
  const blanksFrom = (line: number, step: number): number[] => {
    const lines: number[] = [];
    for (let at = line; isBlank(at); at += step) lines.push(at);
    return lines;
  };
  const codeOf = (line: number): string => document.code.slice(document.lineSpan(line).start, document.lineSpan(line).end);
  for (const run of runsOf(document, widened)) {
    const [first] = document.linesOf(run[0]!);
    const gaps = [blanksFrom(first - 1, -1), ...run.map((cut) => blanksFrom(document.linesOf(cut)[1] + 1, 1))];
    const above = first - 1 - gaps[0]!.length;
    const below = document.linesOf(run.at(-1)!)[1] + 1 + gaps.at(-1)!.length;
    const isAtEnd = below > document.lineCount || CLOSES_BLOCK.test(document.lineText(below));
    // A blank line that already opened the block is the author's.
    const isAtStart = above === 0 || (gaps[0]!.length === 0 && OPENS_BLOCK.test(codeOf(above)));
    const weight = (gap: number[]): number => gap.length + (gap.some((line) => !document.added.has(line)) ? 0.5 : 0);
    const widest = isAtStart || isAtEnd ? undefined : gaps.reduce((best, gap) => (weight(gap) > weight(best) ? gap : best));
    gaps.forEach((gap, index) => {
      if (gap === widest || gap.length === 0) return;
      if (index === 0) run[0]!.start = document.lineSpan(gap.at(-1)!).start;
      else run[index - 1]!.end = Math.min(document.text.length, document.lineSpan(gap.at(-1)!).end + 1);
    });
  }
  return widened;
}
