// An audit for a terminal: the score, where to start, the findings, and last, next to the prompt, what got worse.
import { inert, widthOf } from "../../../base/terminal-text";
import { t, type Text } from "../../../base/text";
import { colours } from "../../../report/colours";
import { day, many, whole } from "../../../report/figures";
import { fullLines, placeOf, type LineOptions } from "../../../report/finding-lines";
import { mostSeriousFirst } from "../../../report/seriousness";
import { skippedNote } from "../../../report/text";
import { headedTable, table } from "../../../report/text-table";
import type { Health } from "../health";
import { FULL_SCORE } from "../score";
import { gapsOf } from "./gaps";
import { verdictOf, worseFinding } from "./verdict";
import { AXIS_NAMES, axisDetail, burdensOf, extentSentence, findingsByRule, HISTORY, HOTSPOTS, toneOf, TODAY, worstFirst } from "./wording";

export interface AuditTextOptions extends LineOptions {
  /** What was asked for, if it is not the whole tree under every rule. The report then lists findings, where it would count them. */
  narrowing?: Text;
}

const BAR_CELLS = 20;
const MAX_HOTSPOTS = 5;
const MAX_RULES = 10;
const MAX_FINDINGS = 10;
const MAX_WORSE = 20;
const MAX_SKIPPED = 3;

function cut<Item>(items: readonly Item[], most: number, { showsAll }: LineOptions): readonly Item[] {
  return showsAll ? items : items.slice(0, most);
}

function moreLine(all: readonly unknown[], shown: readonly unknown[], { lang }: LineOptions): string[] {
  const count = whole(all.length - shown.length);
  return all.length > shown.length
    ? [colours().dim(t(`  … and ${count} more, with --all`, `  ……另有 ${count} 项，可用 --all 查看`)[lang])]
    : [];
}

function bar(score: number): string {
  const { green, yellow, red, dim } = colours();
  const full = Math.floor((BAR_CELLS * score) / FULL_SCORE);
  return { good: green, fair: yellow, poor: red }[toneOf(score)]("█".repeat(full)) + dim("░".repeat(BAR_CELLS - full));
}

function scoreLines(health: Health, { lang }: LineOptions): string[] {
  const { score, axes } = health;
  const headline = colours().bold(t(`Score ${score} of ${FULL_SCORE}.`, `评分 ${score} / ${FULL_SCORE}。`)[lang]);
  if (axes.length === 0) return [extentSentence(health)[lang]];
  const rows = table(axes.map((each) => [AXIS_NAMES[each.axis][lang], String(each.score)]));
  return [
    `${headline} ${extentSentence(health)[lang]}`,
    ...axes.map((each, index) => `${rows[index]} ${bar(each.score)} ${colours().dim(axisDetail(each, health)[lang])}`),
  ];
}

function historyLines({ history }: Health, { lang }: LineOptions): string[] {
  if (history.length === 0) return [];
  const rows = table(
    history.map(({ commit, time, lines, score }) => [
      commit ? `${day(time)} ${commit.slice(0, 9)}` : TODAY[lang],
      t(many(lines, "line"), `${whole(lines)} 行`)[lang],
      String(score),
    ]),
  );
  return [colours().bold(HISTORY[lang]), ...history.map(({ score }, index) => `${rows[index]} ${bar(score)}`)];
}

function hotspotLines({ hotspots }: Health, options: LineOptions): string[] {
  const { lang, locate } = options;
  const shown = cut(hotspots, MAX_HOTSPOTS, options);
  const lines = shown.flatMap(({ file, commits }) => {
    const churn = t(`changed in ${many(commits, "commit")}`, `在 ${whole(commits)} 个提交中被改动`);
    return [`  ${inert(locate(file.path))}`, colours().dim(`      ${burdensOf(file)[lang]}; ${churn[lang]}`)];
  });
  return shown.length > 0 ? [colours().bold(HOTSPOTS[lang]), ...lines] : [];
}

function ruleCounts(health: Health, options: LineOptions): string[] {
  const { lang, locate } = options;
  const groups = findingsByRule(health);
  const shown = groups.slice(0, MAX_RULES);
  const [head, ...rows] = headedTable([
    [t("Rule", "规则")[lang], t("Findings", "发现")[lang]],
    ...shown.map(([rule, findings]) => [inert(rule), whole(findings.length)]),
  ]);
  return [
    `${head}  ${colours().dim(t("Look first at", "先看这里")[lang])}`,
    ...shown.map(([, [worst]], index) => `${rows[index]}  ${placeOf(worst!, locate)}`),
    ...moreLine(groups, shown, options),
    t("To list findings, name a path, or add --rule NAME or --all.", "要列出发现，请指定路径，或加上 --rule 规则名 或 --all。")[lang],
  ];
}

function findingLines(health: Health, options: AuditTextOptions): string[] {
  const { findings } = health;
  const { lang, showsAll, narrowing } = options;
  if (findings.length === 0) return [];
  if (!showsAll && !narrowing && findings.length > MAX_FINDINGS) return ruleCounts(health, options);
  const shown = showsAll
    ? findingsByRule(health).flatMap(([, ofRule]) => ofRule)
    : mostSeriousFirst(worstFirst(findings, health)).slice(0, MAX_FINDINGS);
  // Only what got worse stands in the way of an audit.
  const warnings = shown.map((finding) => ({ ...finding, action: "warn" as const }));
  return [colours().bold(t("Findings", "发现")[lang]), ...fullLines(warnings, options), ...moreLine(findings, shown, options)];
}

function gapLines(health: Health, options: LineOptions): string[] {
  const { lang, locate } = options;
  const shown = cut(health.skipped, MAX_SKIPPED, options);
  const said = [...gapsOf(health), ...shown.map(({ path, reason }) => skippedNote(locate(path), reason))];
  return [...said.map((text) => inert(text[lang])), ...moreLine(health.skipped, shown, options)];
}

function verdictLines({ comparison }: Health, options: LineOptions): string[] {
  if (!comparison) return [];
  const { bold } = colours();
  const { lang } = options;
  const worse = comparison.worse.map(worseFinding);
  const shown = cut(worse, MAX_WORSE, options);
  const sentences = verdictOf(comparison).map((text) => inert(text[lang]));
  const list = [
    bold(t("Worse than the baseline", "比基线更差")[lang]),
    ...fullLines(shown, options),
    ...moreLine(worse, shown, options),
    "",
  ];
  return [...(worse.length > 0 ? list : []), ...sentences.slice(0, -1), bold(sentences.at(-1)!)];
}

export function formatAuditText(health: Health, options: AuditTextOptions): string {
  const { lang, narrowing, showsAll } = options;
  const heading = inert(
    (narrowing ? t(`deslop audit: ${narrowing.en}`, `deslop 审计：${narrowing.zh}`) : t("deslop audit", "deslop 审计"))[lang],
  );
  // Whoever runs it against a baseline asks what changed.
  const showsStanding = showsAll || narrowing !== undefined || !health.comparison?.worse.length;
  const sections = [
    [colours().bold(heading), "━".repeat(widthOf(heading)), ...(health.files.length > 0 ? scoreLines(health, options) : [])],
    historyLines(health, options),
    ...(showsStanding ? [hotspotLines(health, options), findingLines(health, options)] : []),
    gapLines(health, options),
    verdictLines(health, options),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
