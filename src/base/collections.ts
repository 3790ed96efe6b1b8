export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** As `groupBy`, for items that have several keys. */
export function indexBy<Item, Key>(items: Iterable<Item>, keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) for (const key of new Set(keysOf(item))) (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
  return groups;
}

export const mapValues = <Key, From, To>(map: ReadonlyMap<Key, From>, convert: (value: From, key: Key) => To): Map<Key, To> =>
  new Map([...map].map(([key, value]) => [key, convert(value, key)]));

/** For a list whose items are written as `condition && item`. */
export const compact = <Item>(items: readonly (Item | false | undefined)[]): Item[] =>
  items.filter((item): item is Item => item !== false && item !== undefined);

/** The index of the last item whose position is at most `position`, or -1. The items are in order of position. */
export function lastAtOrBefore<Item>(items: ArrayLike<Item>, position: number, positionOf: (item: Item) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (positionOf(items[middle]!) <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Orders strings by code unit, so that output does not depend on the locale. */
export function compareStrings(first: string, second: string): number {
  return first < second ? -1 : Number(first > second);
}

/** Caches what `compute` gives for an object, for as long as that object lives. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

export function sumBy<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}
