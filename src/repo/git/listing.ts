import { isUtf8Name } from "../../base/file-names";
import type { Repo } from "./repo";

export interface TreeEntry {
  path: string;
  mode: string;
  oid: string;
}

/** With `paths`, it may give more than those. */
export async function listTree(repo: Repo, treeish: string, paths?: readonly string[]): Promise<TreeEntry[]> {
  return (await repo.fields(["ls-tree", "-r", "-z", "--full-tree", treeish, ...(paths ? asPathspec(paths) : [])])).map((record) => {
    const tab = record.indexOf("\t");
    return { mode: record.slice(0, 6), oid: record.slice(record.lastIndexOf(" ", tab) + 1, tab), path: record.slice(tab + 1) };
  });
}

/** Working files: those in the index, those that git neither tracks nor ignores, or both. */
export async function listFiles(repo: Repo, which: "tracked" | "untracked" | "all"): Promise<string[]> {
  const flags = [...(which === "untracked" ? [] : ["--cached"]), ...(which === "tracked" ? [] : ["--others", "--exclude-standard"])];
  return [...new Set(await repo.fields(["ls-files", "-z", ...flags]))];
}

const MAX_NAMED_PATHS = 100;

/** Paths as arguments. There are none when they would not fit, or could not be passed: the caller filters. */
export function asPathspec(paths: readonly string[]): string[] {
  return paths.length <= MAX_NAMED_PATHS && paths.every(isUtf8Name) ? ["--", ...paths] : [];
}

/** The files of a commit, or else of the working tree, that hold one of these strings in any letter case. */
export async function grepFiles(repo: Repo, strings: readonly string[], treeish?: string): Promise<string[]> {
  // With no string, git would take the commit for one.
  if (strings.length === 0) return [];
  const flags = [
    "-l",
    "-z",
    "-i",
    "-F",
    "--no-color",
    "--no-textconv",
    "--full-name",
    "--no-recurse-submodules",
    ...strings.flatMap((text) => ["-e", text]),
  ];
  const names = await repo.fields(["grep", ...flags, ...(treeish ? [treeish, "--"] : ["--untracked"])], { accept: [1] });
  return treeish ? names.map((name) => name.slice(treeish.length + 1)) : names;
}
