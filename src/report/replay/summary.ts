// What a replay found. The text, the JSON and the page all show this.
import type { Text } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import type { Rule } from "../../core/rules/rule";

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
  skipped: { path: string; reason: Text }[];
  notes: Text[];
}

export const totalOf = ({ fix, block, warn }: ActionCounts): number => fix + block + warn;
export const rateOf = ({ findings, addedLines }: Pick<Period, "findings" | "addedLines">): number => (1000 * findings) / addedLines;
