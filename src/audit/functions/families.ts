// Sorts functions into families of near copies. Each is compared with a bounded number of others, so nothing is quadratic.
import { bandsOf } from "./min-hash";
import type { Outline } from "./outline";
import { bagOf, EDIT, leastDistance, treeDistance, type Bag } from "./tree-distance";

const MIN_SIMILARITY = 0.85;
/** A band that more families share than this is an idiom, and only the latest, which are nearest in size, are kept. */
const FAMILIES_PER_BAND = 16;
const MAX_CANDIDATES = 24;
const MAX_DISTANCES = 4;

export interface Comparable {
  outline: Outline;
  /** Only functions of one language are compared. */
  language: string;
  /** The function around it. */
  outer?: Comparable;
}

export interface Family<Item> {
  /** The largest member, which each of the others was compared with. */
  model: Item;
  copies: { item: Item; similarity: number }[];
}

/** Whether two functions that are alike belong together. They are at least `edits` apart. */
export type Judge<Item> = (model: Item, copy: Item, edits: number) => boolean;

const sizeOf = ({ outline }: Comparable): number => outline.labels.length;
const allowanceOf = (model: Comparable): number => Math.floor(sizeOf(model) * EDIT * (1 - MIN_SIMILARITY));

class Families<Item extends Comparable> {
  readonly all: Family<Item>[] = [];
  private readonly byBand = new Map<number, Family<Item>[]>();
  private readonly bags = new Map<Comparable, Bag>();
  private readonly copies = new Set<Comparable>();

  constructor(private readonly belongTogether: Judge<Item>) {}

  /** Larger functions must come first. */
  add(item: Item): void {
    for (let outer = item.outer; outer; outer = outer.outer) if (this.copies.has(outer)) return;
    const bands = bandsOf(item.outline);
    if (this.join(item, this.candidatesFor(item, bands))) return;
    const family = { model: item, copies: [] };
    this.all.push(family);
    for (const band of bands) this.byBand.set(band, [family, ...(this.byBand.get(band) ?? []).slice(0, FAMILIES_PER_BAND - 1)]);
  }

  private candidatesFor(item: Item, bands: readonly number[]): Family<Item>[] {
    const shared = new Map<Family<Item>, number>();
    for (const band of bands) for (const family of this.byBand.get(band) ?? []) shared.set(family, (shared.get(family) ?? 0) + 1);
    const around = new Set<Comparable>();
    for (let outer = item.outer; outer; outer = outer.outer) around.add(outer);
    return [...shared.keys()]
      .filter(({ model }) => model.language === item.language && !around.has(model))
      .filter(({ model }) => (sizeOf(model) - sizeOf(item)) * EDIT <= allowanceOf(model))
      .sort((first, second) => shared.get(second)! - shared.get(first)!)
      .slice(0, MAX_CANDIDATES);
  }

  private bagOf(item: Item): Bag {
    if (!this.bags.has(item)) this.bags.set(item, bagOf(item.outline));
    return this.bags.get(item)!;
  }

  private join(item: Item, candidates: readonly Family<Item>[]): boolean {
    const hopeful = candidates
      .map((family) => ({ family, least: leastDistance(this.bagOf(family.model), this.bagOf(item)) }))
      .filter(({ family: { model }, least }) => least <= allowanceOf(model))
      .sort((first, second) => first.least - second.least);
    let distances = 0;
    for (const { family, least } of hopeful) {
      const { model, copies } = family;
      if (!this.belongTogether(model, item, least / EDIT)) continue;
      if (distances++ === MAX_DISTANCES) break;
      const distance = treeDistance(model.outline, item.outline, allowanceOf(model), least);
      if (distance === undefined) continue;
      copies.push({ item, similarity: 1 - distance / (sizeOf(model) * EDIT) });
      this.copies.add(item);
      this.bags.delete(item);
      return true;
    }
    return false;
  }
}

/** A function inside a copy is in no family, since it goes with that copy. */
export function findFamilies<Item extends Comparable>(items: readonly Item[], belongTogether: Judge<Item>): Family<Item>[] {
  const families = new Families(belongTogether);
  for (const item of items.toSorted((first, second) => sizeOf(second) - sizeOf(first))) families.add(item);
  return families.all.filter(({ copies }) => copies.length > 0);
}
