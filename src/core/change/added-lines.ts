import { requireBudget } from "../../base/budget";
import { lastAtOrBefore, sumBy } from "../../base/collections";
import { differingParts } from "./differing-parts";
import { countLines, splitLines } from "./encoding";
import { hunksOf, matchLines, type Hunk } from "./match-lines";
import { clearRewrapped } from "./rewrapped";

export interface LineRun {
  first: number;
  last: number;
}

/** The lines that a change really adds to one file. Lines count from 1. */
export class AddedLines {
  readonly count: number;
  /** Each run of added lines, in order. */
  readonly runs: LineRun[] = [];

  /** From a flag for each line after `skipped`, or from the number of lines if all are added. `hunks` saves comparing the texts again. */
  constructor(
    flags: Uint8Array | readonly number[] | number,
    readonly hunks?: readonly Hunk[],
    skipped = 0,
  ) {
    if (typeof flags !== "number") {
      for (let from = flags.indexOf(1), to; from >= 0; from = flags.indexOf(1, to)) {
        to = Math.min(flags.indexOf(0, from) >>> 0, flags.length);
        this.runs.push({ first: skipped + from + 1, last: skipped + to });
      }
    } else if (flags > 0) this.runs.push({ first: 1, last: flags });
    this.count = sumBy(this.runs, ({ first, last }) => last - first + 1);
  }

  static everyLineOf(text: string): AddedLines {
    return new AddedLines(countLines(text));
  }

  has(line: number): boolean {
    const run = this.runs[lastAtOrBefore(this.runs, line, ({ first }) => first)];
    return run !== undefined && line <= run.last;
  }
}

export interface Versions {
  text?: string;
  /** One text for each parent; `undefined` where that parent lacks the file. */
  parents: (string | undefined)[];
}

/** What a formatter leaves alone in a line. */
function unformatted(line: string): string {
  return line.replace(/\s+/g, "").replace(/['`]/g, '"').replace(/[;,]$/, "");
}

/**
 * A line is added when it is new against every parent, and no file of the change lost a line like it.
 * Each lost line accounts for one added line: in its own file if possible, else in another.
 */
export function findAddedLines(files: readonly Versions[]): AddedLines[] {
  const lost = new Map<string, number>();
  const sides = files.map(({ text = "", parents: [oldText = "", ...otherParents] }) => {
    requireBudget();
    const { skipped, parts } = differingParts([text, oldText, ...otherParents.map((parent) => parent ?? "")]);
    const [lines, oldLines, ...others] = parts.map(splitLines) as [string[], string[], ...string[][]];
    const { flags, gone, hunks } = compare(oldLines, lines, skipped);
    clearMoved(lines, flags, gone).forEach((count, key) => lost.set(key, (lost.get(key) ?? 0) + count));
    for (const other of others.map((each) => compare(each, lines, skipped))) {
      clearMoved(lines, other.flags, other.gone);
      other.flags.forEach((isNew, index) => (flags[index]! &= isNew));
    }
    return { lines, flags, hunks, skipped };
  });
  return sides.map(({ lines, flags, hunks, skipped }) => {
    clearMoved(lines, flags, lost);
    return new AddedLines(flags, hunks, skipped);
  });
}

/** Flags each line that the old text has neither in the same place nor wrapped another way, and counts the old lines that are gone. */
function compare(oldLines: string[], lines: string[], head: number): { flags: Uint8Array; gone: Map<string, number>; hunks?: Hunk[] } {
  const [flags, gone] = [new Uint8Array(lines.length), new Map<string, number>()];
  if (oldLines.length === 0) return { flags: flags.fill(1), gone };
  const isLost = new Uint8Array(oldLines.length);
  const matches = matchLines(oldLines, lines);
  const hunks = hunksOf(oldLines, matches, head);
  for (const { first, last, oldFirst, lost } of hunks) {
    flags.fill(1, first - 1 - head, last - head);
    isLost.fill(1, oldFirst - 1 - head, oldFirst - 1 - head + lost.length);
  }
  clearRewrapped({ oldLines, lines, matches }, isLost, flags);
  for (let index = isLost.indexOf(1); index >= 0; index = isLost.indexOf(1, index + 1)) {
    const key = unformatted(oldLines[index]!);
    if (key) gone.set(key, (gone.get(key) ?? 0) + 1);
  }
  return { flags, gone, hunks };
}

function clearMoved(lines: string[], flags: Uint8Array, lost: Map<string, number>): Map<string, number> {
  for (let index = flags.indexOf(1); index >= 0 && lost.size > 0; index = flags.indexOf(1, index + 1)) {
    const key = unformatted(lines[index]!);
    const count = lost.get(key);
    if (!count) continue;
    flags[index] = 0;
    if (count === 1) lost.delete(key);
    else lost.set(key, count - 1);
  }
  return lost;
}
