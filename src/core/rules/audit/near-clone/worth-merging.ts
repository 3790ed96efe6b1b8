// Whether someone would merge two functions that are alike. Where one job was done twice, one of the two is deleted, which costs
// nothing. Variants do different jobs on purpose, so they need a helper that takes their differences as arguments.
import { withoutEnding } from "../../../../base/folders";
import { ASYNCHRONOUS, LOOP, OPERATORS, Sort, sortOf, type Outline } from "../../../facts/flow/outline";
import { shinglesOf } from "./min-hash";
import type { Bag } from "./tree-distance";

/** Four conditions, or one in a loop, make logic that can go wrong. With less, a function is a handler, an accessor or a row of a table. */
const MIN_LOGIC = 4;
/** The share of a function's runs of nodes that are not like an earlier one. */
const MIN_VARIETY = 0.2;

/** How many nodes a function must have, and how many more for each edit. */
const LEAST = {
  /** One name in two files says that it is one job. One of the two can be deleted, and its edits are drift. */
  namesakes: { nodes: 45, perEdit: 0 },
  strangers: { nodes: 45, perEdit: 2 },
  /** A method has to be parted from its object first. */
  withMethod: { nodes: 70, perEdit: 4 },
  /** Plain functions are alike because their framework makes them so, and what differs is their whole point. */
  plain: { nodes: 90, perEdit: 6 },
  /** In one file or one type. Whoever wrote the second had the first in sight, and chose to repeat it. */
  variants: { nodes: 70, perEdit: 6 },
  plainVariants: { nodes: 130, perEdit: 6 },
  /** The same method of two types. They would first need a base type in common. */
  parallel: { nodes: 150, perEdit: 6 },
};

/** Each place that uses another member, callee or type needs a callback or a type parameter. A function's own name is free. */
const NODES_PER_NAME = 12;
const FREE_NAMES = 1;
const NODES_PER_LITERAL = 12;
const FREE_LITERALS = 2;

export interface Mergeable {
  path: string;
  name: string;
  /** With its type's name, if it is a method. */
  fullName: string;
  /** The file or folder in which that name can be declared once. */
  scope: string;
  /** The words of its signature that name types. */
  types: readonly string[];
  outline: Outline;
  bag: Bag;
}

/** A branch counts one, and a loop two. One that holds another counts one more. */
function hasLogic({ labels, sizes }: Outline): boolean {
  let [logic, lastBranch] = [0, -1];
  for (let node = 0; node < labels.length && logic < MIN_LOGIC; node++) {
    if (sortOf(labels[node]!) !== Sort.Branch) continue;
    logic += 1 + Number(labels[node] === LOOP) + Number(lastBranch > node - sizes[node]!);
    lastBranch = node;
  }
  return logic >= MIN_LOGIC;
}

export const isSubstantial = (outline: Outline): boolean =>
  outline.labels.length >= (hasLogic(outline) ? LEAST.namesakes : LEAST.plain).nodes;

/** What it would cost to pass in the names and literals that only the first has. */
function costOfOwn(first: Bag, second: Bag): number {
  let [names, literals] = [0, 0];
  for (const [label, count] of first.labels) {
    if (second.labels.has(label)) continue;
    if (sortOf(label) === Sort.Name) names += count;
    else if (sortOf(label) === Sort.Literal) literals++;
  }
  return Math.max(0, names - FREE_NAMES) * NODES_PER_NAME + Math.max(0, literals - FREE_LITERALS) * NODES_PER_LITERAL;
}

const isAsynchronous = ({ bag }: Mergeable): boolean => ASYNCHRONOUS.some((label) => bag.labels.has(label));

/** A build takes one or the other: a source and what it compiles to, or the files of two platforms. */
function areAlternatives(first: Mergeable, second: Mergeable): boolean {
  const isRedeclared = first.name !== "" && first.fullName === second.fullName && first.scope === second.scope;
  return first.path !== second.path && (isRedeclared || withoutEnding(first.path) === withoutEnding(second.path));
}

/** One has a type or an operator in place of the other's. No argument can stand for that, and it is why there are two. */
function differInKind(first: Mergeable, second: Mergeable): boolean {
  const usesOf = (type: string, { types }: Mergeable): number => types.filter((each) => each === type).length;
  const types = [...first.types, ...second.types].map((type) => usesOf(type, first) - usesOf(type, second));
  const operators = OPERATORS.map((label) => (first.bag.labels.get(label) ?? 0) - (second.bag.labels.get(label) ?? 0));
  return (areSideBySide(first, second) ? [types, operators] : [types]).some(
    (surpluses) => surpluses.some((surplus) => surplus > 0) && surpluses.some((surplus) => surplus < 0),
  );
}

/** Its rows repeat one shape, and what they hold is its whole point. */
const isTable = ({ outline }: Mergeable): boolean => shinglesOf(outline).length < outline.labels.length * MIN_VARIETY;

const holderOf = ({ name, fullName }: Mergeable): string => fullName.slice(0, -name.length);

function areOfTwoTypes(first: Mergeable, second: Mergeable): boolean {
  return holderOf(first) !== "" && holderOf(second) !== "" && holderOf(first) !== holderOf(second);
}

const haveOneName = ({ name }: Mergeable, other: Mergeable): boolean => name !== "" && name === other.name;

const areSideBySide = (first: Mergeable, second: Mergeable): boolean =>
  first.path === second.path || (first.scope === second.scope && holderOf(first) !== "" && holderOf(first) === holderOf(second));

function leastFor(model: Mergeable, copy: Mergeable): { nodes: number; perEdit: number } {
  if (areOfTwoTypes(model, copy) && haveOneName(model, copy)) return LEAST.parallel;
  if (areSideBySide(model, copy)) return hasLogic(copy.outline) ? LEAST.variants : LEAST.plainVariants;
  if (!hasLogic(copy.outline)) return LEAST.plain;
  if (haveOneName(model, copy)) return LEAST.namesakes;
  return holderOf(model) === holderOf(copy) ? LEAST.strangers : LEAST.withMethod;
}

export function isWorthMerging(model: Mergeable, copy: Mergeable, edits: number): boolean {
  const least = leastFor(model, copy);
  const saved = copy.bag.size - least.nodes - edits * least.perEdit;
  if (saved < 0) return false;
  // What one has in addition is no parameter, so the cheaper side counts.
  if (costOfOwn(copy.bag, model.bag) > saved && costOfOwn(model.bag, copy.bag) > saved) return false;
  // A function and its asynchronous twin cannot share a body.
  if (areAlternatives(model, copy) || isAsynchronous(model) !== isAsynchronous(copy)) return false;
  // Under one name in two files, even a changed operator is drift, and the more worth knowing.
  const isOneFunction = haveOneName(model, copy) && model.path !== copy.path && !areOfTwoTypes(model, copy);
  return isOneFunction || !(differInKind(model, copy) || isTable(copy));
}
