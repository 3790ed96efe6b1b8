import { sumBy } from "../../../base/collections";
import { t, type Text } from "../../../base/text";
import type { Hunk } from "../../change/match-lines";
import { hunksIn } from "../../facts/old-side";
import type { Document } from "../../facts/document";
import { markLogic } from "../../facts/fingerprints/boilerplate";
import { code } from "../../facts/fingerprints/code";
import { tokenise } from "../../facts/fingerprints/tokens";
import { hasRole, STANDALONE } from "../../facts/roles";
import type { Context, Option, Rule } from "../rule";

export const MAX_LINES: Option<number> = {
  key: "maxLines",
  schema: { type: "integer", minimum: 1, description: "The line budget of a file. Default 750." },
  fallback: 750,
  isPerFile: true,
};
/** Tells a team's own 750 from the default. */
const OWN_BUDGET: Option<number | undefined> = { ...MAX_LINES, fallback: undefined };
const GROWTH_SHARE = 0.02;
const GROWTH_LINES = 10;

export const allowedGrowth = (lines: number): number => Math.max(GROWTH_LINES, Math.floor(lines * GROWTH_SHARE));

/** A long file is worth a warning when it gains this many lines, or the same share of a smaller budget. */
const NOTABLE_LINES = 100;
const NOTABLE_SHARE = NOTABLE_LINES / MAX_LINES.fallback;
/** Nobody splits a file that is a little past a budget which they did not choose. */
const LINES_WORTH_A_SPLIT = 1000;
const MIN_LOGIC_SHARE = 0.2;
/** New code that is woven through the old cannot be put elsewhere. A stretch of this length can. */
const MOVABLE_LINES = 50;

const hasBudget = ({ language, isWholeFile }: Document): boolean =>
  isWholeFile && (["code", "style", "markup"].includes(language.kind) || language.holdsPrograms === true);

function excessOf(lines: number, oldLines: number, budget: number): Text | undefined {
  if (oldLines <= budget)
    return t(
      `The file has ${lines} lines, past its budget of ${budget}. Split it by job.`,
      `文件有 ${lines} 行，超出了 ${budget} 行的预算。请按职责拆分。`,
    );
  const allowed = allowedGrowth(oldLines);
  if (lines - oldLines <= allowed) return undefined;
  return t(
    `The file grew from ${oldLines} to ${lines} lines. Past its budget of ${budget}, it may grow by ${allowed}. Put the new code in another file.`,
    `文件从 ${oldLines} 行增长到 ${lines} 行。它已超出 ${budget} 行的预算，最多只能再增加 ${allowed} 行。请把新代码放到其他文件中。`,
  );
}

/** Types, tables, comments and tests make a file longer, and no harder to follow. */
function addedLinesOfLogic(document: Document): number {
  const tokens = tokenise(document);
  const logic = markLogic(tokens);
  return tokens.lines.filter((first) => logic[first] === 1 && document.added.has(document.lineOf(tokens.starts[first]!))).length;
}

const linesOutsideTests = (document: Document): number =>
  document.lineCount - sumBy(document.inlineTests, ({ start, end }) => document.lineOf(end - 1) - document.lineOf(start - 1));

const hasMovableStretch = ({ added }: Document): boolean => added.runs.some(({ first, last }) => last - first + 1 >= MOVABLE_LINES);

/** The change adds code that could stand in another file, to a file that is worth a split. */
const invitesSplit = (document: Document): boolean =>
  !hasRole(document.path, ...STANDALONE) && hasMovableStretch(document) && linesOutsideTests(document) >= LINES_WORTH_A_SPLIT;

/** A team's own budget is held to the line. The default one speaks only of a good deal of new logic. An audit measures every long file of logic. */
function isWorthWarning(document: Document, oldLines: number, budget: number, { option, scope }: Context): boolean {
  const [growth, crosses] = [document.lineCount - oldLines, oldLines <= budget];
  if (option(OWN_BUDGET, document.path)) return crosses || growth >= Math.min(NOTABLE_LINES, budget * NOTABLE_SHARE);
  if (growth < NOTABLE_LINES || hasRole(document.path, "example") || !code.reads(document)) return false;
  if (scope === "tree") return linesOutsideTests(document) > budget && addedLinesOfLogic(document) >= budget * MIN_LOGIC_SHARE;
  return invitesSplit(document) && addedLinesOfLogic(document) >= growth * MIN_LOGIC_SHARE;
}

/** The first added line past the budget, or else the last added one. */
function lineToBlame({ added, lineCount }: Document, budget: number): number {
  for (let line = budget + 1; line <= lineCount; line++) if (added.has(line)) return line;
  for (let line = budget; line >= 1; line--) if (added.has(line)) return line;
  return budget + 1;
}

export const fileBudget: Rule = {
  name: "file-budget",
  phase: 2,
  label: t("file over budget", "文件超出预算"),
  summary: t("A change that takes a file past its line budget.", "使文件超出行数预算的改动。"),
  grades: ["likely"],
  options: [MAX_LINES],
  reads: ["code"],
  waivers: ["max-lines", "too-many-lines", "C0302"],
  *check(document, context) {
    const budget = context.option(MAX_LINES, document.path);
    if (document.lineCount <= budget || !hasBudget(document)) return;
    const growthOf = ({ first, last, lost }: Hunk): number => last - first + 1 - lost.length;
    const oldLines = document.oldText ? document.lineCount - sumBy(hunksIn(document), growthOf) : 0;
    const message = excessOf(document.lineCount, oldLines, budget);
    if (!message) return;
    const isExcused = !isWorthWarning(document, oldLines, budget, context);
    yield { ...document.lineSpan(lineToBlame(document, budget)), message, isExcused, causedElsewhere: true, key: "" };
  },
};
