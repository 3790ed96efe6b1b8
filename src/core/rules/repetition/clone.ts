import { posix } from "node:path";
import { t } from "../../../base/text";
import type { Rule } from "../rule";
import { code } from "../../facts/fingerprints/code";
import { isExtractable } from "./extractable";
import { copyHits } from "./hits";
import type { Copy } from "./search";
import { hasRole, STANDALONE } from "../../facts/roles";

/** A file that stands whole in two places, under one name, is packaged twice. */
function isDeliberate({ file, original }: Copy): boolean {
  const [own, other] = [file.document, original.file.document];
  const isPackaged = own !== other && own.text === other.text && posix.basename(own.path) === posix.basename(other.path);
  return isPackaged || hasRole(own.path, ...STANDALONE) || hasRole(other.path, ...STANDALONE);
}

export const clone: Rule = {
  name: "clone",
  phase: 2,
  label: t("repeated code", "重复的代码"),
  summary: t(
    "Added code that repeats other code, exactly or with other names and literals.",
    "新增代码与其他代码重复：完全相同，或只换了名称和字面量。",
  ),
  grades: ["likely"],
  reads: ["code"],
  checkChange: (context) =>
    copyHits(code, context, {
      describe: (original) => t(`Repeats the code at ${original}.`, `与 ${original} 的代码重复。`),
      matters: ({ copy, runs }) => !isDeliberate(copy) && runs.some(isExtractable),
    }),
};
