import { t } from "../../../base/text";
import type { Rule } from "../rule";

export const brokenLink: Rule = {
  name: "broken-link",
  phase: 2,
  label: t("broken link", "失效的链接"),
  summary: t("A link in a document to a file that is not there.", "文档中指向不存在文件的链接。"),
  grades: ["suspect"],
  reads: ["prose"],
};
