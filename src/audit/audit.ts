// One reading of a tree: the rules of the hook, every probe, and how much each file holds.
import { compareStrings } from "../base/collections";
import type { Text } from "../base/text";
import type { Change } from "../change/change";
import { inReadingOrder, withoutGrammar } from "../engine/analyse";
import type { Analysis } from "../engine/finding";
import type { Document } from "../facts/document";
import { grammarFaults, withUsableGrammars } from "../facts/usable-grammars";
import type { RepoWorkspace } from "../workspace/workspace";
import { admitHits, type AuditFinding } from "./admit-hits";
import { extentOf, type Extent } from "./extent";
import { saidOnce } from "./functions/said-once";
import { hasErrorNode } from "./functions/skeleton";
import { HookRules } from "./hook-rules/hook-rules";
import { repositoryOf } from "./hook-rules/repository";
import type { Lines, ProbeReport } from "./probe";
import { PROBES } from "./probes";
import { survey, type SurveyOptions } from "./survey";
import type { TrackedTree } from "./tracked-tree";

export interface Audit extends Pick<Analysis, "skipped"> {
  tree: TrackedTree;
  findings: AuditFinding[];
  extents: Map<string, Extent>;
  opportunities: NonNullable<ProbeReport["opportunities"]>[];
  /** The first syntax error of each file that has one. */
  unparsed: Omit<Lines, "endLine">[];
  notes: Text[];
}

function hasUnpairedBracket(code: string): boolean {
  let depth = 0;
  for (const bracket of code.match(/[()[\]{}]/g) ?? []) depth += "([{".includes(bracket) ? 1 : -1;
  return depth !== 0;
}

/** The search for tokens that the parser had to invent is dear, and only an invented bracket can hide a function. */
function syntaxErrorLine(document: Document): number | undefined {
  const tree = document.isTest ? undefined : document.tree;
  const isSuspect = tree && (hasUnpairedBracket(document.code) || hasErrorNode(document));
  return isSuspect && tree.errorOffset !== undefined ? document.lineOf(tree.errorOffset) : undefined;
}

export async function auditTree(workspace: RepoWorkspace, tree: TrackedTree, onProgress?: SurveyOptions["onProgress"]): Promise<Audit> {
  const { policy } = workspace;
  const change: Change = { scope: "tree", files: [], skipped: [], repository: repositoryOf(tree) };
  const analysis: Analysis = { findings: [], fixes: [], skipped: [], notes: [], read: { files: 0, addedLines: 0 } };
  const run = { change, policy, analysis };
  const hookRules = new HookRules(tree, run);
  const probes = PROBES.filter(({ rules }) => rules.some((rule) => policy.isChosen(rule)));
  const extents: Audit["extents"] = new Map();
  const unparsed: Audit["unparsed"] = [];

  const { skipped, conclude } = await survey(workspace, probes, {
    tree,
    onProgress,
    // Few tests are ever parsed, and an ignored file only gives its imports.
    needsTree: ({ path, isTest }) => !isTest && !tree.ignores(path),
    async visit(file, document) {
      const line = document && syntaxErrorLine(document);
      await hookRules.check(file, document);
      if (line !== undefined) unparsed.push({ path: file.path, line });
      if (document) extents.set(file.path, extentOf(document));
    },
  });

  const found = [analysis.findings, await withUsableGrammars(() => hookRules.conclude())];
  const opportunities: Audit["opportunities"] = [];
  for (const probe of probes) {
    const report = await conclude(probe);
    found.push(admitHits(report.hits, tree, run));
    opportunities.push(report.opportunities ?? {});
    analysis.notes.push(...(report.notes ?? []));
  }
  return {
    tree,
    findings: inReadingOrder(saidOnce(found.flat())).filter(({ certainty }) => !(policy.choices.skipLow && certainty === "low")),
    skipped: [...skipped, ...analysis.skipped].sort((a, b) => compareStrings(a.path, b.path)),
    extents,
    opportunities,
    unparsed,
    notes: [...analysis.notes, ...policy.layers.misplacedKeys, ...grammarFaults().map(withoutGrammar)],
  };
}
