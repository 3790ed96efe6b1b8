import { spanOf, type Span } from "../../syntax/region";

/** A cheap first test: every emoji has one of these code units. */
export const MAY_HOLD_EMOJI = /[\u2139\u231a-\u23fa\u2600-\u27bf\u2b05-\u2b55\ud83c-\ud83e]/;

const ONE = String.raw`(?:\p{Emoji_Presentation}\uFE0F?|\p{Extended_Pictographic}\uFE0F|[⚠✔ℹ])`;
let pattern: RegExp | undefined;

/** The runs of emoji that open or end a line's words, each with the spaces between it and them. Others may stand for a word. */
export function decorativeEmoji(words: string): Span[] {
  if (!MAY_HOLD_EMOJI.test(words)) return [];
  // Unicode classes are slow to compile, so only a text with an emoji pays.
  pattern ??= new RegExp(
    String.raw`^(?:${ONE}\u200D? *)+(?=[\p{L}\d*\[])|(?<=[\p{L}\d.!)])(?<!\b(?:is|as|an?|the|with|and|or|to|of)) +(?:${ONE}\u200D?)+$`,
    "gu",
  );
  return [...words.matchAll(pattern)].map((match) => spanOf(match));
}
