// Copies whose names say that they are the leftover: `cart.old.ts`, `cart copy 2.ts`, `backup/cart.ts`, `totalOld`.
import { posix } from "node:path";
import { t } from "../../base/text";
import { wordsOf } from "../../base/words";
import type { Evidence } from "./row";

const MARKS = ["old", "copy", "backup", "bak", "orig"];
const MARK = new RegExp(String.raw`\b(?:${MARKS.join("|")})\b(?: of\b| \d+)*`, "g");

const marksIn = (name: string): number => wordsOf(name).filter((word) => MARKS.includes(word)).length;

const withoutMarks = (name: string): string => wordsOf(name).join(" ").replace(MARK, "").replaceAll(" ", "");

/** The same for a file or a function and for its leftover. */
export const unmarked = (name: string): string => withoutMarks(posix.basename(name));

export const isMarked = (path: string): boolean => marksIn(posix.basename(path)) > 0;

/** `jobs/backup/run.py` may well be no copy of `jobs/restore/run.py`. */
export const differsOnlyByMarks = (path: string, original: string): boolean =>
  isMarked(path) || withoutMarks(path) === withoutMarks(original);

/** The caller has seen that the two have the same code or text. */
export function leftoverEvidence(name: string, original: string): Evidence | undefined {
  if (marksIn(name) <= marksIn(original) || unmarked(name) !== unmarked(original)) return undefined;
  return { reason: t(`Its name says that it is a leftover copy of ${original}.`, `其名称表明它是 ${original} 遗留的副本。`) };
}
