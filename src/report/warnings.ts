// Warnings by rule, the worst first, cut to the rows that are left of a screen.
import { compareStrings, groupBy, sumBy } from "../base/collections";
import { inert } from "../base/terminal-text";
import { counted, excerpt, t } from "../base/text";
import type { Finding } from "../core/engine/finding";
import type { Rule } from "../core/rules/rule";
import { colours } from "./colours";
import { adviceLines, fullLines, headlineOf, type LineOptions } from "./finding-lines";
import { doubtOf } from "./seriousness";

export interface WarningOptions extends LineOptions {
  rules: readonly Rule[];
}

interface Group {
  rule: string;
  findings: Finding[];
  mayBeBug: boolean;
}

/** More of one kind of clutter tell the reader nothing new. */
const MAX_SHOWN_OF_CLUTTER = 5;
/** This many of each likely bug are shown before any clutter is. */
const BUGS_SHOWN_FIRST = 3;
const BRIEF_WIDTH = 60;

const leastDoubt = ({ findings }: Group): number => findings.reduce((least, finding) => Math.min(least, doubtOf(finding)), Infinity);

/** Among equals the rarer rule comes first, so that one finding is not buried under fifty. */
function groupsOf(warnings: readonly Finding[], rules: readonly Rule[]): Group[] {
  const grave = new Set(rules.filter(({ mayBeBug }) => mayBeBug).map(({ name }) => name));
  return [...groupBy(warnings, ({ rule }) => rule)]
    .map(([rule, findings]) => ({ rule, findings, mayBeBug: grave.has(rule) }))
    .sort(
      (a, b) =>
        Number(b.mayBeBug) - Number(a.mayBeBug) ||
        leastDoubt(a) - leastDoubt(b) ||
        a.findings.length - b.findings.length ||
        compareStrings(a.rule, b.rule),
    );
}

function groupHeading({ rule, findings }: Group, shown: number, { lang }: LineOptions): string {
  const count = t(`Worth a look: ${rule}, ${counted(findings.length, "warning")}`, `值得一看：${rule}，${findings.length} 条警告`);
  const cut = shown > 0 && shown < findings.length ? t(`, ${shown} shown`, `，显示 ${shown} 条`)[lang] : "";
  return colours().bold(inert(count[lang]) + cut);
}

/** One line for each finding, and for the first what to do. Another has its own message there, or else its text. */
function briefLines(group: Group, shown: number, options: LineOptions): string[] {
  const { lang } = options;
  const entries = group.findings.slice(0, shown).flatMap((finding, index) => {
    const hasOwnMessage = finding.message[lang] !== group.findings[0]!.message[lang];
    const text = excerpt(finding.text, BRIEF_WIDTH);
    const detail = hasOwnMessage ? excerpt(finding.message[lang], 2 * BRIEF_WIDTH) : text && `| ${text}`;
    const line = headlineOf(finding, options) + (detail && `  ${colours().dim(inert(detail))}`);
    return index === 0 ? [line, ...adviceLines(finding, lang)] : [line];
  });
  return [groupHeading(group, shown, options), ...entries];
}

function restLine(groups: readonly Group[], { lang }: LineOptions): string[] {
  const count = sumBy(groups, ({ findings }) => findings.length);
  const words = t(
    `… and ${counted(count, "warning")} of ${counted(groups.length, "other rule")}`,
    `……另有 ${groups.length} 条规则的 ${count} 条警告`,
  );
  return groups.length > 0 ? [words[lang]] : [];
}

/** Every rule gets its count, as far as half of the rows go. Then the rules take turns to show one more finding. */
export function cutWarnings(
  warnings: readonly Finding[],
  rows: number,
  rowsOf: (lines: string[]) => number,
  options: WarningOptions,
): string[] {
  const groups = groupsOf(warnings, options.rules);
  const listed = groups.slice(0, rows >> 1);
  const rest = restLine(groups.slice(listed.length), options);
  const shown = new Map(listed.map((group) => [group, 0]));
  const lines = (): string[] => [...listed.flatMap((group) => briefLines(group, shown.get(group)!, options)), ...rest];
  const showOneMore = (group: Group): boolean => {
    const count = shown.get(group)!;
    if (count === group.findings.length || (count === MAX_SHOWN_OF_CLUTTER && !group.mayBeBug)) return false;
    shown.set(group, count + 1);
    if (rowsOf(lines()) <= rows) return true;
    shown.set(group, count);
    return false;
  };
  for (let turn = 0; turn < BUGS_SHOWN_FIRST; turn++) listed.filter(({ mayBeBug }) => mayBeBug).forEach(showOneMore);
  for (let growing = listed; growing.length > 0;) growing = growing.filter(showOneMore);
  return lines();
}

export function wholeWarnings(warnings: readonly Finding[], options: WarningOptions): string[] {
  return groupsOf(warnings, options.rules).flatMap((group) => [
    groupHeading(group, group.findings.length, options),
    ...fullLines(group.findings, options),
  ]);
}
