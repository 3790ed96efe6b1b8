import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { addedCodeComments, wordsSpanOf } from "../passages";
import type { Hit, Rule } from "../rule";
import { removalOfWords } from "../text-removal";
import { isDeletionNote } from "../tombstone/notes";
import { withClutter } from "./clutter";
import { readingOf } from "./edit-notes";

const message = t("Describe the code as it is, and put the edit in the commit message.", "请描述代码的现状，把改动写进提交信息。");

function* notesIn(document: Document): Generator<Hit> {
  for (const passage of addedCodeComments(document, changeNarration.trigger)) {
    const reading = readingOf(document, passage);
    if (!reading || isDeletionNote(document, passage)) continue;
    const { start, end } = wordsSpanOf(passage);
    const span = { start, end: Math.min(end, document.lineAround(start).end) };
    yield { ...span, isExcused: reading === "may narrate", message, ...(span.end === end && removalOfWords(document, passage, span)) };
  }
}

export const changeNarration: Rule = {
  name: "change-narration",
  phase: 2,
  label: t("comment about the edit", "描述改动的注释"),
  summary: t("A comment about the edit and not the code.", "描述改动本身而非代码的注释。"),
  grades: ["suspect", "taste"],
  edits: true,
  reads: ["comment"],
  roles: { test: "clean-up" },
  trigger:
    /added|changed|updated|removed|modified|refactored|renamed|replaced|moved|switched|fixed|deleted|reverted|simplified|corrected|\bnew\b|add this|<-|\bnow /im,
  check: (document, context) => withClutter(document, context, notesIn(document), { "edit note": { message } }),
};
