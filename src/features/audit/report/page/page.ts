// An audit as one HTML page.
import { t, type Lang, type Text } from "../../../../base/text";
import { maskOf } from "../../../../core/engine/masking";
import type { Policy } from "../../../../core/policy/policy";
import { day, many, whole } from "../../../../report/figures";
import { skippedNotes } from "../../../../report/finding-lines";
import { markup, type Content, type Markup } from "../../../../report/page/markup";
import { card, folded, gapList, htmlTable, pathCode, sampleList, soft, wholePage } from "../../../../report/page/parts";
import { chart, GRID_STEPS, type Point } from "../../../../report/page/plot";
import type { Health, PastScore } from "../../health";
import type { Comparison } from "../../ratchet/ratchet";
import { FULL_SCORE } from "../../score";
import { verdictOf, worseFinding } from "../verdict";
import {
  amount,
  AXIS_NAMES,
  axisDetail,
  burdensOf,
  extentSentence,
  findingsByRule,
  gapsOf,
  HISTORY,
  HOTSPOTS,
  outOfFull,
  pastName,
  toneOf,
} from "../wording";
import { copyPairs } from "./copies";
import { findingItem, linkTo, panelsOf, treeMap, type Entry } from "./map";

const MAX_HOTSPOTS = 10;
const MAX_WORSE = 50;
const SAMPLES = 5;
const NO_HISTORY = t(
  "No past commit was scored: there is none, or the tree is large. --history N scores N of them.",
  "未对过去的提交评分：没有更早的提交，或仓库较大。--history N 可为其中 N 个评分。",
);

function scoreCards(health: Health): Markup {
  const points = t(`of ${FULL_SCORE} points`, `/ ${FULL_SCORE} 分`);
  const scoreCard = (name: Text, score: number, detail: Text, kind = ""): Markup =>
    markup`<div class="card ${toneOf(score)} ${kind}"><dt>${name}</dt><dd><span class="share">${score}</span> <small>${points}</small></dd><dd class="soft">${detail}</dd></div>\n`;
  const meaning = t("the geometric mean of the others; higher is better", "其余各项的几何平均，越高越好");
  const axes = health.axes.map((each) => scoreCard(AXIS_NAMES[each.axis], each.score, axisDetail(each, health)));
  return markup`<dl class="outcomes">${scoreCard(t("Score", "评分"), health.score, meaning, "total")}${axes}</dl>`;
}

function baselineCard(comparison: Comparison): Markup {
  const worse = comparison.worse.slice(0, MAX_WORSE).map((each) => findingItem(worseFinding(each)));
  return card([verdictOf(comparison).map((text) => markup`<p>${text}</p>`), sampleList(worse)]);
}

function hotspotTable(health: Health, panels: readonly Entry[]): Content {
  const rows = health.hotspots.slice(0, MAX_HOTSPOTS).map(({ file, commits }) => {
    const link = linkTo(
      panels.find((entry) => entry.file === file),
      pathCode(file.path),
    );
    return [markup`${link}<span class="soft reason">${burdensOf(file)}</span>`, whole(commits)];
  });
  const basis = t(
    `The files that cost most in size, complexity and copies, times their changes in the last ${many(health.commits, "commit")}.`,
    `按文件在规模、复杂度和重复上的扣分，乘以它在最近 ${whole(health.commits)} 个提交中的改动次数排序。`,
  );
  return [soft(basis), card(htmlTable(HOTSPOTS, [t("File", "文件"), t("Commits", "提交")], rows))];
}

function historyChart(history: readonly PastScore[]): Markup {
  if (history.length === 0) return soft(NO_HISTORY);
  const [first, last] = [history[0]!, history.at(-1)!];
  const pointOf = ({ time, score }: PastScore): Point => [time, score];
  return markup`<div class="past">${chart({
    title: HISTORY,
    sentence: t(
      `The score went from ${outOfFull(first.score)} on ${day(first.time)} to ${outOfFull(last.score)} now. Every commit is scored under today's config.`,
      `评分从 ${day(first.time)} 的 ${outOfFull(first.score)} 到当前的 ${outOfFull(last.score)}。每个提交都按当前的配置评分。`,
    ),
    step: FULL_SCORE / GRID_STEPS,
    dots: history.map((past) => ({ at: pointOf(past), label: [pastName(past), ": ", outOfFull(past.score)] })),
    lines: history.slice(1).map((past, before) => ({ kind: "step", from: pointOf(history[before]!), to: pointOf(past) })),
    columns: [t("Commit", "提交"), t("Lines", "行数"), t("Score", "评分"), ...last.axes.map(({ axis }) => AXIS_NAMES[axis])],
    rows: history.map((past) => [pastName(past), whole(past.lines), ...[past, ...past.axes].map(({ score }) => outOfFull(score))]),
  })}</div>`;
}

function ruleSamples(health: Health, policy: Policy): Markup[] {
  return findingsByRule(health).map(([rule, findings]) =>
    folded(
      markup`<code>${rule}</code> <b>${amount(findings.length, "finding")}</b> <span class="soft">${policy.ruleNamed(rule).summary}</span>`,
      sampleList(findings.slice(0, SAMPLES).map(findingItem)),
    ),
  );
}

export function formatAuditPage(health: Health, policy: Policy, subject: string, lang: Lang): string {
  const { files, axes, hotspots, history, comparison, findings, skipped } = health;
  const isScored = files.length > 0 && axes.length > 0;
  const panels = isScored ? panelsOf(health) : [];
  const copies = copyPairs(health, maskOf(policy));
  const gaps = [...gapsOf(health), ...skippedNotes(skipped)];
  return wholePage(
    t(`The health of ${subject}`, `${subject} 的健康状况`),
    markup`<p>${extentSentence(health)}</p>\n${isScored && scoreCards(health)}`,
    [
      comparison && [t("Baseline", "基线"), baselineCard(comparison)],
      hotspots.length > 0 && [HOTSPOTS, hotspotTable(health, panels)],
      isScored && [t("Map", "仓库地图"), treeMap(panels)],
      isScored && [HISTORY, historyChart(history)],
      copies.length > 0 && [t("The largest copies", "最大的重复片段"), copies],
      findings.length > 0 && [t("Findings by rule", "各规则的发现"), ruleSamples(health, policy)],
      gaps.length > 0 && [t("What is missing", "缺失的内容"), gapList(gaps)],
    ],
    lang,
  );
}
