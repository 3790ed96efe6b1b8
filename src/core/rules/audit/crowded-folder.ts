import { t } from "../../../base/text";
import type { Option, Rule } from "../rule";

export const MAX_FOLDER_FILES: Option<number> = {
  key: "maxFolderFiles",
  schema: { type: "integer", minimum: 1, description: "How many source files the audit allows one folder. Default 50." },
  fallback: 50,
  isPerFile: true,
};

export const crowdedFolder: Rule = {
  name: "crowded-folder",
  phase: 2,
  label: t("crowded folder", "拥挤的文件夹"),
  summary: t("A folder with too many source files, or with code among loose documents.", "源文件过多，或代码与零散文档混在一起的文件夹。"),
  grades: ["advice"],
  reads: ["code"],
  options: [MAX_FOLDER_FILES],
};
