// Whether someone would merge two functions that are alike: the merge has to save more than its parameters cost.
import { Sort, sortOf, type Outline } from "./outline";

export const MIN_LINES = 6;
const MIN_NODES_WITH_LOGIC = 40;
const MIN_NODES = 70;
/** Any function has a name of its own, and can take one argument more. */
const FREE_DIFFERENCES = 2;
const NODES_PER_DIFFERENCE = 12;

const branchesIn = ({ labels }: Outline): number => labels.filter((label) => sortOf(label) === Sort.Branch).length;
const leastSizeOf = (outline: Outline): number => (branchesIn(outline) >= 2 ? MIN_NODES_WITH_LOGIC : MIN_NODES);

export const isSubstantial = (outline: Outline): boolean => outline.labels.length >= leastSizeOf(outline);

/** The members, callees, types and literals that only the first has. */
function countOwn(first: Outline, second: Outline): number {
  const others = new Set(second.labels);
  return new Set(first.labels.filter((label) => sortOf(label) >= Sort.Name && !others.has(label))).size;
}

export function isWorthMerging(model: Outline, copy: Outline): boolean {
  const differences = Math.min(countOwn(model, copy), countOwn(copy, model));
  return copy.labels.length >= leastSizeOf(copy) + (differences - FREE_DIFFERENCES) * NODES_PER_DIFFERENCE;
}
