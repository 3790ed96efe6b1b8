// A replay as one HTML page. It has no script and loads nothing.
import { t, type Lang, type Text } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import { percent, whole } from "../figures";
import { sourceLine } from "../finding-lines";
import { wholePage } from "../page/frame";
import { markup, table, type Markup } from "../page/markup";
import { STYLE } from "../page/style";
import { chart, CHART_TITLE } from "./chart";
import type { ReplaySummary, RuleSummary } from "./summary";
import {
  ACTIONS,
  FILE_COLUMNS,
  gapsOf,
  outcomesOf,
  RULE_COLUMNS,
  ruleCells,
  sampleCount,
  scopeOf,
  silentRules,
  WORST_FILES,
} from "./wording";

const MAX_EDIT_LINES = 20;
const RULES = t("Rules", "规则");

function outcomes(summary: ReplaySummary): Markup {
  const { read } = summary.commits;
  const cards = outcomesOf(summary).map(({ kind, name, count, meaning }) => {
    const detail = t(`${whole(count)} of ${whole(read)} ${meaning.en}`, `${whole(read)} 个提交中有 ${whole(count)} 个${meaning.zh}`);
    return markup`<div class="card ${kind}"><dt>${name}</dt><dd class="share">${percent(count, read)}</dd><dd class="soft">${detail}</dd></div>\n`;
  });
  return markup`<dl class="outcomes">${cards}</dl>`;
}

function ruleTable(found: RuleSummary[], summary: ReplaySummary): Markup {
  const rows = found.map((each) => [
    markup`<code>${each.rule.name}</code><small>${each.rule.summary}</small>`,
    ...ruleCells(each, summary),
  ]);
  const silent = silentRules(summary);
  return markup`<div class="card">${table(RULES, RULE_COLUMNS, rows)}</div>${silent && markup`<p class="soft">${silent}</p>`}`;
}

function fileTable({ worstFiles }: ReplaySummary): Markup {
  const rows = worstFiles.map(({ path, findings, commits }) => [
    markup`<code class="path">${path}</code>`,
    whole(findings),
    whole(commits),
  ]);
  return markup`<div class="card">${table(WORST_FILES, FILE_COLUMNS, rows)}</div>`;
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
<pre translate="no">${source(finding)}</pre><p class="soft">${message}</p></li>\n`;
  });
  return markup`<details class="card"><summary><code>${each.rule.name}</code> <span class="soft">${sampleCount(each)}</span></summary><ul class="samples">${items}</ul></details>\n`;
}

export function formatReplayPage(summary: ReplaySummary, project: string, lang: Lang): string {
  const title = t(`What deslop would have done to ${project}`, `deslop 会对 ${project} 做些什么`)[lang];
  const section = (heading: Text, body: Markup | Markup[]): Markup => markup`<section><h2>${heading}</h2>\n${body}</section>`;
  const found = summary.rules.filter(({ commits }) => commits > 0);
  const sampled = found.filter((each) => each.samples.length > 0);
  const gaps = gapsOf(summary).map((text) => markup`<li>${text}</li>`);
  const body = markup`<p>${scopeOf(summary)}</p>
${summary.commits.read > 0 && outcomes(summary)}
${summary.periods.length > 0 && section(CHART_TITLE, chart(summary))}
${found.length > 0 && section(RULES, ruleTable(found, summary))}
${summary.worstFiles.length > 0 && section(WORST_FILES, fileTable(summary))}
${
  sampled.length > 0 &&
  section(
    t("Samples", "样例"),
    sampled.map((each) => samples(each)),
  )
}
${gaps.length > 0 && section(t("Not read", "未读取的内容"), markup`<ul class="gaps">${gaps}</ul>`)}`;
  return wholePage({ title, lang, style: STYLE }, body);
}
