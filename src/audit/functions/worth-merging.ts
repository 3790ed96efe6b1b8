// Whether someone would merge two functions that are alike: the merge has to save more than its parameters cost.
import { wordSet, wordsOf } from "../../base/words";
import { withoutEnding } from "../../languages/model/modules";
import { forEachOwn, type Bag } from "./bag";
import { ASYNCHRONOUS, LOOP, Sort, sortOf, type Outline } from "./outline";

export const MIN_LINES = 6;
/** Four conditions, or one in a loop, make logic that can go wrong. With less, a function is a handler, an accessor or a row of a table. */
const MIN_LOGIC = 4;

/** How many nodes a function must have, and how many more for each edit. */
const LEAST = {
  logicApart: { nodes: 45, perEdit: 0 },
  /** Whoever wrote the second of two in a file had the first in sight. */
  logicSideBySide: { nodes: 70, perEdit: 3 },
  /** Plain functions are alike because their framework makes them so, and what differs is their whole point. */
  plain: { nodes: 70, perEdit: 6 },
  /** Overloads, one job done in two directions, and the plain method that each type of a series has. */
  counterparts: { nodes: 150, perEdit: 6 },
};
const DIRECTIONS = wordSet(
  "next prev previous first last open close up down left right min max start end forward backward increment decrement",
);

/** Each place that uses another member, callee or type needs a callback or a type parameter. A function's own name is free. */
const NODES_PER_NAME = 12;
const FREE_NAMES = 1;
const NODES_PER_LITERAL = 12;
const FREE_LITERALS = 2;

interface Mergeable {
  path: string;
  /** With its type's name, if it is a method. */
  name: string;
  /** The file or folder in which that name can be declared once. */
  scope: string;
  definition: { name: string };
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
  outline.labels.length >= (hasLogic(outline) ? LEAST.logicApart : LEAST.plain).nodes;

/** What it would cost to pass in the names and literals that only the first has. */
function costOfOwn(first: Bag, second: Bag): number {
  let [names, literals] = [0, 0];
  forEachOwn(first, second, (label, count) => {
    if (sortOf(label) === Sort.Name) names += count;
    else if (sortOf(label) === Sort.Literal) literals++;
  });
  return Math.max(0, names - FREE_NAMES) * NODES_PER_NAME + Math.max(0, literals - FREE_LITERALS) * NODES_PER_LITERAL;
}

const isAsynchronous = ({ labels }: Bag): boolean => ASYNCHRONOUS.some((label) => labels.values.includes(label));

/** A build takes one or the other: a source and what it compiles to, or the files of two platforms. */
function areAlternatives(first: Mergeable, second: Mergeable): boolean {
  const isRedeclared = first.name !== "" && first.name === second.name && first.scope === second.scope;
  return first.path !== second.path && (isRedeclared || withoutEnding(first.path) === withoutEnding(second.path));
}

function areCounterparts(name: string, other: string): boolean {
  const [words, otherWords] = [wordsOf(name), wordsOf(other)];
  return (name !== "" && name === other) || [...DIRECTIONS].some((word) => words.includes(word) !== otherWords.includes(word));
}

function leastFor(model: Mergeable, copy: Mergeable): { nodes: number; perEdit: number } {
  const areSideBySide = model.path === copy.path;
  if (areSideBySide && areCounterparts(model.definition.name, copy.definition.name)) return LEAST.counterparts;
  const areParallel = model.definition.name === copy.definition.name && model.name !== copy.name;
  if (!hasLogic(copy.outline)) return areParallel ? LEAST.counterparts : LEAST.plain;
  return areSideBySide ? LEAST.logicSideBySide : LEAST.logicApart;
}

export function isWorthMerging(model: Mergeable, copy: Mergeable, edits: number): boolean {
  // A function and its asynchronous twin cannot share a body.
  if (areAlternatives(model, copy) || isAsynchronous(model.bag) !== isAsynchronous(copy.bag)) return false;
  const { nodes, perEdit } = leastFor(model, copy);
  const saved = copy.outline.labels.length - nodes - edits * perEdit;
  // What one has in addition is no parameter, so the cheaper side counts.
  return saved >= 0 && (costOfOwn(copy.bag, model.bag) <= saved || costOfOwn(model.bag, copy.bag) <= saved);
}
