import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { readRegularFile, statRegularFile, unreadable } from "../../base/disk";
import { isInFolder } from "../../base/folders";
import { pathUnder } from "../../base/paths";
import { t } from "../../base/text";
import type { Change, Skipped } from "../../core/change/change";
import { listFiles } from "../git/listing";
import type { Repo } from "../git/repo";
import { buildWithAttributes } from "./load-files";
import { DiskTree, isWorthReading } from "./trees";
import { walkFolder } from "./walk";

/** A path that the user named, with the links in its folders resolved. */
export interface NamedPath {
  absolute: string;
  kind: "file" | "folder" | "other";
}

export function namePaths(cwd: string, paths: readonly string[]): NamedPath[] {
  return paths.map((path) => {
    try {
      const stats = lstatSync(resolve(cwd, path));
      const absolute = join(realpathSync.native(dirname(resolve(cwd, path))), basename(resolve(cwd, path)));
      return { absolute, kind: stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other" };
    } catch (error) {
      throw unreadable(path, error);
    }
  });
}

async function expand(root: string, repo: Repo | undefined, named: readonly NamedPath[]): Promise<string[]> {
  const listed = repo && named.some(({ kind }) => kind === "folder") ? await listFiles(repo, "all") : [];
  return named.flatMap(({ absolute, kind }) => {
    const path = pathUnder(root, absolute)!;
    if (kind !== "folder") return [path];
    const known = listed.filter((file) => isInFolder(path, file));
    // A folder that git ignores is still read when it is asked for by name.
    return known.length > 0 ? known : walkFolder(root, path);
  });
}

/** Whole files, in which every line counts. With no paths, all tracked ones. */
export async function wholeFiles(root: string, repo: Repo | undefined, named: readonly NamedPath[]): Promise<Change> {
  const all = [...new Set(named.length > 0 ? await expand(root, repo, named) : await listFiles(repo!, "tracked"))];
  const inputs = all
    .filter(isWorthReading)
    .map((path) => ({ path, content: readRegularFile(root, path), parents: [] }))
    .filter(({ content }) => content);
  const paths = inputs.map(({ path }) => path);
  const { files, skipped } = buildWithAttributes(inputs, await repo?.attributes.ofEach(paths));
  const reason = t("not a regular file; links are never followed", "不是普通文件；从不跟随链接");
  const others = named
    .filter(({ kind }) => kind === "other")
    .map(({ absolute }): Skipped => ({ path: pathUnder(root, absolute)!, reason }));
  const lacksSurroundings = !repo && named.some(({ kind }) => kind === "file");
  return {
    scope: "tree",
    lacksSurroundings,
    files,
    newPaths: all.filter((path) => statRegularFile(root, path)).map((path) => ({ path, isUntracked: !repo })),
    skipped: [...skipped, ...others],
    repository: new DiskTree(root, repo, undefined, all),
  };
}
