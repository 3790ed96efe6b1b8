import { oncePer } from "../../../base/collections";
import type { Document } from "../document";
import { code } from "./code";
import { prose } from "./prose";
import type { Matcher, Fingerprints, Stream } from "./stream";

/** Raise it whenever the same text could get other fingerprints, so that caches are rebuilt. */
export const FINGERPRINT_VERSION = 7;

/** One file, as one matcher sees it. */
export interface Fingerprinted extends Fingerprints {
  document: Document;
  stream: Stream;
}

const MATCHERS: readonly Matcher[] = [code, prose];

const knownFingerprints = oncePer((matcher: Matcher) =>
  oncePer((document: Document): Fingerprinted => {
    const stream = matcher.streamOf(document);
    document.release();
    return { document, stream, ...matcher.fingerprintsIn(stream) };
  }),
);

export const fingerprinted = (matcher: Matcher, document: Document): Fingerprinted => knownFingerprints(matcher)(document);

/** The fingerprints of a file's code and prose, each once. */
export function fingerprintsOf(document: Document | undefined): Int32Array {
  const fingerprints = new Set<number>();
  for (const matcher of document ? MATCHERS : [])
    if (matcher.reads(document!)) fingerprinted(matcher, document!).hashes.forEach((hash) => fingerprints.add(hash));
  return new Int32Array(fingerprints);
}
