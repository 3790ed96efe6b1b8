// Working files have no blob id. Those that equal HEAD are looked up in its index, and the others are read.
import { oncePer } from "../../base/collections";
import { timers } from "../../base/libraries";
import type { FingerprintHolders, FingerprintKind, FingerprintSet, FingerprintsInHand, Repository } from "../../core/change/change";
import { diffWorkTree } from "../git/diffs";
import { listFiles } from "../git/listing";
import type { Repo } from "../git/repo";
import { INDEXERS, sharedFingerprints, type Indexer } from "./file-fingerprints";
import { fingerprintIndexOf } from "./fingerprint-index";

interface WorkingTree extends Pick<Repository, "list" | "read"> {
  repo?: Repo;
  overlay?: ReadonlyMap<string, unknown>;
}

/** A change with this many files may be most of the tree, which is worth a listing to find out. */
const MANY_FILES = 50;
/** The parser's memory is only freed between turns of the event loop. */
const FILES_PER_TURN = 32;

const knownFingerprints = oncePer<WorkingTree, (indexer: Indexer) => Map<string, Int32Array>>(() => oncePer(() => new Map()));

const differingPaths = oncePer(async ({ repo, overlay }: WorkingTree): Promise<Set<string>> => {
  const [changed, untracked] = await Promise.all([diffWorkTree(repo!, repo!.head!), listFiles(repo!, "untracked")]);
  return new Set([...changed.flatMap(({ path, oldPath = path }) => [path, oldPath]), ...untracked, ...(overlay?.keys() ?? [])]);
});

export async function findWorkingFingerprints(
  tree: WorkingTree,
  wanted: FingerprintSet,
  inHand: FingerprintsInHand,
  kind: FingerprintKind,
): Promise<FingerprintHolders> {
  const { repo } = tree;
  const indexer = INDEXERS[kind];
  const notInHand = (paths: Iterable<string>): string[] => [...paths].filter((path) => !inHand.has(path) && indexer.reads(path));
  const usesIndex = repo?.head !== undefined && (inHand.size < MANY_FILES || notInHand(await tree.list()).length > inHand.size);
  const unindexed = usesIndex ? await differingPaths(tree) : await tree.list();
  const found = usesIndex
    ? await fingerprintIndexOf(repo)(indexer).find({ base: repo.head, changes: new Map() }, wanted, new Map())
    : { holders: new Map<string, number[]>(), isPartial: false };
  for (const path of [...unindexed, ...inHand.keys()]) found.holders.delete(path);

  const known = knownFingerprints(tree)(indexer);
  for (const path of notInHand(unindexed)) {
    if (!known.has(path)) {
      if (repo && fingerprintIndexOf(repo)(indexer).isOutOfTime) return { ...found, isPartial: true };
      // Nobody asked for this file, so it is no error that it cannot be read.
      known.set(path, indexer.fingerprintsOf(path, await tree.read(path).catch(() => undefined)));
      if (known.size % FILES_PER_TURN === 0) await timers().setImmediate();
    }
    const shared = sharedFingerprints(known.get(path)!, wanted);
    if (shared.length > 0) found.holders.set(path, shared);
  }
  return found;
}
