// What counts as a copy in prose.
import { lastAtOrBefore } from "../../../base/collections";
import { isShippedCopy, mayRepeatProse } from "./exempt-paths";
import { BARRIER, lengthOf, pair, windowHashes, winnow, type Match, type Matcher, type Fingerprints, type Stretch } from "./stream";
import { isIdeographAt, MIN_WORDS, wordsOf, type Paragraph, type Words } from "./words";

const SHINGLE = 5;
const MIN_JACCARD = 0.8;
const MIN_RUN = 50;
/** Like branches of one source file may each give the same short reason, and a wrapper has the summary of what it wraps. */
const MIN_WORDS_IN_CODE = 30;
// A changed word spoils five shingles, so paragraphs that are alike enough share a run of 16 words. These two find any such run.
const GRAM = 8;
const WINDOW = 9;
/** Lists of numbers and of like items have few different words. */
const MIN_DIFFERENT_WORDS = 14;

function fingerprintsIn(words: Words): Fingerprints {
  const grams = windowHashes(words, GRAM);
  const { values } = words;
  const isUnbroken = (from: number): boolean => {
    for (let at = from; at < from + GRAM; at++) if (values[at] === BARRIER) return false;
    return true;
  };
  const positions = new Int32Array(winnow(grams, WINDOW).filter(isUnbroken));
  return { positions, hashes: positions.map((at) => grams[at]!) };
}

/** Chinese and Japanese are compared by character, and two characters count as a word. */
function hasWords(words: Words, { from, to }: Stretch, needed: number): boolean {
  let count = 0;
  for (let at = from; at < to && count < needed; at++) count += isIdeographAt(words, at) ? 0.5 : 1;
  return count >= needed && new Set(words.values.subarray(from, to)).size >= MIN_DIFFERENT_WORDS;
}

const shinglesOf = ({ values }: Words, { from, to }: Stretch): Set<number> =>
  new Set(windowHashes({ values: values.subarray(from, to) }, SHINGLE));

function jaccard(first: Set<number>, second: Set<number>): number {
  const shared = [...first].filter((shingle) => second.has(shingle)).length;
  return shared / (first.size + second.size - shared);
}

const paragraphAt = ({ paragraphs }: Words, at: number): Paragraph => paragraphs[lastAtOrBefore(paragraphs, at, ({ from }) => from)]!;

function matches(copy: Words, original: Words, equal: Stretch, shift: number): Match[] {
  const found: Match[] = [];
  const run = pair(equal, shift, copy === original);
  if (hasWords(original, run.original, MIN_RUN)) found.push(run);
  for (let at = equal.from; at < equal.to;) {
    const [own, other] = [paragraphAt(copy, at), paragraphAt(original, at + shift)];
    const minWords = (copy === original && !copy.isDocument) || (own.isDoc && other.isDoc) ? MIN_WORDS_IN_CODE : MIN_WORDS;
    const mayBeAlike = own !== other && Math.min(lengthOf(own), lengthOf(other)) >= Math.max(lengthOf(own), lengthOf(other)) / 2;
    if (mayBeAlike && hasWords(copy, own, minWords) && jaccard(shinglesOf(copy, own), shinglesOf(original, other)) >= MIN_JACCARD)
      found.push({ ...own, original: other });
    at = Math.min(own.to, other.to - shift);
  }
  return found;
}

export const prose: Matcher<Words> = {
  index: "prose",
  fingerprintLength: GRAM,
  memoryLength: SHINGLE,
  reads: ({ isTest, language, path }) =>
    !isTest && language.kind !== "text" && language.kind !== "message" && !mayRepeatProse(path, language.kind === "markdown"),
  areTwins: isShippedCopy,
  addsEnough(document) {
    let words = 0;
    for (const region of document.regionsAround(document.addedSpans)) {
      if (region.kind === "string" || region.kind === "data" || !document.touches(region)) continue;
      words += document.slice(region.body).match(/\w+|[\u0080-\uffff]/g)?.length ?? 0;
      if (words >= MIN_WORDS * MIN_JACCARD) return true;
    }
    return false;
  },
  streamOf: wordsOf,
  fingerprintsIn,
  matches,
};

export const pages: Matcher<Words> = { ...prose, index: "copies", reads: (document) => document.isMarkdown && prose.reads(document) };
