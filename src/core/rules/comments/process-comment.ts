import { t } from "../../../base/text";
import { addedCodeComments, addsHumanText } from "../passages";
import type { Rule } from "../rule";
import { withClutter } from "./clutter";
import { MAY_BE_WORK_NOTE, workNoteIn } from "./work-notes";

const message = t("The note only tells of the work on this change. Delete it.", "这条说明只记录了这次改动的过程。请删除它。");

export const processComment: Rule = {
  name: "process-comment",
  phase: 2,
  label: t("comment about the work", "描述工作过程的注释"),
  summary: t("A comment about a plan, a review or the making of the change.", "谈论计划、评审或改动过程的注释。"),
  grades: ["suspect", "taste"],
  edits: true,
  reads: ["comment"],
  roles: { test: "read" },
  // No trigger would do for the labels that a clean-up looks for.
  check(document, context) {
    if (!addsHumanText(document) || !(context.isCleanUp || MAY_BE_WORK_NOTE.test(document.addedText))) return [];
    const notes = addedCodeComments(document).flatMap((passage) => workNoteIn(document, passage, context.isCleanUp) ?? []);
    return withClutter(document, context, notes, { "work note": { message } });
  },
};
