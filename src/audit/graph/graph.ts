// The source files of a tree, what each imports or mentions, and which of them an entry point reaches.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { isCiPath, isCommandPath, isLessonPath, isTestPath, isVerbatimPath } from "../../facts/roles";
import { languageOf } from "../../languages";
import { linkageOf } from "../../languages/linkages";
import { folderOf, type Audience, type Layout, type Linkage, type Target, type Use } from "../../languages/model/linkage";
import type { SurveyedTree } from "../probe";
import { CODE_ROOT } from "./mentions";
import { NameIndex, type Group } from "./name-index";
import { summariseText, SWEEPING, type FileSummary, type Module } from "./summary";

export interface Edge extends Target, Pick<Use, "timing" | "takes"> {
  line: number;
}

export interface SourceFile extends Module {
  path: string;
  lines: number;
  linkage: Linkage;
  /** Tells its project from the others of any language. */
  project: string;
  audience: Audience;
  /** A test, an example, a scaffold, a file of ambient types or a copy of someone else's code. Nothing is said of it. */
  isAside: boolean;
  /** Something outside the code loads it, and may read whatever it exports. */
  isLoaded: boolean;
  isFromKit: boolean;
  imports: Edge[];
  companions: Group;
  /** The files that its strings may name. */
  mentions: Group[];
}

export interface Graph {
  files: ReadonlyMap<string, SourceFile>;
  /** Every file that has text, also those that are no source. */
  summaries: ReadonlyMap<string, FileSummary>;
  reached: ReadonlySet<string>;
  /** The files that something live names in a string or a config. */
  mentioned: ReadonlySet<string>;
  /** The files that a document names. */
  documented: ReadonlySet<string>;
  importers: ReadonlyMap<string, readonly SourceFile[]>;
  /** By project: a live file that loads code by a name of which nothing is known. */
  loaders: ReadonlyMap<string, string>;
}

/** Other people's code, and what a build wrote. They name nothing that the sources don't. */
const FOREIGN =
  /(?:^|\/)(?:node_modules|vendor|\.?venv|dist|\.next|\.yarn)\/|(?:\.lock|[.-]lock\.\w+|\.sum|\.min\.\w+|\.(?:map|svg|[ct]sv|jsonl|snap|log))$/;

/** An alias that may mean more files than this only counts as a mention of them. */
const MAX_GUESSES = 5;

const MIN_UNIMPORTED_SHARE = 0.25;

/** A project that is copied to start others from. */
const SCAFFOLD = /(?:^|\/)(?:templates?|scaffolds?)(?:\/|$)/;

function withUnseen(summaries: ReadonlyMap<string, FileSummary>, tree: SurveyedTree): Map<string, FileSummary> {
  const all = new Map(summaries);
  for (const path of tree.unseen) {
    const text = FOREIGN.test(path) ? undefined : tree.read(path);
    if (text !== undefined) all.set(path, structuredClone(summariseText(path, text)));
  }
  return all;
}

function layoutsOf(modules: ReadonlyMap<string, Module>, tree: SurveyedTree): Map<Linkage, Layout> {
  const byLinkage = groupBy(modules, ([path]) => linkageOf(path)!);
  const read = (path: string): string | undefined => tree.read(path);
  return new Map([...byLinkage].map(([linkage, own]) => [linkage, linkage.layoutOf({ paths: tree.paths, outlines: new Map(own), read })]));
}

function groupsNamedBy({ mentions }: FileSummary, index: NameIndex, countsNames: boolean): Group[] {
  return [
    ...mentions.paths.flatMap((token) => index.byPath(token)),
    ...mentions.patterns.map((pattern) => index.byPattern(pattern)),
    ...(countsNames ? mentions.names.map((name) => index.byName(name)) : []),
  ].filter(({ length }) => length > 0);
}

function linkFiles(
  summaries: ReadonlyMap<string, FileSummary>,
  modules: ReadonlyMap<string, Module>,
  index: NameIndex,
  tree: SurveyedTree,
): SourceFile[] {
  const layouts = layoutsOf(modules, tree);
  const loading = new Set([...modules].flatMap(([path, { loadsAnything }]) => (loadsAnything ? linkageOf(path)! : [])));
  return [...modules].map(([path, module]) => {
    const summary = summaries.get(path)!;
    const linkage = linkageOf(path)!;
    const layout = layouts.get(linkage)!;
    const mentions = groupsNamedBy(summary, index, loading.has(linkage));
    const imports = module.uses.flatMap((use): Edge[] => {
      const resolved = layout.resolve(path, use);
      const guesses = resolved ? [] : index.byPath(`./${use.specifier.replace(/^[@~#$]|\?.*/g, "")}`);
      mentions.push(...guesses.filter(({ length }) => length > MAX_GUESSES));
      const guessed = guesses.flatMap((group) => (group.length > MAX_GUESSES ? [] : group));
      return (resolved ?? guessed.map((each) => ({ path: each, isExact: false }))).map((target) => ({
        ...target,
        timing: use.timing,
        takes: use.takes,
        line: use.line,
      }));
    });
    const isAside =
      SCAFFOLD.test(layout.projectOf(path)) ||
      isTestPath(path) ||
      isLessonPath(path) ||
      isVerbatimPath(path) ||
      isCiPath(path) ||
      languageOf(path)?.declarationPaths?.test(path) === true;
    return {
      ...module,
      path,
      lines: summary.lines,
      linkage,
      project: `${linkage.paths.source}\0${layout.projectOf(path)}`,
      audience: layout.audienceOf(path),
      isAside,
      isLoaded: layout.isEntry(path),
      isFromKit: layout.isFromKit?.(path) === true,
      imports: imports.filter((edge) => edge.path !== path),
      companions: layout.companionsOf?.(path) ?? [],
      mentions,
    };
  });
}

const isEntry = ({ path, isAside, isLoaded, nature, linkage }: SourceFile): boolean =>
  isAside || isLoaded || nature === "program" || (!linkage.isClosed && isCommandPath(path));

/**
 * The folders that some path names, and in which many files are imported by nothing. A library that is given such a folder loads what
 * it finds there: migrations, models, routes, jobs.
 */
function handedOver(files: readonly SourceFile[], imported: ReadonlySet<string>, summaries: ReadonlyMap<string, FileSummary>): Group[] {
  const tokens = [...summaries].flatMap(([path, { isProse, mentions }]) => (isProse || SWEEPING.test(path) ? [] : mentions.paths));
  const named = new Set(tokens.map((token) => /[/\\]([\w-]+)[/\\]?$/.exec(token)?.[1]));
  const loadable = files.filter(({ linkage }) => linkage.runsOnImport);
  return [...groupBy(loadable, ({ path }) => folderOf(path))].flatMap(([folder, own]) => {
    const name = posix.basename(folder);
    const unimported = own.filter(({ path }) => !imported.has(path));
    return named.has(name) && !CODE_ROOT.test(name) && unimported.length >= own.length * MIN_UNIMPORTED_SHARE
      ? [own.map(({ path }) => path)]
      : [];
  });
}

function walk(files: ReadonlyMap<string, SourceFile>, named: readonly Group[]): Pick<Graph, "reached" | "mentioned"> {
  const reached = new Set([...files.values()].filter(isEntry).map(({ path }) => path));
  const mentioned = new Set<string>();
  const seen = new Set<Group>();
  function follow(group: Group, from?: string): void {
    if (seen.has(group) || (group.length === 1 && group[0] === from)) return;
    seen.add(group);
    for (const path of group) {
      reached.add(path);
      mentioned.add(path);
    }
  }
  for (const group of named) follow(group);
  // A set's iterator also visits what is added on the way.
  for (const path of reached) {
    const { imports, companions, mentions } = files.get(path)!;
    for (const edge of imports) reached.add(edge.path);
    for (const companion of companions) reached.add(companion);
    for (const group of mentions) follow(group, path);
  }
  return { reached, mentioned };
}

export function buildGraph(seen: ReadonlyMap<string, FileSummary>, tree: SurveyedTree): Graph {
  const summaries = withUnseen(seen, tree);
  const modules = new Map([...summaries].flatMap(([path, { module }]) => (module ? [[path, module] as const] : [])));
  const index = new NameIndex([...modules.keys()]);
  const linked = linkFiles(summaries, modules, index, tree);
  const files = new Map(linked.map((file) => [file.path, file]));

  const others = [...summaries.values()].filter(({ module }) => !module);
  const namedBy = (isProse: boolean): Group[] =>
    others.filter((summary) => !!summary.isProse === isProse).flatMap((summary) => groupsNamedBy(summary, index, true));
  const pairs = linked.flatMap((file) => [...new Set(file.imports.map(({ path }) => path))].map((path) => ({ path, file })));
  const imported = new Set(pairs.map(({ path }) => path));
  const { reached, mentioned } = walk(files, [...namedBy(false), ...handedOver(linked, imported, summaries)]);
  return {
    files,
    summaries,
    reached,
    mentioned,
    documented: new Set([...new Set(namedBy(true))].flat()),
    importers: new Map([...groupBy(pairs, ({ path }) => path)].map(([path, group]) => [path, group.map(({ file }) => file)])),
    loaders: new Map(
      linked.filter(({ path, loadsAnything }) => loadsAnything && reached.has(path)).map(({ project, path }) => [project, path]),
    ),
  };
}

/** The files that the audit speaks of. */
export const judgedFiles = ({ files }: Graph, tree: SurveyedTree): SourceFile[] =>
  [...files.values()].filter(({ path, isAside }) => !isAside && !tree.ignores(path));
