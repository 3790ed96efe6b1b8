// What the text report, the JSON and the page all say.
import { compact, compareStrings, groupBy, sumBy } from "../../../base/collections";
import { t, verbatim, type Text } from "../../../base/text";
import type { AuditFinding } from "../../../core/engine/analyse-tree";
import { day, listed, many, percent, whole } from "../../../report/figures";
import { axisOf, copiesIn, type FileHealth } from "../file-health";
import { CHURN_COMMITS, type Health, type PastScore } from "../health";
import { FULL_SCORE, rateOf, type Axis, type Charge } from "../score";

const MOST_NAMED = 3;
const UNITS = { file: "个文件", line: "行", finding: "项发现", commit: "个提交", "copied line": "行重复代码" };

export const amount = (count: number, unit: keyof typeof UNITS): Text => ({ en: many(count, unit), zh: `${whole(count)} ${UNITS[unit]}` });
export const outOfFull = (score: number): string => `${score}/${FULL_SCORE}`;
export const scoreSentence = ({ score }: Health): Text => t(`Score ${score} of ${FULL_SCORE}.`, `评分 ${score} / ${FULL_SCORE}。`);

export const HOTSPOTS = t("Where to start", "从何处着手");
export const HISTORY = t("Score over history", "历史评分");
export const pastName = ({ commit, time }: PastScore): Text => (commit ? verbatim(`${day(time)} ${commit.slice(0, 9)}`) : t("now", "当前"));

export const AXIS_NAMES: Readonly<Record<Axis, Text>> = {
  leftovers: t("Leftovers", "残留"),
  size: t("Size", "规模"),
  complexity: t("Complexity", "复杂度"),
  clones: t("Clones", "重复代码"),
  prose: t("Repeated prose", "重复文字"),
  deadCode: t("Dead code", "无用代码"),
  cycles: t("Cycles", "循环导入"),
};

const SHARES: Readonly<Record<Exclude<Axis, "leftovers">, (share: string) => Text>> = {
  size: (share) => t(`${share} of the code is past its file's line budget`, `${share} 的代码超出了所在文件的行数预算`),
  complexity: (share) => t(`${share} of all complexity is past the limit`, `${share} 的复杂度超出了上限`),
  clones: (share) => t(`${share} of the code repeats other code`, `${share} 的代码与其他代码重复`),
  prose: (share) => t(`${share} of the documents' words repeat others`, `文档中 ${share} 的文字与别处重复`),
  deadCode: (share) => t(`${share} of the code is unused`, `${share} 的代码无人使用`),
  cycles: (share) => t(`${share} of the files are in an import cycle`, `${share} 的文件处于循环导入之中`),
};

export function axisDetail({ axis, ...charge }: Charge & { axis: Axis }, { findings }: Health): Text {
  if (charge.faults === 0) return charge.opportunities === 0 ? t("nothing to measure", "没有可衡量的内容") : t("none found", "未发现");
  if (axis !== "leftovers") return SHARES[axis](percent(rateOf(charge), 1));
  const count = findings.filter(({ rule }) => axisOf(rule) === axis).length;
  return t(`${many(count, "finding")} of the hook's rules`, `钩子规则的 ${whole(count)} 项发现`);
}

export function extentSentence({ files, lines, findings }: Health): Text {
  const { en, zh } = listed([amount(files.length, "file"), amount(lines, "line"), amount(findings.length, "finding")]);
  return t(`${en}.`, `${zh}。`);
}

/** The complexity of each function that is past the limit. */
export const complexitiesIn = ({ findings }: FileHealth): number[] =>
  findings.filter(({ rule }) => axisOf(rule) === "complexity").map(({ measure }) => measure!);

/** What makes a file hard to change. */
export function burdensOf(file: FileHealth): Text {
  const { lines, copiedLines, findings } = file;
  const complexities = complexitiesIn(file);
  const [count, worst] = [complexities.length, Math.max(...complexities)];
  return listed([
    findings.some(({ rule }) => rule === "file-budget") && amount(lines, "line"),
    count > 0 && t(`${many(count, "complex function")} (complexity up to ${worst})`, `${whole(count)} 个复杂函数（复杂度最高 ${worst}）`),
    copiedLines > 0 && amount(copiedLines, "copied line"),
  ]);
}

/** Among findings of one rule: the larger, the worse. */
export function worstFirst(findings: readonly AuditFinding[], { audit }: Health): AuditFinding[] {
  const weightOf = (finding: AuditFinding): number => {
    if (finding.rule === "file-budget") return audit.extents.get(finding.path)!.lines;
    return finding.faults ?? sumBy(copiesIn(finding), ({ line, endLine }) => endLine - line + 1);
  };
  return findings.toSorted((a, b) => Number(a.certainty !== "high") - Number(b.certainty !== "high") || weightOf(b) - weightOf(a));
}

/** The busiest rule first, and each rule's worst finding first. */
export function findingsByRule(health: Health): [rule: string, findings: AuditFinding[]][] {
  return [...groupBy(worstFirst(health.findings, health), ({ rule }) => rule)].sort(
    ([first, a], [second, b]) => b.length - a.length || compareStrings(first, second),
  );
}

export function someOf(names: readonly string[]): string {
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])].join(", ");
}

/** The least score of each colour. */
export const TONES = { good: 800, fair: 600, poor: 0 } as const;
export const toneOf = (score: number): keyof typeof TONES => (score >= TONES.good ? "good" : score >= TONES.fair ? "fair" : "poor");

/** What an audit could not know, apart from the skipped files. */
export function gapsOf({ files, commits, isShallow, unparsed, audit }: Health): Text[] {
  const { missing } = audit.tree;
  const places = someOf(unparsed.map(({ path, line }) => `${path}:${line}`));
  return compact([
    files.length === 0 &&
      t(
        'There is no tracked file that deslop reads, so the score says nothing. "git add" makes a file tracked.',
        '没有 deslop 会读取的已跟踪文件，因此评分没有意义。"git add" 可让文件被跟踪。',
      ),
    commits === 0 && t("There are no commits yet, so there is no churn and no history.", "还没有任何提交，因此没有改动频率和历史。"),
    isShallow &&
      commits < CHURN_COMMITS &&
      t(
        `This clone is shallow, so hotspots and history rest on ${many(commits, "commit")}. The score and the baseline do not depend on that. "git fetch --unshallow" gets the rest.`,
        `这是浅克隆，热点和历史仅基于 ${whole(commits)} 个提交。评分和基线不受影响。"git fetch --unshallow" 可获取其余历史。`,
      ),
    unparsed.length > 0 &&
      t(
        `Could not fully parse ${many(unparsed.length, "file")} (${places}), so functions and names there may be missed.`,
        `有 ${whole(unparsed.length)} 个文件无法完整解析（${places}），其中的函数和名称可能被遗漏。`,
      ),
    missing.length > 0 &&
      t(
        `Did not read ${many(missing.length, "tracked file")} that the disk lacks (${someOf(missing)}).`,
        `有 ${whole(missing.length)} 个已跟踪的文件不在磁盘上，未被读取（${someOf(missing)}）。`,
      ),
    ...audit.notes,
  ]);
}
