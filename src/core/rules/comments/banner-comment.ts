import { groupBy } from "../../../base/collections";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { standsFirstOnLine, type Passage } from "../../syntax/passages";
import { isNewStyle } from "../habit";
import { addedCodeComments, filledLinesOf, wordsSpanOf } from "../passages";
import type { Context, Hit, Rule } from "../rule";
import { removalOfWords } from "../text-removal";
import { isLedgerPath } from "../tombstone/ledgers";
import { withClutter } from "./clutter";
import { BARE_RULE, STEP } from "./ornaments";

type Style = "divider" | "step";

/** How a line of each style opens, in any language's comment. */
const STYLES: Readonly<Record<Style, RegExp>> = {
  divider: /^[ \t]*(?:\/\/|#|\/\*|\*|--) ?(?:[-=*#~_/]{3}|[─━═]{2})/m,
  step: /^[ \t]*(?:\/\/|#|\/\*|\*|--) ?step \d/im,
};
const TITLED_RULE = /^(?:[-=*#~_]{3,}|[─━═]{2,}) ?[^-=*#~_─━═|+].*?(?:[-=*#~_]{3}|[─━═]{2})$/;
/** A tool may look for a marker such as `--- BEGIN GENERATED ---` or `-*- coding: utf-8 -*-`. */
const MARKER = /\b(?:BEGIN|END|START|[Bb]egin|[Ee]nd)\b|region|generated|do not|copyright|licen[sc]e|8<|>8|-\*- *\w/;
const MAX_TITLE_WORDS = 8;
const MAX_STRAYS = 3;

const DIVIDER_MESSAGE = t(
  "A divider tells the reader nothing. Delete it, and split the file if it needs sections.",
  "分隔注释没有提供任何信息。请删除它；如果文件需要分节，请拆分文件。",
);
const STEP_MESSAGE = t(
  "The order is plain from the code, and the numbers go stale. Drop the number, or name the step with a function.",
  "顺序从代码中就能看出，而编号容易过时。请去掉编号，或用函数为这一步命名。",
);

function bannerOf(document: Document, passage: Passage): { style: Style; hit: Hit } | undefined {
  if (passage.isDoc || !standsFirstOnLine(document.text, passage.start)) return undefined;
  const lines = filledLinesOf(passage, "raw");
  const titles = lines.filter(({ text }) => !BARE_RULE.test(text));
  const [first] = lines;
  if (!first || MARKER.test(passage.raw)) return undefined;

  const number = STEP.exec(first.text)?.[0];
  if (number) {
    const span = { start: first.start, end: first.start + number.length + 1 };
    const edit = { kind: "text", span, replacement: first.text[number.length]! } as const;
    return { style: "step", hit: { start: first.start, end: first.end, message: STEP_MESSAGE, edit } };
  }
  const isOnlyATitle = titles.length <= 1 && (titles[0]?.text.split(/\s+/).length ?? 0) <= MAX_TITLE_WORDS + 2;
  if (!isOnlyATitle || (titles.length === lines.length && !TITLED_RULE.test(first.text))) return undefined;
  const span = wordsSpanOf(passage);
  return { style: "divider", hit: { ...span, message: DIVIDER_MESSAGE, ...removalOfWords(document, passage, span) } };
}

/** Unasked, a banner counts only where it is a stray: the file had none, its neighbours have none, and it is no part of a layout. */
async function bannersAgainstStyle(document: Document, context: Context): Promise<Hit[]> {
  if (document.language.kind !== "code" || isLedgerPath(document.path)) return [];
  const banners = addedCodeComments(document, bannerComment.trigger).flatMap((passage) => bannerOf(document, passage) ?? []);
  const hits: Hit[] = [];
  for (const [style, own] of groupBy(banners, (banner) => banner.style)) {
    const isLayout = own.length > (document.oldText === undefined ? 1 : MAX_STRAYS);
    const isExcused = style === "divider" && own.length > 1;
    if (!isLayout && (await isNewStyle(STYLES[style], document, context))) hits.push(...own.map(({ hit }) => ({ ...hit, isExcused })));
  }
  return hits;
}

export const bannerComment: Rule = {
  name: "banner-comment",
  phase: 2,
  label: t("banner comment", "横幅注释"),
  summary: t('A divider or a "Step 1:" comment.', '分隔注释或 "Step 1:" 注释。'),
  grades: ["suspect", "taste"],
  edits: true,
  reads: ["comment"],
  roles: { test: "clean-up", example: "skip", sample: "excuse" },
  trigger: /(?:\/\/|#|\*|--) *(?:[-=*#~_/]{3}|[─━═]{2}|\d\d?[a-z]?[.)] )|step \d/i,
  check: async (document, context) =>
    withClutter(document, context, context.isCleanUp ? [] : await bannersAgainstStyle(document, context), {
      divider: { label: t("divider", "分隔注释"), message: DIVIDER_MESSAGE },
      step: { label: t("numbered step", "编号步骤"), message: STEP_MESSAGE },
    }),
};
