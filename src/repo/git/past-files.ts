// Every file that HEAD's history has held, followed across moves, with the commits that changed it.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { readSettings } from "./hook-settings";
import type { Repo } from "./repo";

export interface PastCommit {
  id: string;
  /** The newest commit has 0, and a parent has more than its children. */
  age: number;
  changes: FileChange[];
}

export interface FileChange {
  commit: PastCommit;
  path: string;
  /** It differs from `path` where the commit moved the file. */
  oldPath: string;
  /** Absent where the commit deleted the file. */
  blob?: string;
  /** The file in each parent that has it. A merge is listed only where it differs from all of them. */
  oldBlobs: string[];
}

export interface PastFile {
  /** Its path in HEAD, or the last that it had. */
  path: string;
  isDeleted: boolean;
  /** Newest first. */
  changes: FileChange[];
}

const LOG_FLAGS = ["--date-order", "--format=%H", "-z", "-c", "--root", "--raw", "--no-abbrev", "--no-renames"];
/** The user's config may say otherwise. */
const PLAIN = ["--no-show-signature", "--no-color", "--no-relative", "--no-ext-diff", "--encoding=UTF-8"];

async function readCommits(repo: Repo, head: string): Promise<PastCommit[]> {
  const fields = await repo.fields(["log", ...LOG_FLAGS, ...PLAIN, head, "--"]);
  const commits: PastCommit[] = [];
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]!;
    if (field.includes(":")) {
      // A record has the modes, then the blobs, then a status: one mode and one blob for each parent and for the result.
      const words = field.split(" ");
      const blobs = words.slice(words.length >> 1, -1).filter((id) => !id.startsWith("0000000000"));
      const blob = words.at(-2) === blobs.at(-1) ? blobs.pop() : undefined;
      const commit = commits.at(-1)!;
      const path = fields[++at]!;
      commit.changes.push({ commit, path, oldPath: path, blob, oldBlobs: blobs });
    } else if (field) commits.push({ id: field, age: commits.length, changes: [] });
  }
  return commits;
}

/** What a deleted and an added file must share to count as one, surest first. Git's own search for moves reads both texts, which is slow. */
const SIGNS_OF_A_MOVE: readonly ((change: FileChange) => string | undefined)[] = [
  ({ blob, oldBlobs }) => blob ?? oldBlobs[0],
  ({ path }) => path.split("/").slice(-2).join("/"),
  ({ path }) => posix.parse(path).name,
];

/** Makes one change of each deletion and addition that are a move. */
function joinMoves(commit: PastCommit): void {
  const loose = new Set(commit.changes.filter(({ blob, oldBlobs }) => !blob || oldBlobs.length === 0));
  const joined = new Set<FileChange>();
  for (const signOf of SIGNS_OF_A_MOVE) {
    for (const pair of groupBy(loose, signOf).values()) {
      const [added, deleted] = [pair.find(({ blob }) => blob), pair.find(({ blob }) => !blob)];
      if (pair.length > 2 || !added || !deleted) continue;
      Object.assign(added, { oldPath: deleted.path, oldBlobs: deleted.oldBlobs });
      for (const change of pair) loose.delete(change);
      joined.add(deleted);
    }
  }
  commit.changes = commit.changes.filter((change) => !joined.has(change));
}

/** A path that was deleted and later used again held two files. */
export async function readPastFiles(repo: Repo): Promise<PastFile[]> {
  const files: PastFile[] = [];
  const byPath = new Map<string, PastFile>();
  const seenPaths = new Set<string>();
  for (const commit of repo.head ? await readCommits(repo, repo.head) : []) {
    if (commit.changes.some(({ blob }) => !blob)) joinMoves(commit);
    for (const change of commit.changes) {
      const { path, oldPath, blob, oldBlobs } = change;
      const file = byPath.get(path) ?? { path, isDeleted: !blob || seenPaths.has(path), changes: [] };
      if (file.changes.push(change) === 1) files.push(file);
      seenPaths.add(path);
      byPath.delete(path);
      if (oldBlobs.length > 0) byPath.set(oldPath, file);
    }
  }
  return files;
}

/** A partial clone would download each old text as it is asked for. */
export async function isPartialClone(repo: Repo): Promise<boolean> {
  return (await readSettings(repo, String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`)).length > 0;
}
