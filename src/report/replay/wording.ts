// What the text report and the page both say.
import { t, type Text } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import { day, many, percent, whole } from "../figures";
import { skippedNotes } from "../finding-lines";
import { cutTo } from "../layout";
import { totalOf, type ReplaySummary, type RuleSummary } from "./summary";

const MOST_NAMED = 20;

export const RULE_COLUMNS = [t("Rule", "规则"), t("Commits", "提交"), t("Fixes", "修复"), t("Blocks", "阻止"), t("Warnings", "警告")];
export const FILE_COLUMNS = [t("File", "文件"), t("Findings", "发现"), t("Commits", "提交")];
export const WORST_FILES = t("Files with the most findings", "发现最多的文件");
export const ACTIONS: Readonly<Record<Finding["action"], Text>> = {
  fix: t("fix", "修复"),
  block: t("block", "阻止"),
  warn: t("warn", "警告"),
};

export const rate = (value: number): string => Math.max(0, value).toFixed(value > 0 && value < 1 ? 2 : 1);
export function scopeOf({ range, preset, commits: { read }, addedLines, findings }: ReplaySummary): Text {
  return t(
    `${many(read, "commit")} of ${range}, ${many(addedLines, "added line")}, ${many(totalOf(findings), "finding")} under the ${preset} preset.`,
    `${range} 的 ${whole(read)} 个提交，新增 ${whole(addedLines)} 行，${preset} 预设下共 ${whole(totalOf(findings))} 项发现。`,
  );
}

export function outcomesOf({ commits }: ReplaySummary): { kind: Finding["action"] | "clean"; name: Text; count: number; meaning: Text }[] {
  return [
    {
      kind: "fix",
      name: t("Edited", "被修改"),
      count: commits.edited,
      meaning: t("would have had a leftover removed", "会被自动清除残留"),
    },
    { kind: "block", name: t("Blocked", "被阻止"), count: commits.blocked, meaning: t("would have been stopped", "会被拦下") },
    { kind: "warn", name: t("Warned", "被警告"), count: commits.warned, meaning: t("would have drawn a warning", "会收到警告") },
    { kind: "clean", name: t("Clean", "无发现"), count: commits.clean, meaning: t("would have passed in silence", "会静默通过") },
  ];
}

export function ruleCells({ commits, findings }: RuleSummary, summary: ReplaySummary): string[] {
  return [
    `${whole(commits)} (${percent(commits, summary.commits.read)})`,
    whole(findings.fix),
    whole(findings.block),
    whole(findings.warn),
  ];
}

export function silentRules({ rules }: ReplaySummary): Text | undefined {
  const names = rules.filter(({ commits }) => commits === 0).map(({ rule }) => rule.name);
  return names.length === 0 ? undefined : t(`No findings: ${names.join(", ")}.`, `没有发现的规则：${names.join("、")}。`);
}

export function sampleCount({ samples, findings }: RuleSummary): Text {
  return t(`${whole(samples.length)} of ${whole(totalOf(findings))}`, `${whole(totalOf(findings))} 项中的 ${whole(samples.length)} 项`);
}

export function trendSentence({ trend, periods }: ReplaySummary): Text | undefined {
  if (!trend) return undefined;
  const [start, end, from, to] = [rate(trend.start), rate(trend.end), day(periods[0]!.time), day(periods.at(-1)!.time)];
  if (start === end)
    return t(
      `The trend is level at ${start} findings per 1,000 added lines, from ${from} to ${to}.`,
      `从 ${from} 到 ${to}，趋势持平于每 1,000 行新增 ${start} 项发现。`,
    );
  const [en, zh] = trend.end > trend.start ? ["rises", "升至"] : ["falls", "降至"];
  return t(
    `The trend ${en} from ${start} to ${end} findings per 1,000 added lines, between ${from} and ${to}.`,
    `从 ${from} 到 ${to}，趋势由每 1,000 行新增 ${start} 项发现${zh} ${end} 项。`,
  );
}

const firstOf = (texts: Text[]): Text[] =>
  cutTo(texts, MOST_NAMED, (more) =>
    t(`… and ${whole(more)} more, which --format json lists.`, `……另有 ${whole(more)} 项，可用 --format json 列出。`),
  );

/** What the figures leave out. */
export function gapsOf({ unreadable, skipped, notes }: ReplaySummary): Text[] {
  const count = unreadable.length;
  const total = t(
    `${many(count, "commit")} could not be read, and ${count === 1 ? "is" : "are"} in no figure.`,
    `${whole(count)} 个提交无法读取，未计入任何数字。`,
  );
  return [
    ...(count > 0 ? [total] : []),
    ...firstOf(
      unreadable.map(({ commit, reason }) =>
        t(`Cannot read ${commit.slice(0, 9)}: ${reason.en}.`, `无法读取 ${commit.slice(0, 9)}：${reason.zh}。`),
      ),
    ),
    ...firstOf(skippedNotes(skipped)),
    ...firstOf(notes),
  ];
}
