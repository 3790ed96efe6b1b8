// Sorts functions into families of near copies. Each is compared with a bounded number of others, so nothing is quadratic.
import type { Outline } from "../../../facts/flow/outline";
import { bandsOf } from "./min-hash";
import { EDIT, leastDistance, treeDistance, type Bag } from "./tree-distance";

const MIN_SIMILARITY = 0.85;
/** A band that more families share than this is an idiom, and only the latest, which are nearest in size, are kept. */
const FAMILIES_PER_BAND = 16;
const MAX_CANDIDATES = 24;
const MAX_DISTANCES = 4;

export interface Comparable {
  outline: Outline;
  bag: Bag;
  /** Only functions of one language are compared. */
  language: unknown;
  /** The function around it. */
  outer?: Comparable;
}

export interface Family<Item> {
  /** The largest member, which each of the others was compared with. */
  model: Item;
  copies: { item: Item; similarity: number }[];
  /** The greatest distance at which a function is a copy of its model. */
  allowance: number;
}

function holds(outer: Comparable, inner: Comparable): boolean {
  return inner.outer !== undefined && (inner.outer === outer || holds(outer, inner.outer));
}

/** The families that share most bands with a function. Of equals, the latest come first, which are nearest in size. */
function candidatesFor<Item extends Comparable>(item: Item, ofItsBands: readonly Family<Item>[][]): Family<Item>[] {
  const shared = new Map<Family<Item>, number>();
  for (const family of ofItsBands.flatMap((families) => families.toReversed()))
    if ((family.model.bag.size - item.bag.size) * EDIT <= family.allowance) shared.set(family, (shared.get(family) ?? 0) + 1);
  return [...shared.keys()]
    .filter(({ model }) => model.language === item.language && !holds(model, item))
    .sort((first, second) => shared.get(second)! - shared.get(first)!)
    .slice(0, MAX_CANDIDATES);
}

/** `belongTogether` is asked of two that are alike, and at least `edits` apart. A function inside a copy goes with that copy. */
export function findFamilies<Item extends Comparable>(
  items: readonly Item[],
  belongTogether: (model: Item, copy: Item, edits: number) => boolean,
): Family<Item>[] {
  const all: Family<Item>[] = [];
  const byBand = new Map<number, Family<Item>[]>();
  const copies = new Set<Comparable>();
  const isInCopy = ({ outer }: Comparable): boolean => outer !== undefined && (copies.has(outer) || isInCopy(outer));

  function joins(item: Item, candidates: readonly Family<Item>[]): boolean {
    const hopeful = candidates
      .map((family) => ({ family, least: leastDistance(family.model.bag, item.bag) }))
      .filter(({ family, least }) => least <= family.allowance && belongTogether(family.model, item, least / EDIT))
      .sort((first, second) => first.least - second.least);
    for (const { family, least } of hopeful.slice(0, MAX_DISTANCES)) {
      const distance = treeDistance(family.model.outline, item.outline, family.allowance, least);
      if (distance === undefined || !belongTogether(family.model, item, distance / EDIT)) continue;
      family.copies.push({ item, similarity: 1 - distance / (family.model.bag.size * EDIT) });
      copies.add(item);
      return true;
    }
    return false;
  }

  for (const item of items.toSorted((first, second) => second.bag.size - first.bag.size)) {
    if (isInCopy(item)) continue;
    const ofItsBands = bandsOf(item.outline).map((band) => byBand.get(band) ?? byBand.set(band, []).get(band)!);
    if (joins(item, candidatesFor(item, ofItsBands))) continue;
    const family = { model: item, copies: [], allowance: Math.floor(item.bag.size * EDIT * (1 - MIN_SIMILARITY)) };
    all.push(family);
    for (const families of ofItsBands) if (families.push(family) > FAMILIES_PER_BAND) families.shift();
  }
  return all.filter((family) => family.copies.length > 0);
}
