// An audit as programs get it. Nothing in it is translated.
import { toJsonFinding, toJsonReport, type JsonReport } from "../../../report/json";
import type { AuditFinding } from "../admit-hits";
import type { Health } from "../health";
import type { Hotspot } from "../hotspots";
import type { Comparison } from "../ratchet/ratchet";
import { FORMULA, type Score } from "../score";
import { gapsOf } from "./gaps";
import { verdictOf, worseFinding } from "./verdict";
import { complexitiesIn } from "./wording";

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
