// Which part of a copy the change brings. Added lines alone can't say: a rename or a reflow rewrites every line of an old copy.
import { lastAtOrBefore } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { oldSideOf, type Sides } from "../../facts/old-side";
import { fingerprintedNearChange, type Fingerprinted } from "../../facts/fingerprints/fingerprints";
import { neighbourhoodOf } from "../../facts/fingerprints/neighbourhood";
import { joinedHashes, lengthOf, windowHashes, type Matcher, type Stream, type Stretch } from "../../facts/fingerprints/stream";

const ENOUGH_NEW_ITEMS = 50;
const ENOUGH_OLD_ITEMS = 15;
const ENOUGH_NEW_SHARE = 0.8;
/** An old item in a stretch cancels this many new ones, so that scattered edits never add up to a copy. */
const OLD_ITEM_COST = 3;

const sortedWindows = (streams: readonly Stream[], { memoryLength }: Matcher): Int32Array =>
  joinedHashes(streams.map((stream) => windowHashes(stream, memoryLength))).sort();

/** How often a sorted list has a hash. */
const countIn = (sorted: Int32Array, hash: number): number =>
  lastAtOrBefore(sorted, hash, Number) - lastAtOrBefore(sorted, hash - 1, Number);

export class Novelty {
  private knownWindows?: { before: Int32Array; now: Int32Array };

  constructor(
    private readonly matcher: Matcher,
    private readonly sides: readonly Sides[],
    private readonly documents: readonly Document[],
  ) {}

  /** The windows of the changed files, sorted. Those far from any change are on both sides, and so are left out of both. */
  private get windows(): { before: Int32Array; now: Int32Array } {
    if (this.knownWindows) return this.knownWindows;
    const { matcher } = this;
    const searched = new Set(this.documents);
    const olds = this.sides.flatMap((sides) => {
      const { now } = sides;
      const old = now ? oldSideOf(now) : sides.old;
      if (!old || !matcher.reads(old)) return [];
      const lines = now && searched.has(now) ? neighbourhoodOf(now)?.oldLines : undefined;
      const spans = lines?.map(([first, last]) => old.lineSpan(first, last));
      return matcher.streamOf(old, spans);
    });
    const before = sortedWindows(olds, matcher);
    const streams = before.length > 0 ? this.documents.map((document) => fingerprintedNearChange(matcher, document).stream) : [];
    return (this.knownWindows = { before, now: sortedWindows(streams, matcher) });
  }

  /** Whether the changed files hold a window no more often than they did. */
  private isCarried(hash: number): boolean {
    const count = countIn(this.windows.before, hash);
    return count > 0 && countIn(this.windows.now, hash) <= count;
  }

  /** 1 for each item of a stretch that is on an added line and was not just carried there. */
  private newItems({ document, stream }: Fingerprinted, { from, to }: Stretch): Uint8Array {
    const flags = new Uint8Array(to - from).fill(1);
    if (!document.isWhole) {
      for (let at = from, line = document.lineOf(stream.starts[from] ?? 0), lineEnd = document.lineSpan(line).end; at < to; at++) {
        while (stream.starts[at]! > lineEnd) lineEnd = document.lineSpan(++line).end;
        flags[at - from] = Number(document.added.has(line));
      }
    }
    if (!flags.includes(1) || this.windows.before.length === 0) return flags;
    // A window that reaches out of the stretch says nothing: a pasted function often ends as the one before it did.
    const { matcher } = this;
    const windows = windowHashes(
      { values: stream.values.subarray(from, to), links: stream.links?.subarray(from, to) },
      matcher.memoryLength,
    );
    windows.forEach((hash, at) => this.isCarried(hash) && flags.fill(0, at, at + matcher.memoryLength));
    return flags;
  }

  /** Whether a stretch has old items on both sides of it, within `around`. */
  isInsideOld(file: Fingerprinted, inner: Stretch, around: Stretch): boolean {
    const hasOld = (from: number, to: number): boolean =>
      from < to && this.newItems(file, { from, to }).filter((flag) => !flag).length >= ENOUGH_OLD_ITEMS;
    return (
      hasOld(Math.max(around.from, inner.from - ENOUGH_NEW_ITEMS), inner.from) &&
      hasOld(inner.to, Math.min(around.to, inner.to + ENOUGH_NEW_ITEMS))
    );
  }

  /** The new part of a copied stretch, if there is enough of it. */
  newPart(file: Fingerprinted, copy: Stretch): Stretch | undefined {
    const flags = this.newItems(file, copy);
    const best = { from: copy.from, to: copy.to, score: 0 };
    let total = 0;
    for (let at = copy.from, from = at, score = 0; at < copy.to; at++) {
      total += flags[at - copy.from]!;
      score = Math.max(0, score + (flags[at - copy.from] ? 1 : -OLD_ITEM_COST));
      if (score === 0) from = at + 1;
      if (score <= best.score) continue;
      best.from = from;
      best.to = at + 1;
      best.score = score;
    }
    if (total >= lengthOf(copy) * ENOUGH_NEW_SHARE) return copy;
    return best.score >= ENOUGH_NEW_ITEMS ? best : undefined;
  }
}
