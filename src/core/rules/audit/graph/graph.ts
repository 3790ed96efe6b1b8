// The source files of a tree, what each imports or mentions, and which of them an entry point reaches. It is built in steps:
//   summary.ts       what one file imports, declares and mentions
//   source-files.ts  where its imports lead and whether it is an entry point, as its language's layout says
//   name-index.ts    which files a mention may mean
//   reach.ts         the walk from the entry points
// To reach too little costs a wrong finding, and to reach too much a missed one. Erase needs evidence besides.
import { groupBy } from "../../../../base/collections";
import { folderOf } from "../../../languages/model/linkage";
import { foldersAround } from "../../../languages/model/project";
import type { SurveyedTree } from "../tree-check";
import type { Group } from "./name-index";
import { handedOver, walk, type Reach } from "./reach";
import { linkFiles, Resolver, type SourceFile } from "./source-files";
import { summariseText, type FileSummary } from "./summary";
import { DATA } from "./text-kinds";

export interface Graph extends Reach {
  files: ReadonlyMap<string, SourceFile>;
  /** Every file that has text, also those that are no source. */
  summaries: ReadonlyMap<string, FileSummary>;
  /** The files that a document names. */
  documented: ReadonlySet<string>;
  importers: ReadonlyMap<string, readonly SourceFile[]>;
  /** By project: the live files that load code by a name of which nothing is known. */
  loaders: ReadonlyMap<string, readonly SourceFile[]>;
  /** The nearest folder around any path that is packaged on its own, in any language or as an agent's skill. */
  projectOf(path: string): string;
}

/** Other people's code, and what a build wrote. They name nothing that the sources don't. */
const FOREIGN = /(?:^|\/)(?:node_modules|vendor|\.?venv|dist|\.next|\.yarn)\/|\.min\.\w+$/;

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.py|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|SKILL\.md)$/;

function withUnseen(summaries: ReadonlyMap<string, FileSummary>, tree: SurveyedTree): Map<string, FileSummary> {
  const all = new Map(summaries);
  for (const path of tree.unseen) {
    const text = FOREIGN.test(path) || DATA.test(path) ? undefined : tree.read(path);
    if (text !== undefined) all.set(path, structuredClone(summariseText(path, text)));
  }
  return all;
}

export function buildGraph(seen: ReadonlyMap<string, FileSummary>, tree: SurveyedTree): Graph {
  const summaries = withUnseen(seen, tree);
  const modules = new Map([...summaries].flatMap(([path, { module }]) => (module ? [[path, module] as const] : [])));
  const resolver = new Resolver(modules, tree);
  const linked = linkFiles(summaries, modules, resolver);
  const files = new Map(linked.map((file) => [file.path, file]));

  const others = [...summaries.values()].filter(({ module }) => !module);
  const namedBy = (isProse: boolean): Group[] =>
    others.filter((summary) => !!summary.isProse === isProse).flatMap(({ mentions }) => resolver.index.namedBy(mentions, true));
  const pairs = linked.flatMap((file) => [...new Set(file.imports.map(({ path }) => path))].map((path) => ({ path, file })));
  const imported = new Set(pairs.map(({ path }) => path));
  const reach = walk(files, [...namedBy(false), ...handedOver(linked, imported, summaries)]);
  const projects = new Set(tree.paths.filter((path) => MANIFEST.test(path)).map(folderOf));
  return {
    projectOf: (path) => foldersAround(path).find((folder) => projects.has(folder)) ?? "",
    files,
    summaries,
    ...reach,
    documented: new Set([...new Set(namedBy(true))].flat()),
    importers: new Map([...groupBy(pairs, ({ path }) => path)].map(([path, group]) => [path, group.map(({ file }) => file)])),
    loaders: groupBy(
      linked.filter(({ path, loaderLine }) => loaderLine && reach.reached.has(path)),
      ({ project }) => project,
    ),
  };
}

/** The files that the audit speaks of. */
export const judgedFiles = ({ files }: Graph, tree: SurveyedTree): SourceFile[] =>
  [...files.values()].filter(({ path, isAside }) => !isAside && !tree.ignores(path));
