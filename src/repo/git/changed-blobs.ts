import { isRegularFile, parseRaw, RAW_FLAGS } from "./diffs";
import { listTree } from "./listing";
import type { Repo } from "./repo";

/**
 * The new blob of each path that differs between two commits, or `undefined` where it is no longer a regular file.
 * With no `from`, every blob of `to`. It throws a GitError if a commit is gone.
 */
export async function changedBlobs(repo: Repo, from: string | undefined, to: string): Promise<Map<string, string | undefined>> {
  if (from === undefined)
    return new Map((await listTree(repo, to)).filter((entry) => isRegularFile(entry)).map(({ path, oid }) => [path, oid]));
  // Looking for renames would read blobs, which a partial clone has to fetch.
  const entries = parseRaw(await repo.git(["diff-tree", "-r", ...RAW_FLAGS, "--no-renames", from, to, "--"]));
  return new Map(entries.map(({ path, version }) => [path, isRegularFile(version) ? version.oid : undefined]));
}
