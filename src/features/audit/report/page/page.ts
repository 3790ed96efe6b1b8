// An audit as one HTML page.
import { t, type Lang, type Text } from "../../../../base/text";
import { maskOf } from "../../../../core/engine/masking";
import type { Policy } from "../../../../core/policy/policy";
import { many, whole } from "../../../../report/figures";
import { wholePage } from "../../../../report/page/frame";
import { markup, table, type Markup } from "../../../../report/page/markup";
import { skippedNote } from "../../../../report/text";
import type { Health } from "../../health";
import type { Comparison } from "../../ratchet/ratchet";
import { FULL_SCORE } from "../../score";
import { gapsOf } from "../gaps";
import { verdictOf, worseFinding } from "../verdict";
import { amount, AXIS_NAMES, axisDetail, burdensOf, extentSentence, findingsByRule, HISTORY, HOTSPOTS, toneOf } from "../wording";
import { copyPairs } from "./copies";
import { historyChart } from "./history-chart";
import { findingItem, linkTo, panelsOf, treeMap, type Entry } from "./map";
import { AUDIT_STYLE } from "./style";

const MAX_HOTSPOTS = 10;
const MAX_WORSE = 50;
const SAMPLES = 5;

function scoreCards(health: Health): Markup {
  const points = t(`of ${FULL_SCORE} points`, `/ ${FULL_SCORE} 分`);
  const card = (name: Text, score: number, detail: Text, kind = ""): Markup =>
    markup`<div class="card ${toneOf(score)} ${kind}"><dt>${name}</dt><dd><span class="share">${score}</span> <small>${points}</small></dd><dd class="soft">${detail}</dd></div>\n`;
  const meaning = t("the geometric mean of the others; higher is better", "其余各项的几何平均，越高越好");
  const axes = health.axes.map((each) => card(AXIS_NAMES[each.axis], each.score, axisDetail(each, health)));
  return markup`<dl class="outcomes">${card(t("Score", "评分"), health.score, meaning, "total")}${axes}</dl>`;
}

function baselineCard(comparison: Comparison): Markup {
  const worse = comparison.worse.slice(0, MAX_WORSE).map((each) => findingItem(worseFinding(each)));
  return markup`<div class="card">${verdictOf(comparison).map((text) => markup`<p>${text}</p>`)}<ul class="samples">${worse}</ul></div>`;
}

function hotspotTable(health: Health, panels: readonly Entry[]): Markup {
  const rows = health.hotspots.slice(0, MAX_HOTSPOTS).map(({ file, commits }) => {
    const link = linkTo(
      panels.find((entry) => entry.file === file),
      markup`<code class="path">${file.path}</code>`,
    );
    return [markup`${link}<span class="soft reason">${burdensOf(file)}</span>`, whole(commits)];
  });
  const basis = t(
    `The files that cost most in size, complexity and copies, times their changes in the last ${many(health.commits, "commit")}.`,
    `按文件在规模、复杂度和重复上的扣分，乘以它在最近 ${whole(health.commits)} 个提交中的改动次数排序。`,
  );
  return markup`<p class="soft">${basis}</p><div class="card">${table(HOTSPOTS, [t("File", "文件"), t("Commits", "提交")], rows)}</div>`;
}

function ruleSamples(health: Health, policy: Policy): Markup[] {
  return findingsByRule(health).map(([rule, findings]) => {
    const items = findings.slice(0, SAMPLES).map((finding) => findingItem(finding));
    return markup`<details class="card"><summary><code>${rule}</code> <b>${amount(findings.length, "finding")}</b> <span class="soft">${policy.ruleNamed(rule).summary}</span></summary><ul class="samples">${items}</ul></details>\n`;
  });
}

export function formatAuditPage(health: Health, policy: Policy, subject: string, lang: Lang): string {
  const { files, axes, hotspots, history, comparison, findings, skipped } = health;
  const title = t(`The health of ${subject}`, `${subject} 的健康状况`)[lang];
  const section = (heading: Text, body: Markup | Markup[]): Markup => markup`<section><h2>${heading}</h2>\n${body}</section>\n`;
  const isScored = files.length > 0 && axes.length > 0;
  const panels = isScored ? panelsOf(health) : [];
  const copies = copyPairs(health, maskOf(policy));
  const gaps = [...gapsOf(health), ...skipped.map(({ path, reason }) => skippedNote(path, reason))].map((text) => markup`<li>${text}</li>`);
  const parts = [
    markup`<p>${extentSentence(health)}</p>\n`,
    isScored && scoreCards(health),
    comparison && section(t("Baseline", "基线"), baselineCard(comparison)),
    hotspots.length > 0 && section(HOTSPOTS, hotspotTable(health, panels)),
    isScored && section(t("Map", "仓库地图"), treeMap(panels)),
    isScored && section(HISTORY, historyChart(history)),
    copies.length > 0 && section(t("The largest copies", "最大的重复片段"), copies),
    findings.length > 0 && section(t("Findings by rule", "各规则的发现"), ruleSamples(health, policy)),
    gaps.length > 0 && section(t("What is missing", "缺失的内容"), markup`<ul class="gaps">${gaps}</ul>`),
  ];
  return wholePage({ title, lang, style: AUDIT_STYLE }, markup`${parts}`);
}
