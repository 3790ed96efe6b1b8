import { admit, toFinding, type Run } from "../../../core/engine/candidates";
import { contextOf, reads } from "../../../core/engine/run-rules";
import type { Document } from "../../../core/facts/document";
import type { Rule } from "../../../core/rules/rule";
import type { AuditFinding } from "../admit-hits";

/** Runs one rule that looks beyond a file. Unlike the engine's own pass, it keeps where a copy's original is. */
export async function findAcross(rule: Rule, documents: readonly Document[], run: Run): Promise<AuditFinding[]> {
  const { change, policy, analysis } = run;
  const own = documents.filter((document) => policy.isOn(rule, document.path) && reads(rule, document, policy.isCleanUp(document.path)));
  const paths = own.map(({ path }) => path);
  // No file has an old side.
  const context = {
    ...contextOf(change, policy, paths),
    change,
    documents: own,
    sides: [],
    note: analysis.notes.push.bind(analysis.notes),
  };
  const hits = (await rule.checkChange!(context)).filter(({ document: { path } }) => policy.isOn(rule, path) && !policy.ignores(path));
  return hits.flatMap((hit) => {
    const { document, original, otherCopies } = hit;
    return admit(document, rule, hit, policy).map((candidate) => {
      const [, action] = policy.actionsFor(rule, candidate.grade, document.path);
      return structuredClone({ ...toFinding(candidate, action, run), original, otherCopies });
    });
  });
}
