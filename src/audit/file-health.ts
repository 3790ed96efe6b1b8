// What each file is charged on each axis. Any set of files is scored by adding these up.
import { compareStrings, groupBy } from "../base/collections";
import { deadFile } from "../rules/growth/dead-file";
import { fileBudget, MAX_LINES } from "../rules/growth/file-budget";
import { clone } from "../rules/repetition/clone";
import { duplicateProse } from "../rules/repetition/duplicate-prose";
import { AUDIT_RULES } from "../rules/audit";
import { complexFunction } from "../rules/audit/complex-function";
import { importCycle } from "../rules/audit/import-cycle";
import { nearClone } from "../rules/audit/near-clone";
import { unusedExport } from "../rules/audit/unused-export";
import type { Certainty } from "../rules/rule";
import type { AuditFinding } from "./admit-hits";
import type { Audit } from "./audit";
import type { Extent } from "./extent";
import { AXES, type Axis, type Lines } from "./probe";
import { noCharges, type Charges } from "./score";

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

export function healthOfFiles({ tree, findings, extents, opportunities }: Audit): FileHealth[] {
  const copiesOn = (axis: Axis): Map<string, Lines[]> =>
    groupBy(findings.filter(({ rule }) => axisOf(rule) === axis).flatMap(copiesIn), ({ path }) => path);
  const [clones, passages] = [copiesOn("clones"), copiesOn("prose")];
  const byPath = groupBy(findings, ({ path }) => path);

  return [...new Set([...extents.keys(), ...byPath.keys()])].sort(compareStrings).map((path) => {
    const extent = extents.get(path) ?? NO_EXTENT;
    const own = byPath.get(path) ?? [];
    const items = sum(extent.perLine);
    const tokens = extent.unit === "tokens" ? items : 0;
    const copied = coveredBy(clones.get(path), extent);
    const charges: Charges = {
      ...noCharges(),
      leftovers: { faults: 0, opportunities: items },
      size: { faults: 0, opportunities: tokens },
      clones: { faults: copied.items, opportunities: tokens },
      prose: { faults: coveredBy(passages.get(path), extent).items, opportunities: items - tokens },
    };
    for (const byAxis of opportunities) for (const axis of AXES) charges[axis].opportunities += byAxis[axis]?.get(path) ?? 0;
    for (const { rule, certainty, charge } of own) {
      if (charge) charges[charge.axis].faults += charge.faults;
      else if (axisOf(rule) === "leftovers") charges.leftovers.faults += LEFTOVER_WEIGHTS[certainty];
      else if (rule === fileBudget.name) charges.size.faults = Math.ceil(tokens * (1 - tree.option(MAX_LINES, path) / extent.lines));
    }
    return { path, lines: extent.lines, copiedLines: copied.lines, charges, findings: own };
  });
}
