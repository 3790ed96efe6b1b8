import { UserError } from "../../base/errors";
import { joinTexts, t } from "../../base/text";
import { askGit } from "./client";
import { plainLayout } from "./plain-layout";
import type { Repo } from "./repo";

export async function findCommit(repo: Repo, ref: string): Promise<string | undefined> {
  if (ref.startsWith("-")) return undefined;
  return (await repo.text(["rev-parse", "-q", "--verify", `${ref}^{commit}`], { accept: [1, 128] })) || undefined;
}

export async function isShallow(repo: Repo): Promise<boolean> {
  return (await askGit(repo.root, "rev-parse", "--is-shallow-repository")) === "true";
}

export function shallowCloneError(what: string): UserError {
  return new UserError(
    t(
      `This clone is shallow and lacks the history of ${what}. Run "git fetch --unshallow", or set "fetch-depth: 0" in GitHub Actions or "GIT_DEPTH: 0" in GitLab CI.`,
      `这是浅克隆，缺少 ${what} 的历史。请运行 "git fetch --unshallow"，或在 GitHub Actions 中设置 "fetch-depth: 0"、在 GitLab CI 中设置 "GIT_DEPTH: 0"。`,
    ),
  );
}

export async function unknownRevisionError(repo: Repo, ref: string): Promise<UserError> {
  const unknown = t(`Unknown revision "${ref}".`, `未知的版本 "${ref}"。`);
  return new UserError((await isShallow(repo)) ? joinTexts(unknown, shallowCloneError(ref).text) : unknown);
}

export async function resolveCommit(repo: Repo, ref: string): Promise<string> {
  const commit = await findCommit(repo, ref);
  if (!commit) throw await unknownRevisionError(repo, ref);
  return commit;
}

export async function mergeBase(repo: Repo, ref: string, tip = "HEAD"): Promise<string> {
  const commits = [await resolveCommit(repo, ref), await resolveCommit(repo, tip)];
  const base = await askGit(repo.root, "merge-base", ...commits);
  if (base) return base;
  if (await isShallow(repo)) throw shallowCloneError(ref);
  throw new UserError(t(`"${ref}" and ${tip} have no common history.`, `"${ref}" 与 ${tip} 没有共同的历史。`));
}

/** The branch that is checked out, or `null` for a detached HEAD. */
export async function currentBranch(repo: Repo): Promise<string | null> {
  const plain = plainLayout(repo.root);
  if (plain) return plain.branch;
  return (await repo.text(["symbolic-ref", "-q", "HEAD"], { accept: [1] })).replace(/^refs\/heads\//, "") || null;
}

export async function isAncestor(repo: Repo, commit: string, of: string): Promise<boolean> {
  return (await repo.text(["merge-base", commit, of], { accept: [1, 128] })) === commit;
}
