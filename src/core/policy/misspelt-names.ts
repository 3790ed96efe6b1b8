// Tells a misspelt rule name after a marker from the words of a reason.
import { levenshtein } from "../../base/libraries";

/** One slip is allowed for this many letters of a name. */
const LETTERS_PER_SLIP = 4;

export const isCompound = (word: string): boolean => /[-_]|[a-z][A-Z]/.test(word);

const lettersOf = (word: string): string => word.toLowerCase().replace(/[-_]/g, "");

function isNear(word: string, name: string): boolean {
  const letters = lettersOf(name);
  return levenshtein().distance(lettersOf(word.slice(0, 100)), letters) <= Math.max(1, letters.length / LETTERS_PER_SLIP);
}

/** "Cloned" is near `clone`, so a plain word counts only where no word beside it belongs to a reason. */
export function misspeltNames(words: readonly string[], names: readonly string[]): string[] {
  const unknown = words.filter((word) => !names.includes(word));
  const near = unknown.filter((word) => names.some((name) => isNear(word, name)));
  return near.length === unknown.length ? near : near.filter(isCompound);
}
