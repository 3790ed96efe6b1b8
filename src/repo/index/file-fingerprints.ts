import type { FingerprintSet } from "../../core/change/change";
import { isNeverRead } from "../../core/change/readable";
import { fingerprintsOf } from "../../core/facts/fingerprints/fingerprints";
import { Document } from "../../core/facts/document";
import { mayHaveLanguage } from "../../core/languages";
import { hasRole } from "../../core/facts/roles";

export const mayHaveFingerprints = (path: string): boolean => !isNeverRead(path) && !hasRole(path, "test") && mayHaveLanguage(path);

export const fingerprintsOfText = (path: string, text: string | undefined): Int32Array => fingerprintsOf(Document.of({ path, text }));

/** Those of a file's fingerprints that are wanted. */
export function sharedFingerprints(fingerprints: Int32Array, wanted: FingerprintSet): number[] {
  const shared: number[] = [];
  for (let at = 0; at < fingerprints.length; at++) if (wanted.has(fingerprints[at]!)) shared.push(fingerprints[at]!);
  return shared;
}
