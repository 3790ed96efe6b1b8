// An edit is often a small part of its file, so the ends that all versions share are never split into lines.
import { countLines } from "./encoding";

/** Sliding and rewrapping look no further than this from a line that differs. */
const SHARED_LINES_KEPT = 200;

/** The greatest length up to `most` over which the texts agree. `partOf` gives a text's characters between two lengths. */
function sharedLength(texts: readonly string[], most: number, partOf: (text: string, from: number, to: number) => string): number {
  let shared = 0;
  for (let limit = most; shared < limit;) {
    const middle = Math.ceil((shared + limit) / 2);
    const part = partOf(texts[0]!, shared, middle);
    if (texts.every((text) => partOf(text, shared, middle) === part)) shared = middle;
    else limit = middle - 1;
  }
  return shared;
}

/** The whole lines of each text in and around which they differ, and how many lines stand before those. */
export function differingParts(texts: readonly string[]): { skipped: number; parts: string[] } {
  const [first = ""] = texts;
  const shortest = Math.min(...texts.map(({ length }) => length));
  const head = sharedLength(texts, shortest, (text, from, to) => text.slice(from, to));
  const tail = sharedLength(texts, shortest - head, (text, from, to) => text.slice(text.length - to, text.length - from));
  let [start, end] = [head, first.length - tail];
  for (let kept = 0; kept <= SHARED_LINES_KEPT && start > 0; kept++) start = first.lastIndexOf("\n", start - 1);
  for (let kept = 0; kept <= SHARED_LINES_KEPT && end < first.length; kept++) end = first.indexOf("\n", end) + 1 || first.length;
  const from = start > 0 ? start + 1 : 0;
  return { skipped: countLines(first.slice(0, from)), parts: texts.map((text) => text.slice(from, text.length - (first.length - end))) };
}
