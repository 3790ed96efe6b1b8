// A tree's labels with no regard to their order. Comparing two bags costs a fraction of comparing the trees.
import { shapeOf, type Outline } from "../../../facts/flow/outline";
import { EDIT } from "./tree-distance";

type Counts = ReadonlyMap<number, number>;

export interface Bag {
  size: number;
  labels: Counts;
  shapes: Counts;
}

function countsOf(values: Int32Array): Counts {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export const bagOf = ({ labels }: Outline): Bag => ({
  size: labels.length,
  labels: countsOf(labels),
  shapes: countsOf(labels.map(shapeOf)),
});

function sharedCount(first: Counts, second: Counts): number {
  let shared = 0;
  first.forEach((count, value) => (shared += Math.min(count, second.get(value) ?? 0)));
  return shared;
}

/** No script is cheaper than one that may pair the nodes in any order. */
export function leastDistance(first: Bag, second: Bag): number {
  const size = Math.max(first.size, second.size);
  return ((2 * size - sharedCount(first.labels, second.labels) - sharedCount(first.shapes, second.shapes)) * EDIT) / 2;
}
