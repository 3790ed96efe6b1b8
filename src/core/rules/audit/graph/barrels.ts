// Files that are reached only because a private index passes on their names, which nobody takes from it.
import { topStatements } from "../../../languages/model/linkage";
import type { SurveyedTree } from "../tree-check";
import { isIndex } from "./collections";
import { judgedFiles, type Graph } from "./graph";
import type { SourceFile } from "./source-files";
import { holdersOf, offeredWhole } from "./unused-names";

const NO_NAMES = /^from \S+|\b(?:default\s+as|export|import|from|type|as)\b/gm;

/** The names under which an index passes a file on, unless it does more with the file. */
function namesPassedOn(index: SourceFile, path: string, tree: SurveyedTree): string[] | undefined {
  const code = tree.document(index.path)?.code ?? "";
  const edges = index.imports.filter((edge) => edge.path === path);
  const statements = topStatements(code).filter(({ start, end }) => edges.some((edge) => start <= edge.start && edge.start < end));
  const texts = statements.map(({ start, end }) => code.slice(start, end));
  if (edges.some(({ takes }) => takes) || !texts.every((text) => /\bfrom\b/.test(text))) return undefined;
  const names = texts.join("\n").replace(NO_NAMES, "").match(/\w+/g);
  const rest = new Set(texts.reduce((left, text) => left.replace(text, ""), code).match(/\w+/g));
  return names && !names.some((name) => rest.has(name)) ? names : undefined;
}

export function deadBehindBarrels(graph: Graph, tree: SurveyedTree): SourceFile[] {
  const offered = offeredWhole(graph);
  const isPrivateIndex = (file: SourceFile): boolean => isIndex(file) && !offered.has(file.path) && file.audience === "private";
  const suspects = judgedFiles(graph, tree).flatMap((file) => {
    const { path, nature, linkage } = file;
    const indexes = graph.importers.get(path) ?? [];
    const isBehind = linkage.runsOnImport && indexes.length > 0 && indexes.every(isPrivateIndex);
    if (!isBehind || nature !== "declares" || !graph.reached.has(path) || offered.has(path)) return [];
    const lists = indexes.map((index) => namesPassedOn(index, path, tree));
    return lists.every((list) => list !== undefined) ? { file, names: lists.flat(), own: [path, ...indexes.map((each) => each.path)] } : [];
  });
  const holders = holdersOf(
    suspects.flatMap(({ names }) => names),
    graph,
  );
  const isTaken = (name: string, own: string[]): boolean => holders.get(name)!.some((path) => !own.includes(path));
  return suspects.filter(({ names, own }) => !names.some((name) => isTaken(name, own))).map(({ file }) => file);
}
