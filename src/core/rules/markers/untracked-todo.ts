import { t } from "../../../base/text";
import { isNewStyle } from "../habit";
import type { Hit, Rule } from "../rule";
import { markerHits, type MarkerKind } from "./markers";

/** A question, or an idea that its author has not settled on. */
const UNDECIDED =
  /[?？](?!\w)|\b(?:maybe|perhaps|prob(?:ably)?|possibly|might|may|could|consider|think|ideally|optional(?:ly)?|nice|not sure|if (?:needed|necessary|possible|required))\b|可以|考虑|也许/i;
/** A wish for tidier code, with nothing missing or wrong in what it does. */
const TIDYING =
  /^\W*(?:\([^()]*\)\W*)?(?:refactor|move|rename|extract|simplify|clean ?up|tidy|split|merge|dedup|optimi[sz]e|improve|note|later)\b/i;

/** The code is only meant to be this way for a while. */
const TEMPORARY = /\b(?:temp\w*|for now|revert|back to|remove|re-?enable|restore|hard-?cod\w*|before (?:merg|releas)\w*)\b|临时|暂时/i;
const UNTRACKED = /(?:\/\/|#|\*|--) *(?:TODO|FIXME)\b(?!.*(?:#\d|[A-Z]-\d|:\/\/))/;

const TODO: MarkerKind = {
  words: "TODO|FIXME",
  countsInside: true,
  asksForWork: (said) => !UNDECIDED.test(said) && !TIDYING.test(said),
  vague: t("A marker that says nothing specific. Do the work, or link an issue.", "该标记没有具体内容。请完成这项工作，或关联一个议题。"),
  specific: t("Nothing tracks this. Link an issue: #123, KEY-123 or a URL.", "这项工作无人跟踪。请关联议题：#123、KEY-123 或网址。"),
};

export const untrackedTodo: Rule = {
  name: "untracked-todo",
  phase: 1,
  label: t("TODO (no issue)", "TODO（未关联议题）"),
  summary: t("A TODO or FIXME with no issue.", "没有关联议题的 TODO 或 FIXME。"),
  grades: ["certain", "likely"],
  edits: true,
  reads: ["comment"],
  waivers: ["no-warning-comments", "FIX001", "FIX002", "TD003", "fixme", "W0511", "godox", "java:S1135"],
  async check(document, context) {
    const hits = [...markerHits(document, TODO)];
    const isNote = (hit: Hit): boolean => hit.grade === "likely" && !hit.isExcused && !TEMPORARY.test(document.slice(hit));
    // Where the project keeps its notes in the code, one more is no slip.
    const isHabit = !context.isCleanUp && hits.some(isNote) && !(await isNewStyle(UNTRACKED, document, context));
    return hits.map((hit) => (isHabit && isNote(hit) ? { ...hit, isExcused: true } : hit));
  },
};
