// Words as the search compares them.
import { CJK } from "../../base/letters";
import { FUNCTION_WORDS, stem, wordSet, wordsOf } from "../../base/words";

const MAX_WORD = 30;
/** A pasted page would take seconds, and match everything. */
const MAX_WORDS_ASKED = 50;
const FILLER = wordSet("or if when which whether does do has have can will should given function method self param returns");
/** These scripts leave no space between words, so each two characters in a row stand for one. */
const UNSPACED = new RegExp(`[${CJK}]+`, "g");

/** So much of a stem counts, by which `atomically` finds `atomic`, and `validation` finds `validate`. */
const TERM_LENGTH = 6;
const termOf = (word: string): string => stem(word).slice(0, TERM_LENGTH);

/** Programmers use the words of a row for one another. */
const SYNONYMS = [
  "get fetch load read retrieve download",
  "save write store persist",
  "create make build generate new",
  "delete remove drop strip",
  "check validate verify valid",
  "find search lookup locate",
  "stop kill terminate cancel",
  "start launch spawn",
  "run execute exec",
  "compute calculate calc",
  "truncate shorten trim cut limit",
  "maximum max",
  "show display render print",
  "directory dir folder",
  "config settings",
  "authentication auth",
  "repository repo",
  "database db",
  "environment env",
  "argument arg",
  "message msg",
  "command cmd",
  "string str text",
  "count number num len length size",
  "error err exception",
].map((row) => row.split(" ").map(termOf));

const inPairs = (run: string): string => ` ${[...(run.slice(1) || run)].map((_, at) => run.slice(at, at + 2)).join(" ")} `;
export const isPair = (term: string): boolean => term.search(UNSPACED) === 0;

/** The stems of a text's words, each once. `parseHTTPDates` and "parse an HTTP date" give the same. */
export function termsOf(text: string): string[] {
  const words = [...new Set(wordsOf(text.replace(UNSPACED, inPairs)))];
  const telling = words.filter((word) => word.length <= MAX_WORD && !FUNCTION_WORDS.has(word) && !FILLER.has(word));
  return [...new Set(telling.map(termOf))];
}

/** The terms that stand for each word. A question says "log in" and "host name" where code says `login` and `hostname`. */
export function wordsAsked(question: string): string[][] {
  const words = wordsOf(question.replace(UNSPACED, inPairs)).slice(0, MAX_WORDS_ASKED);
  const compoundAt = (at: number): string[] =>
    words[at + 1] && words[at] && words[at].length < TERM_LENGTH - 1 ? [termOf(words[at] + words[at + 1]!)] : [];
  return words.flatMap((word, at) => termsOf(word).map((term) => [term, ...compoundAt(at - 1), ...compoundAt(at)]));
}

export const synonymsOf = (term: string): string[] => SYNONYMS.find((row) => row.includes(term)) ?? [];
