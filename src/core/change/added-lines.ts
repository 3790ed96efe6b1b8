import { requireBudget } from "../../base/budget";
import { splitLines } from "./encoding";
import { matchLines, UNMATCHED } from "./match-lines";
import { clearRewrapped } from "./rewrapped";

export interface LineRun {
  first: number;
  last: number;
}

/** The lines that a change really adds to one file. Lines count from 1. */
export class AddedLines {
  readonly count: number;
  /** Absent when every line is added. */
  private readonly addedUpTo?: Int32Array;

  /** From a flag for each line, or from the number of lines if all are added. */
  constructor(flags: ArrayLike<number> | number) {
    if (typeof flags === "number") this.count = flags;
    else {
      const addedUpTo = (this.addedUpTo = new Int32Array(flags.length + 1));
      for (let index = 0; index < flags.length; index++) addedUpTo[index + 1] = addedUpTo[index]! + flags[index]!;
      this.count = addedUpTo[flags.length]!;
    }
  }

  static everyLineOf(text: string): AddedLines {
    let count = text === "" || text.endsWith("\n") ? 0 : 1;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
    return new AddedLines(count);
  }

  /** Whether any line from `first` to `last` is added. */
  has(first: number, last = first): boolean {
    const { addedUpTo } = this;
    if (!addedUpTo) return first >= 1 && first <= Math.min(last, this.count);
    return addedUpTo[Math.min(last, addedUpTo.length - 1)]! > (addedUpTo[first - 1] ?? Infinity);
  }

  /** Each run of added lines, in order. */
  get runs(): LineRun[] {
    const { addedUpTo, count } = this;
    if (!addedUpTo) return count > 0 ? [{ first: 1, last: count }] : [];
    const runs: LineRun[] = [];
    for (let line = 0; addedUpTo[line]! < count;) {
      const first = (line = addedUpTo.indexOf(addedUpTo[line]! + 1, line));
      while (addedUpTo[line + 1] === addedUpTo[line]! + 1) line++;
      runs.push({ first, last: line });
    }
    return runs;
  }
}

export interface Versions {
  text?: string;
  /** One text for each parent; `undefined` where that parent lacks the file. */
  parents: (string | undefined)[];
}

/** What a formatter leaves alone in a line. */
function essence(line: string): string {
  return line.replace(/\s+/g, "").replace(/['`]/g, '"').replace(/[;,]$/, "");
}

/**
 * A line is added when it is new against every parent, and no file of the change lost a line like it.
 * Each lost line excuses one added line: in its own file if possible, else in another.
 */
export function findAddedLines(files: readonly Versions[]): AddedLines[] {
  const lost = new Map<string, number>();
  const sides = files.map(({ text = "", parents: [oldText = "", ...otherParents] }) => {
    requireBudget();
    const lines = splitLines(text);
    const flags = new Uint8Array(lines.length).fill(1);
    excuse(lines, flags, clearMatches(splitLines(oldText), lines, flags)).forEach((count, key) => {
      lost.set(key, (lost.get(key) ?? 0) + count);
    });
    for (const parent of otherParents) {
      const against = new Uint8Array(lines.length).fill(1);
      excuse(lines, against, clearMatches(splitLines(parent ?? ""), lines, against));
      against.forEach((isNew, index) => (flags[index]! &= isNew));
    }
    return { lines, flags };
  });
  return sides.map(({ lines, flags }) => {
    excuse(lines, flags, lost);
    return new AddedLines(flags);
  });
}

/** Clears the flag of each line that the old text has in the same place or wrapped another way, and counts the old lines that are gone. */
function clearMatches(oldLines: string[], lines: string[], flags: Uint8Array): Map<string, number> {
  const lost = new Map<string, number>();
  if (oldLines.length === 0) return lost;
  const isLost = new Uint8Array(oldLines.length).fill(1);
  const matches = matchLines(oldLines, lines);
  for (let index = 0; index < matches.length; index++) if (matches[index] !== UNMATCHED) isLost[matches[index]!] = flags[index] = 0;
  clearRewrapped({ oldLines, lines, matches }, isLost, flags);
  for (let index = isLost.indexOf(1); index >= 0; index = isLost.indexOf(1, index + 1)) {
    const key = essence(oldLines[index]!);
    if (key) lost.set(key, (lost.get(key) ?? 0) + 1);
  }
  return lost;
}

function excuse(lines: string[], flags: Uint8Array, lost: Map<string, number>): Map<string, number> {
  for (let index = flags.indexOf(1); index >= 0 && lost.size > 0; index = flags.indexOf(1, index + 1)) {
    const key = essence(lines[index]!);
    const count = lost.get(key);
    if (!count) continue;
    flags[index] = 0;
    if (count === 1) lost.delete(key);
    else lost.set(key, count - 1);
  }
  return lost;
}
