// An immutable hash table from fingerprints to files, laid out so that a look-up reads a few hundred bytes of it.
//
// It is a row of 32-bit words: a directory with the offset and checksum of each record, and then the records. The first
// records are buckets of (fingerprint, file number). Each of the rest holds a file's blob id and path.
import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import type { FingerprintSet } from "../../core/change/change";
import { hashText } from "../../core/facts/fingerprints/stream";

/** The fingerprints of one blob. A file that is gone has no id and none. */
export interface Entry {
  oid: string;
  fingerprints: Int32Array;
  /** It adds to what the table has for an earlier blob at its path. */
  isAddition?: boolean;
}

export interface TableShape {
  id: number;
  buckets: number;
  files: number;
  words: number;
}

export class UnusableCacheError extends Error {}

const FINGERPRINTS_PER_BUCKET = 8;
/** One positioned read takes about as long as loading this many words. */
const WORDS_PER_READ = 2000;

export function checksum(words: Int32Array, seed: number, from = 0, to = words.length): number {
  let sum = seed ^ 0x2545f491;
  for (let at = from; at < to; at++) sum = (Math.imul(sum ^ (sum >>> 15) ^ words[at]!, 0x2c1b3c6d) + 1) | 0;
  return sum;
}

export const bytesOf = (words: Int32Array): Buffer => Buffer.from(words.buffer, words.byteOffset, words.byteLength);

export function wordsOfBytes(bytes: Buffer): Int32Array {
  if (bytes.byteOffset % 4 === 0 && bytes.length % 4 === 0) return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const words = new Int32Array(Math.ceil(bytes.length / 4));
  bytes.copy(bytesOf(words));
  return words;
}

// A file is also listed under a hash of its label, so that the table can say whether it has a blob.
const labelOf = (path: string, oid: string): string => `${oid} ${path}`;
const pathIn = (label: string): string => label.slice(label.indexOf(" ") + 1);

// A commit waits for the next loops. Each is a function of its own, because V8 optimises a small one sooner.
function countInBuckets(pairs: Int32Array, buckets: number, sizes: Int32Array): void {
  for (let at = 0; at < pairs.length; at += 2) sizes[pairs[at]! & (buckets - 1)]! += 2;
}

function fillBuckets(pairs: Int32Array, buckets: number, free: Int32Array, words: Int32Array): void {
  for (let at = 0; at < pairs.length; at += 2) {
    const end = (free[pairs[at]! & (buckets - 1)]! += 2);
    words[end - 2] = pairs[at]!;
    words[end - 1] = pairs[at + 1]!;
  }
}

function writeDirectory(words: Int32Array, offsets: Int32Array, id: number): void {
  for (let record = 0; record < offsets.length; record++) {
    words[2 * record] = offsets[record]!;
    if (record + 1 < offsets.length) words[2 * record + 1] = checksum(words, id + record, offsets[record], offsets[record + 1]);
  }
}

function checkRecords(words: Int32Array, count: number, id: number): void {
  for (let record = 0; record < count; record++) {
    const to = words[2 * record + 2]!;
    const from = words[2 * record]!;
    if (from < 0 || to > words.length || checksum(words, id + record, from, to) !== words[2 * record + 1]) throw new UnusableCacheError();
  }
}

/** Copies the pairs of the files that have a new number, and gives how many words that is. */
function copyKept(old: Int32Array, numbers: Int32Array, pairs: Int32Array): number {
  let length = 0;
  for (let at = 0; at < old.length; at += 2) {
    if (numbers[old[at + 1]!]! < 0) continue;
    pairs[length++] = old[at]!;
    pairs[length++] = numbers[old[at + 1]!]!;
  }
  return length;
}

export class FingerprintTable {
  private descriptor?: number;

  /** `source` is the table itself, or the file that holds it. */
  constructor(
    readonly shape: TableShape,
    private source: Int32Array | string,
  ) {}

  static empty(): FingerprintTable {
    return FingerprintTable.build([], new Int32Array(0));
  }

  /** `pairs` holds each fingerprint, and after it the number of its file. */
  private static build(labels: readonly string[], pairs: Int32Array): FingerprintTable {
    const buckets = 2 ** Math.ceil(Math.log2(pairs.length / 2 / FINGERPRINTS_PER_BUCKET + 1));
    // UTF-16 keeps the lone surrogates that stand for the bytes of a name that is not UTF-8.
    const names = labels.map((label) => wordsOfBytes(Buffer.from(label, "utf16le")));
    const records = buckets + names.length;
    const offsets = new Int32Array(records + 1);
    countInBuckets(pairs, buckets, offsets.subarray(1));
    names.forEach((name, file) => (offsets[buckets + file + 1] = name.length));
    offsets[0] = 2 * records + 1;
    for (let record = 0; record < records; record++) offsets[record + 1]! += offsets[record]!;

    const words = new Int32Array(offsets[records]!);
    fillBuckets(pairs, buckets, offsets.slice(), words);
    names.forEach((name, file) => words.set(name, offsets[buckets + file]));
    const id = Math.floor(Math.random() * 2 ** 31);
    writeDirectory(words, offsets, id);
    return new FingerprintTable({ id, buckets, files: names.length, words: words.length }, words);
  }

  /** The whole table, which is then kept in memory. */
  load(): Int32Array {
    try {
      if (typeof this.source === "string") this.source = wordsOfBytes(readFileSync(this.source));
      return this.source;
    } catch {
      throw new UnusableCacheError();
    }
  }

  /** Lets go of the file. The next read opens it again. */
  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private read(from: number, to: number): Int32Array {
    if (!(from >= 0 && from <= to && to <= this.shape.words)) throw new UnusableCacheError();
    if (typeof this.source !== "string") return this.source.subarray(from, to);
    const words = new Int32Array(to - from);
    try {
      if (to > from) readSync((this.descriptor ??= openSync(this.source, "r")), words, 0, words.byteLength, 4 * from);
    } catch {
      throw new UnusableCacheError();
    }
    return words;
  }

  private record(number: number): Int32Array {
    const place = this.read(2 * number, 2 * number + 3);
    const words = this.read(place[0]!, place[2]!);
    if (checksum(words, this.shape.id + number) !== place[1]) throw new UnusableCacheError();
    return words;
  }

  private label(file: number): string {
    return bytesOf(this.record(this.shape.buckets + file))
      .toString("utf16le")
      .replace(/\0$/, "");
  }

  /** The fingerprints that each file has, of those given, by the file's label. */
  private find(fingerprints: FingerprintSet): [string, number[]][] {
    if (fingerprints.size * WORDS_PER_READ > this.shape.words) this.load();
    const found = new Map<number, number[]>();
    fingerprints.forEach((fingerprint) => {
      const bucket = this.record(fingerprint & (this.shape.buckets - 1));
      for (let at = bucket.indexOf(fingerprint); at >= 0; at = bucket.indexOf(fingerprint, at + 1)) {
        if (at % 2 === 0 && !found.get(bucket[at + 1]!)?.push(fingerprint)) found.set(bucket[at + 1]!, [fingerprint]);
      }
    });
    return [...found].map(([file, shared]) => [this.label(file), shared]);
  }

  holders(fingerprints: FingerprintSet): [path: string, shared: number[]][] {
    return this.find(fingerprints).map(([label, shared]) => [pathIn(label), shared]);
  }

  has(path: string, oid: string): boolean {
    const wanted = labelOf(path, oid);
    return this.shape.files > 0 && this.find(new Set([hashText(wanted)])).some(([label]) => label === wanted);
  }

  /** A new table, in which these entries replace, or add to, what this one has for their paths. */
  with(entries: ReadonlyMap<string, Entry>): FingerprintTable {
    const words = this.load();
    const added = [...entries].filter(([, { oid }]) => oid);
    const labels = added.map(([path, { oid }]) => labelOf(path, oid));
    const numbers = new Map(added.flatMap(([path, { isAddition }], file) => (isAddition ? [[path, file]] : [])));
    const renumbered = Int32Array.from({ length: this.shape.files }, (_, file) => {
      const label = this.label(file);
      return entries.has(pathIn(label)) ? (numbers.get(pathIn(label)) ?? -1) : labels.push(label) - 1;
    });
    checkRecords(words, this.shape.buckets, this.shape.id);
    const old = words.subarray(words[0], words[2 * this.shape.buckets]);
    const pairs = new Int32Array(added.reduce((sum, [, { fingerprints }]) => sum + 2 * (fingerprints.length + 1), old.length));
    let length = copyKept(old, renumbered, pairs);
    for (const [file, [, { fingerprints }]] of added.entries()) {
      pairs.fill(file, length, length + 2 * (fingerprints.length + 1));
      for (let at = 0; at < fingerprints.length; at++, length += 2) pairs[length] = fingerprints[at]!;
      pairs[length] = hashText(labels[file]!);
      length += 2;
    }
    return FingerprintTable.build(labels, pairs.subarray(0, length));
  }
}
