// Which files the entry points lead to.
import { posix } from "node:path";
import { groupBy } from "../../../../base/collections";
import { hasRole } from "../../../facts/roles";
import { folderOf } from "../../../languages/model/linkage";
import { CODE_ROOT, isRootName } from "./mentions";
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
  const seen = new Set<Group>(named);
  const mentioned = new Set([...seen].flat());
  const reached = new Set(mentioned);

  function spread(withAside: boolean): void {
    for (const file of files.values()) if (file.isAside ? withAside : isEntry(file)) reached.add(file.path);
    // A set's iterator also visits what is added on the way.
    for (const from of reached) {
      const { imports, companions, mentions, isAside } = files.get(from)!;
      if (isAside && !withAside) continue;
      const groups = [...new Set(mentions)].filter((group) => !seen.has(group) && group.some((path) => path !== from));
      for (const group of groups) seen.add(group);
      for (const path of [...imports.map((edge) => edge.path), ...companions, ...groups.flat()]) reached.add(path);
      if (!withAside) for (const path of groups.flat()) mentioned.add(path);
    }
  }
  spread(false);
  const live = new Set([...reached].filter((path) => !files.get(path)!.isAside));
  spread(true);
  return { reached, live, mentioned };
}
