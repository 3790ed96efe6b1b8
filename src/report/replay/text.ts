// A replay for a terminal.
import { inert, widthOf } from "../../base/terminal-text";
import { t, type Lang } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import { colours } from "../colours";
import { percent, whole } from "../figures";
import { excerptLines, placeOf } from "../finding-lines";
import { headedTable, table } from "../text-table";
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
  const headline = `  ${{ fix: green, block: red, warn: yellow }[action](ACTIONS[action][lang])} ${placeOf(finding, (path) => path)}`;
  return [headline, ...[...excerptLines(finding, lang), inert(message[lang])].map((line) => `      ${line}`)];
}

export function formatReplayText(summary: ReplaySummary, lang: Lang): string {
  const { bold, dim } = colours();
  const { commits, rules, worstFiles } = summary;
  const heading = t("deslop replay", "deslop 回放")[lang];
  const outcomes = outcomesOf(summary);
  const shares = table(outcomes.map(({ name, count }) => [name[lang], whole(count), percent(count, commits.read)]));
  const found = rules.filter((each) => each.commits > 0);
  const ruleTable = headedTable([
    RULE_COLUMNS.map((name) => name[lang]),
    ...found.map((each) => [inert(each.rule.name), ...ruleCells(each, summary)]),
  ]);
  const fileTable = headedTable([
    FILE_COLUMNS.map((name) => name[lang]),
    ...worstFiles.map((file) => [inert(file.path), whole(file.findings), whole(file.commits)]),
  ]);
  const figures = [
    shares.map((row, index) => `${row}  ${dim(outcomes[index]!.meaning[lang])}`),
    ruleTable,
    [silentRules(summary), trendSentence(summary)].flatMap((text) => (text && found.length > 0 ? [inert(text[lang])] : [])),
    fileTable.length > 0 ? [bold(WORST_FILES[lang]), ...fileTable] : [],
    ...found
      .filter(({ samples }) => samples.length > 0)
      .map((each) => [
        `${bold(inert(each.rule.name))} ${dim(sampleCount(each)[lang])}`,
        ...each.samples.flatMap((finding) => sampleLines(finding, lang)),
      ]),
  ];
  const sections = [
    [bold(heading), "━".repeat(widthOf(heading)), inert(scopeOf(summary)[lang])],
    ...(commits.read > 0 ? figures : []),
    gapsOf(summary).map((text) => inert(text[lang])),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
