// The entry for a whole tree: every rule of the hook, and those that judge the tree as one.
import { groupBy } from "../../base/collections";
import type { Change } from "../change/change";
import { Document } from "../facts/document";
import { Sides } from "../facts/old-side";
import { withUsableGrammars } from "../facts/usable-grammars";
import { plainText } from "../languages";
import type { Policy } from "../policy/policy";
import { isSuppressed } from "../policy/suppressions";
import { AUDIT_RULES } from "../rules/audit";
import type { AuditedTree, AuditHit, Summarise, TreeReport } from "../rules/audit/tree-check";
import type { Rule } from "../rules/rule";
import { grammarNotes, inReadingOrder } from "./analyse";
import { admit, toFinding, type Run } from "./candidates";
import type { Analysis, Finding } from "./finding";
import { checkContainers, checkDocuments, checkNewPaths, checkWholeChange } from "./passes";
import { survey, type LoadedTree, type OnProgress } from "./survey";

export type AuditFinding = Finding & Partial<Pick<AuditHit, "key" | "measure" | "faults" | "isEdited">>;

export interface TreeAnalysis extends Pick<Analysis, "skipped" | "notes">, Pick<AuditedTree, "summariesOf"> {
  findings: AuditFinding[];
  opportunities: Map<Rule, TreeReport["opportunities"]>;
}

function findingsOf(rule: Rule, hits: readonly AuditHit[], tree: LoadedTree, run: Run): AuditFinding[] {
  const wanted = hits.filter(({ path }) => run.policy.isOn(rule, path) && !tree.ignores(path));
  return [...groupBy(wanted, ({ path }) => path)].flatMap(([path, inFile]) => {
    const document = tree.document(path) ?? new Document(path, "", plainText);
    return inFile.flatMap(({ line, endLine, message, label, ...more }) => {
      const { start, end } = document.lineSpan(line, endLine);
      const indentation = Math.max(0, document.lineText(line).search(/\S/));
      const hit = { start: start + indentation, end, message, label, key: more.key, causedElsewhere: true };
      return admit(document, rule, hit, run.policy).map((candidate) => ({ ...toFinding(candidate, run), ...more }));
    });
  });
}

async function analyseOnce(tree: LoadedTree, policy: Policy, wanted: Summarise<unknown>, onProgress?: OnProgress): Promise<TreeAnalysis> {
  const chosen = AUDIT_RULES.filter((rule) => policy.isChosen(rule));
  const checks = await Promise.all(chosen.map(async (rule) => ({ rule, ...(await rule.loadCheck()) })));
  const summaries = new Map([wanted, ...checks.flatMap(({ needs }) => needs)].map((each) => [each, new Map<string, never>()]));
  const audited: AuditedTree = {
    ...tree,
    summariesOf: (summarise) => summaries.get(summarise)!,
    silences: (names, document, lines) => names.some((name) => isSuppressed(document, policy.ruleNamed(name), lines, policy.rules)),
  };
  const isOwn = ({ path }: { path: string }): boolean => !tree.ignores(path);
  const newPaths = tree.paths.map((path) => ({ path })).filter(isOwn);
  const change: Change = { scope: "tree", files: tree.files.filter(isOwn), newPaths, skipped: [], repository: tree.repository };
  const analysis: Analysis = { findings: [], fixes: [], skipped: tree.skipped.filter(isOwn), notes: [], read: { files: 0, addedLines: 0 } };
  const run = { change, policy, analysis };

  async function read(document: Document): Promise<Document> {
    for (const [summarise, byPath] of summaries) {
      const summary = summarise(document, audited);
      if (summary !== undefined) byPath.set(document.path, summary as never);
    }
    if (isOwn(document)) await checkDocuments([document], run);
    return document;
  }
  // Few tests are ever parsed, and an ignored file only gives its imports.
  const all = await survey(tree.files, read, { needsTree: (document) => !document.isTest && isOwn(document), onProgress });
  const documents = [...all.values()].filter(isOwn);
  await checkNewPaths(documents, run);
  await checkContainers(run);
  // What is left out may still be the only user of a name or a file.
  const sides = tree.files.map((file) => new Sides(file, all.get(file.path)));
  await checkWholeChange(documents, sides, { ...run, change: { ...change, files: tree.files } });
  const reports = checks.map(({ rule, check }) => ({ rule, ...check(audited) }));
  return {
    findings: inReadingOrder([...analysis.findings, ...reports.flatMap(({ rule, hits }) => findingsOf(rule, hits, tree, run))]),
    skipped: analysis.skipped,
    notes: [...analysis.notes, ...reports.flatMap(({ notes = [] }) => notes), ...policy.layers.misplacedKeys, ...grammarNotes()],
    opportunities: new Map(reports.map(({ rule, opportunities }) => [rule, opportunities])),
    summariesOf: audited.summariesOf,
  };
}

/** `wanted` is a summary that the caller will ask for. */
export const analyseTree: typeof analyseOnce = (...given) => withUsableGrammars(() => analyseOnce(...given));
