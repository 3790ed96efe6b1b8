import { t } from "../../../base/text";
import { linesOf } from "../passages";
import type { Rule } from "../rule";
import { ASSISTANTS } from "./assistants";

const CO_AUTHOR = /^co-authored-by:[^<>]*<([^<>]+)>$/i;
const GITHUB_ACCOUNT = /^(?:\d+\+)?(.*)@users\.noreply\.github\.com$/;
/** A link that has its line to itself, bare or under a short label. */
const LONE_LINK = /^(?:[\w -]{1,30}: |\[[\w ]{1,30}\]\()?https:\/\/(\S+)$/;

function isAssistantsLine(line: string): boolean {
  const address = CO_AUTHOR.exec(line)?.[1]?.toLowerCase().replace(GITHUB_ACCOUNT, "$1") ?? "";
  const link = LONE_LINK.exec(line)?.[1] ?? "";
  return ASSISTANTS.some(
    ({ addresses, trailers, links }) =>
      addresses?.includes(address) || links?.some((start) => link.startsWith(start)) || trailers?.opens(line),
  );
}

export const assistantTrailer: Rule = {
  name: "assistant-trailer",
  phase: 1,
  label: t("assistant's trailer", "助手的尾注"),
  summary: t("A trailer or a session link that a known assistant adds.", "已知助手添加的尾注或会话链接。"),
  grades: ["certain"],
  edits: true,
  isOptIn: true,
  reads: ["message"],
  *check(document) {
    for (const { start, end, text } of linesOf(document.passages[0]!, "plain")) {
      if (/^assisted-by:/i.test(text) || !isAssistantsLine(text)) continue;
      yield {
        start,
        end,
        message: t("This project does not credit assistants in trailers. Delete the line.", "本项目不在尾注中为助手署名。请删除这一行。"),
        edit: { kind: "text", span: { start, end }, replacement: "" },
      };
    }
  },
};
