// Which files the entry points lead to.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { isCommandPath } from "../../../core/facts/roles";
import { folderOf } from "../../../core/languages/model/linkage";
import { CODE_ROOT, OUTPUT_FOLDER } from "./mentions";
import type { Group } from "./name-index";
import type { SourceFile } from "./source-files";
import type { FileSummary } from "./summary";
import { SWEEPING } from "./text-kinds";

export interface Reach {
  reached: ReadonlySet<string>;
  /** Those that are reached without the help of a test or an example. */
  live: ReadonlySet<string>;
  /** The files that something live names in a string or a config. */
  mentioned: ReadonlySet<string>;
}

const MIN_UNIMPORTED_SHARE = 0.25;

const isEntry = ({ path, isLoaded, nature, linkage }: SourceFile): boolean =>
  isLoaded || nature === "program" || (!linkage.isClosed && isCommandPath(path));

/** A path's last two parts, or only its last where the one before says nothing of where it is. */
function tailOf(token: string): string | undefined {
  const [, parent = "", name] = /([^/\\]*)[/\\]([\w-]+)[/\\]?$/.exec(token) ?? [];
  return CODE_ROOT.test(parent) || OUTPUT_FOLDER.test(parent) ? name : `${parent}/${name}`;
}

/**
 * The folders that some path names, and in which many files are imported by nothing.
 * A library that is given such a folder loads what it finds there: migrations, models, routes, jobs.
 */
export function handedOver(
  files: readonly SourceFile[],
  imported: ReadonlySet<string>,
  summaries: ReadonlyMap<string, FileSummary>,
): Group[] {
  const tokens = [...summaries].flatMap(([path, { isProse, mentions }]) => (isProse || SWEEPING.test(path) ? [] : mentions.paths));
  const named = new Set(tokens.map(tailOf));
  const loadable = files.filter(({ linkage }) => linkage.runsOnImport);
  return [...groupBy(loadable, ({ path }) => folderOf(path))].flatMap(([folder, own]) => {
    const name = posix.basename(folder);
    const unimported = own.filter(({ path }) => !imported.has(path));
    const isNamed = named.has(name) || named.has(folder.split("/").slice(-2).join("/"));
    return isNamed && !CODE_ROOT.test(name) && unimported.length >= own.length * MIN_UNIMPORTED_SHARE ? [own.map(({ path }) => path)] : [];
  });
}

/** `named` are the files that something besides the source files names. */
export function walk(files: ReadonlyMap<string, SourceFile>, named: readonly Group[]): Reach {
  const reached = new Set<string>();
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
  function spread(starts: readonly SourceFile[]): void {
    for (const { path } of starts) reached.add(path);
    // A set's iterator also visits what is added on the way.
    for (const path of reached) {
      const { imports, companions, mentions, isAside } = files.get(path)!;
      if (isAside && !starts[0]?.isAside) continue;
      for (const edge of imports) reached.add(edge.path);
      for (const companion of companions) reached.add(companion);
      for (const group of mentions) follow(group, path);
    }
  }
  for (const group of named) follow(group);
  spread([...files.values()].filter((file) => !file.isAside && isEntry(file)));
  const live = new Set([...reached].filter((path) => !files.get(path)!.isAside));
  spread([...files.values()].filter(({ isAside }) => isAside));
  return { reached, live, mentioned };
}
