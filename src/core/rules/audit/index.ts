// The rules that judge a whole tree. A config or a marker may name them anywhere, and only `deslop audit` runs them.
import { t } from "../../../base/text";
import type { Rule } from "../rule";
import { MAX_COMPLEXITY, MAX_FOLDER_FILES } from "./options";
import type { TreeCheck } from "./tree-check";

interface AuditRule extends Rule {
  loadCheck(): Promise<TreeCheck>;
}

function auditRule(
  check: keyof typeof import("./tree-checks"),
  rule: Partial<Rule> & Pick<Rule, "name" | "label" | "summary" | "grades">,
): AuditRule {
  // scripts/build.mjs leaves the checks out of the bundles that never audit.
  return { phase: 2, reads: ["code"], ...rule, loadCheck: async () => (await import("./tree-checks"))[check] };
}

const nearClone = auditRule("nearClones", {
  name: "near-clone",
  label: t("copied function", "复制的函数"),
  summary: t("A function that is a copy of another, with small edits.", "复制自另一个函数、只做了少量修改的函数。"),
  grades: ["likely"],
  needs: "structure",
});

export const complexFunction = auditRule("complexFunctions", {
  name: "complex-function",
  label: t("complex function", "复杂的函数"),
  summary: t("A function whose cognitive complexity is past its limit.", "认知复杂度超过上限的函数。"),
  grades: ["likely"],
  needs: "structure",
  options: [MAX_COMPLEXITY],
  waivers: ["sonarjs/cognitive-complexity", "clippy::cognitive_complexity", "gocognit", "java:S3776"],
});

export const unusedExport = auditRule("deadCode", {
  name: "unused-export",
  label: t("unused name", "无人使用的名称"),
  summary: t(
    "A declaration that nothing else mentions, or a file that no entry point reaches.",
    "没有其他地方提到的声明，或任何入口点都到达不了的文件。",
  ),
  grades: ["advice"],
  waivers: ["no-unused-vars", "no-unused-modules", "unused"],
});

export const importCycle = auditRule("cycles", {
  name: "import-cycle",
  label: t("import cycle", "循环导入"),
  summary: t("Files that import each other while they load.", "在加载时相互导入的文件。"),
  grades: ["suspect"],
  waivers: ["no-cycle", "cyclic-import"],
});

const crowdedFolder = auditRule("crowdedFolders", {
  name: "crowded-folder",
  label: t("crowded folder", "拥挤的文件夹"),
  summary: t("A folder with too many source files, or with code among loose documents.", "源文件过多，或代码与零散文档混在一起的文件夹。"),
  grades: ["advice"],
  options: [MAX_FOLDER_FILES],
});

const misplacedFile = auditRule("misplacedFiles", {
  name: "misplaced-file",
  label: t("misplaced file", "放错位置的文件"),
  summary: t("A file that lives far from all that use it.", "远离所有使用者的文件。"),
  grades: ["advice"],
});

const brokenLink = auditRule("brokenLinks", {
  name: "broken-link",
  label: t("broken link", "失效的链接"),
  summary: t("A link in a document to a file that is not there.", "文档中指向不存在文件的链接。"),
  grades: ["suspect"],
  reads: ["prose"],
});

export const AUDIT_RULES: readonly AuditRule[] = [
  nearClone,
  complexFunction,
  unusedExport,
  importCycle,
  crowdedFolder,
  misplacedFile,
  brokenLink,
];
