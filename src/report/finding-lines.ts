// One finding as a person reads it.
import { inert } from "../base/terminal-text";
import { t, type Lang } from "../base/text";
import { MESSAGE_PATH } from "../core/change/change";
import type { LineEdit } from "../core/change/line-edits";
import { standsInTheWay, wholeMessage, type Finding } from "../core/engine/finding";
import { colours } from "./colours";

export interface LineOptions {
  lang: Lang;
  /** Nothing is cut. */
  showsAll: boolean;
  /** A path as the user's editor can open it from where they are. */
  locate(path: string): string;
}

const MAX_WIDTH = 160;
const MAX_EDIT_LINES = 12;
const INDENT = "      ";
export const JUDGMENTS = {
  likely: t("The judge finds it likely:", "评判认为很可能如此："),
  unlikely: t("The judge finds it unlikely:", "评判认为不太可能："),
  unsure: t("The judge is unsure:", "评判无法确定："),
  "set-aside": t("Not sent to the judge:", "未发送给评判："),
};

export function sourceLine(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_WIDTH + 2)];
  return inert(characters.length > MAX_WIDTH ? `${characters.slice(0, MAX_WIDTH).join("")}…` : text);
}

/** An edit as the lines that go and come, without their common indentation. */
function editLines({ removed, inserted }: LineEdit, lang: Lang, showsAll: boolean): string[] {
  const { red, green, dim } = colours();
  const margin = [...removed, ...inserted].reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), MAX_WIDTH);
  const lines = [
    ...removed.map((line) => red(`- ${sourceLine(line.slice(margin))}`)),
    ...inserted.map((line) => green(`+ ${sourceLine(line.slice(margin))}`)),
  ];
  const more = lines.length - MAX_EDIT_LINES;
  return more > 1 && !showsAll ? [...lines.slice(0, MAX_EDIT_LINES), dim(t(`… and ${more} more lines`, `……另有 ${more} 行`)[lang])] : lines;
}

/** What a finding is about: its edit, or else its first line. */
export function excerptLines({ edit, scaffoldEdits = [], text }: Finding, lang: Lang, showsAll = false): string[] {
  if (edit) return [edit, ...scaffoldEdits].flatMap((each) => editLines(each, lang, showsAll));
  return text ? [colours().dim(`| ${sourceLine(text.trim())}`)] : [];
}

export function placeOf(finding: Finding, locate: LineOptions["locate"]): string {
  const { path, commit, linesNow } = finding;
  const [line, endLine] = linesNow ?? [finding.line, finding.endLine];
  const place = `${inert(path === MESSAGE_PATH ? path : locate(path))}:${line}${endLine > line ? `-${endLine}` : ""}`;
  return commit ? `${place} (${commit.slice(0, 9)})` : place;
}

function symbolOf(finding: Finding): string {
  const { green, red, yellow } = colours();
  return finding.fixed ? green("✓") : standsInTheWay(finding) ? red("✗") : yellow("⚠");
}

export function headlineOf(finding: Finding, { lang, locate }: LineOptions): string {
  const { label } = finding;
  const place = placeOf(finding, locate);
  return `  ${symbolOf(finding)} ${t(`${inert(label.en)} at ${place}`, `${inert(label.zh)}，位于 ${place}`)[lang]}`;
}

/** What to do about it, and the judge's view. */
export function adviceLines(finding: Finding, lang: Lang): string[] {
  const { rule, judgment, fixed } = finding;
  const lines = fixed ? [] : [`${inert(wholeMessage(finding)[lang])} ${colours().dim(`[${rule}]`)}`];
  if (judgment) lines.push(`${JUDGMENTS[judgment.verdict][lang]} ${inert(judgment.reason[lang])}`);
  return lines.map((line) => INDENT + line);
}

/** Each finding in full. An edit that neighbours share is shown once. */
export function fullLines(findings: readonly Finding[], options: LineOptions): string[] {
  return findings.flatMap((finding, index) => {
    const isShown = finding.edit && finding.edit === findings[index - 1]?.edit;
    const excerpt = isShown ? [] : excerptLines(finding, options.lang, options.showsAll);
    return [headlineOf(finding, options), ...excerpt.map((line) => INDENT + line), ...adviceLines(finding, options.lang)];
  });
}
