// Runs the engine over commits, one at a time.
import { errorMessage, UserError } from "../../base/errors";
import { t } from "../../base/text";
import { analyse } from "../../core/engine/analyse";
import type { Analysis } from "../../core/engine/finding";
import { limitWarnings } from "../../core/engine/warning-limit";
import { CommitDiffs, listCommits, type Commit, type ListedCommit } from "../../repo/git/history";
import type { Repo } from "../../repo/git/repo";
import { shallowCloneError } from "../../repo/git/revisions";
import { GitError } from "../../repo/git/run";
import type { Policy } from "../../core/policy/policy";
import { commitChange, ShallowEdgeError } from "../../repo/source/committed";
import { MissingObjectError } from "../../repo/source/load-files";

export type Replayed = { id: string; commit: Commit; analysis: Analysis; error?: undefined } | { id: string; error: Error };

export async function* analyseCommits(
  repo: Repo,
  policy: Policy,
  commits: readonly ListedCommit[],
  messageOnly = false,
): AsyncGenerator<Replayed> {
  const diffs = new CommitDiffs(repo);
  try {
    for (const listed of commits) {
      try {
        const { change, commit } = await commitChange(repo, diffs, listed);
        yield { id: listed.id, commit, analysis: await analyse({ ...change, messageOnly }, policy) };
      } catch (error) {
        if (!(error instanceof MissingObjectError || error instanceof GitError)) throw error;
        yield { id: listed.id, error };
      }
    }
  } finally {
    diffs.close();
  }
}

/** Every finding of a range. A commit that cannot be read is an error, because a check must never pass unseen. */
export async function analyseRange(repo: Repo, policy: Policy, range: string, messageOnly = false): Promise<Analysis> {
  const all: Analysis = { findings: [], fixes: [], skipped: [], notes: [], read: { files: 0, addedLines: 0 } };
  for await (const replayed of analyseCommits(repo, policy, await listCommits(repo, range), messageOnly)) {
    const { id, error } = replayed;
    if (error instanceof ShallowEdgeError) throw shallowCloneError(range);
    if (error) throw new UserError(t(`Cannot read commit ${id}: ${errorMessage(error)}.`, `无法读取提交 ${id}：${errorMessage(error)}。`));
    const { findings, skipped, read, excessOfWarnings } = replayed.analysis;
    // The limit is for the range as a whole.
    const notes = replayed.analysis.notes.filter((note) => note !== excessOfWarnings);
    for (const finding of findings) all.findings.push(finding);
    all.skipped.push(...skipped);
    all.notes.push(...notes.filter((note) => !all.notes.some(({ en }) => en === note.en)));
    all.read.files += read.files;
    all.read.addedLines += read.addedLines;
  }
  return limitWarnings(all, policy.maxWarnings);
}
