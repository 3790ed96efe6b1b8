import { readCommit } from "./history";
import type { Repo } from "./repo";
import { runningCommit } from "./running-commit";

export async function isAmend(repo: Repo): Promise<boolean> {
  const authorDate = /^@?(\d+) /.exec(process.env.GIT_AUTHOR_DATE ?? "")?.[1];
  if (!authorDate || !repo.head) return false;
  const commit = runningCommit();
  if (commit) return commit.options.has("amend");
  // An amend keeps the author date. `--reset-author`, `--date` and two commits in one second defeat this.
  return (await readCommit(repo, repo.head))?.authorTime === Number(authorDate);
}
