// The messages of a branch: what is in them, and how a person can have them cleaned.
import { decode } from "../../core/change/encoding";
import { applyLineEdits } from "../../core/change/line-edits";
import { isEmptyMessage } from "../../core/change/message";
import type { Finding } from "../../core/engine/finding";
import type { Policy } from "../../core/policy/policy";
import { amendMessage } from "../../repo/git/commit-entries";
import { listCommits } from "../../repo/git/history";
import type { Repo } from "../../repo/git/repo";
import { analyseCommits, type Replayed } from "../replay/range";

interface Messages {
  findings: Finding[];
  /** The commit after which a rebase must start, to reach every message that it can clean. */
  rebaseFrom?: string;
  /** Some lie at or before a merge. A rebase would make that merge again, and could lose what its author resolved. */
  areSomeOutOfReach: boolean;
}

function cleanedMessage({ commit, analysis }: Extract<Replayed, { error?: undefined }>): string | undefined {
  const edits = analysis.fixes[0]?.edits;
  const cleaned = edits && decode(applyLineEdits(Buffer.from(commit.message), edits));
  return cleaned && !isEmptyMessage(cleaned) ? cleaned : undefined;
}

export async function readMessages(repo: Repo, policy: Policy, base: string): Promise<Messages> {
  const commits = await listCommits(repo, `${base}..HEAD`);
  const parentsOf = new Map(commits.map(({ id, parents }) => [id, parents]));
  const sinceLastMerge: string[] = [];
  for (let id = repo.head!; parentsOf.get(id)?.length === 1; id = parentsOf.get(id)![0]!) sinceLastMerge.push(id);

  const findings: Finding[] = [];
  const cleanable = new Set<string>();
  for await (const replayed of analyseCommits(repo, policy, commits, true)) {
    if (replayed.error) throw replayed.error;
    const isCleanable = cleanedMessage(replayed) !== undefined;
    if (isCleanable) cleanable.add(replayed.id);
    // A message that is committed can stop no commit, and this run edits none.
    for (const finding of replayed.analysis.findings)
      findings.push({ ...finding, action: "warn", edit: isCleanable ? finding.edit : undefined });
  }
  const reached = sinceLastMerge.filter((id) => cleanable.has(id));
  return { findings, rebaseFrom: parentsOf.get(reached.at(-1) ?? "")?.[0], areSomeOutOfReach: reached.length < cleanable.size };
}

/** Amends the last commit's message, if there is something to remove from it, and gives the findings that this fixes. */
export async function rewordHead(repo: Repo, policy: Policy, isDry: boolean): Promise<Finding[]> {
  for await (const replayed of analyseCommits(repo, policy, await listCommits(repo, "HEAD", 1), true)) {
    if (replayed.error) throw replayed.error;
    const message = cleanedMessage(replayed);
    if (message === undefined) break;
    if (!isDry) await amendMessage(repo, message);
    return replayed.analysis.fixes[0]!.findings.map((finding) => ({ ...finding, fixed: !isDry }));
  }
  return [];
}
