// From a rule's hit to a finding.
import { joinTexts, type Text } from "../../base/text";
import type { Change } from "../change/change";
import type { Policy } from "../policy/policy";
import type { Action } from "../policy/presets";
import { isSuppressed } from "../policy/suppressions";
import { CERTAINTY_OF_GRADE, type Grade, type Hit, type Rule } from "../rules/rule";
import { Document } from "../facts/document";
import { hasLibraryBanner, isExamplePath, isSampleOrCopyPath, isVerbatimPath } from "../facts/roles";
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

/** The one filter that every hit passes: a new line, not test code, not suppressed, not kept by a person. */
export function admit(document: Document, rule: Rule, hit: Hit, policy: Policy): Candidate[] {
  const isExcused = hit.isExcused || (rule.excusesSamples && isSampleOrCopyPath(document.path));
  if (isExcused && !policy.includesExcused(document.path)) return [];
  if (!hit.causedElsewhere && !document.touches(hit)) return [];
  if (!rule.readsTests && document.isTestAt(hit.start)) return [];
  if (rule.skipsExamples && isExamplePath(document.path)) return [];
  if (isSuppressed(document, rule, document.linesOf(hit), policy.rulesAt(document.path))) return [];
  // What may never be edited is no reason to stop a commit either.
  const grade = rule.edits && (isVerbatimPath(document.path) || hasLibraryBanner(document.text)) ? "advice" : (hit.grade ?? rule.grades[0]);
  const id = findingId(document, rule, hit);
  return policy.keeps(id) ? [] : [{ document, rule, hit, grade, id }];
}

export function toFinding({ document, rule, hit, grade, id }: Candidate, action: Action, { change, policy }: Run, remark?: Text): Finding {
  const [line, endLine] = document.linesOf(hit);
  const finding = {
    id,
    rule: rule.name,
    phase: rule.phase,
    certainty: CERTAINTY_OF_GRADE[grade],
    action,
    fixed: false,
    path: document.path,
    line,
    endLine,
    column: document.columnOf(hit.start) + 1,
    text: document.lineText(line),
    label: hit.label ?? rule.label,
    message: remark ? joinTexts(hit.message, remark) : hit.message,
    commit: change.commit,
  };
  return maskedFinding(finding, document.slice(document.lineSpan(line, endLine)), policy);
}
