// Sorts functions into families of near copies. Each is compared with a bounded number of others, so nothing is quadratic.
import { leastDistance, type Bag } from "./bag";
import { bandsOf } from "./min-hash";
import type { Outline } from "../../../facts/flow/outline";
import { EDIT, treeDistance } from "./tree-distance";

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
}

/** Whether two functions that are alike belong together. They are at least `edits` apart. */
export type PairTest<Item> = (model: Item, copy: Item, edits: number) => boolean;

/** A family as the search holds it. */
interface Listed<Item> extends Family<Item> {
  size: number;
  /** The greatest distance at which a function is a copy of its model. */
  allowance: number;
  /** How many bands it shares with the function in hand. */
  shared: number;
}

const sizeOf = ({ outline }: Comparable): number => outline.labels.length;

function holds(outer: Comparable, inner: Comparable): boolean {
  for (let around = inner.outer; around; around = around.outer) if (around === outer) return true;
  return false;
}

class Families<Item extends Comparable> {
  readonly all: Family<Item>[] = [];
  private readonly byBand = new Map<number, Listed<Item>[]>();
  private readonly copies = new Set<Comparable>();

  constructor(private readonly belongTogether: PairTest<Item>) {}

  /** Larger functions must come first. */
  add(item: Item): void {
    for (let outer = item.outer; outer; outer = outer.outer) if (this.copies.has(outer)) return;
    const bands = bandsOf(item.outline);
    if (this.join(item, this.candidatesFor(item, bands))) return;
    const size = sizeOf(item);
    const family = { model: item, copies: [], size, allowance: Math.floor(size * EDIT * (1 - MIN_SIMILARITY)), shared: 0 };
    this.all.push(family);
    for (const band of bands) {
      const families = this.byBand.get(band);
      if (!families) this.byBand.set(band, [family]);
      else if (families.push(family) > FAMILIES_PER_BAND) families.shift();
    }
  }

  private candidatesFor(item: Item, bands: readonly number[]): Listed<Item>[] {
    const size = sizeOf(item);
    const met: Listed<Item>[] = [];
    for (const band of bands) {
      const families = this.byBand.get(band) ?? [];
      for (let at = families.length - 1; at >= 0; at--) {
        const family = families[at]!;
        if ((family.size - size) * EDIT > family.allowance) break;
        if (family.shared++ === 0) met.push(family);
      }
    }
    const candidates = met
      .filter(({ model }) => model.language === item.language && !holds(model, item))
      .sort((first, second) => second.shared - first.shared)
      .slice(0, MAX_CANDIDATES);
    for (const family of met) family.shared = 0;
    return candidates;
  }

  private join(item: Item, candidates: readonly Listed<Item>[]): boolean {
    const hopeful = candidates
      .map((family) => ({ family, least: leastDistance(family.model.bag, item.bag) }))
      .filter(({ family, least }) => least <= family.allowance)
      .sort((first, second) => first.least - second.least);
    let distances = 0;
    for (const { family, least } of hopeful) {
      const { model, copies, size, allowance } = family;
      if (!this.belongTogether(model, item, least / EDIT)) continue;
      if (distances++ === MAX_DISTANCES) break;
      const distance = treeDistance(model.outline, item.outline, allowance, least);
      if (distance === undefined || !this.belongTogether(model, item, distance / EDIT)) continue;
      copies.push({ item, similarity: 1 - distance / (size * EDIT) });
      this.copies.add(item);
      return true;
    }
    return false;
  }
}

/** A function inside a copy is in no family, since it goes with that copy. */
export function findFamilies<Item extends Comparable>(items: readonly Item[], belongTogether: PairTest<Item>): Family<Item>[] {
  const families = new Families(belongTogether);
  for (const item of items.toSorted((first, second) => sizeOf(second) - sizeOf(first))) families.add(item);
  return families.all.filter(({ copies }) => copies.length > 0);
}
