import { t } from "../../../base/text";
import type { Rule } from "../rule";

export const nearClone: Rule = {
  name: "near-clone",
  phase: 2,
  label: t("copied function", "复制的函数"),
  summary: t("A function that is a copy of another, with small edits.", "复制自另一个函数、只做了少量修改的函数。"),
  grades: ["likely"],
  reads: ["code"],
  needs: "structure",
};
