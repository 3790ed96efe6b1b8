// Source files that no entry point reaches, and what the graph has against deleting them.
import { groupBy } from "../../base/collections";
import { folderOf } from "../../base/folders";
import { t } from "../../base/text";
import { scopesOf } from "../../core/facts/scopes";
import { linkageOf } from "../../core/languages/linkages";
import { findUnreached, LOADS_BY_NAME, outsideDoubt, whyUnreached } from "../../core/rules/audit/graph/dead-code";
import type { Graph, SourceFile } from "../../core/rules/audit/graph/graph";
import { PROSE, WORDY } from "../../core/rules/audit/graph/mentions";
import { holdersOf } from "../../core/rules/audit/graph/unused-names";
import { differsOnlyByMarks, isMarked, leftoverEvidence, unmarked } from "./copies";
import { guesses, type Hold, type Row } from "./row";

/** A copy drifts from its original, but `db_backup.py` is no copy of `db.py`. */
const MIN_SHARED_LINES = 0.5;
const IMPORTS_IT = t("imports it", "导入了它");

function isCopyOf(path: string, original: string, { tree }: Graph): boolean {
  if (!differsOnlyByMarks(path, original)) return tree.read(path) === tree.read(original);
  const linesOf = (file: string): Set<string> => new Set(tree.read(file)?.match(/\w.*\w/g));
  const [own, theirs] = [linesOf(path), linesOf(original)];
  return [...own].filter((line) => theirs.has(line)).length > own.size * MIN_SHARED_LINES;
}

/** A `backup` folder with live code or settings of its own is a feature. */
function isInFeature(path: string, { live, tree: { paths } }: Graph): boolean {
  const isAtWork = (other: string): boolean => live.has(other) || !(linkageOf(other) || PROSE.test(other) || WORDY.test(other));
  return !isMarked(path) && paths.some((other) => folderOf(other) === folderOf(path) && isAtWork(other));
}

export function loaderHolds({ project, linkage }: SourceFile, { loaders }: Graph): Hold[] {
  const own = linkage.isClosed ? [] : (loaders.get(project) ?? []);
  return own.map(({ path, loaderLine }) => ({ reason: LOADS_BY_NAME, at: { path, line: loaderLine! }, isGuess: true }));
}

/** `named` files are listed even in a project of which the audit says nothing. */
export function deadFiles(graph: Graph, named: ReadonlySet<string>): Row[] {
  const live = groupBy(graph.live, unmarked);
  const listed = new Set(findUnreached(graph).unreached);
  const files = [...graph.files.values()].filter((file) => listed.has(file) || (named.has(file.path) && !file.isReached));
  const rows = files.map((file): Row => {
    const { path, lines } = file;
    const original = live.get(unmarked(path))?.find((other) => leftoverEvidence(path, other) && isCopyOf(path, other, graph));
    const importers = file.importers.map((importer) => ({
      reason: IMPORTS_IT,
      at: { path: importer.path, line: importer.imports.find((edge) => edge.path === path)!.line },
    }));
    return {
      kind: "unreached-file",
      path,
      line: 1,
      endLine: lines,
      original: original === undefined ? undefined : { path: original, line: 1 },
      reason: whyUnreached(file),
      evidence: original === undefined || isInFeature(path, graph) ? undefined : leftoverEvidence(path, original),
      holds: [...importers, ...guesses(outsideDoubt(file)), ...loaderHolds(file, graph)],
    };
  });
  const byPath = new Map(rows.map((row) => [row.path, row]));
  for (const { path, companions } of graph.files.values()) {
    for (const each of companions) byPath.get(each)?.holds.push({ reason: t("is loaded with it", "与它一同加载"), at: { path, line: 1 } });
  }
  return rows;
}

/** The line on which a file uses a name that it neither declares nor imports. */
function lineOfFreeUse(name: string, path: string, { tree }: Graph): number | undefined {
  const document = tree.document(path);
  if (!document) return undefined;
  const { text, language } = document;
  let offset: number | undefined;
  if (language.kind === "markup") {
    if (!new RegExp(String.raw`\b(?:import|const|let|function)\b[^;=()]*\b${name}\b`).test(text))
      offset = new RegExp(String.raw`<${name}\b|(?<![\w.])${name}\(`).exec(text)?.index;
  } else if (document.tree) offset = [...scopesOf(document).readsOf(name)].find(([, { binding, isMember }]) => !binding && !isMember)?.[0];
  return offset === undefined ? undefined : document.lineOf(offset);
}

/** A bundler or a host can import a name unasked. That is what a commit does which takes away the import and leaves the use. */
export function holdAutoImported(rows: readonly Row[], graph: Graph): void {
  const liveNames = new Set(
    [...graph.files.values()].flatMap(({ isReached, declarations }) => (isReached ? declarations.map(({ name }) => name) : [])),
  );
  const ownNames = ({ linkage, declarations }: SourceFile): string[] =>
    linkage.runsOnImport ? declarations.filter(({ name, isExported }) => isExported && !liveNames.has(name)).map(({ name }) => name) : [];
  const exported = rows.flatMap((row) =>
    row.kind === "unreached-file" ? ownNames(graph.files.get(row.path)!).map((name) => ({ row, name })) : [],
  );
  const holders = holdersOf(
    exported.map(({ name }) => name),
    graph,
  );
  for (const { row, name } of exported) {
    for (const path of holders.get(name)!) {
      const line = path !== row.path && graph.files.get(path)?.linkage === linkageOf(row.path) && lineOfFreeUse(name, path, graph);
      if (line) row.holds.push({ reason: t(`uses its "${name}" with no import`, `未经导入就使用了其中的 "${name}"`), at: { path, line } });
    }
  }
}
