// Where the current branch left the default one.
import type { Repo } from "./repo";
import { currentBranch, isShallow, shallowCloneError } from "./revisions";

/** Many people commit to these, so what they hold is no one branch's work. */
const SHARED_BRANCHES = ["main", "master", "trunk", "develop"];

export interface BranchBase {
  /** The default branch, as a person would name it. Absent where there is none. */
  name?: string;
  /** Absent on the default branch itself. */
  commit?: string;
}

/** A remote's HEAD says which branch is the default. Without one, the usual names do. */
export async function findBranchBase(repo: Repo): Promise<BranchBase> {
  const [listed, configured, branch] = await Promise.all([
    repo.text(["for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/remotes"]),
    repo.text(["config", "--get", "init.defaultBranch"], { accept: [1] }),
    currentBranch(repo),
  ]);
  const refs = listed.split("\n").map((line) => line.split(" ") as [ref: string, target?: string]);
  const nameOf = (ref: string): string => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "");
  const declared = refs.flatMap(([ref, target]) => (nameOf(ref) === "HEAD" && target ? [nameOf(target)] : []));
  const names = [...declared, ...(configured ? [configured] : []), ...SHARED_BRANCHES];
  const shared = names.flatMap((name) => refs.map(([ref]) => ref).filter((ref) => nameOf(ref) === name));
  if (branch !== null && names.includes(branch)) return { name: branch };
  if (!repo.head || shared.length === 0) return {};

  // Given several refs, git finds the newest commit that any of them has. A local main may be ahead of the remote's, or behind.
  const name = nameOf(shared[0]!);
  const commit = await repo.text(["merge-base", repo.head, ...shared], { accept: [1] });
  if (!commit && (await isShallow(repo))) throw shallowCloneError(name);
  return commit ? { name, commit } : {};
}
