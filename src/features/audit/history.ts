// The score of past commits. Each is audited afresh under today's config and formula, so a change in it is a change in the code.
import { readCommit } from "../../repo/git/history";
import type { Repo } from "../../repo/git/repo";
import type { Score } from "./score";

export interface PastScore extends Score {
  /** Absent for the tree as it is now. */
  commit?: string;
  /** Seconds since 1970. */
  time: number;
  lines: number;
}

const MAX_DEFAULT_COMMITS = 10;
const DEFAULT_LINES = 500_000;

/** As many commits as fit a fixed amount of reading, were each as large as today's tree. */
export const affordableCommits = (lines: number): number => Math.min(MAX_DEFAULT_COMMITS, Math.floor(DEFAULT_LINES / Math.max(1, lines)));

/** At most `count` commits before HEAD, evenly spaced along its first parents, oldest first. The first commit is often a bare scaffold, so it is the last resort. */
export async function sampleCommits(repo: Repo, count: number): Promise<{ commit: string; time: number }[]> {
  if (!repo.head || count === 0) return [];
  const past = (await repo.text(["rev-list", "--first-parent", "--reverse", repo.head, "--"])).split("\n").slice(0, -1);
  const sampled =
    past.length <= count ? past : Array.from({ length: count }, (_, index) => past[Math.floor(((index + 1) * past.length) / (count + 1))]!);
  return Promise.all(sampled.map(async (commit) => ({ commit, time: await timeOf(repo, commit) })));
}

export async function timeOf(repo: Repo, commit: string): Promise<number> {
  return (await readCommit(repo, commit))!.commitTime;
}
