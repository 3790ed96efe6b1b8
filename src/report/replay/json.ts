import { toJsonFinding } from "../json";
import { rateOf, type ReplaySummary } from "./summary";
import { day } from "../figures";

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
