// What the main bundle's help says of the commands that only the audit's bundle holds.
import { t } from "../../base/text";
import type { Listed } from "../command";

export const AUDIT: Listed = {
  name: "audit",
  summary: t("Scores the whole tree, shows where to start, and holds it to a baseline.", "为整个仓库评分，指出从何处着手，并以基线把关。"),
};

export const SIMILAR: Listed = {
  name: "similar",
  summary: t("Lists the functions that may already do a job.", "列出可能已经实现某项功能的函数。"),
};

export const ERASE: Listed = {
  name: "erase",
  summary: t("Plans what dead code can safely be deleted. --fix deletes it.", "规划哪些死代码可以安全删除。--fix 会删除它们。"),
};

export const AUDIT_NAMES: readonly Listed[] = [AUDIT, SIMILAR, ERASE];
