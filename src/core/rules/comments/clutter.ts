// What a clean-up does with each new comment. One decision serves all the comment rules, so that their edits never meet.
import { lastAtOrBefore, oncePer } from "../../../base/collections";
import { t, type Text } from "../../../base/text";
import { placeOf } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import type { Edit } from "../../fix/edit";
import { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { addedCodeComments, filledLinesOf, type Line } from "../passages";
import type { Context, Hit } from "../rule";
import { isDisabledCode } from "./disabled-code";
import { isOnlyEditNote } from "./edit-notes";
import { isTitle, narrates } from "./narration";
import { holdsLayout, isAllOfBlock, mayTidy, mustStay } from "./needed";
import { BARE_RULE, splitOrnaments, type DecoratedLine, type OrnamentKind } from "./ornaments";
import { spareWorkNoteIn } from "./work-notes";

type Kind = OrnamentKind | "narration" | "edit note" | "code";

interface Clutter extends Span {
  kind: Kind;
  edit?: Edit;
  whyNoEdit?: Text;
}

const HOLDS_LAYOUT = t("a formatter may then rearrange the lines around it", "删除后格式化工具可能会重排周围的代码行");
const MAX_SENTENCES = 2;
const MAX_LABEL_WORDS = 3;

/** A line that opens in lower case carries on the one before it. */
const sentencesIn = (lines: readonly Line[]): string[] =>
  lines
    .map(({ text }) => text)
    .join("\n")
    .replace(/\n(?=[a-z])/g, " ")
    .split("\n");

/** The kind of a comment that tells the reader nothing. */
function kindOfWhole(document: Document, passage: Passage, lines: readonly DecoratedLine[], isFramed: boolean): Kind | undefined {
  if (lines.length === 0) return isFramed ? "divider" : undefined;
  const place = placeOf(document, passage);
  const has = (wanted: Kind): boolean => lines.some(({ ornaments }) => ornaments.some(({ kind }) => kind === wanted));
  const sentences = sentencesIn(lines.map(({ words }) => words));
  const [title = ""] = sentences;
  // Notes and code are judged without the ornaments too.
  const bare = new Passage(
    "comment",
    lines.map(({ words }) => ({ ...passage.regions[0]!, end: passage.end, body: words })),
    document.text,
  );
  if (sentences.length === 1) {
    if (isOnlyEditNote(document, bare, title)) return "edit note";
    if (spareWorkNoteIn(document, bare) === bare) return "work note";
    if ((isFramed || has("divider")) && isTitle(title)) return "divider";
    // Markup's own words are tags and classes, so a label seldom shares any with what it names.
    if (place.isInJsx && !place.endsBlock && isTitle(title) && title.split(" ").length <= MAX_LABEL_WORDS)
      return has("step") ? "step" : "narration";
  }
  const mayNarrate = place.isTrailing ? !place.isInTable : !place.endsBlock;
  const isExact = place.isTrailing || document.language.kind === "config";
  const saysNothing = (said: string): boolean => mayNarrate && narrates(said, place.described, isExact ? 0 : undefined);
  if (isDisabledCode(document, bare)) return "code";
  if (sentences.length > MAX_SENTENCES || !sentences.every(saysNothing)) return undefined;
  return has("step") ? "step" : "narration";
}

/** The edits that leave the words of a comment that stays. */
function ornamentsOf(document: Document, lines: readonly DecoratedLine[]): Clutter[] {
  const numbered = lines.filter(({ ornaments }) => ornaments.some(({ kind }) => kind === "step"));
  // Numbers on several lines make a list, and so do marks.
  const isList = lines.filter(({ ornaments }) => ornaments.length > 0).length > 1 || (numbered.length > 0 && numbered[0] !== lines[0]);
  return (isList ? [] : lines).flatMap(({ words, ornaments }) => {
    if (ornaments.length === 0) return [];
    const span = {
      start: Math.min(words.start, ...ornaments.map(({ start }) => start)),
      end: Math.max(words.end, ...ornaments.map(({ end }) => end)),
    };
    const fullStop = span.end > words.end && document.text[span.end - 1] === "." ? "." : "";
    return [{ ...span, kind: ornaments[0]!.kind, edit: { kind: "text", span, replacement: document.slice(words) + fullStop } }];
  });
}

function clutterOf(document: Document, passage: Passage): Clutter[] {
  if (passage.isDoc || mustStay(document, passage)) return [];
  const written = filledLinesOf(passage, "raw");
  const rules = written.filter(({ text }) => BARE_RULE.test(text));
  const aside = spareWorkNoteIn(document, passage);
  const lines = written.filter((line) => !BARE_RULE.test(line.text)).map((line) => splitOrnaments(document, line, aside));
  const place = placeOf(document, passage);
  const kind = kindOfWhole(document, passage, lines, rules.length > 0);
  const mayGo = kind && !isAllOfBlock(document, place);
  if (mayGo && !holdsLayout(document, place)) {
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
  const trimmed = [...frame, ...(place.isTrailing && holdsLayout(document, place) ? [] : ornamentsOf(document, lines))];
  return mayGo && trimmed.length === 0 ? [{ start: passage.start, end: passage.end, kind, whyNoEdit: HOLDS_LAYOUT }] : trimmed;
}

const commentsOf = oncePer((document: Document): Passage[] => (mayTidy(document) ? addedCodeComments(document) : []));
const clutterFinder = oncePer((document: Document) => oncePer((comment: Passage) => clutterOf(document, comment)));

/** The last clutter on the line that holds an offset. Only the comments of that line are judged. */
export function clutterAt(document: Document, offset: number): Clutter | undefined {
  const { start, end } = document.lineAround(offset);
  const comments = commentsOf(document);
  for (let at = lastAtOrBefore(comments, end, (comment) => comment.start); at >= 0 && comments[at]!.end > start; at--) {
    const found = clutterFinder(document)(comments[at]!).findLast((clutter) => clutter.start <= end && clutter.end > start);
    if (found) return found;
  }
  return undefined;
}

/**
 * A rule's usual hits, marked where a clean-up would edit their comment. A clean-up drops those, and adds the clutter of the kinds
 * that the rule has words for.
 */
export function withClutter(
  document: Document,
  { isCleanUp }: Pick<Context, "isCleanUp">,
  usual: Iterable<Hit>,
  wording: Partial<Record<Kind, Pick<Hit, "message" | "label">>>,
): Hit[] {
  if (!isCleanUp) return [...usual].map((hit) => ({ ...hit, isClutter: clutterAt(document, hit.start)?.edit !== undefined }));
  const isLeft = (hit: Hit): boolean => {
    const clutter = clutterAt(document, hit.start);
    return !clutter || (!wording[clutter.kind] && clutter.edit?.kind === "text" && clutter.edit.replacement !== "");
  };
  return [
    ...[...usual].filter(isLeft),
    ...commentsOf(document)
      .flatMap(clutterFinder(document))
      .flatMap(({ kind, ...found }): Hit[] => (wording[kind] ? [{ ...found, ...wording[kind], grade: "taste" }] : [])),
  ];
}
