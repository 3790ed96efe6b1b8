// Projects that are no program, but lessons, algorithms, snippets or scripts that each stand alone.
import { groupBy } from "../../../../base/collections";
import type { AuditHit } from "../tree-check";
import { importedBy, type Graph, type SourceFile } from "./graph";

const MIN_IN_COLLECTION = 20;
const MIN_IMPORTED_SHARE = 0.25;
const MIN_STANDALONE_SHARE = 0.6;

/** Where most files are run alone or loaded by name, the lack of an import says nothing. */
export function isHardlyImported(files: readonly SourceFile[]): boolean {
  const imported = files.filter(({ importers, linkage }) => !linkage.runsOnImport || importers.length > 0).length;
  return files.length > MIN_IN_COLLECTION && imported < files.length * MIN_IMPORTED_SHARE;
}

/** It only passes on what others declare. */
export const isIndex = ({ declarations, nature, linkage }: SourceFile): boolean =>
  !linkage.isClosed && declarations.length === 0 && nature === "declares";

/** Drops the hits in collections. A collection is a project in which most modules are only tested or listed, and never built on, as in a book of algorithms. */
export function outsideCollections(hits: AuditHit[], { files, judged, projects }: Graph): AuditHit[] {
  // What the project's own code uses, directly or through an index.
  const used = new Set(judged.filter((file) => !isIndex(file)).flatMap(importedBy));
  for (const path of used) if (isIndex(files.get(path)!)) for (const next of importedBy(files.get(path)!)) used.add(next);
  const isListedOrTested = ({ importers, companions }: SourceFile): boolean =>
    importers.length > 0 || companions.some((each) => files.get(each)!.isAuxiliary);
  const isStandalone = (parts: readonly SourceFile[]): boolean => parts.some(isListedOrTested) && !parts.some(({ path }) => used.has(path));
  const collections = projects.filter((own) => {
    const modules = [...groupBy(own, ({ path, linkage }) => linkage.moduleOf(path)).values()];
    return modules.length > MIN_IN_COLLECTION && modules.filter(isStandalone).length >= modules.length * MIN_STANDALONE_SHARE;
  });
  const inCollections = new Set(collections.flat().map(({ path }) => path));
  return hits.filter(({ path }) => !inCollections.has(path));
}
