// The four ways in which rules see a change: by document, by container, whole, and by new path.
import { requireBudget, whyCutShort } from "../../base/budget";
import { groupBy, oncePer } from "../../base/collections";
import { t, type Text } from "../../base/text";
import { MESSAGE_PATH, type ChangedFile, type NewPath } from "../change/change";
import { mistakenMarkersIn } from "../policy/suppressions";
import { Document } from "../facts/document";
import type { Sides } from "../facts/old-side";
import { containerOf, plainText } from "../languages";
import type { PlacedHit, Rule } from "../rules/rule";
import { fixOf, type Analysis, type Finding } from "./finding";
import { editAt, laterRounds, type Checks } from "./later-rounds";
import { planEdits, syntaxErrorOf, type Plan } from "../fix/plan-edits";
import type { LineEdit } from "../change/line-edits";
import { maskedEdit, maskOf } from "./masking";
import { OpenedContainer } from "./opened-container";
import { contextOf, mayHit, reads } from "./run-rules";
import { actionsOf, admit, toFinding, type Candidate, type Run } from "./candidates";
import { doneWith } from "./turns";

const LEFT_BEHIND = t("scaffolding", "残留的辅助代码");

/** A file that a hook's budget cuts short is listed as skipped. */
async function tryFile(path: string, { analysis }: Run, check: () => Promise<void>): Promise<void> {
  const reason = await whyCutShort(check);
  if (reason) analysis.skipped.push({ path, reason, isOverBudget: true });
}

async function tryRule({ name }: Rule, { analysis }: Run, check: () => Promise<void>): Promise<void> {
  const reason = await whyCutShort(check);
  if (reason) analysis.unfinished = { rules: [...(analysis.unfinished?.rules ?? []), name], reason };
}

function unfixedFinding(candidate: Candidate, plan: Plan, run: Run): Finding {
  const { document, hit, rule, grade } = candidate;
  if (run.change.uncertainAuthorship || !rule.edits) return toFinding(candidate, run);
  const [withEdit, withoutEdit] = actionsOf(candidate, run);
  const syntaxError = rule.needs && rule.phase === 1 ? syntaxErrorOf(document) : undefined;
  const whyNoEdit = syntaxError ?? (withEdit === "fix" ? (plan.refusals.get(hit) ?? hit.whyNoEdit) : undefined);
  const isTidyable = hit.isClutter && hit.edit && !whyNoEdit && grade !== "advice" && !run.policy.settingOf(rule, document.path);
  return { ...toFinding(candidate, run, withoutEdit, whyNoEdit), isTidyable };
}

async function fixAndReport(document: Document, candidates: Candidate[], checks: Checks, run: Run): Promise<void> {
  const { change, policy, analysis } = run;
  const isToFix = (candidate: Candidate): boolean => actionsOf(candidate, run)[0] === "fix";
  const wanted = candidates.filter(isToFix).map(({ hit }) => hit);
  const plan = await planEdits(document, wanted, change.repository);
  const { edits, fixed } = await laterRounds(document, plan.edits, checks, (rule, hit) => admit(document, rule, hit, policy).find(isToFix));

  const shown = oncePer((edit: LineEdit) => maskedEdit(edit, maskOf(policy)));
  const fixedFinding = (candidate: Candidate, line: number): Finding => ({
    ...toFinding(candidate, run, "fix"),
    edit: shown(editAt(edits, line)),
    scaffoldEdits: plan.scaffoldEditsOf.get(candidate.hit)?.map((edit) => editAt(edits, edit.line)),
  });
  const fixedLater = new Set([...fixed.keys()].map(({ id }) => id));
  const findings = [
    ...candidates.flatMap((candidate) => {
      const edit = plan.editOf.get(candidate.hit);
      if (edit) return [fixedFinding(candidate, edit.line)];
      return fixedLater.has(candidate.id) ? [] : [unfixedFinding(candidate, plan, run)];
    }),
    ...[...fixed].map(([candidate, line]) => fixedFinding(candidate, line)),
  ];
  for (const finding of findings) analysis.findings.push(finding);
  for (const { served, ...place } of plan.leftBehind) {
    const { rule } = candidates.find(({ hit }) => hit === served)!;
    for (const left of admit(document, rule, { ...place, grade: "advice", label: LEFT_BEHIND }, policy))
      analysis.findings.push({ ...toFinding(left, run), isScaffolding: true });
  }
  analysis.fixes.push(...fixOf(document, edits, findings));
}

async function checkDocument(document: Document, run: Run): Promise<void> {
  const { policy } = run;
  const candidates: Candidate[] = [];
  const context = contextOf(run, [document]);
  const known = policy.rulesAt(document.path);
  const rules = known.filter((rule) => rule.check && policy.isOn(rule, document.path));
  for (const rule of rules) {
    if (!mayHit(rule, document, context)) continue;
    requireBudget();
    for (const hit of await rule.check!(document, context)) candidates.push(...admit(document, rule, hit, policy));
  }
  if (candidates.length > 0) await fixAndReport(document, candidates, { rules, context }, run);
  run.analysis.notes.push(...mistakenMarkersIn(document, known));
}

export async function checkDocuments(documents: Document[], run: Run): Promise<void> {
  // A clean-up parses nearly every new file, so the next one is parsed on another core. A grammar's failure is met again later.
  const parseAhead = (next: Document | undefined): Promise<void> | undefined =>
    next?.isWhole && run.policy.isCleanUp(next.path) ? next.parseAhead().catch(() => undefined) : undefined;
  let parsing: Promise<void> | undefined;
  for (const [index, document] of documents.entries()) {
    await parsing;
    parsing = parseAhead(documents[index + 1]);
    await tryFile(document.path, run, () => checkDocument(document, run));
    document.release();
    await doneWith(document.text);
  }
}

async function checkContainer(file: ChangedFile, run: Run): Promise<void> {
  const { policy, analysis } = run;
  const opened = OpenedContainer.of(file);
  if (!(opened instanceof OpenedContainer)) {
    analysis.skipped.push({ path: file.path, reason: opened });
    return;
  }
  const results = opened.documents.map((): Analysis => ({ ...analysis, findings: [], fixes: [] }));
  for (const [index, document] of opened.documents.entries()) {
    await checkDocument(document, { ...run, analysis: results[index]! });
    document.release();
    await doneWith(document.text);
    analysis.read.addedLines += document.added.count;
  }
  const { findings, fixes } = opened.mapToFile(results, maskOf(policy));
  for (const finding of findings) analysis.findings.push(finding);
  analysis.fixes.push(...fixes);
  analysis.read.files++;
}

/** Rules that compare files do not read what a container holds: its path would name several documents. */
export async function checkContainers(run: Run): Promise<void> {
  const { change, policy } = run;
  for (const file of change.messageOnly ? [] : change.files) {
    if (file.text !== undefined && containerOf(file.path) && !policy.ignores(file.path))
      await tryFile(file.path, run, () => checkContainer(file, run));
  }
}

async function checkChangeBy(rule: Rule, documents: Document[], sides: Sides[], run: Run): Promise<void> {
  const { change, policy, analysis } = run;
  const note = (text: Text): void => {
    if (!analysis.notes.some(({ en }) => en === text.en)) analysis.notes.push(text);
  };
  const context = contextOf(run, documents.length > 0 ? documents : change.files);
  const hits = await rule.checkChange!({ ...context, change, documents, sides, note });
  const isWanted = ({ path }: Document): boolean => policy.isOn(rule, path) && (path === MESSAGE_PATH || !policy.ignores(path));
  const candidates = hits.flatMap((hit) => (isWanted(hit.document) ? admit(hit.document, rule, hit, policy) : []));
  const isAllowed = candidates.length <= (rule.allowance?.(context) ?? 0);
  for (const candidate of candidates) {
    const { original, otherCopies } = candidate.hit as PlacedHit;
    analysis.findings.push({ ...toFinding(candidate, run, isAllowed ? "warn" : undefined), original, otherCopies });
  }
}

export async function checkWholeChange(documents: Document[], sides: Sides[], run: Run): Promise<void> {
  const { change, policy } = run;
  for (const rule of policy.rules.filter(({ checkChange }) => checkChange)) {
    const own = documents.filter((document) => policy.isOn(rule, document.path) && reads(rule, document, policy.isCleanUp(document.path)));
    if (own.length === 0 && (change.messageOnly || !policy.isOn(rule))) continue;
    await tryRule(rule, run, () => checkChangeBy(rule, own, sides, run));
  }
}

async function checkPathsBy(rule: Rule, paths: NewPath[], documentAt: Map<string, Document>, run: Run): Promise<void> {
  for (const { path, ...hit } of await rule.checkNewPaths!(paths, contextOf(run, paths))) {
    const document = documentAt.get(path) ?? new Document(path, "", plainText);
    for (const candidate of admit(document, rule, { ...hit, start: 0, end: 0, key: "", causedElsewhere: true }, run.policy)) {
      // A file that should not be committed may hold a secret, so none of it is quoted.
      run.analysis.findings.push({ ...toFinding(candidate, run), text: "", isOnPath: true });
    }
  }
}

export async function checkNewPaths(documents: Document[], run: Run): Promise<void> {
  const { change, policy } = run;
  const newPaths = change.messageOnly ? [] : (change.newPaths ?? []).filter(({ path }) => !policy.ignores(path));
  const judged = newPaths.flatMap((newPath) =>
    policy.rulesAt(newPath.path).flatMap((rule) => (rule.checkNewPaths && policy.isOn(rule, newPath.path) ? [{ rule, newPath }] : [])),
  );
  const documentAt = new Map(documents.map((document) => [document.path, document]));
  for (const [rule, own] of groupBy(judged, (each) => each.rule)) {
    const paths = own.map(({ newPath }) => newPath);
    await tryRule(rule, run, () => checkPathsBy(rule, paths, documentAt, run));
  }
}
