// Whether someone would move a copy into a function: it has to be whole, and to save more than its parameters cost.
import { Role } from "../../facts/fingerprints/keywords";
import { lengthOf, type Stretch } from "../../facts/fingerprints/stream";
import { spellingOf, type Tokens } from "../../facts/fingerprints/tokens";
import { functionsIn } from "../../facts/fingerprints/whole-functions";
import type { Copy } from "./search";

const MIN_LINES = 7;
/** Counted in names, literals and keywords, since markup and generics are mostly signs. */
const MIN_WORDS_WITH_LOGIC = 26;
const MIN_WORDS = 70;
/** Any function has a name of its own, and can take one argument more. */
const FREE_DIFFERENCES = 2;
const WORDS_PER_DIFFERENCE = 20;
/** The methods that an interface demands are alike in every type, and are mostly their signatures. */
const WORDS_PER_SIGNATURE = 15;
/** Past this, near twins with logic in them are a design to reconsider, however they differ. */
const PLENTY_OF_WORDS = 200;
const HANDLING = /^(?:try|catch|except|rescue|finally|with|else)$/;
/** It tests an error, or its block throws, returns an error, or answers and returns. */
const GIVES_UP = /^if\b(?:[^\n]*\berr != nil|[^\n]*\n\s*(?:throw\b|raise\b|return\b[^\n]*(?:\berr(?:or)?\b|Err)|[^\n]*\n\s*return;?\n))/;
const GUARD_REACH = 300;
const SIGNS: readonly Role[] = [Role.Open, Role.Close, Role.Punctuation, Role.Operator];

/** The longest part of a stretch that closes every bracket it opens, and no other. */
function wholePart({ roles }: Tokens, { from, to }: Stretch): Stretch {
  const starts = [from];
  let best = { from, to: from };
  for (let at = from; at < to; at++) {
    if (roles[at] === Role.Open) starts.push(at + 1);
    else if (roles[at] === Role.Close) starts.pop();
    if (starts.length === 0) starts.push(at + 1);
    if (at + 1 - starts.at(-1)! > lengthOf(best)) best = { from: starts.at(-1)!, to: at + 1 };
  }
  return best;
}

/** A local variable with another name costs nothing. A member, a function, a type or a literal would have to be passed in. */
function needsParameter(tokens: Tokens, at: number): boolean {
  const { roles, text, starts } = tokens;
  const isLocal = text[starts[at - 1] ?? -1] !== "." && text[starts[at + 1] ?? -1] !== "(" && !/^[A-Z]/.test(spellingOf(tokens, at));
  return roles[at] === Role.Literal || (roles[at] === Role.Name && !isLocal);
}

/** Whether the keyword at `at` branches or loops. Handling an error looks alike everywhere, and so does a check that only gives one up. */
function isLogic(tokens: Tokens, at: number): boolean {
  const start = tokens.starts[at]!;
  return !HANDLING.test(spellingOf(tokens, at)) && !GIVES_UP.test(tokens.text.slice(start, start + GUARD_REACH));
}

/** `match` is one run of equal tokens. A short one that varies code of its own file is parallel: it was written with that in view. */
export function isExtractable(match: Copy, takesParallel: boolean): boolean {
  const [copy, original] = [match.file.stream as Tokens, match.original.file.stream as Tokens];
  const part = wholePart(copy, { from: match.from, to: match.from + Math.min(lengthOf(match), lengthOf(match.original)) });
  const shift = match.original.from - match.from;
  const differences = new Set<string>();
  let [words, branches, functions] = [0, 0, 0];
  for (let at = part.from; at < part.to; at++) {
    if (!SIGNS.includes(copy.roles[at]!)) words++;
    if (copy.roles[at] === Role.Control && isLogic(copy, at)) branches++;
    if (copy.roles[at] === Role.Function) functions++;
    if (needsParameter(copy, at) && spellingOf(copy, at) !== spellingOf(original, at + shift)) differences.add(spellingOf(copy, at));
  }
  const isFunctionName = (word: string): boolean => functionsIn(copy).some(({ name }) => name === word);
  const isInOneFile = match.file.document === match.original.file.document;
  if (!takesParallel && isInOneFile && words < MIN_WORDS && ![...differences].every(isFunctionName)) return false;
  const lines = copy.lines.filter((first) => part.from < first && first < part.to).length + 1;
  const cost = Math.max(0, differences.size - FREE_DIFFERENCES) * WORDS_PER_DIFFERENCE;
  const least = branches >= 2 ? MIN_WORDS_WITH_LOGIC : MIN_WORDS + Math.max(0, functions - 1) * WORDS_PER_SIGNATURE;
  return lines >= MIN_LINES && (words >= least + cost || (branches > 0 && words >= PLENTY_OF_WORDS));
}
