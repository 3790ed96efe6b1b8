// Declarations of live files whose names stand nowhere else. Any word in any file is a mention, so no types are needed.
import { groupBy } from "../../../../base/collections";
import type { SurveyedTree } from "../tree-check";
import { isHardlyImported } from "./collections";
import { judgedFiles, type Graph } from "./graph";
import type { SourceFile } from "./source-files";
import type { Declared } from "./summary";

export interface UnusedName {
  file: SourceFile;
  declared: Declared;
}

/** The files whose exports can be read without their names. */
export function offeredWhole(graph: Graph): Set<string> {
  const files = [...graph.files.values()].filter(({ path }) => graph.reached.has(path));
  const isOffered = ({ path, isLoaded, isFromKit, audience }: SourceFile): boolean =>
    isLoaded || isFromKit || audience === "public" || graph.mentioned.has(path);
  const offered = new Set([
    ...files.filter(isOffered).map(({ path }) => path),
    ...files.flatMap(({ imports }) => imports.filter(({ takes }) => takes === "all").map(({ path }) => path)),
  ]);
  for (const path of offered) for (const edge of graph.files.get(path)!.imports) if (edge.takes === "offer") offered.add(edge.path);
  return offered;
}

/** For each of these names, the files that hold it. */
export function holdersOf(names: Iterable<string>, { summaries }: Graph): Map<string, string[]> {
  const holders = new Map([...names].map((name) => [name, [] as string[]]));
  for (const [path, { words }] of summaries) for (const word of words.split(" ")) holders.get(word)?.push(path);
  return holders;
}

export function findUnusedNames(graph: Graph, tree: SurveyedTree): UnusedName[] {
  const offered = offeredWhole(graph);
  const suspects = [...groupBy(judgedFiles(graph, tree), ({ project }) => project).values()]
    .flatMap((files) => (isHardlyImported(files, graph) ? [] : files))
    .filter(({ path, isReflective }) => graph.reached.has(path) && !isReflective)
    .flatMap((file) => file.declarations.map((declared) => ({ file, declared })))
    .filter(({ file, declared }) => !declared.isUsedHere && !declared.isRegistered && !(declared.isExported && offered.has(file.path)));
  const byName = groupBy(suspects, ({ declared }) => declared.name);
  const holders = holdersOf(byName.keys(), graph);

  return [...byName].flatMap(([name, namesakes]) => {
    const others = holders.get(name)!.map((path) => graph.files.get(path));
    if (others.length === 1) return namesakes;
    // A file that declares the name itself means its own, unless it can also see this one.
    const meansItsOwn = (other: SourceFile | undefined): boolean =>
      other?.linkage.runsOnImport === true && other.declarations.some((each) => each.name === name);
    if (!others.every(meansItsOwn)) return [];
    const seenByOthers = new Set(others.flatMap((other) => other!.imports.map(({ path }) => path)));
    const isPassedOn = ({ path }: SourceFile): boolean =>
      graph.importers.get(path)?.some(({ imports }) => imports.some((edge) => edge.path === path && edge.takes === "offer")) === true;
    return namesakes.filter(({ file }) => !seenByOthers.has(file.path) && !isPassedOn(file));
  });
}
