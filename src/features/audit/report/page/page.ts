// An audit as one HTML page.
import { t, type Lang, type Text } from "../../../../base/text";
import { maskOf } from "../../../../core/engine/masking";
import type { Policy } from "../../../../core/policy/policy";
import { whole } from "../../../../report/figures";
import { wholePage } from "../../../../report/page/frame";
import { markup, table, type Markup } from "../../../../report/page/markup";
import { skippedNote } from "../../../../report/text";
import type { Health } from "../../health";
import type { Comparison } from "../../ratchet/ratchet";
import { FULL_SCORE } from "../../score";
import { gapsOf } from "../gaps";
import { verdictOf, worseFinding } from "../verdict";
import { AXIS_NAMES, axisDetail, burdensOf, extentSentence, findingsByRule, HISTORY, hotspotBasis, HOTSPOTS, toneOf } from "../wording";
import { copyPairs } from "./copies";
import { historyChart } from "./history-chart";
import { findingItem, linkTo, treeMap } from "./map";
import { panelsOf, type Place } from "./places";
import { AUDIT_STYLE } from "./style";

const MAX_HOTSPOTS = 10;
const MAX_WORSE = 50;
const SAMPLES = 5;

function scoreCards(health: Health, lang: Lang): Markup {
  const card = (name: Text, score: number, detail: Text, kind = ""): Markup =>
    markup`<div class="card ${toneOf(score)} ${kind}"><dt>${name[lang]}</dt><dd class="share">${score}</dd><dd class="soft">${detail[lang]}</dd></div>\n`;
  const meaning = t(`of ${FULL_SCORE}, the geometric mean of the axes`, `满分 ${FULL_SCORE}，为各维度的几何平均`);
  const axes = health.axes.map((each) => card(AXIS_NAMES[each.axis], each.score, axisDetail(each, health)));
  return markup`<dl class="outcomes">${card(t("Score", "评分"), health.score, meaning, "total")}${axes}</dl>`;
}

function baselineCard(comparison: Comparison, lang: Lang): Markup {
  const worse = comparison.worse.slice(0, MAX_WORSE).map((each) => findingItem(worseFinding(each), lang));
  return markup`<div class="card">${verdictOf(comparison).map((text) => markup`<p>${text[lang]}</p>`)}<ul class="samples">${worse}</ul></div>`;
}

function hotspotTable(health: Health, panels: readonly Place[], lang: Lang): Markup {
  const rows = health.hotspots.slice(0, MAX_HOTSPOTS).map(({ file, commits }) => {
    const link = linkTo(
      panels.find((place) => place.file === file),
      markup`<code class="path">${file.path}</code>`,
    );
    return [markup`${link}<span class="soft reason">${burdensOf(file)[lang]}</span>`, whole(commits)];
  });
  const columns = [t("File", "文件"), t("Commits", "提交")].map((name) => name[lang]);
  return markup`<p class="soft">${hotspotBasis(health)[lang]}</p><div class="card">${table(HOTSPOTS[lang], columns, rows)}</div>`;
}

function ruleSamples(health: Health, policy: Policy, lang: Lang): Markup[] {
  return findingsByRule(health).map(([rule, findings]) => {
    const items = findings.slice(0, SAMPLES).map((finding) => findingItem(finding, lang));
    return markup`<details class="card"><summary><code>${rule}</code> <b>${whole(findings.length)}</b> <span class="soft">${policy.ruleNamed(rule).summary[lang]}</span></summary><ul class="samples">${items}</ul></details>\n`;
  });
}

export function formatAuditPage(health: Health, policy: Policy, subject: string, lang: Lang): string {
  const { files, axes, hotspots, history, comparison, findings, skipped } = health;
  const title = t(`The health of ${subject}`, `${subject} 的健康状况`)[lang];
  const section = (heading: Text, body: Markup | Markup[]): Markup => markup`<section><h2>${heading[lang]}</h2>\n${body}</section>\n`;
  const isScored = files.length > 0 && axes.length > 0;
  const panels = isScored
    ? panelsOf(
        files,
        axes.map(({ axis }) => axis),
      )
    : [];
  const copies = copyPairs(health, maskOf(policy), lang);
  const gaps = [...gapsOf(health), ...skipped.map(({ path, reason }) => skippedNote(path, reason))].map(
    (text) => markup`<li>${text[lang]}</li>`,
  );
  const parts = [
    markup`<p>${extentSentence(health)[lang]}</p>\n`,
    isScored && scoreCards(health, lang),
    comparison && section(t("Baseline", "基线"), baselineCard(comparison, lang)),
    hotspots.length > 0 && section(HOTSPOTS, hotspotTable(health, panels, lang)),
    isScored && section(t("Map", "仓库地图"), treeMap(panels, lang)),
    isScored && section(HISTORY, historyChart(history, lang)),
    copies.length > 0 && section(t("The largest copies", "最大的重复片段"), copies),
    findings.length > 0 && section(t("Findings by rule", "各规则的发现"), ruleSamples(health, policy, lang)),
    gaps.length > 0 && section(t("What is missing", "缺失的内容"), markup`<ul class="gaps">${gaps}</ul>`),
  ];
  return wholePage({ title, lang, style: AUDIT_STYLE }, markup`${parts}`);
}
