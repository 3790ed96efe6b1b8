import type { Change } from "../../core/change/change";
import { diffTrees } from "../git/diffs";
import { readCommit, type Commit, type CommitDiffs, type ListedCommit } from "../git/history";
import type { Repo } from "../git/repo";
import { mergeBase, resolveCommit } from "../git/revisions";
import { buildCommitted, MissingObjectError } from "./load-files";
import { GitTree } from "./trees";

/** A shallow clone has the commit but not its parents, so every line of it would look added. */
export class ShallowEdgeError extends MissingObjectError {}

/** From the merge base of `baseRef` to `tipRef`, as one change. */
export async function branchChange(repo: Repo, baseRef: string, tipRef = "HEAD"): Promise<Change> {
  const base = await mergeBase(repo, baseRef, tipRef);
  const tip = await resolveCommit(repo, tipRef);
  const repository = new GitTree(repo, tip);
  return { scope: "work", ...(await buildCommitted(repo, await diffTrees(repo, base, tip), repository)), repository };
}

/** One commit and its message. */
export async function commitChange(repo: Repo, diffs: CommitDiffs, listed: ListedCommit): Promise<{ change: Change; commit: Commit }> {
  const commit = await readCommit(repo, listed.id);
  if (!commit) throw new MissingObjectError(`git has no commit ${listed.id}`);
  if (commit.parents.length > 0 && listed.parents.length === 0)
    throw new ShallowEdgeError("its parent is beyond the edge of this shallow clone");
  const repository = new GitTree(repo, commit.id);
  const loaded = await buildCommitted(repo, await diffs.of(commit.id), repository);
  return { change: { scope: "commit", ...loaded, repository, message: commit.message, commit: commit.id }, commit };
}
