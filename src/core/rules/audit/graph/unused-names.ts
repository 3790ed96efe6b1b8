// Declarations of live files whose names stand nowhere else. Any word in any file is a mention, so no types are needed.
import { groupBy } from "../../../../base/collections";
import { topStatements } from "../../../languages/model/linkage";
import { isHardlyImported, isIndex } from "./collections";
import { importedBy, type Graph, type SourceFile } from "./graph";
import type { Declared } from "./summary";

export interface UnusedName {
  file: SourceFile;
  declared: Declared;
}

/** The files whose exports can be read without their names. */
function offeredWhole(graph: Graph, isScript?: (file: SourceFile) => boolean): Set<string> {
  const files = [...graph.files.values()].filter(({ isReached }) => isReached);
  const isOffered = (file: SourceFile): boolean =>
    file.isFromKit || file.audience === "public" || ((file.isLoaded || !!file.isMentioned) && !isScript?.(file));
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

/** Whatever starts a script reads none of its exports. */
export function findUnusedNames(graph: Graph, isScript?: (file: SourceFile) => boolean): UnusedName[] {
  const offered = offeredWhole(graph, isScript);
  const suspects = graph.projects
    .flatMap((files) => (isHardlyImported(files) ? [] : files))
    .filter(({ isReached, isReflective }) => isReached && !isReflective)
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
    const seenByOthers = new Set(others.flatMap((other) => importedBy(other!)));
    const isPassedOn = ({ path, importers }: SourceFile): boolean =>
      importers.some(({ imports }) => imports.some((edge) => edge.path === path && edge.takes === "offer"));
    return namesakes.filter(({ file }) => !seenByOthers.has(file.path) && !isPassedOn(file));
  });
}

const NO_NAMES = /^from \S+|\b(?:default\s+as|export|import|from|type|as)\b/gm;

/** The names under which an index passes a file on, unless it does more with the file. */
function namesPassedOn(index: SourceFile, path: string, { tree }: Graph): string[] | undefined {
  const code = tree.document(index.path)?.code ?? "";
  const edges = index.imports.filter((edge) => edge.path === path);
  const statements = topStatements(code).filter(({ start, end }) => edges.some((edge) => start <= edge.start && edge.start < end));
  const texts = statements.map(({ start, end }) => code.slice(start, end));
  if (edges.some(({ takes }) => takes) || !texts.every((text) => /\bfrom\b/.test(text))) return undefined;
  const names = texts.join("\n").replace(NO_NAMES, "").match(/\w+/g);
  const rest = new Set(texts.reduce((left, text) => left.replace(text, ""), code).match(/\w+/g));
  return names && !names.some((name) => rest.has(name)) ? names : undefined;
}

/** Files that are reached only because a private index passes on their names, which nobody takes from it. */
export function deadBehindBarrels(graph: Graph): SourceFile[] {
  const offered = offeredWhole(graph);
  const isPrivateIndex = (file: SourceFile): boolean => isIndex(file) && !offered.has(file.path) && file.audience === "private";
  const suspects = graph.judged.flatMap((file) => {
    const { path, nature, linkage, isReached, importers: indexes } = file;
    const isBehind = linkage.runsOnImport && indexes.length > 0 && indexes.every(isPrivateIndex);
    if (!isBehind || nature !== "declares" || !isReached || offered.has(path)) return [];
    const lists = indexes.map((index) => namesPassedOn(index, path, graph));
    return lists.every((list) => list !== undefined) ? { file, names: lists.flat(), own: [path, ...indexes.map((each) => each.path)] } : [];
  });
  const holders = holdersOf(
    suspects.flatMap(({ names }) => names),
    graph,
  );
  const isTaken = (name: string, own: string[]): boolean => holders.get(name)!.some((path) => !own.includes(path));
  return suspects.filter(({ names, own }) => !names.some((name) => isTaken(name, own))).map(({ file }) => file);
}
