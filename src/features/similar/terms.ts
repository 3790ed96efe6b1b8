// Words as the search compares them.
import { stemmer } from "stemmer";
import { CJK } from "../../base/letters";
import { FUNCTION_WORDS, wordSet, wordsOf } from "../../base/words";

const MAX_WORD = 30;
/** A pasted page would take seconds, and match everything. */
const MAX_WORDS_ASKED = 50;
const FILLER = wordSet("or if when which whether does do has have can will should given function method self param returns");
/** These scripts leave no space between words, so each two characters in a row stand for one. */
const UNSPACED = new RegExp(`[${CJK}]+`, "g");

/** Programmers use the words of a row for one another. */
const SYNONYMS = [
  "get fetch load read retrieve",
  "save write store persist",
  "create make build generate new",
  "delete remove drop strip",
  "check validate verify valid",
  "find search lookup locate",
  "stop kill terminate cancel",
  "start launch spawn",
  "run execute exec",
  "compute calculate calc",
  "truncate shorten trim",
  "show display render print",
  "directory dir folder",
  "configuration config settings",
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
].map((row) => row.split(" ").map(stemmer));

const stems = new Map<string, string>();

function stemOf(word: string): string {
  if (!stems.has(word)) stems.set(word, stemmer(word));
  return stems.get(word)!;
}

const inPairs = (run: string): string => ` ${[...(run.slice(1) || run)].map((_, at) => run.slice(at, at + 2)).join(" ")} `;
export const isPair = (term: string): boolean => term.search(UNSPACED) === 0;

/** The stems of a text's words, each once. `parseHTTPDates` and "parse an HTTP date" give the same. */
export function termsOf(text: string): string[] {
  const words = [...new Set(wordsOf(text.replace(UNSPACED, inPairs)))];
  const telling = words.filter((word) => word.length <= MAX_WORD && !FUNCTION_WORDS.has(word) && !FILLER.has(word));
  return [...new Set(telling.map(stemOf))];
}

/** The terms that stand for each word. A question says "log in" and "host name" where code says `login` and `hostname`. */
export function wordsAsked(question: string): string[][] {
  const words = wordsOf(question.replace(UNSPACED, inPairs)).slice(0, MAX_WORDS_ASKED);
  return words.flatMap((word, at) => {
    const [term] = termsOf(word);
    return term ? [[term, stemOf(`${words[at - 1] ?? ""}${word}`), stemOf(`${word}${words[at + 1] ?? ""}`)]] : [];
  });
}

export const synonymsOf = (term: string): string[] => SYNONYMS.find((row) => row.includes(term)) ?? [];
