// From a probe's hit to a finding, through the same filter as every other rule's.
import { groupBy } from "../../base/collections";
import { admit, toFinding, type Run } from "../../core/engine/candidates";
import type { Finding } from "../../core/engine/finding";
import { Document } from "../../core/facts/document";
import { plainText } from "../../core/languages";
import type { AuditHit, SurveyedTree } from "./probe";

/** A finding, with what the score, the ratchet and the page need of it. */
export type AuditFinding = Finding & Partial<Pick<AuditHit, "key" | "measure" | "charge" | "original" | "otherCopies" | "isEdited">>;

function admitHit(document: Document, hit: AuditHit, run: Run): AuditFinding[] {
  const { rule, line, endLine, message, label, key, certainty, measure, charge, original, otherCopies, isEdited } = hit;
  const { start, end } = document.lineSpan(line, endLine);
  const indentation = Math.max(0, document.lineText(line).search(/\S/));
  const placed = { start: start + indentation, end, message, label, key, causedElsewhere: true };
  return admit(document, rule, placed, run.policy).map((candidate) => {
    const [, action] = run.policy.actionsFor(rule, candidate.grade, document.path);
    return structuredClone({ ...toFinding(candidate, action, run), certainty, key, measure, charge, original, otherCopies, isEdited });
  });
}

export function admitHits(hits: readonly AuditHit[], tree: SurveyedTree, run: Run): AuditFinding[] {
  const wanted = hits.filter(({ rule, path }) => run.policy.isOn(rule, path) && !tree.ignores(path));
  return [...groupBy(wanted, ({ path }) => path)].flatMap(([path, inFile]) => {
    const document = tree.document(path) ?? new Document(path, "", plainText);
    return inFile.flatMap((hit) => admitHit(document, hit, run));
  });
}
