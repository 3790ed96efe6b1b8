import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { spanOf } from "../../syntax/region";
import type { Rule } from "../rule";

const SAYS_IT_HOLDS = /\/\/.{0,200}\b(?:unwrap\b(?!\()|safe|panics|cannot fail|can't fail|never|always|infallible|guarantee)/i;
const LINES_ABOVE = 4;

const hasReason = (document: Document, line: number): boolean =>
  SAYS_IT_HOLDS.test(document.slice(document.lineSpan(Math.max(1, line - LINES_ABOVE), line)));

export const unwrap: Rule = {
  name: "unwrap",
  phase: 1,
  label: t(".unwrap() call", ".unwrap() 调用"),
  summary: t("`.unwrap()` outside test code.", "测试代码之外的 `.unwrap()`。"),
  grades: ["likely"],
  roles: { sample: "excuse" },
  reads: ["code"],
  needs: "structure",
  waivers: ["clippy::unwrap_used"],
  *check(document, { includesExcused }) {
    const forcing = document.codeLanguage.idioms?.forcing;
    if (!forcing || document.addedText.search(forcing.calls) < 0) return;
    let reportedLine = 0;
    for (const match of document.matches(forcing.calls)) {
      const span = spanOf(match);
      const line = document.lineOf(span.start);
      if (line === reportedLine || !document.touches(span) || document.isTestAt(span.start) || forcing.isChecked(document, span.start))
        continue;
      if (!includesExcused && (hasReason(document, line) || forcing.isSafe(document, span.start))) continue;
      reportedLine = line;
      yield {
        ...span,
        message: t(
          'Return the error with `?`, or say why it cannot happen with `.expect("…")`.',
          '请用 `?` 返回错误，或用 `.expect("…")` 说明它为何不会发生。',
        ),
      };
    }
  },
};
