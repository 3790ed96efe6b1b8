// Code and prose are searched in the same way: as a stream of tokens or of words.
import type { FingerprintKind } from "../../change/change";
import type { Span } from "../../syntax/region";
import type { Document } from "../document";

/** A value that equals nothing, not even itself. It stands where text is left out. */
export const BARRIER = 0;

export interface Stream {
  values: Int32Array;
  /** Each item's offset in the text. */
  starts: Uint32Array;
  /** For a name, how far back its last use is, or 0. Consistent renaming leaves this alone. */
  links?: Uint16Array;
}

/** Items of a stream, from `from` up to but not including `to`. */
export interface Stretch {
  from: number;
  to: number;
}

export interface Match extends Stretch {
  original: Stretch;
}

/** The fingerprints of a stream, and the item at which each one's window starts. */
export interface Fingerprints {
  hashes: Int32Array;
  positions: Int32Array;
}

/** How copies are found in one kind of text: code or prose. */
export interface Matcher<Items extends Stream = Stream> {
  /** The index that has its fingerprints. */
  index: FingerprintKind;
  /** How many items a fingerprint covers. */
  fingerprintLength: number;
  /** How many items must stand together in the old text for them to count as old. */
  memoryLength: number;
  /** Whether a file can be a copy or an original. */
  reads(document: Document): boolean;
  /** Whether two files are meant to say the same. */
  areTwins?(path: string, other: string): boolean;
  /** A cheap first filter on the added lines. */
  addsEnough(document: Document): boolean;
  /** Of these spans, which are in order and apart, or else of the whole text. */
  streamOf(document: Document, spans?: readonly Span[]): Items;
  fingerprintsIn(stream: Items): Fingerprints;
  /** The copies in or around a stretch whose values equal those of `original`, `shift` items further on. */
  matches(copy: Items, original: Items, equal: Stretch, shift: number): Match[];
}

export const HASH_SEED = 0x811c9dc5 | 0;
export const HASH_PRIME = 0x01000193;
const BASE = 0x9e3779b1 | 0;
const LINK_FACTOR = 0x85ebca6b | 0;

export function hashText(text: string): number {
  let hash = HASH_SEED;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), HASH_PRIME);
  return hash;
}

export function joinedHashes(parts: readonly ArrayLike<number>[]): Int32Array {
  const all = new Int32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) all.set(part, (at += part.length) - part.length);
  return all;
}

/** A rolling hash of every window of `size` items. A link counts only while both of its ends are in the window. */
export function windowHashes({ values, links }: Pick<Stream, "values" | "links">, size: number): Int32Array {
  const powers = new Int32Array(size).fill(1);
  for (let index = 1; index < size; index++) powers[index] = Math.imul(powers[index - 1]!, BASE);
  const slots = new Int32Array(values.length);
  roll(values, links ?? new Uint16Array(values.length), powers, slots);
  return slots.subarray(0, Math.max(0, values.length - size + 1));
}

/** A slot holds what leaves the hash with that item, and afterwards the hash of the window that starts there. */
function roll(values: Int32Array, links: Uint16Array, powers: Int32Array, slots: Int32Array): void {
  const size = powers.length;
  const highest = powers[size - 1]!;
  let hash = 0;
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    const link = links[at]!;
    hash = (Math.imul(hash, BASE) + value) | 0;
    slots[at] = Math.imul(value, highest);
    if (link > 0 && link < size && link <= at) {
      const term = Math.imul(link, LINK_FACTOR);
      hash = (hash + term) | 0;
      slots[at - link]! += Math.imul(term, powers[size - 1 - link]!);
    }
    const first = at - size + 1;
    if (first < 0) continue;
    const leaving = slots[first]!;
    slots[first] = hash ^ (hash >>> 15);
    hash = (hash - leaving) | 0;
  }
}

/** Winnowing: the position of the least hash in every `width` in a row. Equal runs of that width pick the same one. */
export function winnow(hashes: Int32Array, width: number): number[] {
  const picked: number[] = [];
  let least = -1;
  for (let last = width - 1; last < hashes.length; last++) {
    if (least <= last - width) {
      least = last - width + 1;
      for (let at = least + 1; at <= last; at++) if (hashes[at]! <= hashes[least]!) least = at;
    } else if (hashes[last]! <= hashes[least]!) least = last;
    else continue;
    picked.push(least);
  }
  return picked;
}

/** The longest stretch around `at` whose values equal those of `other`, `shift` items further on. */
export function equalStretch({ values }: Stream, { values: other }: Stream, at: number, shift: number): Stretch {
  let from = at;
  let to = at;
  while (to < values.length && values[to] !== BARRIER && values[to] === other[to + shift]) to++;
  while (from > 0 && values[from - 1] !== BARRIER && values[from - 1] === other[from - 1 + shift]) from--;
  return { from, to };
}

/** Pairs a stretch with its original. Where the two overlap, the text repeats itself, and the original is one period of it. */
export function pair({ from, to }: Stretch, shift: number, isSameStream: boolean): Match {
  const length = isSameStream ? Math.min(to - from, Math.abs(shift)) : to - from;
  const start = shift < 0 ? from + shift : to + shift - length;
  return { from, to, original: { from: start, to: start + length } };
}

export const lengthOf = ({ from, to }: Stretch): number => to - from;
