// What git is in the middle of, and so whose lines the index holds.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Repo } from "./repo";
import { findCommit } from "./revisions";

export interface Operation {
  /** Commits besides HEAD whose lines are not the committer's. */
  otherParents: string[];
  /** Those of them that a squash merge takes. */
  squashed: string[];
  /** Git has not recorded every commit that brought lines. */
  hasUnknownSource: boolean;
  /** The commit will be a merge, which is never empty. */
  isMerge: boolean;
}

/** A squash lists every commit that it takes. The tips among them hold all their lines. */
async function squashedTips(repo: Repo, summary: string): Promise<string[]> {
  const commits = [...summary.matchAll(/^commit ([0-9a-f]{40,64})\b/gm)].map(([, id]) => id!);
  if (commits.length < 2) return commits;
  const listed = await repo.text(["rev-list", "--no-walk", "--parents", "--ignore-missing", "--stdin"], {
    input: Buffer.from(`${commits.join("\n")}\n`),
  });
  const parents = new Set(listed.split("\n").flatMap((line) => line.split(" ").slice(1)));
  return commits.filter((id) => !parents.has(id));
}

export async function currentOperation(repo: Repo): Promise<Operation> {
  const has = (name: string): boolean => existsSync(join(repo.gitDir, name));
  const read = (name: string): string => (has(name) ? readFileSync(join(repo.gitDir, name), "latin1") : "");
  // A repository with reftable keeps these in its ref store and not in files.
  const commitAt = async (name: string, suffix = ""): Promise<string | undefined> =>
    has(name) || has("reftable") ? findCommit(repo, name + suffix) : undefined;

  const merged = read("MERGE_HEAD").split("\n").filter(Boolean);
  const isRebasing = has("rebase-merge") || has("rebase-apply");
  const [picked, reverted, rebased, squashed] = await Promise.all([
    commitAt("CHERRY_PICK_HEAD"),
    commitAt("REVERT_HEAD", "^"),
    isRebasing ? commitAt("REBASE_HEAD") : undefined,
    squashedTips(repo, read("SQUASH_MSG")),
  ]);
  const otherParents = [...new Set([...merged, ...squashed, picked, reverted, rebased])].filter(
    (id): id is string => id !== undefined && id !== repo.head,
  );
  // `cherry-pick -n` leaves only a message, `am` only a patch, and `revert -n` of several commits names only the last.
  const hasUnknownSource =
    reverted !== undefined || (otherParents.length === 0 && (has("MERGE_MSG") || has("SQUASH_MSG") || has("rebase-apply")));
  return { otherParents, squashed, hasUnknownSource, isMerge: merged.length > 0 };
}
