import { t } from "../../../base/text";
import { placeOf } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { addedCodeComments, linesOf } from "../passages";
import type { Rule } from "../rule";
import { documentsPrivateCode } from "./echoed-docs";
import { documentsPublicCode } from "./needed";

const ESSAY_WORDS = 40;
/** Fewer words make an essay above code that is not much longer than they are. */
const LONG_WORDS = 30;
const PUBLIC_WORDS = 60;
/** A licence, or reference documentation with its sections. */
const MUST_BE_LONG = /copyright|licen[sc]e|SAFETY|```|>>>|^\s*(?:[@:]\w|#+ \w|<\w|\.\. |\w+(?: \w+)?:$|-{3,}$)/im;

function newWordsIn(document: Document, passage: Passage): number {
  const lines = linesOf(passage, "raw").filter((line) => document.touches(line) && !/[;{}]$/.test(line.text));
  return lines.flatMap(({ text }) => text.split(/\s+/)).filter((word) => /[A-Za-z]/.test(word)).length;
}

function isEssay(document: Document, passage: Passage, words: number): boolean {
  const place = placeOf(document, passage);
  // The head of a file is the place for an account of all of it.
  if (place.lineAbove === 0 || MUST_BE_LONG.test(passage.raw)) return false;
  const isAboveFewLines = place.described.length <= 3 * (place.last - place.first + 1);
  const isPublic = passage.isDoc ? !documentsPrivateCode(document, passage) : documentsPublicCode(document, place);
  return isPublic ? words >= PUBLIC_WORDS && isAboveFewLines : words >= ESSAY_WORDS || isAboveFewLines;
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
    for (const passage of addedCodeComments(document)) {
      if (passage.end - passage.start < 4 * LONG_WORDS) continue;
      const words = newWordsIn(document, passage);
      if (words < LONG_WORDS || !isEssay(document, passage, words)) continue;
      const message = t(
        `It takes ${words} words. Keep the reason that the code cannot give, in a sentence or two, and put the rest in the commit message.`,
        `它有 ${words} 个词。请用一两句话保留代码无法表达的原因，其余的写进提交信息。`,
      );
      yield { start: passage.start, end: passage.end, message };
    }
  },
};
