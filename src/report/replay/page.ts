// A replay as one HTML page. It has no script and loads nothing.
import { t, type Lang } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import { day, percent, whole } from "../figures";
import { sourceLine } from "../finding-lines";
import { markup, type Markup } from "../page/markup";
import { card, folded, gapList, htmlTable, pathCode, sampleList, soft, wholePage } from "../page/parts";
import { chart, GRID_STEPS, type Chart } from "../page/plot";
import { rateOf, type Period, type ReplaySummary, type RuleSummary } from "./summary";
import {
  ACTIONS,
  FILE_COLUMNS,
  gapsOf,
  outcomesOf,
  rate,
  RULE_COLUMNS,
  ruleCells,
  sampleCount,
  scopeOf,
  silentRules,
  trendSentence,
  WORST_FILES,
} from "./wording";

const MAX_EDIT_LINES = 20;
const RULES = t("Rules", "规则");
const CHART_TITLE = t("Findings per 1,000 added lines", "每 1,000 行新增内容的发现数");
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

/** The part of the trend that is not below zero. */
function trendLine({ trend, periods }: ReplaySummary): Chart["lines"] {
  if (!trend || (trend.start < 0 && trend.end < 0)) return [];
  const [{ start, end }, first, last] = [trend, periods[0]!.time, periods.at(-1)!.time];
  const crossing = first + ((last - first) * start) / (start - end);
  return [{ kind: "trend", from: [start < 0 ? crossing : first, start], to: [end < 0 ? crossing : last, end] }];
}

function trendChart(summary: ReplaySummary): Markup {
  const { periods, trend } = summary;
  const step = gridStep(summary);
  return chart({
    title: CHART_TITLE,
    sentence: trendSentence(summary) ?? t("There are too few commits for a trend.", "提交太少，无法给出趋势。"),
    step,
    dots: periods.map((period) => ({ at: [period.time, rateOf(period)], label: `${datesOf(period)}: ${rate(rateOf(period))}` })),
    lines: trendLine(summary),
    legend: markup`<ul class="legend">
<li class="dot">${t("A period of commits", "一个时段的提交")}</li>
${periods.some((period) => rateOf(period) > step * GRID_STEPS) && markup`<li class="wild">${t("Above the scale", "超出刻度")}</li>`}
${trend && markup`<li class="trend">${t("Theil–Sen trend", "Theil–Sen 趋势线")}</li>`}
</ul>`,
    columns: [t("Period", "时段"), t("Commits", "提交"), t("Added lines", "新增行数"), t("Findings", "发现"), t("Per 1,000", "每千行")],
    rows: periods.map((period) => [
      datesOf(period),
      ...[period.commits, period.addedLines, period.findings].map(whole),
      rate(rateOf(period)),
    ]),
  });
}

function outcomes(summary: ReplaySummary): Markup {
  const { read } = summary.commits;
  const cards = outcomesOf(summary).map(({ kind, name, count, meaning }) => {
    const detail = t(`${whole(count)} of ${whole(read)} ${meaning.en}`, `${whole(read)} 个提交中有 ${whole(count)} 个${meaning.zh}`);
    return markup`<div class="card ${kind}"><dt>${name}</dt><dd class="share">${percent(count, read)}</dd><dd class="soft">${detail}</dd></div>\n`;
  });
  return markup`<dl class="outcomes">${cards}</dl>`;
}

function source({ edit, text }: Finding): Markup {
  if (!edit) return markup`${sourceLine(text.trim())}`;
  const lines = [
    ...edit.removed.map((line) => markup`<del>- ${sourceLine(line)}</del>`),
    ...edit.inserted.map((line) => markup`<ins>+ ${sourceLine(line)}</ins>`),
  ];
  return markup`${lines.slice(0, MAX_EDIT_LINES)}${lines.length > MAX_EDIT_LINES && "…"}`;
}

function samples(each: RuleSummary): Markup {
  const items = each.samples.map((finding) => {
    const { action, path, line, commit = "", message } = finding;
    return markup`<li><p><span class="action ${action}">${ACTIONS[action]}</span> <code>${path}:${line}</code> <code class="soft">${commit.slice(0, 9)}</code></p>
<pre translate="no">${source(finding)}</pre>${soft(message)}</li>\n`;
  });
  return folded(markup`<code>${each.rule.name}</code> <span class="soft">${sampleCount(each)}</span>`, sampleList(items));
}

export function formatReplayPage(summary: ReplaySummary, project: string, lang: Lang): string {
  const { commits, periods, rules, worstFiles } = summary;
  const found = rules.filter((each) => each.commits > 0);
  const ruleRows = found.map((each) => [
    markup`<code>${each.rule.name}</code><small>${each.rule.summary}</small>`,
    ...ruleCells(each, summary),
  ]);
  const fileRows = worstFiles.map((file) => [pathCode(file.path), whole(file.findings), whole(file.commits)]);
  const sampled = found.filter((each) => each.samples.length > 0);
  const [silent, gaps] = [silentRules(summary), gapsOf(summary)];
  return wholePage(
    t(`What deslop would have done to ${project}`, `deslop 会对 ${project} 做些什么`),
    markup`<p>${scopeOf(summary)}</p>\n${commits.read > 0 && outcomes(summary)}`,
    [
      periods.length > 0 && [CHART_TITLE, trendChart(summary)],
      found.length > 0 && [RULES, [card(htmlTable(RULES, RULE_COLUMNS, ruleRows)), silent && soft(silent)]],
      fileRows.length > 0 && [WORST_FILES, card(htmlTable(WORST_FILES, FILE_COLUMNS, fileRows))],
      sampled.length > 0 && [t("Samples", "样例"), sampled.map(samples)],
      gaps.length > 0 && [t("Not read", "未读取的内容"), gapList(gaps)],
    ],
    lang,
  );
}
