// The report for people: what was removed, the warnings, and last, next to the prompt, what stands in the way.
import { stripVTControlCharacters } from "node:util";
import { groupBy, sumBy } from "../base/collections";
import { inert, widthOf } from "../base/terminal-text";
import { counted, t, type Text } from "../base/text";
import type { CleanUp } from "../core/engine/clean-up";
import { standsInTheWay, type Analysis, type Finding } from "../core/engine/finding";
import { cleanUpLines, totalsByKind } from "./clean-up";
import { colours } from "./colours";
import { listed } from "./figures";
import { fullLines, skippedNotes } from "./finding-lines";
import { banner, cutTo, headed, inertLines, joinSections } from "./layout";
import { mostSeriousFirst } from "./seriousness";
import { cutWarnings, wholeWarnings, type WarningOptions } from "./warnings";

interface TextOptions extends WarningOptions {
  /** What was read: "staged changes". */
  title: Text;
  verbose: boolean;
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

/** One reason for not editing often holds for many findings, so only one of them gives it, by choice one that stops the commit. */
function withReasonsOnce(findings: readonly Finding[]): Finding[] {
  const inTheWayFirst = [...findings.filter(standsInTheWay), ...findings];
  const tellers = new Set([...groupBy(inTheWayFirst, ({ whyNoEdit }) => whyNoEdit?.en).values()].map(([first]) => first));
  return findings.map((finding) => (tellers.has(finding) ? finding : { ...finding, whyNoEdit: undefined }));
}

const isLong = (findings: readonly Finding[], { isBrief, showsAll }: TextOptions): boolean =>
  isBrief === true && !showsAll && findings.length > MAX_LISTED;

function removalLines(findings: readonly Finding[], options: TextOptions): string[] {
  const isSummed = isLong(findings, options) || (options.cleanUp && !options.showsAll && findings.some(({ fixed }) => fixed));
  return isSummed ? totalsByKind(findings, options.lang) : fullLines(findings, options);
}

function readNote({ findings, skipped, read }: Analysis): Text {
  return t(
    `Read ${counted(read.addedLines, "added line")} in ${counted(read.files, "file")}: ${counted(findings.length, "finding")}, ${skipped.length} skipped.`,
    `已读取 ${read.files} 个文件中的 ${read.addedLines} 行新增内容：${findings.length} 项发现，跳过 ${skipped.length} 个。`,
  );
}

function reportLines(analysis: Analysis, options: TextOptions): string[] {
  const { lang, title, verbose, advice, cures, listAll, showsAll, columns, cleanUp, locate } = options;
  const allSkipped = skippedNotes(analysis.skipped, locate);
  const skipped = showsAll
    ? allSkipped
    : cutTo(allSkipped, MAX_SKIPPED, (more) => t(`Skipped ${more} more files.`, `另跳过 ${more} 个文件。`));
  const remarks = (isCut: boolean): string[] =>
    inertLines([...skipped, verbose && readNote(analysis), (isCut || skipped.length < allSkipped.length) && listAll(), ...advice], lang);
  const lastWords = inertLines([...cures, ...analysis.notes], lang);
  if (analysis.findings.length === 0) return [...remarks(false), ...lastWords].map((line) => `deslop: ${line}`);

  const findings = withReasonsOnce(analysis.findings);
  const removed = findings.filter(({ fixed }) => fixed);
  const warnings = findings.filter((finding) => !finding.fixed && !standsInTheWay(finding));
  const unapplied = findings.filter(({ action, fixed }) => action === "fix" && !fixed);
  const blocking = findings.filter(({ action }) => action === "block");
  const totals = listed([
    removed.length > 0 && t(`${removed.length} removed`, `已清除 ${removed.length} 处`),
    warnings.length > 0 && t(counted(warnings.length, "warning"), `${warnings.length} 条警告`),
    unapplied.length > 0 && t(`${unapplied.length} to remove`, `${unapplied.length} 处待清除`),
    blocking.length > 0 && t(`${blocking.length} blocking`, `${blocking.length} 项阻止提交`),
    skipped.length > 0 && t(`${counted(allSkipped.length, "file")} skipped`, `跳过 ${allSkipped.length} 个文件`),
  ]);

  const top = banner(inert(t(`deslop report: ${title.en}`, `deslop 报告：${title.zh}`)[lang]));
  const proof = cleanUp && removed.length > 0 ? inertLines(cleanUpLines(cleanUp), lang) : [];
  const removals = headed(t(`Removed: ${counted(removed.length, "leftover")}`, `已清除：${removed.length} 处残留`)[lang], [
    ...removalLines(removed, options),
    ...proof,
  ]);
  const inTheWay = [
    ...headed(
      t(`To remove: ${counted(unapplied.length, "leftover")}`, `待清除：${unapplied.length} 处残留`)[lang],
      removalLines(unapplied, options),
    ),
    ...headed(
      t(`Stops the commit: ${counted(blocking.length, "finding")}`, `阻止提交：${blocking.length} 项发现`)[lang],
      fullLines(isLong(blocking, options) ? mostSeriousFirst(blocking).slice(0, MAX_LISTED) : blocking, options),
    ),
  ];
  const bottom = (isCut: boolean): string[] => {
    const between = remarks(isCut || isLong(unapplied, options) || isLong(blocking, options));
    const refusal = inTheWay.length > 0 ? [...(between.length > 0 ? [""] : []), ...inTheWay, ""] : [];
    const gap = between.length > 0 || inTheWay.length === 0 ? [""] : [];
    return [...gap, ...between, ...refusal, ...lastWords, colours().bold(t(`Total: ${totals.en}.`, `合计：${totals.zh}。`)[lang])];
  };

  const rowsOf = (lines: readonly string[]): number =>
    sumBy(lines, (line) => (columns ? Math.ceil(widthOf(stripVTControlCharacters(line)) / columns) || 1 : 1));
  // A long list of removals stands above the warnings, so it pushes none off the screen.
  const above = options.isBrief ? [...top, ...removals] : top;
  const rowsLeft = (isCut: boolean): number => Math.max(MIN_WARNING_ROWS, SCREEN_ROWS - rowsOf([...above, ...bottom(isCut)]));
  const whole = wholeWarnings(warnings, options);
  const isCut = !showsAll && rowsOf(whole) > rowsLeft(false);
  return [...top, ...removals, ...(isCut ? cutWarnings(warnings, rowsLeft(true), rowsOf, options) : whole), ...bottom(isCut)];
}

/** Empty when there is nothing to say. */
export const formatText = (analysis: Analysis, options: TextOptions): string => joinSections([reportLines(analysis, options)]);
