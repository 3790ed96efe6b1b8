import { parseRaw } from "./diffs";
import type { Repo } from "./repo";

export interface Churn {
  /** How many commits were read. */
  commits: number;
  /** How many of them changed each file, under any of its earlier names too. */
  byPath: Map<string, number>;
}

/** To know a file that was renamed and edited, git needs its old text. A partial clone lacks that, and is not made to download it. */
async function changesOf(repo: Repo, commits: Buffer): Promise<Buffer> {
  const flags = ["--stdin", "-r", "-z", "--root", "--no-commit-id", "--raw", "-l200"];
  const read = (renames: string): Promise<Buffer> =>
    repo.git(["diff-tree", ...flags, renames], { input: commits, env: { GIT_NO_LAZY_FETCH: "1" } });
  return read("-M").catch(() => read("-M100%"));
}

/** Reads the newest `limit` commits that are no merges. */
export async function readChurn(repo: Repo, limit: number): Promise<Churn> {
  const byPath = new Map<string, number>();
  if (!repo.head) return { commits: 0, byPath };
  const ids = await repo.git(["rev-list", "--no-merges", "--date-order", `--max-count=${limit}`, repo.head, "--"]);
  const todaysNames = new Map<string, string>();
  for (const { path, oldPath } of parseRaw(await changesOf(repo, ids))) {
    const today = todaysNames.get(path) ?? path;
    byPath.set(today, (byPath.get(today) ?? 0) + 1);
    if (oldPath !== undefined) todaysNames.set(oldPath, today);
  }
  return { commits: ids.toString().split("\n").length - 1, byPath };
}
