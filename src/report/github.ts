// Workflow commands for GitHub Actions. Every line of the output is one command of ours.
import { inert } from "../base/terminal-text";
import { t, type Lang } from "../base/text";
import { MESSAGE_PATH } from "../core/change/change";
import { wholeMessage, type Finding } from "../core/engine/finding";
import { placeOf, skippedNotes, sourceLine } from "./finding-lines";
import type { Formatter } from "./formatter";
import { mostSeriousFirst } from "./seriousness";

type Properties = Record<string, string | number>;

// The runner undoes "%25" last, so a "%0A" in users' text stays those three characters.
const escapeData = (text: string): string => inert(text.replace(/[%\r\n]/g, encodeURIComponent));
const escapeProperty = (text: string): string => escapeData(text).replace(/[:,]/g, encodeURIComponent);

function command(name: "error" | "warning" | "notice", properties: Properties, lines: readonly string[]): string {
  const listed = Object.entries(properties).map(([key, value]) => `${key}=${escapeProperty(String(value))}`);
  return `::${name} ${listed.join(",")}::${escapeData(lines.map(inert).join("\n"))}\n`;
}

/** A message is no file. The runner drops a column that is given with several lines. */
function positionOf({ path, line, endLine, column }: Finding): Properties {
  if (path === MESSAGE_PATH) return {};
  return { file: path, line, ...(endLine > line ? { endLine } : { col: column }) };
}

function annotation(finding: Finding, lang: Lang): string {
  const { action, rule, fixed, edit, text } = finding;
  const remedy = fixed ? t("deslop has fixed it.", "deslop 已修复此处。") : edit && t("deslop can fix it.", "deslop 可以自动修复此处。");
  // The job's log shows only the message, so that names the place too.
  const lines = [
    `${placeOf(finding)}: ${wholeMessage(finding)[lang]}`,
    ...(text ? [`| ${sourceLine(text.trim())}`] : []),
    ...(remedy ? [remedy[lang]] : []),
  ];
  return command(action === "warn" ? "warning" : "error", { ...positionOf(finding), title: `deslop: ${rule}` }, lines);
}

export const formatGithub: Formatter = ({ findings, skipped, notes }, { lang }) => {
  const notices = [...skippedNotes(skipped), ...notes];
  return [
    // GitHub shows only the first ten annotations of each kind.
    ...mostSeriousFirst(findings).map((finding) => annotation(finding, lang)),
    ...notices.map((text) => command("notice", { title: "deslop" }, [text[lang]])),
  ].join("");
};
