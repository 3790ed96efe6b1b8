// The source files of a tree, what each imports or mentions, and which of them an entry point reaches.
// summary.ts says what one file imports, declares and mentions, and resolver.ts which files those may mean.
// To reach too little costs a wrong finding, and to reach too much a missed one. Erase needs evidence besides.
import { posix } from "node:path";
import { groupBy, mapValues } from "../../../../base/collections";
import { folderOf, foldersAround } from "../../../../base/folders";
import { hasRole, SAMPLES } from "../../../facts/roles";
import { languageOf } from "../../../languages";
import { linkageOf } from "../../../languages/linkages";
import type { Audience, Linkage, Target, Use } from "../../../languages/model/linkage";
import type { SurveyedTree } from "../tree-check";
import { CODE_ROOT, DATA, isRootName, SWEEPING } from "./mentions";
import { Resolver, type Group } from "./resolver";
import { summariseText, type Module, type Summaries } from "./summary";

export interface Edge extends Target, Use {
  line: number;
}

export interface SourceFile extends Module {
  path: string;
  folder: string;
  lines: number;
  linkage: Linkage;
  /** Tells its project from the others of any language. */
  project: string;
  /** Its project's folder. */
  root: string;
  audience: Audience;
  /** A test, an example, a scaffold, a file of ambient types or a copy of someone else's code. Nothing is said of it. */
  isAuxiliary: boolean;
  /** Something outside the code loads it, and may read whatever it exports. */
  isLoaded: boolean;
  isFromKit: boolean;
  mayBeDiscovered?: boolean;
  imports: Edge[];
  companions: Group;
  /** The files that its strings may name. */
  mentions: Group[];
  importers: SourceFile[];
  /** An entry point, a test or an example leads to it. */
  isReached?: boolean;
  /** Something live names it in a string or a config. */
  isMentioned?: boolean;
}

export const importedBy = ({ imports }: SourceFile): string[] => imports.map(({ path }) => path);

export const isAuxiliaryPath = (path: string): boolean =>
  languageOf(path)?.declarationPaths?.test(path) === true || hasRole(path, "test", "ci", ...SAMPLES);

function linkFiles(summaries: Summaries, modules: ReadonlyMap<string, Module>, resolver: Resolver): Map<string, SourceFile> {
  const loading = new Set([...modules].flatMap(([path, { loaderLine }]) => (loaderLine ? linkageOf(path)! : [])));
  const files = mapValues(modules, (module, path): SourceFile => {
    const summary = summaries.get(path)!;
    const linkage = linkageOf(path)!;
    const layout = resolver.layoutOf(path);
    const root = layout.projectOf(path);
    const mentions = resolver.namedBy(summary.mentions, loading.has(linkage));
    const imports = module.uses.flatMap((use): Edge[] => {
      const { targets, vague } = resolver.resolve(path, use);
      mentions.push(...vague);
      return targets.map((target) => ({ ...use, ...target }));
    });
    return {
      ...module,
      path,
      folder: folderOf(path),
      lines: summary.lines,
      linkage,
      project: `${linkage.paths.source}\0${root}`,
      root,
      audience: layout.audienceOf(path),
      isAuxiliary: isAuxiliaryPath(path) || hasRole(`${root}/`, "template"),
      isLoaded: layout.isEntry(path),
      mayBeDiscovered: layout.mayBeDiscovered?.(path),
      isFromKit: layout.isFromKit?.(path) === true,
      imports: imports.filter((edge) => edge.path !== path),
      companions: layout.companionsOf?.(path) ?? [],
      mentions,
      importers: [],
    };
  });
  for (const file of files.values()) for (const path of new Set(importedBy(file))) files.get(path)!.importers.push(file);
  return files;
}

export interface Graph {
  tree: SurveyedTree;
  files: ReadonlyMap<string, SourceFile>;
  /** The files that the audit speaks of, and the same by project. */
  judged: SourceFile[];
  projects: SourceFile[][];
  /** The files that are reached without the help of a test or an example. */
  live: ReadonlySet<string>;
  /** Every file that has text, also those that are no source. */
  summaries: Summaries;
  /** The files that a document names. */
  documented: ReadonlySet<string>;
  /** By project: the reached files that load code by a name of which nothing is known. */
  loaders: ReadonlyMap<string, readonly SourceFile[]>;
  /** The nearest folder around any path that is packaged on its own, in any language or as an agent's skill. */
  packageOf(path: string): string;
}

/** Other people's code, and what a build wrote. They name nothing that the sources don't. */
const FOREIGN = /(?:^|\/)(?:node_modules|vendor|\.?venv|dist|\.next|\.yarn)\/|\.min\.\w+$/;

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.py|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|SKILL\.md)$/;

const MIN_UNIMPORTED_SHARE = 0.25;

const isEntry = ({ path, isLoaded, nature, linkage }: SourceFile): boolean =>
  isLoaded || nature === "program" || (!linkage.isClosed && hasRole(path, "command"));

/** A path's last two parts, or only its last where the one before says nothing of where it is. */
function tailOf(token: string): string | undefined {
  const [, parent = "", name] = /([^/\\]*)[/\\]([\w-]+)[/\\]?$/.exec(token) ?? [];
  return isRootName(parent) ? name : `${parent}/${name}`;
}

/**
 * The folders that some path names, and in which many files are imported by nothing.
 * A library that is given such a folder loads what it finds there: migrations, models, routes, jobs.
 */
function loadedFolders(files: Graph["files"], summaries: Summaries): Group[] {
  const tokens = [...summaries].flatMap(([path, { isProse, mentions }]) => (isProse || SWEEPING.test(path) ? [] : mentions.paths));
  const named = new Set(tokens.map(tailOf));
  const loadable = [...files.values()].filter(({ linkage }) => linkage.runsOnImport);
  return [...groupBy(loadable, ({ folder }) => folder)].flatMap(([folder, own]) => {
    const name = posix.basename(folder);
    const unimported = own.filter(({ importers }) => importers.length === 0);
    const isNamed = named.has(name) || named.has(folder.split("/").slice(-2).join("/"));
    return isNamed && !CODE_ROOT.test(name) && unimported.length >= own.length * MIN_UNIMPORTED_SHARE ? [own.map(({ path }) => path)] : [];
  });
}

/** Marks the files that the entry points lead to, and gives the live ones. `named` are those that something besides the source files names. */
function walk(files: Graph["files"], named: readonly Group[]): Graph["live"] {
  const seen = new Set<Group>(named);
  const reached = new Set([...seen].flat());
  for (const path of reached) files.get(path)!.isMentioned = true;

  function spread(withAuxiliary: boolean): void {
    for (const file of files.values()) if (file.isAuxiliary ? withAuxiliary : isEntry(file)) reached.add(file.path);
    // A set's iterator also visits what is added on the way.
    for (const from of reached) {
      const file = files.get(from)!;
      file.isReached = true;
      if (file.isAuxiliary && !withAuxiliary) continue;
      const groups = [...new Set(file.mentions)].filter((group) => !seen.has(group) && group.some((path) => path !== from));
      for (const group of groups) seen.add(group);
      for (const path of [...importedBy(file), ...file.companions, ...groups.flat()]) reached.add(path);
      if (!withAuxiliary) for (const path of groups.flat()) files.get(path)!.isMentioned = true;
    }
  }
  spread(false);
  const live = new Set([...reached].filter((path) => !files.get(path)!.isAuxiliary));
  spread(true);
  return live;
}

export function buildGraph(seen: Summaries, tree: SurveyedTree): Graph {
  const summaries = new Map(seen);
  for (const path of tree.unseen) {
    const text = FOREIGN.test(path) || DATA.test(path) ? undefined : tree.read(path);
    if (text !== undefined) summaries.set(path, structuredClone(summariseText(path, text)));
  }
  const modules = new Map([...summaries].flatMap(([path, { module }]) => (module ? [[path, module] as const] : [])));
  const resolver = new Resolver(modules, tree);
  const files = linkFiles(summaries, modules, resolver);

  const others = [...summaries.values()].filter(({ module }) => !module);
  const namedBy = (isProse: boolean): Group[] =>
    others.filter((summary) => !!summary.isProse === isProse).flatMap(({ mentions }) => resolver.namedBy(mentions, true));
  const live = walk(files, [...namedBy(false), ...loadedFolders(files, summaries)]);
  const judged = [...files.values()].filter(({ path, isAuxiliary }) => !isAuxiliary && !tree.ignores(path));
  const loaders = [...files.values()].filter(({ loaderLine, isReached }) => loaderLine && isReached);
  const packages = new Set(tree.paths.filter((path) => MANIFEST.test(path)).map(folderOf));
  return {
    tree,
    files,
    judged,
    projects: [...groupBy(judged, ({ project }) => project).values()],
    live,
    summaries,
    documented: new Set([...new Set(namedBy(true))].flat()),
    loaders: groupBy(loaders, ({ project }) => project),
    packageOf: (path) => foldersAround(path).find((folder) => packages.has(folder)) ?? "",
  };
}
