// What stands around a comment's words: rules, step numbers, emoji, and an aside about the work.
import { oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { spanOf, type Span } from "../../syntax/region";
import type { Line } from "../passages";

export type OrnamentKind = "divider" | "step" | "emoji" | "work note";

export const BARE_RULE = /^[-=*#~_/─━═ ]{8,}$/;
const RULE_AT_START = /^(?:[-=]{2,}|[*#~_]{3,}|[─━═]{2,}) ?(?=[^-=*#~_─━═|+>])/;
const RULE_AT_END = /(?<=[^-=*#~_─━═|+< ]) ?(?:[-=*#~_]{3,}|[─━═]{2,})$/;
export const STEP = /^step \d+[a-z]?(?:\.\d+)?(?::|\.| [-–—]) +(?=\S)/i;
const ITEM_NUMBER = /^\d\d?[a-z]?[.)] +(?=\D)/;
/** These say "wrong", and a tick beside them says "right". */
const CROSS = /[❌✗✘⛔]|🚫/;

/** A cheap first test: every emoji has one of these code units. */
export const MAY_HOLD_EMOJI = /[\u2139\u231a-\u23fa\u2600-\u27bf\u2b05-\u2b55\ud83c-\ud83e]/;

const EMOJI = String.raw`(?:\p{Emoji_Presentation}\uFE0F?|\p{Extended_Pictographic}\uFE0F|[⚠✔ℹ])`;
let decorations: RegExp | undefined;

/** The runs of emoji that open or end a line's words, each with the spaces between it and them. Others may stand for a word. */
export function decorativeEmoji(words: string): Span[] {
  if (!MAY_HOLD_EMOJI.test(words)) return [];
  // Unicode classes are slow to compile, so only a text with an emoji pays.
  decorations ??= new RegExp(
    String.raw`^(?:${EMOJI}\u200D? *)+(?=[\p{L}\d*\[])|(?<=[\p{L}\d.!)])(?<!\b(?:is|as|an?|the|with|and|or|to|of)) +(?:${EMOJI}\u200D?)+$`,
    "gu",
  );
  return [...words.matchAll(decorations)].map((match) => spanOf(match));
}

/** A line's words, and the ornaments that stand around them. */
export interface DecoratedLine {
  words: Line;
  ornaments: (Span & { kind: OrnamentKind })[];
}

const habitsOf = oncePer((document: Document) => {
  const comments = document.passages.flatMap(({ kind, raw }) => (kind === "comment" ? raw : [])).join("\n");
  // The numbers may also be those of a standard.
  const citesSteps = /[a-z,(] ?\bsteps? \d|\bRFC ?\d|§|https?:\S*(?:spec|w3\.org|tc39|ietf)/i.test(comments);
  return { citesSteps, hasCrosses: CROSS.test(comments) };
});

export function splitOrnaments(document: Document, line: Line, aside: Span | undefined): DecoratedLine {
  const ornaments: DecoratedLine["ornaments"] = [];
  let { start, end } = line;
  const rest = (): string => line.text.slice(start - line.start, end - line.start);
  const take = (kind: OrnamentKind, length: number, side: "start" | "end"): void => {
    if (length > 0) ornaments.push(side === "start" ? { kind, start, end: (start += length) } : { kind, end, start: (end -= length) });
  };
  const takeEmoji = (): void => {
    const text = rest();
    for (const span of decorativeEmoji(text)) {
      const mark = text.slice(span.start, span.end).trim();
      const hasMeaning = CROSS.test(mark) || (/[✅✔]/.test(mark) && habitsOf(document).hasCrosses);
      if (!hasMeaning) take("emoji", span.end - span.start, span.start === 0 ? "start" : "end");
    }
  };
  if (RULE_AT_START.test(rest()) && RULE_AT_END.test(rest())) {
    take("divider", RULE_AT_START.exec(rest())![0].length, "start");
    take("divider", RULE_AT_END.exec(rest())?.[0].length ?? 0, "end");
  }
  takeEmoji();
  const number = STEP.exec(rest()) ?? ITEM_NUMBER.exec(rest());
  if (number && !habitsOf(document).citesSteps) take("step", number[0].length, "start");
  takeEmoji();
  if (aside && aside.start > start && /^\.?$/.test(document.slice({ start: aside.end, end })) && aside.end <= end)
    take("work note", end - aside.start, "end");
  return { words: { start, end, text: rest() }, ornaments };
}
