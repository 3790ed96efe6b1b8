// BM25 over the fields of each function.
import MiniSearch, { type SearchResult } from "minisearch";
import type { Entry, Field } from "./entries";
import { isPair, synonymsOf, wordsAsked } from "./terms";

interface Ranked<Item> {
  item: Item;
  score: number;
}

type Weights = Partial<Record<Field, number>>;

const BY_WORDS: Weights = { name: 3, place: 1, doc: 1.5, signature: 0.5, callees: 0.5, body: 1 };
const BY_EXAMPLE: Weights = { name: 3, doc: 0.5, signature: 1, callees: 1.5, body: 1, shape: 1 };
const SYNONYM_WEIGHT = 0.6;
/** A helper of the tests is seldom what the product's code should call. */
const TEST_WEIGHT = 0.25;
/** Plain BM25. The library's default adds a floor for each match, which favours long functions. */
const BM25 = { k: 1.2, b: 0.75, d: 0 };
/** How much of a question a match must cover, and how much the best must. Rare words weigh more, and one that only a body has counts half. */
const MIN_COVERAGE = { listed: 0.3, best: 0.5 };
/** How much of an example's score against itself a match must reach. */
const MIN_LIKENESS = 0.25;

const split = (terms: string): string[] => (terms === "" ? [] : terms.split(" "));

/** Searches for one term at a time. The index lives for one question, so it holds only the `wanted` terms. */
function searcher(entries: readonly Entry[], boost: Weights, wanted: string[]): (term: string, fields?: string[]) => SearchResult[] {
  const kept = new Set(wanted);
  const index = new MiniSearch<number>({
    fields: Object.keys(boost),
    extractField: (id, field) => (field === "id" ? id : entries[id]!.terms[field as Field]),
    tokenize: split,
    processTerm: (term) => kept.has(term) && term,
  });
  index.addAll([...entries.keys()]);
  return (term, fields = Object.keys(boost)) => index.search(term, { boost, bm25: BM25, fields });
}

function inOrder<Item extends Entry>(entries: readonly Item[], scoreOf: (id: number) => number, prefersProduct: boolean): Ranked<Item>[] {
  return entries
    .map((item, id) => ({ item, score: scoreOf(id) * (prefersProduct && item.isTest ? TEST_WEIGHT : 1) }))
    .filter(({ score }) => score > 0)
    .sort((first, second) => second.score - first.score);
}

/** A function that has every word comes before one that has a single word many times. */
export function rankByWords<Item extends Entry>(entries: readonly Item[], question: string): Ranked<Item>[] {
  const words = wordsAsked(question).map((spellings) => ({ spellings, terms: [...spellings, ...synonymsOf(spellings[0]!)] }));
  const search = searcher(
    entries,
    BY_WORDS,
    words.flatMap(({ terms }) => terms),
  );
  const [sums, covered] = [new Float64Array(entries.length), new Float64Array(entries.length)];
  let wholeWeight = 0;
  for (const { spellings, terms } of words) {
    const best = new Map<number, { score: number; share: number }>();
    for (const term of terms) {
      for (const { id, score, match } of search(term)) {
        const before = best.get(id) ?? { score: 0, share: 0 };
        const share = match[term]!.some((field) => field !== "body" && field !== "callees") ? 1 : 0.5;
        const weight = spellings.includes(term) ? 1 : SYNONYM_WEIGHT;
        best.set(id, { score: Math.max(before.score, score * weight), share: Math.max(before.share, share) });
      }
    }
    // A pair of characters that nothing has is likely the end of one word and the start of the next.
    const rarity = Math.log(1 + entries.length / (best.size + 1)) / (best.size === 0 && isPair(terms[0]!) ? 3 : 1);
    wholeWeight += rarity;
    for (const [id, { score, share }] of best) {
      sums[id]! += score;
      covered[id]! += share * rarity;
    }
  }
  const coverage = covered.map((weight) => weight / wholeWeight);
  // `retry` answers "retry with backoff", though it has only one of the words.
  const isNamed = ({ terms: { name } }: Entry): boolean =>
    name !== "" && split(name).every((term) => words.some(({ spellings }) => spellings.includes(term)));
  if (!entries.some((entry, id) => coverage[id]! >= MIN_COVERAGE[isNamed(entry) ? "listed" : "best"])) return [];
  return inOrder(entries, (id) => (coverage[id]! >= MIN_COVERAGE.listed ? sums[id]! * coverage[id]! : 0), true);
}

/** Each field of the example, which is one of the entries, is compared with the same field of the others. */
export function rankByExample<Item extends Entry>(entries: readonly Item[], example: Item): Ranked<Item>[] {
  const fields = Object.keys(BY_EXAMPLE).map((field) => ({ field, terms: split(example.terms[field as Field]) }));
  const search = searcher(
    entries,
    BY_EXAMPLE,
    fields.flatMap(({ terms }) => terms),
  );
  const sums = new Float64Array(entries.length);
  for (const { field, terms } of fields) {
    // Without this, the many words of a body would drown the few of a name.
    for (const term of terms) for (const { id, score } of search(term, [field])) sums[id]! += score / Math.sqrt(terms.length);
  }
  const least = sums[entries.indexOf(example)]! * MIN_LIKENESS;
  return inOrder(entries, (id) => (sums[id]! >= least ? sums[id]! : 0), !example.isTest);
}
