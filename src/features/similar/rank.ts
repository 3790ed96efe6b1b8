// BM25 over the fields of each function.
import MiniSearch from "minisearch";
import { FIELDS, type Entry, type Field } from "./entries";
import { synonymsOf } from "./terms";

export interface Ranked<Item> {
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

const split = (terms: string): string[] => (terms === "" ? [] : terms.split(" "));

/** Gives each function's score for one term. The index lives for one search, so it holds only the `wanted` terms. */
function scorer(
  entries: readonly Entry[],
  boost: Weights,
  wanted: readonly string[],
): (term: string, fields?: Field[]) => Map<number, number> {
  const kept = new Set(wanted);
  const index = new MiniSearch<number>({
    fields: Object.keys(boost),
    extractField: (id, field) => (field === "id" ? id : entries[id]!.terms[field as Field]),
    tokenize: split,
    processTerm: (term) => kept.has(term) && term,
  });
  index.addAll([...entries.keys()]);
  return (term, fields) =>
    new Map(index.search(term, { boost, bm25: BM25, ...(fields && { fields }) }).map(({ id, score }) => [id, score]));
}

function inOrder<Item extends Entry>(entries: readonly Item[], scores: Float64Array, prefersProduct: boolean): Ranked<Item>[] {
  return entries
    .map((item, id) => ({ item, score: scores[id]! * (prefersProduct && item.isTest ? TEST_WEIGHT : 1) }))
    .filter(({ score }) => score > 0)
    .sort((first, second) => second.score - first.score);
}

/** A function that has every word comes before one that has a single word many times. */
export function rankByTerms<Item extends Entry>(entries: readonly Item[], terms: readonly string[]): Ranked<Item>[] {
  const scoresOf = scorer(entries, BY_WORDS, [...terms, ...terms.flatMap(synonymsOf)]);
  const [sums, matches] = [new Float64Array(entries.length), new Float64Array(entries.length)];
  for (const term of terms) {
    const best = scoresOf(term);
    for (const synonym of synonymsOf(term)) {
      for (const [id, score] of scoresOf(synonym)) best.set(id, Math.max(best.get(id) ?? 0, score * SYNONYM_WEIGHT));
    }
    for (const [id, score] of best) {
      sums[id]! += score;
      matches[id]!++;
    }
  }
  return inOrder(
    entries,
    sums.map((sum, id) => (sum * matches[id]!) / terms.length),
    true,
  );
}

/** Each field of the example is compared with the same field of the others. */
export function rankByExample<Item extends Entry>(entries: readonly Item[], example: Entry): Ranked<Item>[] {
  const fields = FIELDS.filter((field) => field in BY_EXAMPLE);
  const scoresOf = scorer(
    entries,
    BY_EXAMPLE,
    fields.flatMap((field) => split(example.terms[field])),
  );
  const sums = new Float64Array(entries.length);
  for (const field of fields) {
    const terms = split(example.terms[field]);
    // Without this, the many words of a body would drown the few of a name.
    for (const term of terms) for (const [id, score] of scoresOf(term, [field])) sums[id]! += score / Math.sqrt(terms.length);
  }
  return inOrder(entries, sums, !example.isTest);
}
