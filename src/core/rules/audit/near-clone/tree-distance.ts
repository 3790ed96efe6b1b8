// Zhang and Shasha's tree edit distance, kept to the band of postorder offsets that a given cost can reach.
import { shapeOf, type Outline } from "../../../facts/flow/outline";

/** What it costs to add, drop or replace a node. One name for another, or one literal for another, costs half. */
export const EDIT = 2;
const FIRST_BOUND = 2 * EDIT;
const FAR = 0x3fff;

function relabel(first: number, second: number): number {
  if (first === second) return 0;
  return shapeOf(first) === shapeOf(second) ? EDIT / 2 : EDIT;
}

/** For each leaf, the highest node whose leftmost leaf it is. Other nodes have -1. */
function keyRootsOf({ sizes }: Outline): Int32Array {
  const roots = new Int32Array(sizes.length).fill(-1);
  for (let node = 0; node < sizes.length; node++) roots[node + 1 - sizes[node]!] = node;
  return roots;
}

/** The distance if it is at most `bound`, and otherwise something larger. */
function bandedDistance(first: Outline, second: Outline, bound: number): number {
  const [rows, columns] = [first.labels.length, second.labels.length];
  const slack = Math.floor((bound / EDIT - Math.abs(columns - rows)) / 2);
  if (slack < 0) return FAR;
  // A script that costs no more than the bound pairs node i only with nodes from i + low to i + high.
  const [low, high] = [Math.min(0, columns - rows) - slack, Math.max(0, columns - rows) + slack];
  // Each row has a cell on either side of the band that stays FAR. Row and column -1 stand for empty forests.
  const width = high - low + 3;
  const cell = (i: number, j: number): number => (i + 1) * width + j - i - low + 1;
  const trees = new Int16Array((rows + 1) * width).fill(FAR);
  const forests = trees.slice();

  function compare(leaf: number, root: number, otherLeaf: number, otherRoot: number): void {
    for (let i = leaf - 1; i <= root && i + low <= otherRoot; i++) {
      const before = i - (first.sizes[i] ?? 0);
      for (let j = Math.max(otherLeaf - 1, i + low), last = Math.min(otherRoot, i + high); j <= last; j++) {
        const at = cell(i, j);
        if (i < leaf || j < otherLeaf) {
          forests[at] = (i - leaf + j - otherLeaf + 2) * EDIT;
          continue;
        }
        const otherBefore = j - second.sizes[j]!;
        let least = Math.min(FAR, forests[at - 1]! + EDIT, forests[at - width + 1]! + EDIT);
        if (before < leaf && otherBefore < otherLeaf) {
          trees[at] = least = Math.min(least, forests[at - width]! + relabel(first.labels[i]!, second.labels[j]!));
        } else if (otherBefore - before >= low && otherBefore - before <= high) {
          least = Math.min(least, forests[cell(before, otherBefore)]! + trees[at]!);
        }
        forests[at] = least;
      }
    }
  }

  // From right to left, so that each subtree comes before the path that it hangs from.
  const [roots, otherRoots] = [keyRootsOf(first), keyRootsOf(second)];
  for (let leaf = rows - 1; leaf >= 0; leaf--) {
    if (roots[leaf]! < 0) continue;
    for (let other = Math.min(columns - 1, leaf + high); other >= Math.max(0, leaf + low); other--) {
      if (otherRoots[other]! >= 0) compare(leaf, roots[leaf]!, other, otherRoots[other]!);
    }
  }
  return trees[cell(rows - 1, columns - 1)]!;
}

/** The least cost of turning one tree into the other, unless that is more than `limit`. It is known to be `atLeast`. */
export function treeDistance(first: Outline, second: Outline, limit: number, atLeast = 0): number | undefined {
  for (let bound = Math.min(limit, atLeast + FIRST_BOUND); ; bound = Math.min(limit, bound * 2)) {
    const distance = bandedDistance(first, second, bound);
    if (distance <= bound) return distance;
    if (bound === limit) return undefined;
  }
}

type Counts = ReadonlyMap<number, number>;

/** A tree's labels with no regard to their order. Comparing two bags costs a fraction of comparing the trees. */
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
