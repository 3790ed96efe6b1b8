// A tree's labels with no regard to their order. Comparing two bags costs a fraction of comparing the trees.
import { shapeOf, type Outline } from "../../../facts/flow/outline";
import { EDIT } from "./tree-distance";

/** Each value once, in rising order, and how often it occurs. */
interface Tally {
  values: number[];
  counts: number[];
}

export interface Bag {
  size: number;
  labels: Tally;
  shapes: Tally;
}

function tallyOf(sorted: Int32Array): Tally {
  const { values, counts }: Tally = { values: [], counts: [] };
  for (let from = 0, to = 1; from < sorted.length; to++) {
    if (to < sorted.length && sorted[to] === sorted[from]) continue;
    values.push(sorted[from]!);
    counts.push(to - from);
    from = to;
  }
  return { values, counts };
}

export const bagOf = ({ labels }: Outline): Bag => ({
  size: labels.length,
  labels: tallyOf(labels.toSorted()),
  shapes: tallyOf(labels.map(shapeOf).sort()),
});

export function countOf({ labels }: Bag, label: number): number {
  const at = labels.values.indexOf(label);
  return at < 0 ? 0 : labels.counts[at]!;
}

function sharedCount(first: Tally, second: Tally): number {
  let count = 0;
  for (let i = 0, j = 0; i < first.values.length && j < second.values.length;) {
    const own = first.values[i]!;
    const other = second.values[j]!;
    if (own < other) i++;
    else if (own > other) j++;
    else count += Math.min(first.counts[i++]!, second.counts[j++]!);
  }
  return count;
}

/** No script is cheaper than one that may pair the nodes in any order. */
export function leastDistance(first: Bag, second: Bag): number {
  const size = Math.max(first.size, second.size);
  return ((2 * size - sharedCount(first.labels, second.labels) - sharedCount(first.shapes, second.shapes)) * EDIT) / 2;
}

/** Visits each label that the first has and the second lacks. */
export function forEachOwn({ labels: own }: Bag, { labels: others }: Bag, visit: (label: number, count: number) => void): void {
  for (let i = 0, j = 0; i < own.values.length; i++) {
    while (j < others.values.length && others.values[j]! < own.values[i]!) j++;
    if (j === others.values.length || others.values[j] !== own.values[i]) visit(own.values[i]!, own.counts[i]!);
  }
}
