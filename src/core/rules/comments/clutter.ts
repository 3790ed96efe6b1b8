// What a clean-up does with each new comment. One decision serves all the comment rules, so that their edits never meet and one run is enough.
import { oncePer } from "../../../base/collections";
import { placeOf } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import type { Edit } from "../../fix/edit";
import type { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { addedPassages, linesOf, type Line } from "../passages";
import type { Context, Hit } from "../rule";
import { isDisabledCode } from "./disabled-code";
import { isOnlyEditNote } from "./edit-notes";
import { decorativeEmoji } from "./emoji-marks";
import { isPlainPhrase, narrates } from "./narration";
import { holdsItsPlace, mayTidy, mustStay } from "./needed";
import { isOnlyWorkNote } from "./work-notes";

export type Kind = "narration" | "divider" | "step" | "edit note" | "work note" | "code" | "emoji";

interface Clutter extends Span {
  kind: Kind;
  edit: Edit;
}

export const BARE_RULE = /^[-=*#~_/─━═ ]{8,}$/;
const RULE_AT_START = /^(?:[-=*#~_]{3,}|[─━═]{2,}) ?(?=[^-=*#~_─━═|+>])/;
const RULE_AT_END = /(?<=[^-=*#~_─━═|+< ]) ?(?:[-=*#~_]{3,}|[─━═]{2,})$/;
export const STEP = /^step \d+[a-z]?(?:\.\d+)?(?::|\.| [-–—]) +(?=\S)/i;
const ITEM_NUMBER = /^\d\d?[a-z]?[.)] +(?=\D)/;
/** These say "wrong", and a tick beside them says "right". */
const CROSS = /[❌✗✘⛔]|🚫/;
const MAX_TITLE_WORDS = 6;
const MAX_SENTENCES = 2;

/** A line's words, and the ornaments that stand around them. */
interface Undressed {
  words: Line;
  ornaments: (Span & { kind: Kind })[];
}

const habitsOf = oncePer((document: Document) => {
  const comments = document.passages.flatMap(({ kind, raw }) => (kind === "comment" ? raw : [])).join("\n");
  return { citesSteps: /[a-z,(] ?\bsteps? \d/i.test(comments), hasCrosses: CROSS.test(comments) };
});

function undress(document: Document, line: Line): Undressed {
  const ornaments: Undressed["ornaments"] = [];
  let { start, end } = line;
  const rest = (): string => line.text.slice(start - line.start, end - line.start);
  const take = (kind: Kind, length: number, side: "start" | "end"): void => {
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
  return { words: { start, end, text: rest() }, ornaments };
}

/** A line that opens in lower case carries on the one before it. */
const sentencesIn = (lines: readonly Line[]): string[] =>
  lines
    .map(({ text }) => text)
    .join("\n")
    .replace(/\n(?=[a-z])/g, " ")
    .split("\n");

/** The kind of a comment that tells the reader nothing. */
function kindOfWhole(document: Document, passage: Passage, lines: readonly Undressed[], isFramed: boolean): Kind | undefined {
  if (lines.length === 0) return isFramed ? "divider" : undefined;
  const place = placeOf(document, passage);
  const has = (wanted: Kind): boolean => lines.some(({ ornaments }) => ornaments.some(({ kind }) => kind === wanted));
  const sentences = sentencesIn(lines.map(({ words }) => words));
  const [title = ""] = sentences;
  if (sentences.length === 1) {
    if (isOnlyEditNote(document, passage, title)) return "edit note";
    if (isOnlyWorkNote(document, passage)) return "work note";
    const isTitle = isPlainPhrase(title) && title.split(" ").length <= MAX_TITLE_WORDS;
    if (isTitle && (isFramed || has("divider"))) return "divider";
  }
  const standsAbove = place.isTrailing || !place.endsBlock;
  const isExact = place.isTrailing || document.language.kind === "config";
  const saysNothing = (said: string): boolean => standsAbove && narrates(said, place.described, isExact ? 0 : undefined);
  if (isDisabledCode(document, passage)) return "code";
  if (sentences.length > MAX_SENTENCES || !sentences.every(saysNothing)) return undefined;
  return has("step") ? "step" : "narration";
}

/** The edits that leave the words of a comment that stays. */
function ornamentsOf(document: Document, lines: readonly Undressed[]): Clutter[] {
  const numbered = lines.filter(({ ornaments }) => ornaments.some(({ kind }) => kind === "step"));
  // Numbers on several lines make a list, and so do marks.
  const isList = lines.filter(({ ornaments }) => ornaments.length > 0).length > 1 || (numbered.length > 0 && numbered[0] !== lines[0]);
  return (isList ? [] : lines).flatMap(({ words, ornaments }) => {
    if (ornaments.length === 0) return [];
    const span = { start: Math.min(words.start, ornaments[0]!.start), end: Math.max(words.end, ...ornaments.map(({ end }) => end)) };
    return [{ ...span, kind: ornaments[0]!.kind, edit: { kind: "text", span, replacement: document.slice(words) } }];
  });
}

function clutterOf(document: Document, passage: Passage): Clutter[] {
  if (passage.isDoc || mustStay(document, passage)) return [];
  const written = linesOf(passage, "raw").filter(({ text }) => text);
  const rules = written.filter(({ text }) => BARE_RULE.test(text));
  const lines = written.filter((line) => !rules.includes(line)).map((line) => undress(document, line));
  const place = placeOf(document, passage);
  const kind = kindOfWhole(document, passage, lines, rules.length > 0);
  if (kind && !holdsItsPlace(document, passage)) {
    const edit: Edit = place.isInJsx
      ? { kind: "code", span: place.span, takesBlankLines: true }
      : { kind: "text", span: place.span, replacement: "", takesBlankLines: true };
    return [{ start: passage.start, end: passage.end, kind, edit }];
  }
  // A rule inside a comment may underline a heading or belong to a table.
  const isFrame =
    rules.length === 2 && lines.length > 0 && rules[0] === written[0] && rules[1] === written.at(-1) && passage.regions.length > 2;
  const frame = (isFrame ? rules : []).map(({ start }): Clutter => {
    const span = document.regionAt(start)!;
    return { start: span.start, end: span.end, kind: "divider", edit: { kind: "text", span, replacement: "" } };
  });
  return [...frame, ...(place.isTrailing && holdsItsPlace(document, passage) ? [] : ornamentsOf(document, lines))];
}

const clutterIn = oncePer((document: Document): Clutter[] =>
  mayTidy(document) ? [...addedPassages(document, ["comment"])].flatMap((passage) => clutterOf(document, passage)) : [],
);

/** A rule's usual hits. A clean-up adds the clutter of the kinds that it has words for, and drops the hits on comments that it edits. */
export function withClutter(
  document: Document,
  { isCleanUp }: Context,
  usual: Iterable<Hit>,
  wording: Partial<Record<Kind, Pick<Hit, "message" | "label">>>,
): Iterable<Hit> {
  if (!isCleanUp) return usual;
  const clutter = clutterIn(document);
  const editedLines = new Set<number>();
  for (const { kind, ...span } of clutter) {
    const [first, last] = document.linesOf(span);
    for (let line = first; line <= last && kind !== "emoji"; line++) editedLines.add(line);
  }
  return [
    ...[...usual].filter(({ start }) => !editedLines.has(document.lineOf(start))),
    ...clutter.flatMap(({ kind, ...found }): Hit[] => (wording[kind] ? [{ ...found, ...wording[kind], grade: "taste" }] : [])),
  ];
}
