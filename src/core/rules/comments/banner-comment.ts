import { t } from "../../../base/text";
import { alikeByNearness } from "../../facts/neighbours";
import type { Document } from "../../facts/document";
import { standsFirstOnLine, type Passage } from "../../syntax/passages";
import { addedPassages, linesOf, wordsSpanOf } from "../passages";
import type { Context, Hit, Rule } from "../rule";
import { removalOfWords } from "../text-removal";
import { isLedgerPath } from "../tombstone/ledgers";

type Style = "divider" | "step";

/** How a line of each style opens, in any language's comment. */
const STYLES: Readonly<Record<Style, RegExp>> = {
  divider: /^[ \t]*(?:\/\/|#|\/\*|\*|--) ?(?:[-=*#~_/]{3}|[─━═]{2})/m,
  step: /^[ \t]*(?:\/\/|#|\/\*|\*|--) ?step \d/im,
};
const BARE_RULE = /^[-=*#~_/─━═ ]{8,}$/;
const TITLED_RULE = /^(?:[-=*#~_]{3,}|[─━═]{2,}) ?[^-=*#~_─━═|+].*?(?:[-=*#~_]{3}|[─━═]{2})$/;
const STEP = /^step \d+[a-z]?(?:\.\d+)?(?::|\.| [-–—]) +(?=\S)/i;
/** A tool may look for a marker such as `--- BEGIN GENERATED ---` or `-*- coding: utf-8 -*-`. */
const MARKER = /\b(?:BEGIN|END|START|[Bb]egin|[Ee]nd)\b|region|generated|do not|copyright|licen[sc]e|8<|>8|-\*- *\w/;
const MAX_TITLE_WORDS = 8;
const NEIGHBOURS = 20;
const NEIGHBOURS_THAT_MAKE_A_STYLE = 2;

const DIVIDER_MESSAGE = t(
  "The code around it has no dividers. Delete it, and split the file if it needs sections.",
  "周围的代码不使用分隔注释。请删除它；如果文件需要分节，请拆分文件。",
);
const STEP_MESSAGE = t(
  "The order is plain from the code, and the numbers go stale. Drop the number, or name the step with a function.",
  "顺序从代码中就能看出，而编号容易过时。请去掉编号，或用函数为这一步命名。",
);

function bannerOf(document: Document, passage: Passage): { style: Style; hit: Hit } | undefined {
  if (passage.isDoc || !standsFirstOnLine(document.text, passage.start)) return undefined;
  const lines = linesOf(passage, "raw").filter(({ text }) => text);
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

/** The nearest files of the same kind, as they were before the change. In a check of whole files nothing is new. */
async function neighboursOf({ path }: Document, { repository, files, scope }: Context): Promise<string[]> {
  const changed = new Map(scope === "tree" ? [] : files.map((file) => [file.path, file.oldText]));
  const isOld = (other: string): boolean => !changed.has(other) || changed.get(other) !== undefined;
  const nearest: string[] = [];
  for (const other of await alikeByNearness(repository, path)) {
    if (other !== path && isOld(other) && !nearest.includes(other)) nearest.push(other);
    if (nearest.length === NEIGHBOURS) break;
  }
  return Promise.all(nearest.map(async (other) => changed.get(other) ?? (await repository.read(other)) ?? ""));
}

export const bannerComment: Rule = {
  name: "banner-comment",
  phase: 2,
  label: t("banner comment", "横幅注释"),
  summary: t('A divider or a "Step 1:" comment, where the code around it has none.', '周围代码都不使用的分隔注释或 "Step 1:" 注释。'),
  grades: ["suspect"],
  edits: true,
  reads: ["comment"],
  roles: { example: "skip", sample: "excuse" },
  trigger: /(?:\/\/|#|\*|--) ?(?:[-=*#~_/]{3}|[─━═]{2}|step \d)/i,
  async check(document, context) {
    if (document.language.kind !== "code" || isLedgerPath(document.path)) return [];
    const banners = [...addedPassages(document, ["comment"], bannerComment.trigger)]
      .flatMap((passage) => bannerOf(document, passage) ?? [])
      .filter(({ style }) => !STYLES[style].test(document.oldText ?? ""));
    if (banners.length === 0) return [];
    const neighbours = await neighboursOf(document, context);
    return banners
      .filter(({ style }) => neighbours.filter((text) => STYLES[style].test(text)).length < NEIGHBOURS_THAT_MAKE_A_STYLE)
      .map(({ hit }) => hit);
  },
};
