import { excerpt, type Text } from "../../base/text";
import type { Document } from "../facts/document";
import type { Passage } from "../syntax/passages";
import { addedCodeComments, addedPhrasesIn } from "./passages";
import type { Hit } from "./rule";

/** Matches any of these patterns. A space in one stands for any white space, so that it matches across wrapped lines. */
export const admissionPattern = (...sources: string[]): RegExp =>
  new RegExp(sources.join("|").replaceAll(" ", String.raw`\s{1,200}`), "gi");

/** One hit for each comment in which the change adds a phrase of this pattern. Its message quotes the phrase. */
export function* admissionsIn(
  document: Document,
  trigger: RegExp,
  pattern: RegExp,
  messageOf: (words: string) => Text,
  excuses?: (passage: Passage) => boolean,
): Generator<Hit> {
  for (const passage of addedCodeComments(document, trigger)) {
    const [phrase] = addedPhrasesIn(document, passage, pattern);
    if (phrase) yield { start: phrase.start, end: phrase.end, message: messageOf(excerpt(phrase.match[0])), isExcused: excuses?.(passage) };
  }
}
