import type { Change } from "../change/change";
import { splitLines } from "../change/encoding";
import { matchLines, UNMATCHED } from "../change/match-lines";
import type { Policy } from "../policy/policy";
import type { Hit, Rule } from "../rules/rule";
import { Document } from "../facts/document";
import type { FileFix, Finding } from "./finding";
import { planEdits } from "../fix/plan-edits";
import { containerOf } from "../languages";
import { laterRounds } from "./later-rounds";
import { OpenedContainer } from "./opened-container";
import { contextOf, mayHit } from "./run-rules";

/** Plans the edits for findings of one file on any version of that file. */
export type Refix = (findings: readonly Finding[], text: string) => Promise<FileFix>;

/**
 * A finding is fixed in the other version only where all its lines still stand together, and its rule finds it again.
 * Safety is judged afresh: a print that has company in the index may be alone in its block on disk.
 */
async function fixAgain(
  change: Change,
  policy: Policy,
  findings: readonly Finding[],
  judgedText: string,
  document: Document,
): Promise<FileFix> {
  const { path, text } = document;
  const context = contextOf({ change, policy }, [document]);
  const lineThere = matchLines(splitLines(text), splitLines(judgedText));
  const sought = new Map<string, Finding>();
  for (const finding of findings) {
    const { line, endLine, column } = finding.inPart ?? finding;
    const lines = lineThere.slice(line - 1, endLine);
    const standTogether = lines.every((index, step) => index !== UNMATCHED && index === lines[0]! + step);
    if (standTogether) sought.set([finding.rule, lines[0]! + 1, lines.at(-1)! + 1, column].join(), finding);
  }
  const soughtAt = (rule: Rule, hit: Hit): Finding | undefined =>
    sought.get([rule.name, ...document.linesOf(hit), document.columnOf(hit.start) + 1].join());
  const rules = policy.rulesAt(path).filter(({ name }) => findings.some((finding) => finding.rule === name));
  const found = new Map<Hit, Finding>();
  for (const rule of rules) {
    for (const hit of mayHit(rule, document, context) ? await rule.check!(document, context) : []) {
      const finding = soughtAt(rule, hit);
      if (finding) found.set(hit, finding);
    }
  }
  const staged = new Set(lineThere);
  const isStaged = (line: number): boolean => staged.has(line - 1);
  const plan = await planEdits(document, [...found.keys()], context.repository, isStaged);
  const { edits, fixed } = await laterRounds(document, plan.edits, { rules, context, isStaged }, soughtAt);
  const fixedFirst = [...found].flatMap(([hit, finding]) => (plan.editOf.has(hit) ? [finding] : []));
  return { path, edits, findings: [...new Set([...fixedFirst, ...fixed.keys()])] };
}

export function refixer(change: Change, policy: Policy): Refix {
  const files = new Map(change.files.map((file) => [file.path, file]));
  return async (findings, text) => {
    const path = findings[0]?.path ?? "";
    const file = files.get(path);
    const nothing = { path, edits: [], findings: [] };
    if (!file) return nothing;
    const version = { path, text, oldText: file.oldText };
    if (!containerOf(path)) {
      const document = Document.of(version);
      return document ? fixAgain(change, policy, findings, file.text!, document) : nothing;
    }

    const [judged, other] = [{ path, text: file.text }, version].map(OpenedContainer.of);
    if (!(judged instanceof OpenedContainer && other instanceof OpenedContainer)) return nothing;
    const fixes = await Promise.all(
      other.documents.map((document, index) => {
        const own = findings.filter(({ inPart }) => inPart?.index === index);
        return fixAgain(change, policy, own, judged.documents[index]!.text, document);
      }),
    );
    const edits = other.editsFor(fixes.map((fix) => fix.edits));
    return edits.length > 0 ? { path, edits, findings: fixes.flatMap((fix) => fix.findings) } : nothing;
  };
}
