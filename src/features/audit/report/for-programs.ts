// An audit as programs get it: as JSON, and as what the formats for CI take.
import type { AuditFinding } from "../../../core/engine/analyse-tree";
import type { Analysis, Finding } from "../../../core/engine/finding";
import { toJsonFinding, toJsonReport, type JsonReport } from "../../../report/json";
import type { Health, Hotspot } from "../health";
import type { Comparison } from "../ratchet/ratchet";
import { FORMULA, type Score } from "../score";
import { verdictOf, worseFinding } from "./verdict";
import { complexitiesIn, gapsOf, scoreSentence } from "./wording";

const axesJson = ({ axes }: Score): object => Object.fromEntries(axes.map(({ axis, ...figures }) => [axis, figures]));

function findingJson(finding: AuditFinding): object {
  const { measure, original, otherCopies = [] } = finding;
  return { ...toJsonFinding(finding), ...(original ? { original, otherCopies } : { measure }) };
}

function hotspotJson({ file, commits, cost }: Hotspot): object {
  const { path, lines, copiedLines } = file;
  return { path, commits, cost: Number(cost.toFixed(2)), lines, complexFunctions: complexitiesIn(file).length, copiedLines };
}

function comparisonJson({ worse, better, changedKeys, newRules, gained, dropped, formula }: Comparison, most: number): object {
  return {
    formula,
    worse: worse.slice(0, most).map((each) => ({ ...toJsonFinding(worseFinding(each)), was: each.was, now: each.debt.measure })),
    better: better.length,
    changedKeys,
    newRules,
    gained: gained.length,
    dropped: dropped.length,
  };
}

/** All but the findings, with at most `most` of each list. */
export function toSummaryJson(health: Health, most = Infinity): Omit<JsonReport, "findings"> & Record<string, unknown> {
  const { score, files, lines, hotspots, history, comparison, unparsed } = health;
  const said = [...gapsOf(health), ...(comparison ? verdictOf(comparison) : [])];
  const { version, skipped, notes } = toJsonReport({ findings: [], skipped: health.skipped, notes: said });
  return {
    version,
    formula: FORMULA,
    score,
    axes: axesJson(health),
    read: { files: files.length, lines, commits: health.commits },
    hotspots: hotspots.slice(0, most).map(hotspotJson),
    history: history.length > 0 ? history.map((past) => ({ ...past, axes: axesJson(past) })) : undefined,
    baseline: comparison && comparisonJson(comparison, most),
    skipped: skipped.slice(0, most),
    unparsed: unparsed.slice(0, most),
    notes,
  };
}

export const toAuditJson = (health: Health): object => ({ ...toSummaryJson(health), findings: health.findings.map(findingJson) });

/** Only what got worse is an error. Code scanning works out what is new by itself, so SARIF has every finding. Annotations are for what a pull request brought. */
export function analysisFor(format: "sarif" | "github", health: Health): Analysis {
  const { comparison, skipped, files, lines } = health;
  const worse = comparison?.worse ?? [];
  const worsened = new Set(worse.map(({ debt }) => debt.finding));
  const graded = health.findings.map((finding): Finding => ({ ...finding, action: worsened.has(finding) ? "block" : "warn" }));
  return {
    findings: format === "github" && comparison ? worse.map(worseFinding) : graded,
    fixes: [],
    skipped,
    notes: [scoreSentence(health), ...(comparison ? verdictOf(comparison) : []), ...gapsOf(health)],
    read: { files: files.length, addedLines: lines },
  };
}
