// An audit for a terminal: the score, where to start, the findings, and last, next to the prompt, what got worse.
import { inert } from "../../../base/terminal-text";
import { t, type Text } from "../../../base/text";
import { colours } from "../../../report/colours";
import { many, whole } from "../../../report/figures";
import { fullLines, placeOf, skippedNotes, type LineOptions } from "../../../report/finding-lines";
import { banner, headed, headedTable, inertLines, joinSections, table } from "../../../report/layout";
import { mostSeriousFirst } from "../../../report/seriousness";
import type { Health } from "../health";
import { FULL_SCORE } from "../score";
import { verdictOf, worseFinding } from "./verdict";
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
  scoreSentence,
  toneOf,
  worstFirst,
} from "./wording";

interface AuditTextOptions extends LineOptions {
  /** What was asked for, if it is not the whole tree under every rule. The report then lists findings, where it would count them. */
  narrowing?: Text;
}

const BAR_CELLS = 20;
const MAX_HOTSPOTS = 5;
const MAX_RULES = 10;
const MAX_FINDINGS = 10;
const MAX_WORSE = 20;
const MAX_SKIPPED = 3;

/** The lines of the first `most` items, and then how many more there are. */
function firstOf<Item>(
  items: Item[],
  most: number,
  linesOf: (shown: Item[], options: LineOptions) => string[],
  options: LineOptions,
): string[] {
  if (options.showsAll || items.length <= most) return linesOf(items, options);
  const more = whole(items.length - most);
  return [
    ...linesOf(items.slice(0, most), options),
    colours().dim(t(`  … and ${more} more, with --all`, `  ……另有 ${more} 项，可用 --all 查看`)[options.lang]),
  ];
}

function bar(score: number): string {
  const { green, yellow, red, dim } = colours();
  const full = Math.floor((BAR_CELLS * score) / FULL_SCORE);
  return { good: green, fair: yellow, poor: red }[toneOf(score)]("█".repeat(full)) + dim("░".repeat(BAR_CELLS - full));
}

function scoreLines(health: Health, { lang }: LineOptions): string[] {
  const { axes } = health;
  if (axes.length === 0) return [extentSentence(health)[lang]];
  const rows = table(axes.map((each) => [AXIS_NAMES[each.axis][lang], outOfFull(each.score)]));
  return [
    `${colours().bold(scoreSentence(health)[lang])} ${extentSentence(health)[lang]}`,
    ...axes.map((each, index) => `${rows[index]} ${bar(each.score)} ${colours().dim(axisDetail(each, health)[lang])}`),
  ];
}

function historyLines({ history }: Health, { lang }: LineOptions): string[] {
  const rows = table(history.map((past) => [pastName(past)[lang], amount(past.lines, "line")[lang], outOfFull(past.score)]));
  return headed(
    HISTORY[lang],
    history.map(({ score }, index) => `${rows[index]} ${bar(score)}`),
  );
}

function hotspotLines({ hotspots }: Health, { lang, locate, showsAll }: LineOptions): string[] {
  const lines = (showsAll ? hotspots : hotspots.slice(0, MAX_HOTSPOTS)).flatMap(({ file, commits }) => {
    const churn = t(`changed in ${many(commits, "commit")}`, `在 ${whole(commits)} 个提交中被改动`);
    return [`  ${inert(locate(file.path))}`, colours().dim(`      ${burdensOf(file)[lang]}; ${churn[lang]}`)];
  });
  return headed(HOTSPOTS[lang], lines);
}

function ruleCounts(health: Health, options: LineOptions): string[] {
  const { lang, locate } = options;
  const linesOf = (groups: ReturnType<typeof findingsByRule>): string[] => {
    const [head, ...rows] = headedTable(
      [t("Rule", "规则"), t("Findings", "发现")],
      groups.map(([rule, findings]) => [inert(rule), whole(findings.length)]),
      lang,
    );
    return [
      `${head}  ${colours().dim(t("Look first at", "先看这里")[lang])}`,
      ...groups.map(([, [worst]], index) => `${rows[index]}  ${placeOf(worst!, locate)}`),
    ];
  };
  return [
    ...firstOf(findingsByRule(health), MAX_RULES, linesOf, options),
    t("To list findings, name a path, or add --rule NAME or --all.", "要列出发现，请指定路径，或加上 --rule 规则名 或 --all。")[lang],
  ];
}

function findingLines(health: Health, options: AuditTextOptions): string[] {
  const { findings } = health;
  const { lang, showsAll, narrowing } = options;

  if (!showsAll && !narrowing && findings.length > MAX_FINDINGS) return ruleCounts(health, options);
  const inOrder = showsAll ? findingsByRule(health).flatMap(([, ofRule]) => ofRule) : mostSeriousFirst(worstFirst(findings, health));
  // Only what got worse stands in the way of an audit.
  const warnings = inOrder.map((finding) => ({ ...finding, action: "warn" as const }));
  return headed(t("Findings", "发现")[lang], firstOf(warnings, MAX_FINDINGS, fullLines, options));
}

function verdictLines({ comparison }: Health, options: LineOptions): string[] {
  if (!comparison) return [];
  const { bold } = colours();
  const worse = firstOf(comparison.worse.map(worseFinding), MAX_WORSE, fullLines, options);
  const sentences = inertLines(verdictOf(comparison), options.lang);
  const list = worse.length > 0 ? [bold(t("Worse than the baseline", "比基线更差")[options.lang]), ...worse, ""] : [];
  return [...list, ...sentences.slice(0, -1), bold(sentences.at(-1)!)];
}

export function formatAuditText(health: Health, options: AuditTextOptions): string {
  const { lang, narrowing, showsAll, locate } = options;
  const title = narrowing ? t(`deslop audit: ${narrowing.en}`, `deslop 审计：${narrowing.zh}`) : t("deslop audit", "deslop 审计");
  // Whoever runs it against a baseline asks what changed.
  const showsStanding = showsAll || narrowing !== undefined || !health.comparison?.worse.length;
  return joinSections([
    [...banner(inert(title[lang])), ...(health.files.length > 0 ? scoreLines(health, options) : [])],
    historyLines(health, options),
    ...(showsStanding ? [hotspotLines(health, options), findingLines(health, options)] : []),
    [
      ...inertLines(gapsOf(health), lang),
      ...firstOf(inertLines(skippedNotes(health.skipped, locate), lang), MAX_SKIPPED, (lines) => lines, options),
    ],
    verdictLines(health, options),
  ]);
}
