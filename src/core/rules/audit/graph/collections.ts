// Projects that are no program, but lessons, algorithms, snippets or scripts that each stand alone.
import { groupBy } from "../../../../base/collections";
import type { Graph } from "./graph";
import type { SourceFile } from "./source-files";

const MIN_IN_COLLECTION = 20;
const MIN_IMPORTED_SHARE = 0.25;
const MIN_SHOWN_SHARE = 0.6;

/** Where most files are run alone or loaded by name, the lack of an import says nothing. */
export function isHardlyImported(files: readonly SourceFile[], { importers }: Graph): boolean {
  const imported = files.filter(({ path, linkage }) => !linkage.runsOnImport || importers.has(path)).length;
  return files.length > MIN_IN_COLLECTION && imported < files.length * MIN_IMPORTED_SHARE;
}

/** It only passes on what others declare. */
export const isIndex = ({ declarations, nature, linkage }: SourceFile): boolean =>
  !linkage.isClosed && declarations.length === 0 && nature === "declares";

/** The files that the project's own code uses, directly or through an index. */
function builtOn(files: readonly SourceFile[], graph: Graph): Set<string> {
  const used = new Set(files.filter((file) => !isIndex(file)).flatMap(({ imports }) => imports.map(({ path }) => path)));
  for (const path of used) if (isIndex(graph.files.get(path)!)) for (const edge of graph.files.get(path)!.imports) used.add(edge.path);
  return used;
}

/** A collection is a project in which most modules are only tested or listed, and never built on, as in a book of algorithms. */
export function filesInCollections(files: readonly SourceFile[], graph: Graph): Set<string> {
  const used = builtOn(files, graph);
  const isKnown = ({ path, companions }: SourceFile): boolean =>
    graph.importers.has(path) || companions.some((each) => graph.files.get(each)!.isAside);
  const isShown = (parts: readonly SourceFile[]): boolean => parts.some(isKnown) && !parts.some(({ path }) => used.has(path));
  const collections = [...groupBy(files, ({ project }) => project).values()].filter((own) => {
    const modules = [...groupBy(own, ({ path, linkage }) => linkage.moduleOf(path)).values()];
    return modules.length > MIN_IN_COLLECTION && modules.filter(isShown).length >= modules.length * MIN_SHOWN_SHARE;
  });
  return new Set(collections.flat().map(({ path }) => path));
}
