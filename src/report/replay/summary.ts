// What a replay found. The text and the page show this, and programs get it as JSON.
import type { Text } from "../../base/text";
import type { Skipped } from "../../core/change/change";
import type { Finding } from "../../core/engine/finding";
import type { Rule } from "../../core/rules/rule";
import { day } from "../figures";
import { toJsonFinding } from "../json";

export type ActionCounts = Record<Finding["action"], number>;

export interface RuleSummary {
  rule: Rule;
  findings: ActionCounts;
  /** How many commits have a finding of this rule. */
  commits: number;
  /** Oldest first. */
  samples: Finding[];
}

export interface FileSummary {
  path: string;
  findings: number;
  commits: number;
}

/** Commits that are neighbours in time. Times are seconds since 1970. */
export interface Period {
  from: number;
  to: number;
  /** The time of its middle commit. */
  time: number;
  commits: number;
  addedLines: number;
  /** In files. A message adds no lines. */
  findings: number;
}

/** A straight line of findings for each 1,000 added lines, by its values at the first and the last period. */
export interface Trend {
  start: number;
  end: number;
}

export interface ReplaySummary {
  range: string;
  preset: string;
  /** One commit can be edited, blocked and warned at once. */
  commits: { read: number; edited: number; blocked: number; warned: number; clean: number };
  addedLines: number;
  findings: ActionCounts;
  /** Every rule that ran, those with the most findings first. */
  rules: RuleSummary[];
  worstFiles: FileSummary[];
  periods: Period[];
  trend?: Trend;
  unreadable: { commit: string; reason: Text }[];
  skipped: Skipped[];
  notes: Text[];
}

export const totalOf = ({ fix, block, warn }: ActionCounts): number => fix + block + warn;
export const rateOf = ({ findings, addedLines }: Pick<Period, "findings" | "addedLines">): number => (1000 * findings) / addedLines;

const rounded = (value: number): number => Number(value.toFixed(4));

/** A replay as programs get it. Nothing in it is translated, and nothing depends on when or where it ran. */
export function toReplayJson(summary: ReplaySummary): object {
  const { range, preset, commits, addedLines, findings, rules, worstFiles, periods, trend, unreadable, skipped, notes } = summary;
  const share = (count: number): number => (commits.read === 0 ? 0 : rounded(count / commits.read));
  return {
    version: 1,
    range,
    preset,
    commits: { ...commits, unreadable: unreadable.length },
    shares: { edited: share(commits.edited), blocked: share(commits.blocked), warned: share(commits.warned), clean: share(commits.clean) },
    addedLines,
    findings,
    rules: rules.map(({ rule, samples, ...counts }) => ({
      rule: rule.name,
      phase: rule.phase,
      ...counts,
      samples: samples.map(toJsonFinding),
    })),
    worstFiles,
    periods: periods.map((period) => {
      const { from, to, commits, addedLines, findings } = period;
      return { from: day(from), to: day(to), commits, addedLines, findings, rate: rounded(rateOf(period)) };
    }),
    trend: trend
      ? { from: day(periods[0]!.time), to: day(periods.at(-1)!.time), start: rounded(trend.start), end: rounded(trend.end) }
      : null,
    unreadable: unreadable.map(({ commit, reason }) => ({ commit, reason: reason.en })),
    skipped: skipped.map(({ path, reason }) => ({ path, reason: reason.en })),
    notes: notes.map(({ en }) => en),
  };
}
