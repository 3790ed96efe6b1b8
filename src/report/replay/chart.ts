import { t } from "../../base/text";
import { day, whole } from "../figures";
import { markup, table, type Markup } from "../page/markup";
import { gridLines, percentage, timeScale } from "../page/plot";
import { rateOf, type Period, type ReplaySummary } from "./summary";
import { rate, trendSentence } from "./wording";

export const CHART_TITLE = t("Findings per 1,000 added lines", "每 1,000 行新增内容的发现数");
const COLUMNS = [t("Period", "时段"), t("Commits", "提交"), t("Added lines", "新增行数"), t("Findings", "发现"), t("Per 1,000", "每千行")];
const GRID_STEPS = 4;
/** How many times the upper quartile a period may be before it leaves the scale. */
const WILD = 5;

const datesOf = ({ from, to }: Period): string => (day(from) === day(to) ? day(from) : `${day(from)} – ${day(to)}`);

/** A round step for the grid. A wild period must not flatten the others, so it does not count. */
function gridStep({ periods, trend }: ReplaySummary): number {
  const rates = periods.map(rateOf).sort((a, b) => a - b);
  const ceiling = WILD * rates[Math.floor(0.75 * rates.length)]! || Infinity;
  const least = (Math.max(...rates.filter((value) => value <= ceiling), trend?.start ?? 0, trend?.end ?? 0) || GRID_STEPS) / GRID_STEPS;
  const magnitude = 10 ** Math.floor(Math.log10(least));
  return magnitude * [1, 1.5, 2, 2.5, 5, 10].find((factor) => factor * magnitude >= least)!;
}

function trendLine({ trend }: ReplaySummary, y: (value: number) => string): Markup | undefined {
  if (!trend || (trend.start < 0 && trend.end < 0)) return undefined;
  const crossing = percentage(trend.start / (trend.start - trend.end));
  const [x1, x2] = [trend.start < 0 ? crossing : "0%", trend.end < 0 ? crossing : "100%"];
  return markup`<line class="trend" x1="${x1}" y1="${y(trend.start)}" x2="${x2}" y2="${y(trend.end)}"/>`;
}

export function chart(summary: ReplaySummary): Markup {
  const { periods, trend } = summary;
  const { x, dates } = timeScale(periods[0]!.time, periods.at(-1)!.time);
  const step = gridStep(summary);
  const top = step * GRID_STEPS;
  const y = (value: number): string => percentage(1 - Math.max(0, Math.min(value, top)) / top);
  const isWild = (period: Period): boolean => rateOf(period) > top;

  const grid = gridLines(
    Array.from({ length: GRID_STEPS + 1 }, (_, index) => Number((index * step).toPrecision(3))),
    y,
  );
  const dots = periods.map((period) => {
    const label = `${datesOf(period)}: ${rate(rateOf(period))}`;
    return markup`<circle class="${isWild(period) ? "wild" : "dot"}" cx="${x(period.time)}" cy="${y(rateOf(period))}" r="4.5"><title>${label}</title></circle>\n`;
  });
  const sentence = trendSentence(summary) ?? t("There are too few commits for a trend.", "提交太少，无法给出趋势。");
  const rows = periods.map((period) => [
    datesOf(period),
    whole(period.commits),
    whole(period.addedLines),
    whole(period.findings),
    rate(rateOf(period)),
  ]);
  const figures = t("The figures behind the chart", "图表背后的数字");

  return markup`<figure class="card">
<figcaption>${sentence}</figcaption>
<div class="plot"><svg role="img" aria-label="${CHART_TITLE}. ${sentence}">${grid}${dates}${trendLine(summary, y)}${dots}</svg></div>
<ul class="legend">
<li class="dot">${t("A period of commits", "一个时段的提交")}</li>
${periods.some(isWild) && markup`<li class="wild">${t("Above the scale", "超出刻度")}</li>`}
${trend && markup`<li class="trend">${t("Theil–Sen trend", "Theil–Sen 趋势线")}</li>`}
</ul>
</figure>
<details class="card"><summary>${figures}</summary>${table(figures, COLUMNS, rows)}</details>`;
}
