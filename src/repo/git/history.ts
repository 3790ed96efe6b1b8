// Walks commits with two long-lived processes, so that memory does not grow with their number.
import { askGit } from "./client";
import { Conversation } from "./conversation";
import { parseRaw, RAW_FLAGS, type DiffEntry } from "./diffs";
import type { Repo } from "./repo";
import { unknownRevisionError } from "./revisions";
import { GitError } from "./run";

export interface ListedCommit {
  id: string;
  /** As far as this clone has them. */
  parents: string[];
}

export interface Commit {
  id: string;
  /** As the commit records them, even at the edge of a shallow clone. */
  parents: string[];
  /** Seconds since 1970. */
  authorTime: number;
  message: string;
}

/** The commits of a range, oldest first. With `limit`, only that many of the newest. */
export async function listCommits(repo: Repo, range: string, limit?: number): Promise<ListedCommit[]> {
  if (range.startsWith("-")) throw await unknownRevisionError(repo, range);
  try {
    const newest = limit === undefined ? [] : [`--max-count=${limit}`];
    const listed = await askGit(repo.root, "rev-list", "--parents", "--reverse", ...newest, range, "--");
    return listed
      .split("\n")
      .filter(Boolean)
      .map((line) => line.split(" "))
      .map(([id, ...parents]) => ({ id: id!, parents }));
  } catch (error) {
    throw error instanceof GitError && /revision|argument|object/i.test(error.stderr) ? await unknownRevisionError(repo, range) : error;
  }
}

/** In the encoding that the commit names. Git knows names that Node does not. */
function decodeMessage(bytes: Buffer, encoding: string | undefined): string {
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch {
    return bytes.toString();
  }
}

export async function readCommit(repo: Repo, id: string): Promise<Commit | undefined> {
  const bytes = await repo.objects.read(id, "commit");
  if (!Buffer.isBuffer(bytes)) return undefined;
  const split = bytes.includes("\n\n") ? bytes.indexOf("\n\n") : bytes.length;
  const header = bytes.toString("latin1", 0, split);
  return {
    id,
    parents: [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent!),
    authorTime: Number(/^author .*> (\d+) /m.exec(header)?.[1] ?? 0),
    message: decodeMessage(bytes.subarray(split + 2), /^encoding (.+)$/m.exec(header)?.[1]).replaceAll("\r\n", "\n"),
  };
}

// diff-tree echoes a line that is no object id. No path starts with a slash, so this one ends each answer.
const END = Buffer.from("/end\n");

/** The files that each commit changes. For a merge, those that differ from every parent. */
export class CommitDiffs extends Conversation {
  constructor(repo: Repo) {
    super(repo.root, ["diff-tree", "--stdin", "-r", "-c", "--root", ...RAW_FLAGS], (received) => {
      let at = received.indexOf(END);
      while (at > 0 && received[at - 1] !== 0) at = received.indexOf(END, at + 1);
      return at < 0 ? undefined : { length: at + END.length };
    });
  }

  async of(commit: string): Promise<DiffEntry[]> {
    const answer = await this.ask(Buffer.concat([Buffer.from(`${commit}\n`), END]));
    return parseRaw(answer.subarray(0, -END.length));
  }
}

/** HEAD and its first parents, oldest first. */
export async function firstParents(repo: Repo): Promise<{ commit: string; time: number }[]> {
  const listed = await askGit(repo.root, "rev-list", "--first-parent", "--reverse", "--timestamp", repo.head!, "--");
  return listed.split("\n").map((line) => ({ commit: line.split(" ")[1]!, time: parseInt(line) }));
}
