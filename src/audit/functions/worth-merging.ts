// Whether someone would merge two functions that are alike: the merge has to save more than its parameters cost.
import { AWAITS, LOOP, Sort, sortOf, type Outline } from "./outline";

export const MIN_LINES = 6;
/** Three conditions, or a loop and one, make logic that can go wrong. With less, a function is an accessor or a row of a table. */
const MIN_LOGIC = 3;
const MIN_NODES_WITH_LOGIC = 45;
const MIN_NODES = 70;
/** Each place that uses another member, callee or type needs a callback or a type parameter. A function's own name is free. */
const NODES_PER_NAME = 12;
const FREE_NAMES = 1;
const NODES_PER_LITERAL = 12;
const FREE_LITERALS = 2;

function leastSizeOf({ labels }: Outline): number {
  const logic = labels.reduce((sum, label) => sum + Number(sortOf(label) === Sort.Branch) + Number(label === LOOP), 0);
  return logic >= MIN_LOGIC ? MIN_NODES_WITH_LOGIC : MIN_NODES;
}

export const isSubstantial = (outline: Outline): boolean => outline.labels.length >= leastSizeOf(outline);

/** What it would cost to pass in the names and literals that only the first has. */
function costOfOwn(first: Outline, second: Outline): number {
  const others = new Set(second.labels);
  const own = (sort: Sort): Int32Array => first.labels.filter((label) => sortOf(label) === sort && !others.has(label));
  const [names, literals] = [own(Sort.Name).length, new Set(own(Sort.Literal)).size];
  return Math.max(0, names - FREE_NAMES) * NODES_PER_NAME + Math.max(0, literals - FREE_LITERALS) * NODES_PER_LITERAL;
}

const awaits = ({ labels }: Outline): boolean => AWAITS.some((label) => labels.includes(label));

/** What one has in addition is no parameter, so the cheaper side counts. A function and its asynchronous twin cannot share a body. */
export function isWorthMerging(model: Outline, copy: Outline): boolean {
  const cost = Math.min(costOfOwn(model, copy), costOfOwn(copy, model));
  return awaits(model) === awaits(copy) && copy.labels.length >= leastSizeOf(copy) + cost;
}
