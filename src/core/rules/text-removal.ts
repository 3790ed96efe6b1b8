import { HAS_LETTER_OR_DIGIT } from "../../base/letters";
import { t } from "../../base/text";
import type { Document } from "../facts/document";
import type { Passage } from "../syntax/passages";
import type { Span } from "../syntax/region";
import { viewOf } from "./passages";
import type { EditOrReason } from "./rule";

export const SHARES_COMMENT = t("it shares a comment with other text", "它与其他文字同在一条注释中");

const isBlank = (text: string): boolean => !HAS_LETTER_OR_DIGIT.test(text);

/** The edit that takes some words out of a passage, and with them the comment or the line that they leave empty. */
export function removalOfWords(document: Document, passage: Passage, words: Span): EditOrReason {
  const remove = (span: Span): EditOrReason => ({ edit: { kind: "text", span, replacement: "" } });
  const first = document.regionAt(words.start)!;
  const last = document.regionAt(words.end - 1)!;
  const emptiesRegions =
    isBlank(viewOf(passage, "raw", { start: first.start, end: words.start })) &&
    isBlank(viewOf(passage, "raw", { start: words.end, end: last.end }));
  if (emptiesRegions && first.kind === "comment") {
    const isWholeDoc =
      passage.isDoc && document.language.comments?.mayRequireDocs && first.start === passage.start && last.end === passage.end;
    return isWholeDoc
      ? { whyNoEdit: t("the build may require this documentation comment", "构建可能要求保留这条文档注释") }
      : remove({ start: first.start, end: last.end });
  }
  if (emptiesRegions && first.kind !== "prose") return { whyNoEdit: t("its string would be left empty", "它所在的字符串会变空") };
  if (first !== last) return { whyNoEdit: SHARES_COMMENT };

  const lines = document.lineSpan(...document.linesOf(words));
  const ownsLines =
    first.body.start <= lines.start &&
    lines.end <= first.body.end &&
    isBlank(document.slice({ start: lines.start, end: words.start }) + document.slice({ start: words.end, end: lines.end }));
  return remove(ownsLines ? lines : words);
}
