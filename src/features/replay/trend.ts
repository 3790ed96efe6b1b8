// Findings for each 1,000 added lines, over time.
import { sumBy } from "../../base/collections";
import { rateOf, type Period, type Trend } from "../../report/replay/summary";

export type Reading = Pick<Period, "time" | "addedLines" | "findings">;

const FEWEST_PERIODS = 8;
/** The trend compares every pair of periods, so this bounds its cost. */
const MOST_PERIODS = 60;
/** With fewer, one wild period is in half of the pairs. */
const FEWEST_FOR_A_TREND = 5;

/** Most single commits have no finding, and their median would always be zero. So they are pooled, in equal numbers. */
export function toPeriods(readings: readonly Reading[]): Period[] {
  const sorted = readings.filter(({ addedLines }) => addedLines > 0).sort((a, b) => a.time - b.time);
  const count = Math.min(sorted.length, MOST_PERIODS, Math.max(FEWEST_PERIODS, Math.round(Math.sqrt(sorted.length))));
  const edge = (index: number): number => Math.floor((index * sorted.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const own = sorted.slice(edge(index), edge(index + 1));

    return {
      from: own[0]!.time,
      to: own.at(-1)!.time,
      time: own[own.length >> 1]!.time,
      commits: own.length,
      addedLines: sumBy(own, ({ addedLines }) => addedLines),
      findings: sumBy(own, ({ findings }) => findings),
    };
  });
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** The Theil–Sen line: its slope is the median of the slopes between all pairs of periods. */
export function trendOf(periods: readonly Period[]): Trend | undefined {
  if (new Set(periods.map(({ time }) => time)).size < FEWEST_FOR_A_TREND) return undefined;
  const points = periods.map((period) => ({ x: period.time - periods[0]!.time, y: rateOf(period) }));
  const slope = median(points.flatMap((a) => points.filter((b) => b.x > a.x).map((b) => (b.y - a.y) / (b.x - a.x))));
  const start = median(points.map(({ x, y }) => y - slope * x));
  return { start, end: start + slope * points.at(-1)!.x };
}
