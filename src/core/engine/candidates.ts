// From a rule's hit to a finding.
import type { Text } from "../../base/text";
import type { Change } from "../change/change";
import { isMatterOfTaste, type Policy } from "../policy/policy";
import type { Action, Actions } from "../policy/presets";
import { isSuppressed } from "../policy/suppressions";
import type { Certainty, Grade, Hit, Reach, Rule } from "../rules/rule";
import { Document } from "../facts/document";
import { hasRole, outsideDocs, SAMPLES, VERBATIM, type Role } from "../facts/roles";
import { hasReleaseBanner } from "../facts/vendored";
import { findingId, type Analysis, type Finding } from "./finding";
import { maskedFinding } from "./masking";

export interface Run {
  change: Change;
  policy: Policy;
  analysis: Analysis;
}

export interface Candidate {
  document: Document;
  rule: Rule;
  hit: Hit;
  grade: Grade;
  id: string;
}

/** The reaches of a rule that apply to a hit, by the roles of its place. */
function reachesAt(document: Document, { roles }: Rule, { start }: Hit): Reach[] {
  const path = document.isMarkdown && document.regionAt(start)?.kind === "prose" ? outsideDocs(document.path) : document.path;
  const hasIt = (role: string): boolean =>
    role === "test" ? document.isTestAt(start) : hasRole(path, ...(role === "sample" ? SAMPLES : [role as Role]));
  const reaches = Object.entries<Reach>({ test: "skip", ...roles });
  return reaches.flatMap(([role, reach]) => (reach !== "read" && hasIt(role) ? reach : []));
}

/** The grade with which a hit counts under the preset of its file, if it does. */
function gradeOf(document: Document, rule: Rule, hit: Hit, policy: Policy): Grade | undefined {
  const { path } = document;
  const isCleanUp = policy.isCleanUp(path);
  const own = hit.grade ?? rule.grades[0];
  const grade = isCleanUp && hit.isClutter && (own === "likely" || own === "suspect") ? "taste" : own;
  if (grade === "taste" && !isCleanUp && !isMatterOfTaste(rule)) return undefined;
  if (hit.isExcused && !(isCleanUp && hit.isClutter) && !policy.includesExcused(path)) return undefined;
  const counts = { read: true, "clean-up": isCleanUp, excuse: policy.includesExcused(path), skip: false };
  if (!reachesAt(document, rule, hit).every((reach) => counts[reach])) return undefined;
  // A file that must stay as it is gets no edit, and does not stop a commit.
  return rule.edits && (hasRole(path, ...VERBATIM) || hasReleaseBanner(document.text)) ? "advice" : grade;
}

function certaintyOf(rule: Rule, grade: Grade): Certainty {
  if (grade === "forbidden" || grade === "barred" || grade === "certain") return "high";
  return (grade === "suspect" && rule.certainty) || (rule.phase === 3 ? "low" : "medium");
}

/** The one filter that every hit passes: a new line, within the rule's reach, not suppressed, not kept by a person. */
export function admit(document: Document, rule: Rule, hit: Hit, policy: Policy): Candidate[] {
  if (!hit.causedElsewhere && !document.touches(hit)) return [];
  const grade = gradeOf(document, rule, hit, policy);
  if (!grade || isSuppressed(document, rule, document.linesOf(hit), policy.rulesAt(document.path), hit.isWaiver)) return [];
  const id = findingId(document, rule, hit);
  return policy.keeps(id) ? [] : [{ document, rule, hit, grade, id }];
}

/** Lines that may be someone else's only get advice. */
export const actionsOf = ({ document, rule, grade }: Candidate, { change, policy }: Run): Actions =>
  policy.actionsFor(rule, change.uncertainAuthorship ? "advice" : grade, document.path);

/** Left out, the action is that for a hit with no edit. */
export function toFinding(candidate: Candidate, run: Run, action: Action = actionsOf(candidate, run)[1], whyNoEdit?: Text): Finding {
  const { document, rule, hit, grade, id } = candidate;
  const [line, endLine] = document.linesOf(hit);
  const finding = {
    id,
    rule: rule.name,
    phase: rule.phase,
    certainty: certaintyOf(rule, grade),
    action,
    fixed: false,
    path: document.path,
    line,
    endLine,
    column: document.columnOf(hit.start) + 1,
    text: document.lineText(line),
    label: hit.label ?? rule.label,
    message: hit.message,
    whyNoEdit,
    commit: run.change.commit,
  };
  return maskedFinding(finding, document.slice(document.lineSpan(line, endLine)), run.policy);
}
