// One reading of a tree: the rules of the hook, every probe, and how much each file holds.
import { compareStrings } from "../../base/collections";
import type { Text } from "../../base/text";
import type { Change } from "../../core/change/change";
import { inReadingOrder, withoutGrammar } from "../../core/engine/analyse";
import type { Analysis } from "../../core/engine/finding";
import { grammarFaults, withUsableGrammars } from "../../core/facts/usable-grammars";
import { vendoredNotes } from "../../core/facts/vendored";
import { isWorthReading } from "../../repo/source/trees";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { admitHits, type AuditFinding } from "./admit-hits";
import { extentOf, type Extent } from "./extent";
import { saidOnce } from "./functions/said-once";
import { emptyAnalysis, HookRules } from "./hook-rules/hook-rules";
import type { AuditHit, AuditProbe, Lines, ProbeReport } from "./probe";
import { PROBES } from "./probes";
import { survey, type SurveyOptions } from "./survey";
import { syntaxErrorLine } from "./syntax-errors";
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

function isInExhibit({ rule, path }: AuditHit, reports: ReadonlyMap<AuditProbe, ProbeReport>): boolean {
  return [...reports].some(([{ informs }, { exhibits }]) => informs?.includes(rule) && exhibits?.has(path));
}

export async function auditTree(workspace: RepoWorkspace, tree: TrackedTree, onProgress?: SurveyOptions["onProgress"]): Promise<Audit> {
  const { policy } = workspace;
  const change: Change = { scope: "tree", files: [], skipped: [], repository: tree.repository };
  const analysis = emptyAnalysis();
  const run = { change, policy, analysis };
  const hookRules = new HookRules(tree, run);
  const probes = PROBES.filter(({ rules, informs = [] }) => [...rules, ...informs].some((rule) => policy.isChosen(rule)));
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
  const reports = new Map<AuditProbe, ProbeReport>();
  for (const probe of probes) reports.set(probe, await conclude(probe));
  for (const [probe, { hits, notes = [] }] of reports) {
    if (!probe.rules.some((rule) => policy.isChosen(rule))) continue;
    const wanted = hits.filter((hit) => !isInExhibit(hit, reports));
    found.push(admitHits(wanted, tree, run));
    analysis.notes.push(...notes);
  }
  return {
    tree,
    findings: inReadingOrder(saidOnce(found.flat())).filter(({ certainty }) => !(policy.choices.skipLow && certainty === "low")),
    skipped: [...skipped, ...analysis.skipped].sort((a, b) => compareStrings(a.path, b.path)),
    extents,
    opportunities: [...reports.values()].map(({ opportunities = {} }) => opportunities),
    unparsed,
    notes: [
      ...vendoredNotes([...tree.vendored].flatMap(([path, root]) => (isWorthReading(path) ? root : []))),
      ...analysis.notes,
      ...policy.layers.misplacedKeys,
      ...grammarFaults().map(withoutGrammar),
    ],
  };
}
