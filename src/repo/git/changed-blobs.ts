// Which blobs differ between two commits. It reads trees through the `cat-file` that is running anyway, which spares a hook a spawn.
import { decodeName } from "../../base/file-names";
import { diffTrees, isRegularFile } from "./diffs";
import { listTree } from "./listing";
import type { Repo } from "./repo";

/** The new blob of each path; `undefined` where it is no longer a regular file. */
type Blobs = Map<string, string | undefined>;

/** Past this, git compares two trees sooner than we can. */
const MAX_TREE_BYTES = 200_000;

/** A tree is a row of records: mode, space, name, NUL, and the object id in binary. */
async function walk(repo: Repo, folder: string, trees: (string | undefined)[], idBytes: number, blobs: Blobs): Promise<boolean> {
  const contents = await Promise.all(trees.map((name) => (name === undefined ? Buffer.alloc(0) : repo.objects.read(name, "tree"))));
  if (!contents.every((content) => Buffer.isBuffer(content) && content.length <= MAX_TREE_BYTES)) return false;
  const record = new RegExp(`\\d+ [^\\0]+\\0[^]{${idBytes}}`, "g");
  const sides = contents.map((content) => new Set((content as Buffer).toString("latin1").match(record)));
  const subtrees = new Map<string, (string | undefined)[]>();
  sides.forEach((records, side) => {
    for (const entry of records) {
      if (sides[1 - side]!.has(entry)) continue;
      const path = folder + decodeName(Buffer.from(entry.slice(entry.indexOf(" ") + 1, -idBytes - 1), "latin1"));
      const oid = Buffer.from(entry.slice(-idBytes), "latin1").toString("hex");
      if (/^0?40000 /.test(entry)) subtrees.set(path, (subtrees.get(path) ?? [undefined, undefined]).with(side, oid));
      else blobs.set(path, side === 1 && entry.startsWith("100") ? oid : undefined);
    }
  });
  return (await Promise.all([...subtrees].map(([path, pair]) => walk(repo, `${path}/`, pair, idBytes, blobs)))).every(Boolean);
}

/** With no `from`, every blob of `to`. It throws a GitError if a commit is gone. */
export async function changedBlobs(repo: Repo, from: string | undefined, to: string): Promise<Blobs> {
  if (from === undefined)
    return new Map((await listTree(repo, to)).filter((entry) => isRegularFile(entry)).map(({ path, oid }) => [path, oid]));
  const blobs: Blobs = new Map();
  if (await walk(repo, "", [`${from}^{tree}`, `${to}^{tree}`], to.length / 2, blobs)) return blobs;
  const entries = await diffTrees(repo, from, to);
  for (const { oldPath } of entries) if (oldPath) blobs.set(oldPath, undefined);
  for (const { path, version } of entries) blobs.set(path, isRegularFile(version) ? version.oid : undefined);
  return blobs;
}
