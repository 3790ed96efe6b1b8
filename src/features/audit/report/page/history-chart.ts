import { t } from "../../../../base/text";
import { day, whole } from "../../../../report/figures";
import { markup, table, type Markup } from "../../../../report/page/markup";
import { gridLines, percentage, timeScale } from "../../../../report/page/plot";
import type { PastScore } from "../../health";
import { FULL_SCORE } from "../../score";
import { AXIS_NAMES, HISTORY, outOfFull, pastName } from "../wording";

const GRID = [0, 0.25, 0.5, 0.75, 1].map((share) => share * FULL_SCORE);
const NO_HISTORY = t(
  "No past commit was scored: there is none, or the tree is large. --history N scores N of them.",
  "未对过去的提交评分：没有更早的提交，或仓库较大。--history N 可为其中 N 个评分。",
);

export function historyChart(history: readonly PastScore[]): Markup {
  if (history.length === 0) return markup`<p class="soft">${NO_HISTORY}</p>`;
  const [first, last] = [history[0]!, history.at(-1)!];
  const times = history.map(({ time }) => time);
  const { x, dates } = timeScale(Math.min(...times), Math.max(...times));
  const y = (score: number): string => percentage(1 - score / FULL_SCORE);
  const steps = history.slice(1).map(({ time, score }, index) => {
    const before = history[index]!;
    return markup`<line class="step" x1="${x(before.time)}" y1="${y(before.score)}" x2="${x(time)}" y2="${y(score)}"/>`;
  });
  const dots = history.map(
    (past) =>
      markup`<circle class="dot" cx="${x(past.time)}" cy="${y(past.score)}" r="4.5"><title>${pastName(past)}: ${outOfFull(past.score)}</title></circle>\n`,
  );
  const sentence = t(
    `The score went from ${outOfFull(first.score)} on ${day(first.time)} to ${outOfFull(last.score)} now. Every commit is scored under today's config.`,
    `评分从 ${day(first.time)} 的 ${outOfFull(first.score)} 到当前的 ${outOfFull(last.score)}。每个提交都按当前的配置评分。`,
  );
  const columns = [t("Commit", "提交"), t("Lines", "行数"), t("Score", "评分"), ...last.axes.map(({ axis }) => AXIS_NAMES[axis])];
  const rows = history.map((past) => [pastName(past), whole(past.lines), ...[past, ...past.axes].map(({ score }) => outOfFull(score))]);
  const figures = t("The figures behind the chart", "图表背后的数字");

  return markup`<figure class="card">
<figcaption>${sentence}</figcaption>
<div class="plot"><svg role="img" aria-label="${HISTORY}. ${sentence}">${gridLines(GRID, y)}${dates}${steps}${dots}</svg></div>
</figure>
<details class="card past"><summary>${figures}</summary>${table(figures, columns, rows)}</details>`;
}
