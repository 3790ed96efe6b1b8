import type { Change } from "../../core/change/change";
import { diffTrees, type DiffEntry } from "../git/diffs";
import { readCommit, type Commit, type CommitDiffs, type ListedCommit } from "../git/history";
import type { Repo } from "../git/repo";
import { mergeBase, resolveCommit } from "../git/revisions";
import { buildWithAttributes, MissingObjectError, newPathsOf, readableEntries, readInputs, type LoadedFiles } from "./load-files";
import { CommitTree } from "./trees";

/** A shallow clone has the commit but not its parents, so every line of it would look added. */
export class ShallowEdgeError extends MissingObjectError {}

/** The files that a commit changes, less those that its own attributes mark as generated. */
async function loadCommitted(repo: Repo, commit: string, entries: DiffEntry[]): Promise<LoadedFiles & Pick<Change, "repository">> {
  const readable = readableEntries(entries);
  const repository = new CommitTree(repo, commit, new Set(entries.map(({ path }) => path)));
  const [inputs, attributes] = await Promise.all([
    readInputs(repo, readable),
    Promise.all(readable.map(({ path }) => repository.attributesOf(path))),
  ]);
  return {
    ...buildWithAttributes(inputs.filter((_, index) => !attributes[index]?.isGenerated)),
    newPaths: newPathsOf(entries),
    repository,
  };
}

/** From the merge base of `baseRef` to `tipRef`, as one change. */
export async function branchChange(repo: Repo, baseRef: string, tipRef = "HEAD"): Promise<Change> {
  const base = await mergeBase(repo, baseRef, tipRef);
  const tip = await resolveCommit(repo, tipRef);
  return { scope: "work", ...(await loadCommitted(repo, tip, await diffTrees(repo, base, tip))) };
}

/** One commit and its message. */
export async function commitChange(repo: Repo, diffs: CommitDiffs, listed: ListedCommit): Promise<{ change: Change; commit: Commit }> {
  const commit = await readCommit(repo, listed.id);
  if (!commit) throw new MissingObjectError(`git has no commit ${listed.id}`);
  if (commit.parents.length > 0 && listed.parents.length === 0)
    throw new ShallowEdgeError("its parent is beyond the edge of this shallow clone");
  const loaded = await loadCommitted(repo, commit.id, await diffs.of(commit.id));
  return { change: { scope: "commit", ...loaded, message: commit.message, commit: commit.id }, commit };
}
