// One finding as a person reads it.
import { inert } from "../base/terminal-text";
import { t, withoutMargin, type Lang, type Text } from "../base/text";
import { MESSAGE_PATH, type Skipped } from "../core/change/change";
import type { LineEdit } from "../core/change/line-edits";
import { standsInTheWay, wholeMessage, type Finding } from "../core/engine/finding";
import { colours } from "./colours";
import { cutTo } from "./layout";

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
const JUDGMENTS = {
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
  const lines = withoutMargin([...removed, ...inserted]).map((line, at) =>
    at < removed.length ? red(`- ${sourceLine(line)}`) : green(`+ ${sourceLine(line)}`),
  );
  return showsAll ? lines : cutTo(lines, MAX_EDIT_LINES, (more) => dim(t(`… and ${more} more lines`, `……另有 ${more} 行`)[lang]));
}

/** What a finding is about: its edit, or else its first line. */
export function excerptLines({ edit, scaffoldEdits = [], text }: Finding, lang: Lang, showsAll = false): string[] {
  if (edit) return [edit, ...scaffoldEdits].flatMap((each) => editLines(each, lang, showsAll));
  return text ? [colours().dim(`| ${sourceLine(text.trim())}`)] : [];
}

export function placeOf(finding: Finding, locate = (path: string) => path): string {
  const { path, commit, linesNow } = finding;
  const [line, endLine] = linesNow ?? [finding.line, finding.endLine];
  const place = `${inert(path === MESSAGE_PATH ? path : locate(path))}:${line}${endLine > line ? `-${endLine}` : ""}`;
  return commit ? `${place} (${commit.slice(0, 9)})` : place;
}

export function headlineOf(finding: Finding, { lang, locate }: LineOptions): string {
  const { green, red, yellow } = colours();
  const { label, fixed } = finding;
  const place = placeOf(finding, locate);
  const symbol = fixed ? green("✓") : standsInTheWay(finding) ? red("✗") : yellow("⚠");
  return `  ${symbol} ${t(`${inert(label.en)} at ${place}`, `${inert(label.zh)}，位于 ${place}`)[lang]}`;
}

export const judgmentLines = ({ judgment }: Finding, lang: Lang): string[] =>
  judgment ? [`${JUDGMENTS[judgment.verdict][lang]} ${inert(judgment.reason[lang])}`] : [];

/** What to do about it, and the judge's view. */
export function adviceLines(finding: Finding, lang: Lang): string[] {
  const advice = finding.fixed ? [] : [`${inert(wholeMessage(finding)[lang])} ${colours().dim(`[${finding.rule}]`)}`];
  return [...advice, ...judgmentLines(finding, lang)].map((line) => INDENT + line);
}

/** Each finding in full. An edit that neighbours share is shown once. */
export function fullLines(findings: readonly Finding[], options: LineOptions): string[] {
  return findings.flatMap((finding, index) => {
    const isShown = finding.edit && finding.edit === findings[index - 1]?.edit;
    const excerpt = isShown ? [] : excerptLines(finding, options.lang, options.showsAll);
    return [headlineOf(finding, options), ...excerpt.map((line) => INDENT + line), ...adviceLines(finding, options.lang)];
  });
}

export const skippedNotes = (skipped: readonly Skipped[], locate = (path: string) => path): Text[] =>
  skipped.map(({ path, reason }) => t(`Skipped ${locate(path)}: ${reason.en}.`, `已跳过 ${locate(path)}：${reason.zh}。`));
