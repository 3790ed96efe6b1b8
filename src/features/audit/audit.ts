// One reading of a tree: how much each file holds, and its findings, of which no two report the same thing.
import { compareStrings } from "../../base/collections";
import { analyseTree, type AuditFinding, type TreeAnalysis } from "../../core/engine/analyse-tree";
import type { OnProgress } from "../../core/engine/survey";
import type { Document } from "../../core/facts/document";
import { code } from "../../core/facts/fingerprints/code";
import { fingerprinted } from "../../core/facts/fingerprints/fingerprints";
import { prose } from "../../core/facts/fingerprints/prose";
import type { Stream } from "../../core/facts/fingerprints/stream";
import { tokenise } from "../../core/facts/fingerprints/tokens";
import { skeletonOf } from "../../core/facts/flow/skeleton";
import { vendoredNotes } from "../../core/facts/vendored";
import { languageOf } from "../../core/languages";
import type { Policy } from "../../core/policy/policy";
import { unusedExport } from "../../core/rules/audit";
import type { SurveyedTree } from "../../core/rules/audit/tree-check";
import type { Lines } from "../../core/rules/rule";
import type { TrackedTree } from "./tracked-tree";

/** In units that blank lines, comments and line breaks do not change. */
export interface Extent {
  lines: number;
  /** Tokens of code and words of a document. Tests, styles and settings have none. */
  unit?: "tokens" | "words";
  /** How many of them each line has, from line 1 at index 0. */
  perLine: Uint16Array;
  /** Where its first syntax error is. */
  errorLine?: number;
}

function countByLine(document: Document, { starts }: Stream): Uint16Array {
  const counts = new Uint16Array(document.lineCount);
  let [line, end] = [0, -1];
  for (const start of starts) {
    while (start > end) end = document.lineSpan(++line).end;
    counts[line - 1]!++;
  }
  return counts;
}

/** The search for tokens that the parser had to invent is slow, and only an invented bracket can hide a function. */
function errorLineOf(document: Document): number | undefined {
  const { tree, code } = document;
  const count = (brackets: RegExp): number | undefined => code.match(brackets)?.length;
  const isSuspect = tree && (count(/[([{]/g) !== count(/[)\]}]/g) || skeletonOf(document)?.hasError);
  return isSuspect && tree.errorOffset !== undefined ? document.lineOf(tree.errorOffset) : undefined;
}

function extentOf(document: Document, tree: SurveyedTree): Extent | undefined {
  if (tree.ignores(document.path)) return undefined;
  const lines = document.lineCount;
  if (prose.reads(document) && document.isMarkdown)
    return { lines, unit: "words", perLine: countByLine(document, fingerprinted(prose, document).stream) };
  if (document.isTest || document.codeLanguage.kind !== "code") return { lines, perLine: new Uint16Array() };
  const tokens = code.reads(document) ? fingerprinted(code, document).stream : tokenise(document);
  return { lines, unit: "tokens", perLine: countByLine(document, tokens), errorLine: errorLineOf(document) };
}

export interface Audit extends TreeAnalysis {
  tree: TrackedTree;
  extents: ReadonlyMap<string, Extent>;
  /** The first syntax error of each file that has one. */
  unparsed: Omit<Lines, "endLine">[];
}

/** `clone` finds runs of equal tokens and `near-clone` whole functions, so both see many a copy. They end it a line or two apart. */
const MIN_SHARE = 0.8;

const placesOf = (finding: AuditFinding): Lines[] => [finding.original!, finding, ...(finding.otherCopies ?? [])];

/** The findings with a place that the others do not mostly cover. */
function notCoveredBy(others: readonly AuditFinding[], findings: readonly AuditFinding[]): AuditFinding[] {
  const linesOf = ({ path, line, endLine }: Lines): string[] =>
    Array.from({ length: endLine - line + 1 }, (_, at) => `${line + at} ${path}`);
  const covered = new Set(others.flatMap(placesOf).flatMap(linesOf));
  const isCovered = (lines: string[]): boolean => lines.filter((line) => covered.has(line)).length >= lines.length * MIN_SHARE;
  return findings.filter((finding) => !placesOf(finding).map(linesOf).every(isCovered));
}

/** A near clone with edits replaces the clones inside it. The clones that are left replace the near clones that they cover. */
function withoutOverlaps(findings: readonly AuditFinding[]): AuditFinding[] {
  const allRuns = findings.filter(({ rule }) => rule === "clone");
  const allFamilies = findings.filter(({ rule }) => rule === "near-clone");
  const edited = allFamilies.filter(({ isEdited }) => isEdited);
  const runs = notCoveredBy(edited, allRuns);
  const families = notCoveredBy(runs, allFamilies);
  const kept = new Set([...families, ...notCoveredBy(families, runs)]);
  return findings.filter((finding) => kept.has(finding) || !["clone", "near-clone"].includes(finding.rule));
}

export async function auditTree(tree: TrackedTree, policy: Policy, onProgress?: OnProgress): Promise<Audit> {
  const analysis = await analyseTree(tree, policy, extentOf, onProgress);
  const extents = analysis.summariesOf(extentOf);
  const isLeftToGraph = ({ rule, path }: AuditFinding): boolean =>
    rule === "dead-file" && policy.isOn(unusedExport, path) && languageOf(path)?.kind !== "markdown";
  const isWanted = (finding: AuditFinding): boolean => !isLeftToGraph(finding) && !(policy.choices.skipLow && finding.certainty === "low");
  return {
    ...analysis,
    tree,
    extents,
    findings: withoutOverlaps(analysis.findings).filter(isWanted),
    skipped: analysis.skipped.sort((a, b) => compareStrings(a.path, b.path)),
    unparsed: [...extents].flatMap(([path, { errorLine }]) => (errorLine ? { path, line: errorLine } : [])),
    notes: [...vendoredNotes([...tree.files, ...tree.skipped].flatMap(({ path }) => tree.vendored.get(path) ?? [])), ...analysis.notes],
  };
}
