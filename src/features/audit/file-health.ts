// What each file is charged on each axis. Any set of files is scored by adding these up.
import { compareStrings, groupBy } from "../../base/collections";
import { deadFile } from "../../core/rules/growth/dead-file";
import { fileBudget, MAX_LINES } from "../../core/rules/growth/file-budget";
import { clone } from "../../core/rules/repetition/clone";
import { duplicateProse } from "../../core/rules/repetition/duplicate-prose";
import { AUDIT_RULES, complexFunction, importCycle, nearClone, unusedExport } from "../../core/rules/audit";
import type { Certainty, Lines, Rule } from "../../core/rules/rule";
import type { AuditFinding } from "../../core/engine/analyse-tree";
import type { Audit } from "./audit";
import type { Extent } from "./extent";
import { AXES, noCharges, type Axis, type Charges } from "./score";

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

const AXIS_OF_RULE: ReadonlyMap<string, Axis> = new Map([
  [fileBudget.name, "size"],
  [clone.name, "clones"],
  [duplicateProse.name, "prose"],
  [nearClone.name, "clones"],
  [complexFunction.name, "complexity"],
  [unusedExport.name, "deadCode"],
  [importCycle.name, "cycles"],
]);

/** These tell of how the tree is laid out, and cost no points. */
const UNCHARGED = new Set([deadFile, ...AUDIT_RULES].map(({ name }) => name));

export function axisOf(rule: string): Axis | undefined {
  return AXIS_OF_RULE.get(rule) ?? (UNCHARGED.has(rule) ? undefined : "leftovers");
}

/** All the places that a finding says repeat its original. */
export const copiesIn = (finding: AuditFinding): Lines[] => (finding.original ? [finding, ...(finding.otherCopies ?? [])] : []);

const sum = (counts: Uint16Array): number => counts.reduce((total, count) => total + count, 0);

/** A line that two findings cover is charged once. */
function coveredBy(copies: readonly Lines[] = [], { perLine }: Extent): { items: number; lines: number } {
  const covered = new Uint16Array(copies.length > 0 ? perLine.length : 0);
  for (const { line, endLine } of copies) covered.set(perLine.subarray(line - 1, endLine), Math.min(line - 1, covered.length));
  return { items: sum(covered), lines: covered.filter(Boolean).length };
}

/** What one file has, on each axis, that could be at fault. */
function opportunitiesIn(path: string, { unit, perLine }: Extent, { opportunities }: Audit): Record<Axis, number> {
  const [tokens, words] = unit === "tokens" ? [sum(perLine), 0] : [0, sum(perLine)];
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
  if (faults !== undefined) return rule === unusedExport.name ? sum(perLine.subarray(line - 1, line - 1 + faults)) : faults;
  return rule === fileBudget.name
    ? Math.ceil((sum(perLine) * (lines - tree.option(MAX_LINES, path))) / lines)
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
    const charges = noCharges();
    for (const axis of AXES) charges[axis].opportunities = opportunities[axis];
    charges.clones.faults = copied.items;
    charges.prose.faults = coveredBy(passages.get(path), extent).items;
    for (const finding of own) {
      const axis = axisOf(finding.rule);
      if (axis && !finding.original) charges[axis].faults += faultsOf(finding, extent, audit);
    }
    return { path, lines: extent.lines, copiedLines: copied.lines, charges, findings: own };
  });
}
