// Words of names and of prose, for rules that compare the two.

import { LETTERS } from "./letters";

const WORD = new RegExp(`[A-Z]+(?![a-z])|[A-Z]?(?:(?![A-Z])[${LETTERS}])+|[0-9]+`, "g");

/** `fetchHTTPUser`, `fetch_http_user` and "Fetch HTTP user" all give fetch, http, user. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

const MAX_KNOWN_STEMS = 20_000;
const knownStems = new Map<string, string>();

/** Crude, but both sides of a comparison get the same. */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  let found = knownStems.get(word);
  if (found === undefined) {
    found = word
      .replace(/ies$/, "y")
      .replace(/(?:ing|ed|es|(?<!s)s)$/, "")
      .replace(/e$/, "")
      .replace(/(.)\1$/, "$1");
    if (knownStems.size < MAX_KNOWN_STEMS) knownStems.set(word, found);
  }
  return found;
}

/** Most lists are never asked in a run, so each is split at its first question. */
export class WordSet implements Iterable<string> {
  private known?: Set<string>;

  constructor(private readonly split: () => string[]) {}

  has(word: string): boolean {
    return (this.known ??= new Set(this.split())).has(word);
  }

  [Symbol.iterator](): Iterator<string> {
    return (this.known ??= new Set(this.split())).values();
  }
}

export const wordSet = (words: string): WordSet => new WordSet(() => words.split(" "));
export const stemSet = (words: string): WordSet => new WordSet(() => words.split(" ").map(stem));

/** Words that carry no meaning of their own in a comment. */
export const FUNCTION_WORDS = wordSet(
  "a an the this that these those it its to of in on at by for from with into as is are be and we now then our here s",
);

const SPOKEN_OPERATORS: readonly (readonly [RegExp, string])[] = [
  [/\+\+|\+=/, "increment increase add one 1"],
  [/--|-=/, "decrement decrease subtract one 1"],
  [/ \+ /, "add sum plus total concatenate"],
  [/ - /, "subtract difference minus"],
  [/ \*=? /, "multiply product times"],
  [/ \/=? /, "divide quotient"],
  [/(?<![=!<>])=(?![=>])/, "set assign initialize initialise define declare create get store variable value new"],
  [/\b(?:if|elif)\b/, "check if whether"],
  [/\b(?:for|while|forEach)\b/, "loop iterate over through each every all"],
  [/\breturn\b/, "result value"],
  [/\b(?:throw|raise)\b/, "throw raise error exception"],
  [/\b(?:import|require|use)\b/, "import module"],
  [/\b(?:push|append)\b/, "add append list array"],
  [/\b(?:print|console)\b/, "print log output"],
  [/\w\(/, "call invoke function method"],
];
let spokenStems: string[][] | undefined;

/** The stems that a reader gets from the code itself: its names, and what its operators do. */
export function stemsSaidBy(code: string): Set<string> {
  spokenStems ??= SPOKEN_OPERATORS.map(([, words]) => words.split(" ").map(stem));
  const stems = new Set([...new Set(wordsOf(code))].map(stem));
  for (const [index, [operator]] of SPOKEN_OPERATORS.entries())
    if (operator.test(code)) for (const each of spokenStems[index]!) stems.add(each);
  return stems;
}
