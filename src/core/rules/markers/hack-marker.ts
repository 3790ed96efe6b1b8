import { t } from "../../../base/text";
import type { Rule } from "../rule";
import { markerHits } from "./markers";

/** It says that the workaround should go one day, or names a fault that an issue could track. Any other only gives its reason. */
const MEANT_TO_GO =
  /\b(?:temp|for now|until|once|later|eventually|remov|replac|revert|should|need|fix|proper|better|follow|work[- ]?around|bug|break|broken|wrong|force|hard-?cod)|\?/i;

export const hackMarker: Rule = {
  name: "hack-marker",
  phase: 1,
  label: t("HACK marker", "HACK 标记"),
  summary: t("A comment that opens with HACK or XXX.", "以 HACK 或 XXX 开头的注释。"),
  grades: ["certain", "likely"],
  edits: true,
  reads: ["comment"],
  waivers: ["no-warning-comments", "FIX003", "FIX004", "fixme", "W0511", "godox", "java:S1135"],
  check: (document) =>
    markerHits(document, {
      words: "HACK|XXX",
      countsInside: false,
      asksForWork: (said) => MEANT_TO_GO.test(said),
      vague: t("A marker that says nothing specific. Say why the code is this way.", "该标记没有具体内容。请说明代码为何这样写。"),
      specific: t(
        "Nothing tracks this workaround. Link an issue, or drop the marker and keep the reason.",
        "这个权宜之计无人跟踪。请关联议题，或去掉标记、保留原因。",
      ),
    }),
};
