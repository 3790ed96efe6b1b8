import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { spanOf } from "../../syntax/region";
import { isNewStyle } from "../habit";
import { addedPassages, linesOf } from "../passages";
import type { Context, Hit, Rule } from "../rule";
import { withClutter } from "./clutter";
import { decorativeEmoji, MAY_HOLD_EMOJI } from "./ornaments";

const HEADING_OR_ITEM = /^ *(?:#+|[-*+]|\d+[.)]) +\**/;
const LOG_CALL =
  /(?:\b(?:console|log|logger|logging|_logger|slog|tracing)(?:\.|::)\w+!?|\b(?:info|warn|debug|error)!)\(\s*[a-z$]?["'`](?:\\n)?(?:\[[^\]\n]{1,40}\] ?)?/gi;

/** The emoji that open or end a heading or an item of a list. */
function inDocument(document: Document): number[] {
  return addedPassages(document, ["prose"], MAY_HOLD_EMOJI)
    .flatMap((passage) => linesOf(passage, "ownWords"))
    .filter((line) => HEADING_OR_ITEM.test(document.lineTextAround(line.start)) && document.touches(line))
    .filter(({ text }) => decorativeEmoji(text.replace(HEADING_OR_ITEM, "").replace(/^\*+/, "")).length > 0)
    .map(({ start }) => start);
}

function inLogs(document: Document): number[] {
  return document.addedSpans
    .flatMap((lines) => [...document.slice(lines).matchAll(LOG_CALL)].map((call) => spanOf(call, lines.start).end))
    .filter(
      (start) => document.regionAt(start)?.kind === "string" && decorativeEmoji(document.slice({ start, end: start + 20 }))[0]?.start === 0,
    );
}

/** One finding stands for a file, since they go together. */
async function againstStyle(document: Document, context: Context): Promise<Hit[]> {
  const [start, ...others] = document.isMarkdown ? inDocument(document) : inLogs(document);
  if (start === undefined || document.isTest || !(await isNewStyle(MAY_HOLD_EMOJI, document, context))) return [];
  const [en, zh] = others.length > 0 ? [`, here and on ${others.length} more of its lines`, `（另有 ${others.length} 行）`] : ["", ""];
  const message = t(`This brings emoji into the file${en}. Let the words say it.`, `这里给文件引入了表情符号${zh}。请用文字表达。`);
  return [{ start, end: start + 1, message }];
}

export const emoji: Rule = {
  name: "emoji",
  phase: 2,
  label: t("decorative emoji", "装饰性表情符号"),
  summary: t("An emoji that decorates a comment, a heading, a list or a log line.", "装饰注释、标题、列表或日志的表情符号。"),
  grades: ["taste"],
  edits: true,
  reads: ["comment", "prose", "string"],
  roles: { test: "read", sample: "skip" },
  trigger: MAY_HOLD_EMOJI,
  async check(document, context) {
    const message = t("The words say it without the emoji. Delete it.", "没有这个表情符号，文字也能说清楚。请删除它。");
    return withClutter(document, { isCleanUp: true }, await againstStyle(document, context), { emoji: { message } });
  },
};
