import { t } from "../../../base/text";
import type { Rule } from "../rule";

export const misplacedFile: Rule = {
  name: "misplaced-file",
  phase: 2,
  label: t("misplaced file", "放错位置的文件"),
  summary: t("A file that lives far from all that use it.", "远离所有使用者的文件。"),
  grades: ["advice"],
  reads: ["code"],
};
