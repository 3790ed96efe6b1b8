// A replay for a terminal.
import { inert } from "../../base/terminal-text";
import { t, type Lang } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import { colours } from "../colours";
import { percent, whole } from "../figures";
import { excerptLines, placeOf } from "../finding-lines";
import { banner, headed, headedTable, inertLines, joinSections, table } from "../layout";
import type { ReplaySummary } from "./summary";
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
  trendSentence,
  WORST_FILES,
} from "./wording";

function sampleLines(finding: Finding, lang: Lang): string[] {
  const { green, red, yellow } = colours();
  const { action, message } = finding;
  const headline = `  ${{ fix: green, block: red, warn: yellow }[action](ACTIONS[action][lang])} ${placeOf(finding)}`;
  return [headline, ...[...excerptLines(finding, lang), inert(message[lang])].map((line) => `      ${line}`)];
}

export function formatReplayText(summary: ReplaySummary, lang: Lang): string {
  const { bold, dim } = colours();
  const { commits, rules, worstFiles } = summary;
  const outcomes = outcomesOf(summary);
  const shares = table(outcomes.map(({ name, count }) => [name[lang], whole(count), percent(count, commits.read)]));
  const found = rules.filter((each) => each.commits > 0);
  const ruleRows = found.map((each) => [inert(each.rule.name), ...ruleCells(each, summary)]);
  const fileRows = worstFiles.map((file) => [inert(file.path), whole(file.findings), whole(file.commits)]);
  const figures = [
    shares.map((row, index) => `${row}  ${dim(outcomes[index]!.meaning[lang])}`),
    headedTable(RULE_COLUMNS, ruleRows, lang),
    found.length > 0 ? inertLines([silentRules(summary), trendSentence(summary)], lang) : [],
    headed(WORST_FILES[lang], headedTable(FILE_COLUMNS, fileRows, lang)),
    ...found
      .filter(({ samples }) => samples.length > 0)
      .map((each) => [
        `${bold(inert(each.rule.name))} ${dim(sampleCount(each)[lang])}`,
        ...each.samples.flatMap((finding) => sampleLines(finding, lang)),
      ]),
  ];
  return joinSections([
    [...banner(t("deslop replay", "deslop 回放")[lang]), inert(scopeOf(summary)[lang])],
    ...(commits.read > 0 ? figures : []),
    inertLines(gapsOf(summary), lang),
  ]);
}
