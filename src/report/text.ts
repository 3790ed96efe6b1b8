// The report for people: what was removed, the warnings, and last, next to the prompt, what stands in the way.
import { stripVTControlCharacters } from "node:util";
import { inert, widthOf } from "../base/terminal-text";
import { counted, t, type Lang, type Text } from "../base/text";
import { standsInTheWay, type Analysis, type Finding } from "../core/engine/finding";
import type { Rule } from "../core/rules/rule";
import { colours } from "./colours";
import { fullLines, headingOf, type LineOptions } from "./finding-lines";
import { cutWarnings, wholeWarnings } from "./warnings";

export interface TextOptions extends LineOptions {
  /** What was read: "staged changes". */
  title: Text;
  verbose: boolean;
  rules: readonly Rule[];
  /** The terminal's width, if the report goes to one. */
  columns?: number;
  /** What can be done about the removals and the warnings. */
  advice: readonly Text[];
  /** What must be done about what stands in the way. */
  cures: readonly Text[];
  /** How to see what was cut. */
  listAll(): Text;
}

const SCREEN_ROWS = 40;
/** However much blocks, the warnings keep this many. */
const MIN_WARNING_ROWS = 12;
const MAX_SKIPPED = 5;

export const skippedNote = (path: string, reason: Text): Text => t(`Skipped ${path}: ${reason.en}.`, `已跳过 ${path}：${reason.zh}。`);

interface Sorted {
  removed: Finding[];
  warnings: Finding[];
  unapplied: Finding[];
  blocking: Finding[];
}

function sorted(findings: readonly Finding[]): Sorted {
  return {
    removed: findings.filter(({ fixed }) => fixed),
    warnings: findings.filter((finding) => !finding.fixed && !standsInTheWay(finding)),
    unapplied: findings.filter(({ action, fixed }) => action === "fix" && !fixed),
    blocking: findings.filter(({ action }) => action === "block"),
  };
}

function section(findings: readonly Finding[], heading: (count: number) => Text, options: TextOptions): string[] {
  return findings.length > 0 ? [headingOf(findings, heading(findings.length)[options.lang]), ...fullLines(findings, options)] : [];
}

const removedHeading = (count: number): Text => t(`removed ${counted(count, "artifact")} automatically`, `已自动清除 ${count} 处残留`);
const unappliedHeading = (count: number): Text => t(`${counted(count, "artifact")} to remove`, `${count} 处残留待清除`);
const blockingHeading = (count: number): Text => t(`${counted(count, "finding")} to change, blocking`, `${count} 项发现需要修改，阻止提交`);

function totalsOf({ removed, warnings, unapplied, blocking }: Sorted, skipped: number, lang: Lang): string {
  const parts = [
    removed.length > 0 && t(`${removed.length} removed`, `已清除 ${removed.length} 处`),
    warnings.length > 0 && t(`${counted(warnings.length, "warning")}`, `${warnings.length} 条警告`),
    unapplied.length > 0 && t(`${unapplied.length} to remove`, `${unapplied.length} 处待清除`),
    blocking.length > 0 && t(`${blocking.length} blocking`, `${blocking.length} 项阻止提交`),
    skipped > 0 && t(`${counted(skipped, "file")} skipped`, `跳过 ${skipped} 个文件`),
  ];
  const list = parts.flatMap((part) => (part ? [part[lang]] : [])).join(lang === "zh" ? "，" : ", ");
  return colours().bold(t(`Total: ${list}.`, `合计：${list}。`)[lang]);
}

function skippedNotes({ skipped }: Analysis, { locate, showsAll }: TextOptions): { notes: Text[]; isCut: boolean } {
  const isCut = !showsAll && skipped.length > MAX_SKIPPED + 1;
  const notes = (isCut ? skipped.slice(0, MAX_SKIPPED) : skipped).map(({ path, reason }) => skippedNote(locate(path), reason));
  const more = skipped.length - notes.length;
  return { notes: isCut ? [...notes, t(`Skipped ${more} more files.`, `另跳过 ${more} 个文件。`)] : notes, isCut };
}

function readNote({ findings, skipped, read }: Analysis): Text {
  return t(
    `Read ${counted(read.addedLines, "added line")} in ${counted(read.files, "file")}: ${counted(findings.length, "finding")}, ${skipped.length} skipped.`,
    `已读取 ${read.files} 个文件中的 ${read.addedLines} 行新增内容：${findings.length} 项发现，跳过 ${skipped.length} 个。`,
  );
}

function reportLines(analysis: Analysis, options: TextOptions): string[] {
  const { lang, title, verbose, advice, cures, listAll, showsAll, columns } = options;
  const skipped = skippedNotes(analysis, options);
  const said = (texts: readonly Text[]): string[] => texts.map((text) => inert(text[lang]));
  const remarks = (isCut: boolean): string[] =>
    said([...skipped.notes, ...(verbose ? [readNote(analysis)] : []), ...(isCut || skipped.isCut ? [listAll()] : []), ...advice]);
  const lastWords = said([...cures, ...analysis.notes]);
  if (analysis.findings.length === 0) return [...remarks(false), ...lastWords].map((line) => `deslop: ${line}`);

  const findings = sorted(analysis.findings);
  const heading = inert(t(`deslop report: ${title.en}`, `deslop 报告：${title.zh}`)[lang]);
  const top = [colours().bold(heading), "━".repeat(widthOf(heading))];
  const inTheWay = [...section(findings.unapplied, unappliedHeading, options), ...section(findings.blocking, blockingHeading, options)];
  const bottom = (isCut: boolean): string[] => {
    const between = remarks(isCut);
    const refusal = inTheWay.length > 0 ? [...(between.length > 0 ? [""] : []), ...inTheWay, ""] : [];
    const gap = between.length > 0 || inTheWay.length === 0 ? [""] : [];
    return [...gap, ...between, ...refusal, ...lastWords, totalsOf(findings, analysis.skipped.length, lang)];
  };

  const rowsOfLine = (line: string): number => (columns ? Math.ceil(widthOf(stripVTControlCharacters(line)) / columns) || 1 : 1);
  const rowsOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + rowsOfLine(line), 0);
  // Removals stand above the warnings, so they push none off the screen.
  const rowsLeft = (isCut: boolean): number => Math.max(MIN_WARNING_ROWS, SCREEN_ROWS - rowsOf([...top, ...bottom(isCut)]));
  const whole = wholeWarnings(findings.warnings, { ...options, rowsOf });
  const isCut = !showsAll && rowsOf(whole) > rowsLeft(false);
  const warnings = isCut ? cutWarnings(findings.warnings, rowsLeft(true), { ...options, rowsOf }) : whole;
  return [...top, ...section(findings.removed, removedHeading, options), ...warnings, ...bottom(isCut)];
}

/** Empty when there is nothing to say. */
export function formatText(analysis: Analysis, options: TextOptions): string {
  return reportLines(analysis, options)
    .map((line) => `${line}\n`)
    .join("");
}
