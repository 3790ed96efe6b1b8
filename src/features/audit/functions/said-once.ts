// `clone` finds runs of equal tokens and `near-clone` whole functions, so both see many a copy. One of them speaks.
import { clone } from "../../../core/rules/repetition/clone";
import { nearClone } from "../../../core/rules/audit/near-clone";
import type { AuditFinding } from "../admit-hits";
import type { Lines } from "../probe";

/** The two rules end a copy a line or two apart. */
const MIN_SHARE = 0.8;

const placesOf = (finding: AuditFinding): Lines[] => [finding.original!, finding, ...(finding.otherCopies ?? [])];

/** The findings that have a place of which the others leave a good part unsaid. */
function addingTo(others: readonly AuditFinding[], findings: readonly AuditFinding[]): AuditFinding[] {
  const covered = new Map<string, Set<number>>();
  for (const { path, line, endLine } of others.flatMap(placesOf)) {
    if (!covered.has(path)) covered.set(path, new Set());
    for (let each = line; each <= endLine; each++) covered.get(path)!.add(each);
  }
  function isCovered({ path, line, endLine }: Lines): boolean {
    let count = 0;
    for (let each = line; each <= endLine; each++) count += Number(covered.get(path)?.has(each) ?? false);
    return count >= (endLine - line + 1) * MIN_SHARE;
  }
  return findings.filter((finding) => !placesOf(finding).every(isCovered));
}

/** A family with edits stands for the runs inside it. The runs that are left stand for the families that they cover. */
export function saidOnce(findings: readonly AuditFinding[]): AuditFinding[] {
  const allRuns = findings.filter(({ rule }) => rule === clone.name);
  const allFamilies = findings.filter(({ rule }) => rule === nearClone.name);
  const edited = allFamilies.filter(({ isEdited }) => isEdited);
  const runs = addingTo(edited, allRuns);
  const families = addingTo(runs, allFamilies);
  const kept = new Set([...families, ...addingTo(families, runs)]);
  return findings.filter((finding) => kept.has(finding) || ![clone.name, nearClone.name].includes(finding.rule));
}
