import { oncePer } from "../../../base/collections";
import type { FingerprintKind } from "../../change/change";
import type { Span } from "../../syntax/region";
import type { Document } from "../document";
import { code } from "./code";
import { neighbourhoodOf } from "./neighbourhood";
import { pages, prose } from "./prose";
import { joinedHashes, type Matcher, type Fingerprints, type Stream } from "./stream";

/** Raise it whenever the same text could get other fingerprints, so that caches are rebuilt. */
export const FINGERPRINT_VERSION = 10;

/** One file, as one matcher sees it. */
export interface Fingerprinted extends Fingerprints {
  document: Document;
  stream: Stream;
}

type Fingerprinter = (matcher: Matcher, document: Document) => Fingerprinted;

const MATCHERS: readonly Matcher[] = [code, pages, prose];

const fingerprinter = (spansOf?: (document: Document) => Span[] | undefined): Fingerprinter => {
  const known = oncePer((matcher: Matcher) =>
    oncePer((document: Document): Fingerprinted => {
      const spans = spansOf?.(document);
      if (spansOf && !spans) return fingerprinted(matcher, document);
      const stream = matcher.streamOf(document, spans);
      document.release();
      const { hashes, positions } = matcher.fingerprintsIn(stream);
      return { document, stream, hashes, positions };
    }),
  );
  return (matcher, document) => known(matcher)(document);
};

export const fingerprinted = fingerprinter();
/** Only the neighbourhood of the change, or the whole of a file that has none. */
export const fingerprintedNearChange = fingerprinter((document) => neighbourhoodOf(document)?.spans);

/** What an index keeps of a file, each fingerprint once. */
export function fingerprintsOf(index: FingerprintKind, document: Document | undefined, read = fingerprinted): Int32Array {
  const parts = MATCHERS.map((matcher) =>
    document && matcher.index === index && matcher.reads(document) ? read(matcher, document).hashes : [],
  );
  return new Int32Array(new Set(joinedHashes(parts)));
}
