import { t } from "../../../base/text";
import type { Rule } from "../rule";
import { markerHits } from "./markers";

/** A question, or an idea that its author has not settled on. */
const UNDECIDED =
  /[?？](?!\w)|\b(?:maybe|perhaps|prob(?:ably)?|possibly|might|may|could|consider|think|ideally|optional(?:ly)?|nice|not sure|if (?:needed|necessary|possible|required))\b|可以|考虑|也许/i;
/** A wish for tidier code, with nothing missing or wrong in what it does. */
const TIDYING =
  /^\W*(?:\([^()]*\)\W*)?(?:refactor|move|rename|extract|simplify|clean ?up|tidy|split|merge|dedup|optimi[sz]e|improve|note|later)\b/i;

export const untrackedTodo: Rule = {
  name: "untracked-todo",
  phase: 1,
  label: t("TODO (no issue)", "TODO（未关联议题）"),
  summary: t("A TODO or FIXME with no issue.", "没有关联议题的 TODO 或 FIXME。"),
  grades: ["certain", "likely"],
  edits: true,
  reads: ["comment"],
  waivers: ["no-warning-comments", "FIX001", "FIX002", "TD003", "fixme", "W0511", "godox", "java:S1135"],
  check: (document) =>
    markerHits(document, {
      words: "TODO|FIXME",
      countsInside: true,
      asksForWork: (said) => !UNDECIDED.test(said) && !TIDYING.test(said),
      vague: t(
        "A marker that says nothing specific. Do the work, or link an issue.",
        "该标记没有具体内容。请完成这项工作，或关联一个议题。",
      ),
      specific: t("Nothing tracks this. Link an issue: #123, KEY-123 or a URL.", "这项工作无人跟踪。请关联议题：#123、KEY-123 或网址。"),
    }),
};
