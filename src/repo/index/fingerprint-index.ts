// The fingerprints of one tree. It is moved from tree to tree by diffs, so a commit pays only for what changed.
import { join } from "node:path";
import { oncePer } from "../../base/collections";
import type { FingerprintHolders, FingerprintSet, FingerprintsInHand } from "../../core/change/change";
import { readContent, type Content } from "../../core/change/readable";
import { joinedHashes } from "../../core/facts/fingerprints/stream";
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

/**
 * An addition leaves stale fingerprints in the index, so now and then a blob is read whole. Its id serves as a die, with odds
 * that follow the share of the file that the change is near. On average that costs a quarter of reading that share.
 */
const maxShareToAdd = (oid: string): number => (4 * (parseInt(oid.slice(-3), 16) + 1)) / 0x1000;

const holds = ({ recent, table }: FingerprintState, path: string, oid: string): boolean =>
  recent.has(path) ? recent.get(path)!.oid === oid : table.has(path, oid);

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

  /** Takes in what an earlier run staged, if that has been committed since. */
  private takeCommitted(state: FingerprintState, { changes }: IndexedTree): void {
    const { pending, recent, staged } = state;
    for (const [path, { before, oid, fingerprints }] of staged) {
      if (changes.get(path)?.before === before && changes.get(path)?.after === oid) continue;
      staged.delete(path);
      this.isUnsaved = true;
      if (pending.get(path) !== oid || !holds(state, path, before)) continue;
      const old = recent.get(path) ?? { fingerprints: NO_FINGERPRINTS, isAddition: true };
      recent.set(path, { ...old, oid, fingerprints: new Int32Array(new Set(joinedHashes([old.fingerprints, fingerprints]))) });
    }
  }

  /** Leaves a file in hand at its old blob, and notes what the new one adds. It says whether it could. */
  private stage(state: FingerprintState, path: string, { changes }: IndexedTree, inHand: FingerprintsInHand): boolean {
    const { before, after } = changes.get(path) ?? {};
    if (!before || !after || !inHand.has(path) || !holds(state, path, before)) return false;
    if (state.staged.has(path)) return true;
    const fingerprints = inHand.get(path)!.nearChange(maxShareToAdd(after));
    if (fingerprints) state.staged.set(path, { before, oid: after, fingerprints });
    this.isUnsaved = true;
    return fingerprints !== undefined;
  }

  /** Brings the index to a tree, and says whether there was time for all of it. */
  private async moveTo(state: FingerprintState, tree: IndexedTree, inHand: FingerprintsInHand, onProgress?: Progress): Promise<boolean> {
    const { pending, recent, table } = state;
    const { base, changes } = tree;
    await this.moveBase(state, base);
    for (const [path, { before }] of changes) if (this.indexer.reads(path)) pending.set(path, before);
    this.takeCommitted(state, tree);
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
      if (this.stage(state, path, tree, inHand)) continue;
      state.staged.delete(path);
      if (recent.get(path)?.oid === oid) settle(path, oid);
      else if (oid === "" || inHand.has(path)) settle(path, oid, oid === "" ? NO_FINGERPRINTS : inHand.get(path)!.all());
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
      const holders = new Map(state.table.holders(wanted).filter(([path]) => !recent.has(path) || recent.get(path)!.isAddition));
      for (const [path, { fingerprints }] of recent) {
        const shared = inHand.has(path) && !state.staged.has(path) ? [] : sharedFingerprints(fingerprints, wanted);
        if (shared.length > 0) holders.set(path, [...(holders.get(path) ?? []), ...shared]);
      }
      for (const [path, shared] of holders) holders.set(path, [...new Set(shared)]);
      const oldHolders = new Map([...state.staged.keys()].map((path) => [path, holders.get(path) ?? []]));
      for (const path of inHand.keys()) holders.delete(path);
      if (this.isUnsaved && this.staysAtHead) saveState(join(this.repo.gitDir, "deslop", this.indexer.folder), state, table.shape);
      this.isUnsaved = false;
      return { holders, oldHolders, isPartial: !isWhole };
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
