import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { addedCodeComments } from "../passages";
import type { Hit, Rule } from "../rule";
import { removalOfWords } from "../text-removal";
import { withClutter } from "./clutter";
import { isBlock, parses, possibleCodeIn } from "./disabled-code";

const message = t("Delete it. Git keeps the old code.", "请删除。旧代码由 git 保存。");

function opensWithPrint({ codeLanguage: { debugging } }: Document, text: string): boolean {
  const name = debugging && text.search(debugging.prints) === 0 ? text.match(debugging.prints)![0] : undefined;
  return name !== undefined && (/debug/i.test(text) || !debugging!.reports?.test(name));
}

function* blocksAndPrintsIn(document: Document): Generator<Hit> {
  if (!document.codeLanguage.structure) return;
  for (const passage of addedCodeComments(document, /[(;={]|import/)) {
    if (!passage.raw.includes("\n") && !opensWithPrint(document, passage.raw.trim())) continue;
    for (const run of possibleCodeIn(document, passage)) {
      const span = { start: run[0]!.start, end: run.at(-1)!.end };
      if (!isBlock(run) && !run.some(({ text }) => opensWithPrint(document, text))) continue;
      if (!document.touches(span) || !parses(document, run)) continue;
      const label = isBlock(run) ? undefined : t("commented-out print", "被注释掉的输出语句");
      yield { ...span, label, message, ...removalOfWords(document, passage, span) };
    }
  }
}

export const commentedCode: Rule = {
  name: "commented-code",
  phase: 2,
  label: t("commented-out block", "被注释掉的代码块"),
  summary: t("Code that was commented out.", "被注释掉的代码。"),
  grades: ["suspect", "taste"],
  edits: true,
  reads: ["comment"],
  waivers: ["ERA001", "E800", "java:S125"],
  roles: { test: "clean-up", example: "skip" },
  check: (document, context) => withClutter(document, context, blocksAndPrintsIn(document), { code: { message } }),
};
