import { excerpt, type Text } from "../../base/text";
import type { Document } from "../facts/document";
import type { Passage } from "../syntax/passages";
import { addedPassages, phrasesIn } from "./passages";
import type { Hit } from "./rule";

/** One hit for each comment in which the change adds a phrase of this pattern. Its message quotes the phrase. */
export function* admissionsIn(
  document: Document,
  trigger: RegExp,
  pattern: RegExp,
  messageOf: (words: string) => Text,
  excuses?: (passage: Passage) => boolean,
): Generator<Hit> {
  if (document.isMarkdown) return;
  for (const passage of addedPassages(document, ["comment"], trigger)) {
    const phrase = [...phrasesIn(passage, pattern)].find((each) => document.touches(each));
    if (phrase) yield { start: phrase.start, end: phrase.end, message: messageOf(excerpt(phrase.match[0])), isExcused: excuses?.(passage) };
  }
}
