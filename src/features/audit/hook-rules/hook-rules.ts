// The rules of the hook, on a tree that is seen a file at a time. They find what `deslop check` finds.
import { AddedLines } from "../../../core/change/added-lines";
import type { ChangedFile } from "../../../core/change/change";
import type { Run } from "../../../core/engine/candidates";
import type { Analysis } from "../../../core/engine/finding";
import { checkContainers, checkDocuments, checkNewPaths } from "../../../core/engine/passes";
import { contextOf } from "../../../core/engine/run-rules";
import type { Document } from "../../../core/facts/document";
import { code } from "../../../core/facts/fingerprints/code";
import { prose } from "../../../core/facts/fingerprints/prose";
import { languageOf } from "../../../core/languages";
import { isSuppressed } from "../../../core/policy/suppressions";
import { unusedExport } from "../../../core/rules/audit/unused-export";
import { deadFile } from "../../../core/rules/growth/dead-file";
import { mayBeDead } from "../../../core/rules/growth/entry-points";
import { unreferencedAmong } from "../../../core/rules/growth/referrers";
import { clone } from "../../../core/rules/repetition/clone";
import { duplicateProse } from "../../../core/rules/repetition/duplicate-prose";
import type { Rule } from "../../../core/rules/rule";
import type { AuditFinding } from "../admit-hits";
import type { TrackedTree } from "../tracked-tree";
import { findAcross } from "./across-files";
import { CopySearch } from "./copies";

const HAVE_OWN_SEARCH: readonly Rule[] = [clone, duplicateProse, deadFile];

export const emptyAnalysis = (): Analysis => ({ findings: [], fixes: [], skipped: [], notes: [], read: { files: 0, addedLines: 0 } });

export class HookRules {
  private readonly copySearches: CopySearch[];
  /** For each other rule that looks beyond a file: the files in which it finds something when it sees them alone. */
  private readonly suspects: Map<Rule, Set<string>>;

  /** What is found goes into the analysis of `run`, whose change has no files. */
  constructor(
    private readonly tree: TrackedTree,
    private readonly run: Run,
  ) {
    const { policy } = run;
    const chosen = policy.rules.filter((rule) => rule.checkChange && policy.isChosen(rule));
    this.copySearches = [new CopySearch(clone, code), new CopySearch(duplicateProse, prose)].filter(({ rule }) => chosen.includes(rule));
    this.suspects = new Map(chosen.filter((rule) => !HAVE_OWN_SEARCH.includes(rule)).map((rule) => [rule, new Set()]));
  }

  async check(file: ChangedFile, document: Document | undefined): Promise<void> {
    const documents = document ? [document] : [];
    const own = emptyAnalysis();
    const alone = { ...this.run, change: { ...this.run.change, files: [file] }, analysis: own };
    for (const [rule, paths] of this.suspects) if ((await findAcross(rule, documents, alone)).length > 0) paths.add(file.path);
    await checkDocuments(documents, alone);
    await checkContainers(alone);
    if (document) for (const search of this.copySearches) search.add(document);
    this.keep(own);
  }

  /** What only the whole tree can tell. */
  async conclude(): Promise<AuditFinding[]> {
    const found = [await this.strayFiles(), await this.deadFiles()];
    for (const search of this.copySearches) found.push(await search.findings(this.tree, this.run));
    for (const [rule, paths] of this.suspects) {
      const change = { ...this.run.change, files: this.unreadFiles() };
      if (paths.size > 0) found.push(await findAcross(rule, this.documentsAt(paths), { ...this.run, change }));
    }
    return found.flat();
  }

  /** A finding holds slices of its file's text, and each would keep the whole text alive. */
  private keep(own: Analysis): void {
    const { analysis } = this.run;
    const { findings, skipped, notes } = structuredClone({ ...own, fixes: [] });
    for (const finding of findings) analysis.findings.push(finding);
    analysis.skipped.push(...skipped);
    analysis.notes.push(...notes);
  }

  private documentsAt(paths: Iterable<string>): Document[] {
    return [...paths].flatMap((path) => this.tree.document(path) ?? []);
  }

  /** Every file, each read when its text is asked for. */
  private unreadFiles(): ChangedFile[] {
    const { tree } = this;
    const seen = tree.paths.filter((path) => !tree.unseen.has(path));
    return seen.map((path) => ({
      path,
      get text() {
        return tree.read(path);
      },
      get added() {
        return AddedLines.everyLineOf(tree.read(path) ?? "");
      },
    }));
  }

  private async strayFiles(): Promise<AuditFinding[]> {
    const { change, policy } = this.run;
    const analysis = emptyAnalysis();
    await checkNewPaths([], {
      policy,
      analysis,
      change: { ...change, newPaths: this.tree.paths.flatMap((path) => (this.tree.ignores(path) ? [] : { path })) },
    });
    return analysis.findings.filter(({ path, rule }) => {
      const [document, rules] = [this.tree.document(path), policy.rulesAt(path)];
      const own = rules.find(({ name }) => name === rule)!;
      return !document || !isSuppressed(document, own, [1, 1], rules);
    });
  }

  /** The search for references reads a few files at a time, and the rule then judges only those that it left. */
  private async deadFiles(): Promise<AuditFinding[]> {
    const { change, policy } = this.run;
    const { tree } = this;
    // The import graph judges code, and would report the same files.
    const isLeftToGraph = (path: string): boolean => policy.isOn(unusedExport, path) && languageOf(path)?.kind !== "markdown";
    const isJudged = (path: string): boolean => policy.isOn(deadFile, path) && !tree.ignores(path) && !isLeftToGraph(path);
    const suspects = tree.paths.filter((path) => !tree.unseen.has(path) && mayBeDead(path) && isJudged(path));
    if (suspects.length === 0) return [];
    const left = await unreferencedAmong(suspects, { ...contextOf(change, policy, suspects), change, documents: [], sides: [], note() {} });
    const repository = { ...change.repository, search: async () => [] };
    return findAcross(deadFile, this.documentsAt(left), { ...this.run, change: { ...change, repository } });
  }
}
