import { t } from "../../../base/text";
import type { Rule } from "../rule";

export const importCycle: Rule = {
  name: "import-cycle",
  phase: 2,
  label: t("import cycle", "循环导入"),
  summary: t("Files that import each other while they load.", "在加载时相互导入的文件。"),
  grades: ["suspect"],
  reads: ["code"],
  waivers: ["no-cycle", "cyclic-import"],
};
