// Finds the originals of what a change adds: first in the rest of the repository, then in the change itself.
import { requireBudget } from "../../../base/budget";
import { compareStrings, oncePer } from "../../../base/collections";
import { t } from "../../../base/text";
import type { FingerprintHolders, FingerprintsInHand } from "../../change/change";
import { Document } from "../../facts/document";
import { vendoredRootOf } from "../../facts/vendored";
import type { ChangeContext } from "../rule";
import { fingerprintsOf, fingerprinted, fingerprintedNearChange, type Fingerprinted } from "../../facts/fingerprints/fingerprints";
import { neighbourhoodOf } from "../../facts/fingerprints/neighbourhood";
import { Novelty } from "./novelty";
import { Sites } from "./sites";
import { equalStretch, lengthOf, type Matcher, type Stretch } from "../../facts/fingerprints/stream";

export interface Excerpt extends Stretch {
  file: Fingerprinted;
}

export interface Copy extends Excerpt {
  original: Excerpt;
}

/** A stretch that has been compared with this many others, and is a copy of none, is an idiom. The cap keeps the search linear. */
const MAX_COMPARISONS = 32;
const PARTIAL = t(
  'The check for repeated code and prose was partial, because its cache is still being built. It goes on at the next commit; "deslop install" finishes it now.',
  '重复代码与重复文字的检查不完整，因为其缓存仍在构建。下次提交时会继续；运行 "deslop install" 可立即完成。',
);

/** A file's fingerprints that reach an added line, with an item that is `margin` or more from their ends. */
function addedFingerprints(file: Fingerprinted, { fingerprintLength }: Matcher, margin = 0): Fingerprinted {
  const { document, stream, hashes, positions } = file;
  if (document.isWhole) return file;
  const offsetOf = (item: number): number => stream.starts[item] ?? document.text.length;
  const kept = positions.map((at) =>
    Number(document.touches({ start: offsetOf(at + margin), end: offsetOf(at + fingerprintLength - 1 - margin) + 1 })),
  );
  return { document, stream, hashes: hashes.filter((_, index) => kept[index]), positions: positions.filter((_, index) => kept[index]) };
}

class Search {
  readonly copies: Copy[] = [];
  private readonly novelty: Novelty;
  private readonly order: Map<Document, number>;
  private readonly comparisons = oncePer(
    (document: Document) => new Uint8ClampedArray(fingerprinted(this.matcher, document).stream.values.length),
  );
  /** The stretch last compared at each shift. One side is the file that the search is at, and the key is the other. */
  private readonly compared = new Map<Document, Map<number, Stretch>>();

  constructor(
    private readonly matcher: Matcher,
    private readonly context: ChangeContext,
    documents: readonly Document[],
  ) {
    this.novelty = new Novelty(matcher, context.sides, documents);
    this.order = new Map(documents.map((document, index) => [document, index]));
  }

  private isSettled({ document }: Fingerprinted, at: number): boolean {
    const counts = this.comparisons(document);
    return counts[at]! >= MAX_COMPARISONS && counts[at + this.matcher.fingerprintLength - 1]! >= MAX_COMPARISONS;
  }

  private comesLater(original: Fingerprinted, file: Fingerprinted, shift: number): boolean {
    return (this.order.get(original.document)! - this.order.get(file.document)! || shift) > 0;
  }

  private compare(file: Fingerprinted, at: number, original: Fingerprinted, shift: number, other: Fingerprinted): void {
    requireBudget();
    const done = this.compared.get(other.document) ?? new Map<number, Stretch>();
    this.compared.set(other.document, done);
    const last = done.get(shift);
    if (last && last.from <= at && at < last.to) return;
    const equal = equalStretch(file.stream, original.stream, at, shift);
    if (lengthOf(equal) === 0) return;
    done.set(shift, equal);
    const counts = this.comparisons(file.document);
    for (let item = equal.from; item < equal.to; item++) counts[item]!++;

    for (const match of this.matcher.matches(file.stream, original.stream, equal, shift)) {
      const part = this.novelty.newPart(file, match);
      if (!part) continue;
      const inStep = lengthOf(match) === lengthOf(match.original);
      const source = inStep
        ? { from: match.original.from + part.from - match.from, to: match.original.to + part.to - match.to }
        : match.original;
      const areBothNew = this.order.has(original.document) && this.novelty.newPart(original, source) !== undefined;
      // Of two new stretches the later is the copy, unless they are one edit made to both halves of an old pair.
      if (areBothNew && (this.comesLater(original, file, shift) || this.novelty.isInsideOld(file, part, equal))) continue;
      counts.fill(MAX_COMPARISONS, part.from, part.to);
      this.copies.push({ file, from: part.from, to: part.to, original: { file: original, ...source } });
    }
  }

  async inRepository(added: readonly Fingerprinted[], holders: FingerprintHolders["holders"]): Promise<void> {
    const { repository, ignores } = this.context;
    const sites = new Sites(added);
    const isOpen = (hash: number): boolean => {
      let site = sites.next(hash);
      while (site !== 0 && this.isSettled(sites.fileAt(site), sites.positionAt(site))) site = sites.next(hash, site);
      return site !== 0;
    };
    // The file that shares most is the likeliest original, and once it has matched the others need not be read.
    for (const [path, shared] of [...holders].sort(([a, inA], [b, inB]) => inB.length - inA.length || compareStrings(a, b))) {
      if (!shared.some(isOpen) || ignores(path)) continue;
      const [text, attributes] = await Promise.all([repository.read(path), repository.attributesOf(path)]);
      const document = attributes?.isGenerated || (await vendoredRootOf(repository, path, text)) ? undefined : Document.of({ path, text });
      if (!document || !this.matcher.reads(document)) continue;
      const original = fingerprinted(this.matcher, document);
      this.compared.clear();
      original.hashes.forEach((hash, index) => {
        for (let site = sites.next(hash); site !== 0; site = sites.next(hash, site)) {
          const file = sites.fileAt(site);
          const at = sites.positionAt(site);
          if (!this.isSettled(file, at)) this.compare(file, at, original, original.positions[index]! - at, file);
        }
      });
    }
  }

  inChange(added: readonly Fingerprinted[], originals: readonly Document[]): void {
    const sites = new Sites(originals.map((document) => fingerprinted(this.matcher, document)));
    // In an audit everything is new, so only an earlier stretch can be an original.
    const stopsAtItself = this.context.scope === "tree";
    for (const file of added) {
      this.compared.clear();
      file.hashes.forEach((hash, index) => {
        const at = file.positions[index]!;
        for (let site = sites.next(hash), visits = 0; site !== 0 && visits < MAX_COMPARISONS; site = sites.next(hash, site), visits++) {
          const original = sites.fileAt(site);
          const shift = sites.positionAt(site) - at;
          const isItself = original.document === file.document && shift === 0;
          if (isItself ? stopsAtItself : this.isSettled(file, at)) break;
          if (!isItself) this.compare(file, at, original, shift, original);
        }
      });
    }
  }
}

/** Files that a matcher does not read are no originals, so those in hand can keep the index up to date too. */
function inHandOf(matcher: Matcher, { documents, sides }: ChangeContext): FingerprintsInHand {
  const others = sides.flatMap(({ now }) => (now && !matcher.reads(now) ? now : []));
  return new Map(
    [...documents, ...others].map((document) => {
      const nearChange = (maxShare: number): Int32Array | undefined =>
        (neighbourhoodOf(document)?.share ?? Infinity) <= maxShare
          ? fingerprintsOf(matcher.index, document, fingerprintedNearChange)
          : undefined;
      return [document.path, { all: () => fingerprintsOf(matcher.index, document), nearChange }];
    }),
  );
}

/** The changed files that have to be read whole: those that hold a fingerprint of the added text which stands in two places. */
function involved(matcher: Matcher, documents: Document[], added: Fingerprinted[], found: FingerprintHolders): Document[] {
  const { holders, oldHolders = new Map<string, number[]>() } = found;
  const isPartly = (document: Document): boolean => oldHolders.has(document.path) && neighbourhoodOf(document) !== undefined;
  if (!documents.some(isPartly)) return documents;
  const sites = new Sites(documents.map((document) => (isPartly(document) ? fingerprintedNearChange : fingerprinted)(matcher, document)));
  const held = new Set([...holders.values(), ...oldHolders.values()].flat());
  const repeated = new Set<number>();
  // A fingerprint that only grazes an added line is often the one that stood there before. A copy has others.
  for (const file of added) {
    const { hashes, positions, stream } = addedFingerprints(file, matcher, matcher.fingerprintLength >> 2);
    hashes.forEach((hash, index) => {
      const isItself = (site: number): boolean =>
        sites.fileAt(site).document === file.document &&
        sites.fileAt(site).stream.starts[sites.positionAt(site)] === stream.starts[positions[index]!];
      let site = sites.next(hash);
      while (site !== 0 && isItself(site)) site = sites.next(hash, site);
      if (site !== 0 || held.has(hash)) repeated.add(hash);
    });
  }
  const isRepeated = (hash: number): boolean => repeated.has(hash);
  return documents.filter(
    (document) =>
      !isPartly(document) ||
      oldHolders.get(document.path)!.some(isRepeated) ||
      fingerprintedNearChange(matcher, document).hashes.some(isRepeated),
  );
}

/** The stretches that the change adds and that repeat another. They may overlap. */
export async function findCopies(matcher: Matcher, context: ChangeContext): Promise<Copy[]> {
  const documents = context.documents.filter((document) => matcher.reads(document));
  const near = documents
    .filter((document) => document.added.count > 0 && matcher.addsEnough(document))
    .map((document) => addedFingerprints(fingerprintedNearChange(matcher, document), matcher))
    .filter(({ hashes }) => hashes.length > 0);
  if (near.length === 0) return [];
  const found = await context.repository.findFingerprints(new Sites(near), inHandOf(matcher, context), matcher.index);
  if (found.isPartial) context.note(PARTIAL);
  const whole = new Set(involved(matcher, documents, near, found));
  const added = near.flatMap(({ document }) => (whole.has(document) ? addedFingerprints(fingerprinted(matcher, document), matcher) : []));
  if (added.length === 0) return [];
  const search = new Search(matcher, context, documents);
  await search.inRepository(added, found.holders);
  search.inChange(added, [...whole]);
  return search.copies.filter(({ file, original }) => !matcher.areTwins?.(file.document.path, original.file.document.path));
}
