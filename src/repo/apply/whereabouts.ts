// Where the work that a run edited is now: on this branch or another, and under which name.
import { oncePer } from "../../base/collections";
import { readRegularFile, statRegularFile } from "../../base/disk";
import { decode, splitLines } from "../../core/change/encoding";
import { listFiles, listTree } from "../git/listing";
import type { Repo } from "../git/repo";
import { currentBranch, findCommit, isAncestor } from "../git/revisions";
import type { JournalFile, JournalRun } from "./journal";
import { unformatted } from "./layout";

/** Git's own threshold for a rename. */
const MIN_LIKENESS = 0.5;

const linesOf = (bytes: Buffer | "too-large" | undefined): Set<string> =>
  new Set(
    Buffer.isBuffer(bytes)
      ? splitLines(decode(bytes))
          .map(unformatted)
          .filter((line) => /\w/.test(line))
      : [],
  );
const fixedBytes = ({ after = "" }: JournalFile): Buffer => Buffer.from(after, "base64");
const sharedCount = (lines: Iterable<string>, others: ReadonlySet<string>): number => [...lines].filter((line) => others.has(line)).length;

/** The file in the commit that the run's work was based on. */
async function baseOf(repo: Repo, { head }: JournalRun, { path }: JournalFile): Promise<Buffer | "too-large" | undefined> {
  return head === undefined ? undefined : repo.objects.read(`${head}:${path}`);
}

/** Whether the working files have most of the lines that came with the removed ones, and lack the deleted files, as after a squash merge. */
async function holdsWork(repo: Repo, run: JournalRun): Promise<boolean> {
  const deleted = run.deleted ?? [];
  let [added, present] = [deleted.length, deleted.filter(({ path }) => !statRegularFile(repo.root, path)).length];
  for (const file of run.files) {
    const old = linesOf(await baseOf(repo, run, file));
    const lines = [...linesOf(fixedBytes(file))].filter((line) => !old.has(line));
    added += lines.length;
    present += sharedCount(lines, linesOf(readRegularFile(repo.root, file.path)));
  }
  return present > added / 2;
}

/** Whether the run was made on a branch, or a detached HEAD, whose work is not checked out. */
export async function isOnOtherBranch(repo: Repo, run: JournalRun): Promise<boolean> {
  if (run.branch === undefined) return false;
  const branch = await currentBranch(repo);
  if (branch !== null && branch === run.branch) return false;
  const tip = run.branch !== null ? await findCommit(repo, `refs/heads/${run.branch}`) : branch === null ? run.head : undefined;
  if (tip && repo.head && (await isAncestor(repo, tip, repo.head))) return false;
  return !(await holdsWork(repo, run));
}

/** Whether the file is back at the commit that the run's work was based on, as after a stash or a reset. */
export async function wasTakenBack(repo: Repo, run: JournalRun, file: JournalFile, current: Buffer): Promise<boolean> {
  const base = await baseOf(repo, run, file);
  return Buffer.isBuffer(base) && decode(base) === decode(current) && decode(base) !== decode(fixedBytes(file));
}

/** The files that a missing one may have become: they are new, and were put in place after the run. Git may know of neither name. */
const newcomers = oncePer((run: JournalRun) =>
  oncePer(async (repo: Repo): Promise<string[]> => {
    const base = run.head && (await findCommit(repo, run.head));
    const old = new Set([...(base ? await listTree(repo, base) : []), ...run.files].map(({ path }) => path));
    const isLater = (path: string): boolean => (statRegularFile(repo.root, path)?.ctimeMs ?? 0) > Date.parse(run.time);
    return (await listFiles(repo, "all")).filter((path) => !old.has(path) && isLater(path));
  }),
);

/** The one new file that is most like a missing one, as the run left it. */
export async function successorOf(repo: Repo, run: JournalRun, file: JournalFile): Promise<string | undefined> {
  const fixed = linesOf(fixedBytes(file));
  const [best, second] = (await newcomers(run)(repo))
    .map((path) => {
      const lines = linesOf(readRegularFile(repo.root, path));
      return { path, likeness: sharedCount(fixed, lines) / Math.max(fixed.size, lines.size, 1) };
    })
    .sort((a, b) => b.likeness - a.likeness);
  return best && best.likeness >= MIN_LIKENESS && best.likeness !== second?.likeness ? best.path : undefined;
}
