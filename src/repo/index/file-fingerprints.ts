import type { FingerprintKind, FingerprintSet } from "../../core/change/change";
import { isNeverRead } from "../../core/change/readable";
import { fingerprintsOf } from "../../core/facts/fingerprints/fingerprints";
import { Document } from "../../core/facts/document";
import { mayHaveLanguage } from "../../core/languages";
import { hashesOfTakenNames, mayTakeNames } from "../../core/facts/references";
import { hasRole } from "../../core/facts/roles";

export const fingerprintsOfText = (path: string, text: string | undefined): Int32Array => fingerprintsOf(Document.of({ path, text }));

/** What one index keeps, and in which folder. */
export interface Indexer {
  folder: string;
  reads(path: string): boolean;
  fingerprintsOf(path: string, text: string | undefined): Int32Array;
}

export const INDEXERS: Readonly<Record<FingerprintKind, Indexer>> = {
  copies: {
    folder: "prints",
    reads: (path) => !isNeverRead(path) && !hasRole(path, "test") && mayHaveLanguage(path),
    fingerprintsOf: fingerprintsOfText,
  },
  references: { folder: "references", reads: (path) => mayTakeNames(path) && !isNeverRead(path), fingerprintsOf: hashesOfTakenNames },
};

/** Those of a file's fingerprints that are wanted. */
export function sharedFingerprints(fingerprints: Int32Array, wanted: FingerprintSet): number[] {
  const shared: number[] = [];
  for (let at = 0; at < fingerprints.length; at++) if (wanted.has(fingerprints[at]!)) shared.push(fingerprints[at]!);
  return shared;
}
