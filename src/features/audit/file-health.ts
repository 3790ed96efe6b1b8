// What each file is charged on each axis. Any set of files is scored by adding these up.
import { compareStrings, groupBy, sumBy } from "../../base/collections";
import type { AuditFinding } from "../../core/engine/analyse-tree";
import { AUDIT_RULES, complexFunction, importCycle, unusedExport } from "../../core/rules/audit";
import { MAX_LINES } from "../../core/rules/growth/file-budget";
import type { Certainty, Lines, Rule } from "../../core/rules/rule";
import type { Audit, Extent } from "./audit";
import { chargesBy, type Axis, type Charges } from "./score";

export interface FileHealth {
  path: string;
  lines: number;
  /** Its lines that repeat other code. */
  copiedLines: number;
  charges: Charges;
  findings: AuditFinding[];
}

const LEFTOVER_WEIGHTS: Readonly<Record<Certainty, number>> = { high: 1, medium: 0.5, low: 0.25 };
const NO_EXTENT: Extent = { lines: 0, perLine: new Uint16Array() };

/** A rule with no axis tells of how the tree is laid out, and costs no points. */
const AXIS_OF_RULE = new Map<string, Axis | undefined>([
  ...AUDIT_RULES.map(({ name }) => [name, undefined] as const),
  ["dead-file", undefined],
  ["file-budget", "size"],
  ["clone", "clones"],
  ["near-clone", "clones"],
  ["duplicate-prose", "prose"],
  ["complex-function", "complexity"],
  ["unused-export", "deadCode"],
  ["import-cycle", "cycles"],
]);

export const axisOf = (rule: string): Axis | undefined => (AXIS_OF_RULE.has(rule) ? AXIS_OF_RULE.get(rule) : "leftovers");

/** All the places that a finding says repeat its original. */
export const copiesIn = (finding: AuditFinding): Lines[] => (finding.original ? [finding, ...(finding.otherCopies ?? [])] : []);

/** A line that two findings cover is charged once. */
function coveredBy(copies: readonly Lines[] = [], { perLine }: Extent): { items: number; lines: number } {
  const covered = new Uint16Array(copies.length > 0 ? perLine.length : 0);
  for (const { line, endLine } of copies) covered.set(perLine.subarray(line - 1, endLine), Math.min(line - 1, covered.length));
  return { items: sumBy(covered, Number), lines: covered.filter(Boolean).length };
}

/** What one file has, on each axis, that could be at fault. */
function opportunitiesIn(path: string, { unit, perLine }: Extent, { opportunities }: Audit): Record<Axis, number> {
  const [tokens, words] = unit === "tokens" ? [sumBy(perLine, Number), 0] : [0, sumBy(perLine, Number)];
  const judgedBy = (rule: Rule): number => opportunities.get(rule)?.get(path) ?? 0;
  return {
    leftovers: tokens + words,
    size: tokens,
    complexity: judgedBy(complexFunction),
    clones: tokens,
    prose: words,
    deadCode: judgedBy(unusedExport) * tokens,
    cycles: judgedBy(importCycle),
  };
}

/** What a finding that is no copy costs on its axis. */
function faultsOf({ rule, path, line, certainty, faults }: AuditFinding, { lines, perLine }: Extent, { tree }: Audit): number {
  if (faults !== undefined) return rule === unusedExport.name ? sumBy(perLine.subarray(line - 1, line - 1 + faults), Number) : faults;
  return rule === "file-budget"
    ? Math.ceil((sumBy(perLine, Number) * (lines - tree.option(MAX_LINES, path))) / lines)
    : LEFTOVER_WEIGHTS[certainty];
}

export function healthOfFiles(audit: Audit): FileHealth[] {
  const { findings, extents } = audit;
  const copiesOn = (axis: Axis): Map<string, Lines[]> =>
    groupBy(findings.filter(({ rule }) => axisOf(rule) === axis).flatMap(copiesIn), ({ path }) => path);
  const [clones, passages] = [copiesOn("clones"), copiesOn("prose")];
  const byPath = groupBy(findings, ({ path }) => path);

  return [...new Set([...extents.keys(), ...byPath.keys()])].sort(compareStrings).map((path) => {
    const extent = extents.get(path) ?? NO_EXTENT;
    const own = byPath.get(path) ?? [];
    const opportunities = opportunitiesIn(path, extent, audit);
    const copied = coveredBy(clones.get(path), extent);
    const charges = chargesBy((axis) => ({ faults: 0, opportunities: opportunities[axis] }));
    charges.clones.faults = copied.items;
    charges.prose.faults = coveredBy(passages.get(path), extent).items;
    for (const finding of own) {
      const axis = axisOf(finding.rule);
      if (axis && !finding.original) charges[axis].faults += faultsOf(finding, extent, audit);
    }
    return { path, lines: extent.lines, copiedLines: copied.lines, charges, findings: own };
  });
}
