// The fingerprints of one tree. It is moved from tree to tree by diffs, so a commit pays only for what changed.
import { join } from "node:path";
import { oncePer } from "../../base/collections";
import type { FingerprintHolders, FingerprintSet, FingerprintsInHand } from "../../core/change/change";
import { readContent, type Content } from "../../core/change/readable";
import { changedBlobs } from "../git/changed-blobs";
import type { Repo } from "../git/repo";
import { GitError } from "../git/run";
import { INDEXERS, sharedFingerprints, type Indexer } from "./file-fingerprints";
import { emptyState, loadState, saveState, type FingerprintState } from "./store";
import { UnusableCacheError } from "./table";

/** A commit, with some of its paths changed. */
export interface IndexedTree {
  base: string | undefined;
  /** The blob of each changed path in `base` and now; "" for none. */
  changes: ReadonlyMap<string, { before: string; after: string }>;
}

export type Progress = (done: number, total: number) => void;

const BLOBS_AHEAD = 32;
const NO_FINGERPRINTS = new Int32Array(0);
/** What a hook may spend on reading blobs. The rest of its second is for writing the table. */
const HOOK_READING_MS = 700;
const TABLE_WORDS_PER_MS = 40_000;

/** Every commit reads all the recent fingerprints, and a merge rewrites the table. Their sum is least near this size. */
const maxRecentFingerprints = (tableWords: number): number => 2000 + 15 * Math.sqrt(tableWords);

/** In a hook, an index gives a partial answer rather than keep a commit waiting. */
const hurried = new WeakSet<Repo>();

class FingerprintIndex {
  private deadline?: number;
  private state?: FingerprintState;
  /** History is replayed in memory, and leaves the cache where the next commit needs it. */
  private staysAtHead = true;
  private isUnsaved = false;

  constructor(
    private readonly repo: Repo,
    private readonly indexer: Indexer,
  ) {}

  /** The time allowed runs from the first question. */
  get isOutOfTime(): boolean {
    if (!hurried.has(this.repo)) return false;
    this.deadline ??= Date.now() + HOOK_READING_MS;
    return Date.now() > this.deadline - Math.min(HOOK_READING_MS / 2, (this.state?.table.shape.words ?? 0) / TABLE_WORDS_PER_MS);
  }

  private async moveBase(state: FingerprintState, base: string | undefined): Promise<void> {
    if (state.commit === base) return;
    // The cache is of no use on a branch with no commit, or once its own commit has been pruned.
    if (base === undefined) throw new UnusableCacheError();
    const blobs = await changedBlobs(this.repo, state.commit, base).catch((error: unknown) => {
      throw error instanceof GitError && state.commit !== undefined ? new UnusableCacheError() : error;
    });
    for (const [path, oid = ""] of blobs) if (this.indexer.reads(path)) state.pending.set(path, oid);
    state.commit = base;
    this.isUnsaved = true;
  }

  /** Brings the index to a tree, and says whether there was time for all of it. */
  private async moveTo(
    state: FingerprintState,
    { base, changes }: IndexedTree,
    inHand: FingerprintsInHand,
    onProgress?: Progress,
  ): Promise<boolean> {
    const { pending, recent, table } = state;
    await this.moveBase(state, base);
    for (const [path, { before }] of changes) if (this.indexer.reads(path)) pending.set(path, before);
    const settle = (path: string, oid: string, fingerprints?: Int32Array): void => {
      const isSame = recent.get(path)?.oid === oid;
      if (fingerprints) recent.set(path, { oid, fingerprints });
      else if (!isSame) recent.delete(path);
      if (!changes.has(path)) pending.delete(path);
      this.isUnsaved ||= !isSame;
    };
    const unread: [path: string, oid: string][] = [];
    for (const [path, inBase] of pending) {
      const oid = changes.get(path)?.after ?? inBase;
      if (recent.get(path)?.oid === oid) settle(path, oid);
      else if (oid === "" || inHand.has(path)) settle(path, oid, oid === "" ? NO_FINGERPRINTS : inHand.get(path)!());
      else unread.push([path, oid]);
    }

    const reading: [path: string, oid: string, content: Promise<Content | undefined>][] = [];
    for (let next = 0; next < unread.length || reading.length > 0;) {
      if (this.isOutOfTime) return false;
      if (next < unread.length && reading.length < BLOBS_AHEAD) {
        const [path, oid] = unread[next++]!;
        if (table.has(path, oid)) settle(path, oid);
        // A blob that a partial clone lacks stays pending.
        else reading.push([path, oid, this.repo.objects.read(oid).catch(() => undefined)]);
        continue;
      }
      const [path, oid, answer] = reading.shift()!;
      const content = await answer;
      if (content) settle(path, oid, this.indexer.fingerprintsOf(path, readContent(path, content).text));
      onProgress?.(next - reading.length, unread.length);
    }
    return true;
  }

  private async search(
    state: FingerprintState,
    tree: IndexedTree,
    wanted: FingerprintSet,
    inHand: FingerprintsInHand,
    onProgress?: Progress,
  ): Promise<FingerprintHolders> {
    const { table, recent } = state;
    try {
      const isWhole = await this.moveTo(state, tree, inHand, onProgress);
      // A change's own files wait for the next run, so that a large commit does not also pay for a merge.
      const waiting = [...recent].reduce(
        (sum, [path, { fingerprints }]) => sum + (tree.changes.has(path) ? 0 : fingerprints.length + 8),
        0,
      );
      if (waiting > maxRecentFingerprints(table.shape.words)) {
        state.table = table.with(recent);
        recent.clear();
        this.isUnsaved = true;
      }
      const holders = new Map(state.table.holders(wanted).filter(([path]) => !recent.has(path) && !inHand.has(path)));
      for (const [path, { fingerprints }] of recent) {
        const shared = inHand.has(path) ? [] : sharedFingerprints(fingerprints, wanted);
        if (shared.length > 0) holders.set(path, shared);
      }
      if (this.isUnsaved && this.staysAtHead) saveState(join(this.repo.gitDir, "deslop", this.indexer.folder), state, table.shape);
      this.isUnsaved = false;
      return { holders, isPartial: !isWhole };
    } finally {
      table.close();
    }
  }

  /** The files of a tree that have any of these fingerprints, less those in hand. */
  async find(tree: IndexedTree, wanted: FingerprintSet, inHand: FingerprintsInHand, onProgress?: Progress): Promise<FingerprintHolders> {
    this.staysAtHead &&= this.repo.hasWorkTree && tree.base === this.repo.head;
    try {
      return await this.search((this.state ??= loadState(this.repo, this.indexer.folder)), tree, wanted, inHand, onProgress);
    } catch (error) {
      if (!(error instanceof UnusableCacheError)) throw error;
      return this.search((this.state = emptyState()), tree, wanted, inHand, onProgress);
    }
  }
}

export const fingerprintIndexOf = oncePer((repo: Repo) => oncePer((indexer: Indexer) => new FingerprintIndex(repo, indexer)));

/** For hooks: spend at most a second on the cache, and go on at the next run. */
export function hurryCopyCache(repo: Repo): void {
  hurried.add(repo);
}

/** Fingerprints HEAD, so that the first commit finds the cache warm. */
export async function fillCopyCache(repo: Repo, onProgress?: Progress): Promise<void> {
  for (const indexer of repo.head ? Object.values(INDEXERS) : [])
    await fingerprintIndexOf(repo)(indexer).find({ base: repo.head, changes: new Map() }, new Set(), new Map(), onProgress);
}
