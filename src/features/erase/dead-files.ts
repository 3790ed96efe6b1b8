// Source files that no entry point reaches, and what the graph has against deleting them.
import { whyUnreached } from "../audit/graph/dead-code";
import type { Graph } from "../audit/graph/graph";
import type { SourceFile } from "../audit/graph/source-files";
import { findUnreached } from "../audit/graph/unreached";
import { holdersOf } from "../audit/graph/unused-names";
import type { SurveyedTree } from "../audit/probe";
import { t, type Text } from "../../base/text";
import { folderOf } from "../../core/languages/model/linkage";
import type { Candidate } from "./candidate";
import type { Objections } from "./objections";

function flawOf({ path, root, declarations }: SourceFile, tree: SurveyedTree): Text | undefined {
  const parsed = tree.document(path)?.tree;
  if (!parsed || parsed.errorOffset !== undefined)
    return t("it does not parse, so what it does is not known", "它无法解析，因此不知道它的作用");
  return declarations.length === 0 && folderOf(path) === root
    ? t(
        "it is at its project's root and declares no name, so it may be a tool's config",
        "它位于项目根目录且没有声明任何名称，因此可能是某个工具的配置",
      )
    : undefined;
}

/** Where there need be no import, a file is known by each class in it. */
const classesOf = ({ linkage, declarations }: SourceFile): string[] =>
  linkage.runsOnImport || linkage.isClosed ? [] : declarations.filter(({ isFunction }) => !isFunction).map(({ name }) => name);

export function deadFiles(graph: Graph, tree: SurveyedTree): Candidate[] {
  return findUnreached(graph, tree).unreached.map(({ file, doubt }) => ({
    kind: "unreached-file",
    path: file.path,
    line: 1,
    endLine: file.lines,
    aliases: classesOf(file),
    reason: whyUnreached(file, graph),
    heldBy: doubt ?? flawOf(file, tree),
  }));
}

/** The files that need each of these, or that use a name which only it exports: a bundler or a host can import unasked. */
export function needsOf(paths: readonly string[], graph: Graph): Map<string, Objections> {
  const files = paths.flatMap((path) => graph.files.get(path) ?? []);
  const liveNames = new Set([...graph.reached].flatMap((path) => graph.files.get(path)!.declarations.map(({ name }) => name)));
  const ownNames = ({ linkage, declarations }: SourceFile): string[] =>
    linkage.runsOnImport ? declarations.filter(({ name, isExported }) => isExported && !liveNames.has(name)).map(({ name }) => name) : [];
  const holders = holdersOf(files.flatMap(ownNames), graph);
  const mayRun = (path: string): boolean => !graph.summaries.get(path)!.isProse;
  const needs = new Map<string, Objections>(files.map(({ path }) => [path, new Map()]));

  for (const file of files) {
    const own = needs.get(file.path)!;
    for (const name of ownNames(file)) {
      for (const path of holders.get(name)!.filter(mayRun))
        own.set(path, t(`${path} mentions its "${name}"`, `${path} 提到了其中的 "${name}"`));
    }
    for (const { path } of graph.importers.get(file.path) ?? []) own.set(path, t(`${path} imports it`, `${path} 导入了它`));
  }
  for (const { path, companions } of graph.files.values()) {
    for (const companion of companions) needs.get(companion)?.set(path, t(`it is loaded with ${path}`, `它与 ${path} 一同加载`));
  }
  return needs;
}
