// Which fixes go into an index or a commit, and the writing of them.
import { existsSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { findAddedLines } from "../../core/change/added-lines";
import { decode, splitLines } from "../../core/change/encoding";
import { matchLines } from "../../core/change/match-lines";
import type { Content } from "../../core/change/readable";
import type { Finding } from "../../core/engine/finding";
import { isRegularFile } from "../git/diffs";
import { readIndexEntries, refreshIndex, storeBlobs, writeIndexEntries, type IndexEntry } from "../git/index-file";
import { listTree } from "../git/listing";
import type { Repo } from "../git/repo";
import { GitError } from "../git/run";
import { indexLockError, waitForIndex } from "./locks";
import type { Rewrite, Subject } from "./rewrite";

export interface IndexRewrite extends Rewrite {
  entry: IndexEntry;
}

export interface IndexCopy {
  entry: IndexEntry;
  content?: Content;
}

/** Changes whenever git writes the index. */
export function indexStamp(repo: Repo): string {
  const stats = statSync(repo.indexFile, { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.ctimeNs} ${stats?.size}`;
}

async function readCopies(repo: Repo, entries: readonly IndexEntry[]): Promise<Map<string, IndexCopy>> {
  const files = entries.filter((entry) => isRegularFile(entry));
  return new Map(
    await Promise.all(files.map(async (entry) => [entry.path, { entry, content: await repo.objects.read(entry.oid) }] as const)),
  );
}

export async function readIndexCopies(repo: Repo, paths: readonly string[]): Promise<Map<string, IndexCopy>> {
  return readCopies(repo, [...(await readIndexEntries(repo, paths)).values()]);
}

export async function readHeadCopies(repo: Repo, paths: readonly string[]): Promise<Map<string, IndexCopy>> {
  const wanted = new Set(paths);
  return readCopies(repo, repo.head ? (await listTree(repo, repo.head, paths)).filter(({ path }) => wanted.has(path)) : []);
}

/** The findings whose lines a copy has, split by whether that copy adds them to `base`. */
export function findingsInCopy(
  { file, fix }: Subject,
  copy: Content | undefined,
  base: Content | string | undefined,
): { added: Finding[]; old: Finding[] } {
  if (!Buffer.isBuffer(copy)) return { added: [], old: [] };
  const text = decode(copy);
  const lineThere = matchLines(splitLines(text), splitLines(file.text!));
  const [added] = findAddedLines([{ text, parents: [Buffer.isBuffer(base) ? decode(base) : base] }]);
  const present = fix.findings.filter(({ line }) => lineThere[line - 1]! >= 0);
  const isAdded = ({ line }: Finding): boolean => added!.has(lineThere[line - 1]! + 1);
  return { added: present.filter(isAdded), old: present.filter((finding) => !isAdded(finding)) };
}

/** Stores the new bytes as blobs, and gives the entries that point to them. */
export async function storeRewrites(repo: Repo, rewrites: readonly IndexRewrite[], scratch: string): Promise<IndexEntry[]> {
  if (rewrites.length === 0) return [];
  const names = rewrites.map((_, index) => `blob-${index}`);
  rewrites.forEach(({ after }, index) => writeFileSync(join(scratch, names[index]!), after));
  const oids = await storeBlobs(repo, scratch, names);
  return rewrites.map(({ entry }, index) => ({ ...entry, oid: oids[index]! }));
}

/**
 * `git commit -- path` hands the hook a temporary index, and keeps the next real one in index.lock.
 * A fix that missed the real one would come back as a staged change.
 */
function pendingRealIndex(repo: Repo): string | undefined {
  const pending = join(repo.gitDir, "index.lock");
  return /^next-index-.*\.lock$/.test(basename(repo.indexFile)) && existsSync(pending) ? pending : undefined;
}

export class IndexMovedError extends Error {}

/** Writes the entries, provided that the index still has the old ones. `stamp` is from before they were read. */
export async function updateIndex(
  repo: Repo,
  rewrites: readonly IndexRewrite[],
  entries: readonly IndexEntry[],
  stamp: string,
): Promise<void> {
  const paths = rewrites.map(({ path }) => path);
  const holdsOld = (now: Map<string, IndexEntry>, index: number): boolean => now.get(paths[index]!)?.oid === rewrites[index]!.entry.oid;
  await waitForIndex(repo.indexFile);
  if (indexStamp(repo) !== stamp) {
    const now = await readIndexEntries(repo, paths);
    if (!paths.every((_, index) => holdsOld(now, index))) throw new IndexMovedError();
  }
  try {
    await writeIndexEntries(repo, entries);
  } catch (error) {
    throw error instanceof GitError && error.stderr.includes(".lock'") && existsSync(`${repo.indexFile}.lock`)
      ? indexLockError(repo.indexFile)
      : error;
  }
  const pending = pendingRealIndex(repo);
  if (!pending) return;
  const there = await readIndexEntries(repo, paths, pending);
  await writeIndexEntries(
    repo,
    entries.filter((_, index) => holdsOld(there, index)),
    pending,
  );
}

/** After the working files are written, for the index that outlives this run. */
export function settleIndex(repo: Repo, entries: readonly IndexEntry[]): Promise<void> {
  return refreshIndex(
    repo,
    entries.map(({ path }) => path),
    pendingRealIndex(repo),
  );
}
