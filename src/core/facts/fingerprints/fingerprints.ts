import { oncePer } from "../../../base/collections";
import type { Document } from "../document";
import { code } from "./code";
import { prose } from "./prose";
import type { Medium, Fingerprints, Stream } from "./stream";

/** Raise it whenever the same text could get other fingerprints, so that caches are rebuilt. */
export const FINGERPRINT_VERSION = 7;

/** One file, as one medium sees it. */
export interface Fingerprinted extends Fingerprints {
  document: Document;
  stream: Stream;
}

const MEDIA: readonly Medium[] = [code, prose];

const knownFingerprints = oncePer((medium: Medium) =>
  oncePer((document: Document): Fingerprinted => {
    const stream = medium.streamOf(document);
    document.release();
    return { document, stream, ...medium.fingerprintsIn(stream) };
  }),
);

export const fingerprinted = (medium: Medium, document: Document): Fingerprinted => knownFingerprints(medium)(document);

/** The fingerprints of a file's code and prose, each once. */
export function fingerprintsOf(document: Document | undefined): Int32Array {
  const fingerprints = new Set<number>();
  for (const medium of document ? MEDIA : [])
    if (medium.reads(document!)) fingerprinted(medium, document!).hashes.forEach((hash) => fingerprints.add(hash));
  return new Int32Array(fingerprints);
}
