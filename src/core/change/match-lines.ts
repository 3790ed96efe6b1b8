import { lastAtOrBefore } from "../../base/collections";
import { diff } from "../../base/libraries";
import { slideRuns, UNMATCHED } from "./slide-runs";

export { UNMATCHED };

// Myers' algorithm is quadratic in the number of edits. Past this many, unique lines split the problem first.
const MAX_EDITS = 400;

interface Sides {
  old: readonly string[];
  new: readonly string[];
  matches: Int32Array;
}

/** How many lines two texts share at their start, and how many of the rest at their end. */
function commonEnds(oldLines: readonly string[], newLines: readonly string[]): { head: number; tail: number } {
  const shorter = Math.min(oldLines.length, newLines.length);
  let head = 0;
  while (head < shorter && oldLines[head] === newLines[head]) head++;
  let tail = 0;
  while (head + tail < shorter && oldLines[oldLines.length - 1 - tail] === newLines[newLines.length - 1 - tail]) tail++;
  return { head, tail };
}

function range(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let number = from; number < to; number++) numbers.push(number);
  return numbers;
}

/** For each new line, the index of the same line in the old text, or UNMATCHED. Matches keep their order. */
export function matchLines(oldLines: readonly string[], newLines: readonly string[]): Int32Array {
  const matches = new Int32Array(newLines.length).fill(UNMATCHED);
  const { head, tail } = commonEnds(oldLines, newLines);
  for (let at = 0; at < head; at++) matches[at] = at;
  for (let back = 1; back <= tail; back++) matches[newLines.length - back] = oldLines.length - back;
  align({ old: oldLines, new: newLines, matches }, range(head, oldLines.length - tail), range(head, newLines.length - tail), true);
  slideRuns(newLines, matches, oldLines.length);
  const reversed = reverse(matches, oldLines.length);
  slideRuns(oldLines, reversed, newLines.length);
  return reverse(reversed, newLines.length);
}

/** The new lines from `first` to `last`, which may be none, stand in place of the `lost` ones from `oldFirst` on. Lines count from 1. */
export interface Hunk {
  first: number;
  last: number;
  oldFirst: number;
  lost: readonly string[];
}

/** Where two texts differ. `skipped` lines that both have stand before the matched ones. */
export function hunksOf(oldLines: readonly string[], matches: Int32Array, skipped = 0): Hunk[] {
  const hunks: Hunk[] = [];
  for (let at = 0, from = 0, oldFrom = 0; at <= matches.length; at++) {
    const match = at < matches.length ? matches[at]! : oldLines.length;
    if (match === UNMATCHED) continue;
    if (at > from || match > oldFrom)
      hunks.push({ first: skipped + from + 1, last: skipped + at, oldFirst: skipped + oldFrom + 1, lost: oldLines.slice(oldFrom, match) });
    from = at + 1;
    oldFrom = match + 1;
  }
  return hunks;
}

function reverse(matches: Int32Array, otherLength: number): Int32Array {
  const reversed = new Int32Array(otherLength).fill(UNMATCHED);
  for (let index = 0; index < matches.length; index++) if (matches[index] !== UNMATCHED) reversed[matches[index]!] = index;
  return reversed;
}

function align(sides: Sides, allOld: number[], allNew: number[], maySplit: boolean): void {
  const [middleOld, middleNew] = matchEnds(sides, allOld, allNew);
  const inOld = new Set(middleOld.map((index) => sides.old[index]));
  const inNew = new Set(middleNew.map((index) => sides.new[index]));
  const [olds, news] = matchEnds(
    sides,
    middleOld.filter((index) => inNew.has(sides.old[index])),
    middleNew.filter((index) => inOld.has(sides.new[index])),
  );
  if (olds.length === 0 || news.length === 0) return;

  const comparator = (oldIndex: number, newIndex: number): boolean => sides.old[oldIndex] === sides.new[newIndex];
  const parts = diff().diffArrays(olds, news, { comparator, maxEditLength: MAX_EDITS });
  if (!parts) {
    if (maySplit) splitAtUniqueLines(sides, olds, news);
    else matchGreedily(sides, olds, news);
    return;
  }
  let oldAt = 0;
  let newAt = 0;
  for (const { added, removed, count } of parts) {
    for (let step = 0; !added && !removed && step < count; step++) sides.matches[news[newAt + step]!] = olds[oldAt + step]!;
    if (!added) oldAt += count;
    if (!removed) newAt += count;
  }
}

function matchEnds(sides: Sides, olds: number[], news: number[]): [number[], number[]] {
  const pair = (oldIndex: number, newIndex: number): boolean => {
    if (sides.old[oldIndex] !== sides.new[newIndex]) return false;
    sides.matches[newIndex] = oldIndex;
    return true;
  };
  const shorter = Math.min(olds.length, news.length);
  let head = 0;
  while (head < shorter && pair(olds[head]!, news[head]!)) head++;
  let tail = 0;
  while (head + tail < shorter && pair(olds.at(-1 - tail)!, news.at(-1 - tail)!)) tail++;
  return [olds.slice(head, olds.length - tail), news.slice(head, news.length - tail)];
}

interface Anchor {
  oldAt: number;
  newAt: number;
  previous?: Anchor;
}

function uniquePositions(lines: readonly string[], indexes: number[]): Map<string, number> {
  const positions = new Map<string, number>();
  indexes.forEach((index, at) => positions.set(lines[index]!, positions.has(lines[index]!) ? UNMATCHED : at));
  return positions;
}

/** Patience sorting: anchors at the longest ordered run of lines that each side has once. */
function splitAtUniqueLines(sides: Sides, olds: number[], news: number[]): void {
  const oldPositions = uniquePositions(sides.old, olds);
  const piles: Anchor[] = [];
  for (const [line, newAt] of uniquePositions(sides.new, news)) {
    const oldAt = oldPositions.get(line) ?? UNMATCHED;
    if (newAt === UNMATCHED || oldAt === UNMATCHED) continue;
    const below = lastAtOrBefore(piles, oldAt, (anchor) => anchor.oldAt);
    piles[below + 1] = { oldAt, newAt, previous: piles[below] };
  }
  let end: Anchor = { oldAt: olds.length, newAt: news.length };
  for (let anchor = piles.at(-1); anchor; anchor = anchor.previous) {
    sides.matches[news[anchor.newAt]!] = olds[anchor.oldAt]!;
    align(sides, olds.slice(anchor.oldAt + 1, end.oldAt), news.slice(anchor.newAt + 1, end.newAt), false);
    end = anchor;
  }
  align(sides, olds.slice(0, end.oldAt), news.slice(0, end.newAt), false);
}

/** The last resort, for long runs of repeated lines: walk the longer side and take what fits the shorter. */
function matchGreedily(sides: Sides, olds: number[], news: number[]): void {
  for (let oldAt = 0, newAt = 0; oldAt < olds.length && newAt < news.length;) {
    if (sides.old[olds[oldAt]!] === sides.new[news[newAt]!]) sides.matches[news[newAt++]!] = olds[oldAt++]!;
    else if (olds.length - oldAt > news.length - newAt) oldAt++;
    else newAt++;
  }
}
