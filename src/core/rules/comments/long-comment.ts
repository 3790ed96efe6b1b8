import { t } from "../../../base/text";
import { placeOf } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { addedPassages } from "../passages";
import type { Rule } from "../rule";
import { documentsPrivateCode } from "./echoed-docs";
import { mustStay } from "./needed";

const ESSAY_WORDS = 40;
/** Fewer words make an essay above code that is not much longer than they are. */
const LONG_WORDS = 30;

function isEssay(document: Document, passage: Passage, words: number): boolean {
  const place = placeOf(document, passage);
  // The head of a file is the place for an account of all of it.
  if (place.lineAbove === 0 || mustStay(document, passage) || (passage.isDoc && !documentsPrivateCode(document, passage))) return false;
  return words >= ESSAY_WORDS || place.described.length <= 3 * (place.last - place.first + 1);
}

export const longComment: Rule = {
  name: "long-comment",
  phase: 2,
  label: t("long comment", "冗长的注释"),
  summary: t("An essay above a few lines of code.", "几行代码上方的长篇注释。"),
  grades: ["taste"],
  reads: ["comment"],
  roles: { test: "read", sample: "skip" },
  *check(document) {
    if (document.language.kind === "markdown") return;
    for (const passage of addedPassages(document, ["comment"])) {
      if (passage.end - passage.start < 4 * LONG_WORDS) continue;
      const words = passage.plain.split(/\s+/).filter((word) => /^\W?[A-Za-z]/.test(word) && !/\w[(=]|[{};]$/.test(word)).length;
      if (words < LONG_WORDS || !isEssay(document, passage, words)) continue;
      const message = t(
        `It takes ${words} words. Keep the reason that the code cannot give, in a sentence or two, and put the rest in the commit message.`,
        `它有 ${words} 个词。请用一两句话保留代码无法表达的原因，其余的写进提交信息。`,
      );
      yield { start: passage.start, end: passage.end, message };
    }
  },
};
