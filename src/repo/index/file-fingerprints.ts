import { oncePer } from "../../base/collections";
import type { FingerprintKind, FingerprintSet } from "../../core/change/change";
import { isNeverRead } from "../../core/change/readable";
import { fingerprintsOf } from "../../core/facts/fingerprints/fingerprints";
import { Document } from "../../core/facts/document";
import { mayHaveLanguage } from "../../core/languages";
import { hashesOfTakenNames, mayTakeNames } from "../../core/facts/references";
import { hasRole } from "../../core/facts/roles";

/** What one index keeps, and in which folder. */
export interface Indexer {
  folder: string;
  reads(path: string): boolean;
  fingerprintsOf(path: string, text: string | undefined): Int32Array;
}

const ofRepetition = (kind: FingerprintKind, folder: string): Indexer => ({
  folder,
  reads: (path) => !isNeverRead(path) && !hasRole(path, "test") && mayHaveLanguage(path),
  fingerprintsOf: (path, text) => fingerprintsOf(kind, Document.of({ path, text })),
});

export const INDEXERS: Readonly<Record<FingerprintKind, Indexer>> = {
  copies: ofRepetition("copies", "prints"),
  prose: ofRepetition("prose", "prose"),
  references: { folder: "references", reads: (path) => mayTakeNames(path) && !isNeverRead(path), fingerprintsOf: hashesOfTakenNames },
};

/** Which low halves the wanted fingerprints have. Looking there spares most others a call. */
const sieveOf = oncePer((wanted: FingerprintSet): Uint8Array => {
  const sieve = new Uint8Array(0x10000);
  wanted.forEach((fingerprint) => (sieve[fingerprint & 0xffff] = 1));
  return sieve;
});

/** Those of a file's fingerprints that are wanted. */
export function sharedFingerprints(fingerprints: Int32Array, wanted: FingerprintSet): number[] {
  const sieve = sieveOf(wanted);
  const shared: number[] = [];
  for (let at = 0, { length } = fingerprints; at < length; at++)
    if (sieve[fingerprints[at]! & 0xffff] === 1 && wanted.has(fingerprints[at]!)) shared.push(fingerprints[at]!);
  return shared;
}
