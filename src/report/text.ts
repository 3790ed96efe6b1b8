// The report for people: what was removed, the warnings, and last, next to the prompt, what stands in the way.
import { stripVTControlCharacters } from "node:util";
import { groupBy } from "../base/collections";
import { inert, widthOf } from "../base/terminal-text";
import { counted, t, type Lang, type Text } from "../base/text";
import { standsInTheWay, type Analysis, type Finding } from "../core/engine/finding";
import type { CleanUp } from "../core/engine/clean-up";
import type { Rule } from "../core/rules/rule";
import { cleanUpLines, totalsByKind } from "./clean-up";
import { colours } from "./colours";
import { fullLines, type LineOptions } from "./finding-lines";
import { mostSeriousFirst } from "./seriousness";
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
  /** Whether long lists of removals give way to totals, as they do in a clean-up. */
  isBrief?: boolean;
  cleanUp?: CleanUp;
  /** How to see what was cut. */
  listAll(): Text;
}

const SCREEN_ROWS = 40;
/** However much blocks, the warnings keep this many. */
const MIN_WARNING_ROWS = 12;
const MAX_SKIPPED = 5;
/** A brief report lists this many removals, or findings that block. */
const MAX_LISTED = 3;

export const skippedNote = (path: string, reason: Text): Text => t(`Skipped ${path}: ${reason.en}.`, `已跳过 ${path}：${reason.zh}。`);

interface Sorted {
  removed: Finding[];
  warnings: Finding[];
  unapplied: Finding[];
  blocking: Finding[];
}

/** One reason for not editing often holds for many findings, so only one of them gives it, by choice one that stops the commit. */
function withReasonsOnce(findings: readonly Finding[]): Finding[] {
  const inTheWayFirst = [...findings.filter(standsInTheWay), ...findings];
  const tellers = new Set([...groupBy(inTheWayFirst, ({ whyNoEdit }) => whyNoEdit?.en).values()].map(([first]) => first));
  return findings.map((finding) => (tellers.has(finding) ? finding : { ...finding, whyNoEdit: undefined }));
}

function sorted(findings: readonly Finding[]): Sorted {
  return {
    removed: findings.filter(({ fixed }) => fixed),
    warnings: findings.filter((finding) => !finding.fixed && !standsInTheWay(finding)),
    unapplied: findings.filter(({ action, fixed }) => action === "fix" && !fixed),
    blocking: findings.filter(({ action }) => action === "block"),
  };
}

function section(findings: readonly Finding[], heading: (count: number) => Text, lines: string[], { lang }: TextOptions): string[] {
  return findings.length > 0 ? [colours().bold(heading(findings.length)[lang]), ...lines] : [];
}

const isLong = (findings: readonly Finding[], { isBrief, showsAll }: TextOptions): boolean =>
  isBrief === true && !showsAll && findings.length > MAX_LISTED;

function removalLines(findings: readonly Finding[], options: TextOptions): string[] {
  const isSummed = isLong(findings, options) || (options.cleanUp && !options.showsAll && findings.some(({ fixed }) => fixed));
  return isSummed ? totalsByKind(findings, options.lang) : fullLines(findings, options);
}

const removedHeading = (count: number): Text => t(`Removed: ${counted(count, "leftover")}`, `已清除：${count} 处残留`);
const unappliedHeading = (count: number): Text => t(`To remove: ${counted(count, "leftover")}`, `待清除：${count} 处残留`);
const blockingHeading = (count: number): Text => t(`Stops the commit: ${counted(count, "finding")}`, `阻止提交：${count} 项发现`);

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

  const findings = sorted(withReasonsOnce(analysis.findings));
  const heading = inert(t(`deslop report: ${title.en}`, `deslop 报告：${title.zh}`)[lang]);
  const top = [colours().bold(heading), "━".repeat(widthOf(heading))];
  const blocking = isLong(findings.blocking, options) ? mostSeriousFirst(findings.blocking).slice(0, MAX_LISTED) : findings.blocking;
  const inTheWay = [
    ...section(findings.unapplied, unappliedHeading, removalLines(findings.unapplied, options), options),
    ...section(findings.blocking, blockingHeading, fullLines(blocking, options), options),
  ];
  const proof = options.cleanUp ? said(cleanUpLines(options.cleanUp)) : [];
  const removed = section(findings.removed, removedHeading, [...removalLines(findings.removed, options), ...proof], options);
  const bottom = (isCut: boolean): string[] => {
    const between = remarks(isCut || isLong(findings.unapplied, options) || isLong(findings.blocking, options));
    const refusal = inTheWay.length > 0 ? [...(between.length > 0 ? [""] : []), ...inTheWay, ""] : [];
    const gap = between.length > 0 || inTheWay.length === 0 ? [""] : [];
    return [...gap, ...between, ...refusal, ...lastWords, totalsOf(findings, analysis.skipped.length, lang)];
  };

  const rowsOfLine = (line: string): number => (columns ? Math.ceil(widthOf(stripVTControlCharacters(line)) / columns) || 1 : 1);
  const rowsOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + rowsOfLine(line), 0);
  // A long list of removals stands above the warnings, so it pushes none off the screen.
  const above = options.isBrief ? [...top, ...removed] : top;
  const rowsLeft = (isCut: boolean): number => Math.max(MIN_WARNING_ROWS, SCREEN_ROWS - rowsOf([...above, ...bottom(isCut)]));
  const whole = wholeWarnings(findings.warnings, { ...options, rowsOf });
  const isCut = !showsAll && rowsOf(whole) > rowsLeft(false);
  const warnings = isCut ? cutWarnings(findings.warnings, rowsLeft(true), { ...options, rowsOf }) : whole;
  return [...top, ...removed, ...warnings, ...bottom(isCut)];
}

/** Empty when there is nothing to say. */
export function formatText(analysis: Analysis, options: TextOptions): string {
  return reportLines(analysis, options)
    .map((line) => `${line}\n`)
    .join("");
}
