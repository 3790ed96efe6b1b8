import { t } from "../../../base/text";
import type { Rule } from "../rule";

export const unusedExport: Rule = {
  name: "unused-export",
  phase: 2,
  label: t("unused name", "无人使用的名称"),
  summary: t(
    "A declaration that nothing else mentions, or a file that no entry point reaches.",
    "没有其他地方提到的声明，或任何入口点都到达不了的文件。",
  ),
  grades: ["advice"],
  reads: ["code"],
  waivers: ["no-unused-vars", "no-unused-modules", "unused"],
};
