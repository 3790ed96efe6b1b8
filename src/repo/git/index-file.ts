// Reads and writes entries of an index, by object id. Nothing here looks at a working file.
import { encodeName, joinNames } from "../../base/file-names";
import { asPathspec, type TreeEntry } from "./listing";
import type { Repo } from "./repo";

export interface IndexEntry extends TreeEntry {
  skipsWorkTree?: boolean;
  isAssumedUnchanged?: boolean;
}

/** The entries of these paths that are not in conflict. */
export async function readIndexEntries(repo: Repo, paths: readonly string[], indexFile = repo.indexFile): Promise<Map<string, IndexEntry>> {
  const wanted = new Set(paths);
  const entries = new Map<string, IndexEntry>();
  const listed = await repo.fields(["ls-files", "-z", "--stage", "-v", ...asPathspec(paths)], { env: { GIT_INDEX_FILE: indexFile } });
  for (const record of listed) {
    const [, tag, mode, oid, path] = /^(\S) (\d+) (\w+) 0\t([^]*)$/.exec(record) ?? [];
    if (path === undefined || !wanted.has(path)) continue;
    entries.set(path, { path, mode: mode!, oid: oid!, skipsWorkTree: /s/i.test(tag!), isAssumedUnchanged: /[a-z]/.test(tag!) });
  }
  return entries;
}

/** For each conflict that was resolved, the other side's blob. */
export async function resolvedConflicts(repo: Repo): Promise<{ path: string; theirs: string }[]> {
  return (await repo.fields(["ls-files", "-z", "--resolve-undo"])).flatMap((record) => {
    const [, theirs, path] = /^100\d+ (\w+) 3\t([^]*)$/.exec(record) ?? [];
    return theirs ? [{ path: path!, theirs }] : [];
  });
}

/**
 * Records the size and time of those of these files that are unchanged. Until then `git diff-index` and `git merge --abort` take a
 * fixed file for a modified one. `status` does that on its way, and unlike `update-index --refresh` it looks at no other file.
 */
export async function refreshIndex(repo: Repo, paths: readonly string[], indexFile = repo.indexFile): Promise<void> {
  await repo.git(["status", "--porcelain", "--untracked-files=no", "--ignore-submodules", "--no-renames", ...asPathspec(paths)], {
    env: { GIT_INDEX_FILE: indexFile, GIT_OPTIONAL_LOCKS: "1" },
    accept: [128],
  });
}

/** Stores files as blobs, exactly as they are. Their names are relative to `folder`. */
export async function storeBlobs(repo: Repo, folder: string, names: readonly string[]): Promise<string[]> {
  const quoted = names.map((name) => `"${`${folder}/${name}`.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
  return (await repo.text(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input: encodeName(quoted.join("")) })).split("\n");
}

/** In a sparse index, git 2.39 adds an entry beside the folded folder that holds it, and the index then has the file twice. */
const FULL_INDEX = ["-c", "index.sparse=false"];

/** Replaces entries in one atomic write. */
export async function writeIndexEntries(repo: Repo, entries: readonly IndexEntry[], indexFile = repo.indexFile): Promise<void> {
  const env = { GIT_INDEX_FILE: indexFile };
  await repo.git([...FULL_INDEX, "update-index", "-z", "--index-info"], {
    env,
    input: joinNames(entries.map(({ mode, oid, path }) => `${mode} ${oid}\t${path}`)),
  });
  // A replaced entry loses its flags, and a file outside a sparse checkout would look deleted.
  for (const [flag, option] of [
    ["skipsWorkTree", "--skip-worktree"],
    ["isAssumedUnchanged", "--assume-unchanged"],
  ] as const) {
    const paths = entries.filter((entry) => entry[flag]).map(({ path }) => path);
    if (paths.length > 0) await repo.git([...FULL_INDEX, "update-index", option, "-z", "--stdin"], { env, input: joinNames(paths) });
  }
}
