// MinHash over the shape of a tree: two trees agree on a value as often as their runs of four nodes overlap.
import { HASH_PRIME, HASH_SEED } from "../../../facts/fingerprints/stream";
import { shapeOf, type Outline } from "../../../facts/flow/outline";

const SHINGLE = 4;
const BANDS = 24;
const ROWS = 4;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Multiplying by an odd number permutes the 32-bit numbers. */
const PERMUTATIONS = Int32Array.from({ length: BANDS * ROWS }, (_, index) => scramble(index + 1) | 1);

function hashOf(values: Int32Array, from: number, count: number): number {
  let hash = HASH_SEED;
  for (let at = from; at < from + count; at++) hash = scramble(Math.imul(hash, HASH_PRIME) ^ values[at]!);
  return hash;
}

/** The hashes of a tree's runs, each once. */
export function shinglesOf({ labels }: Outline): Int32Array {
  const shapes = labels.map(shapeOf);
  return Int32Array.from(new Set(shapes.subarray(SHINGLE - 1).map((_, at) => hashOf(shapes, at, SHINGLE))));
}

export function minHashes(outline: Outline, count: number): Int32Array {
  const shingles = shinglesOf(outline);
  return PERMUTATIONS.subarray(0, count).map((permutation) => {
    let least = 0x7fffffff;
    for (let at = 0; at < shingles.length; at++) least = Math.min(least, Math.imul(shingles[at]!, permutation));
    return least;
  });
}

/** Trees whose runs overlap by 0.6 share one of these 96 times in 100, and those that overlap by 0.2 share one 4 times. */
export function bandsOf(outline: Outline): number[] {
  const hashes = minHashes(outline, BANDS * ROWS);
  return Array.from({ length: BANDS }, (_, band) => hashOf(hashes, band * ROWS, ROWS));
}
