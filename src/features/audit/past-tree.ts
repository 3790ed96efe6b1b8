import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compareStrings } from "../../base/collections";
import { readRegularFile } from "../../base/disk";
import { isRegularFile } from "../../repo/git/diffs";
import { listTree } from "../../repo/git/listing";
import { mayBeText } from "../../repo/source/trees";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { TrackedTree } from "./tracked-tree";

/** Lends the tree of a commit, with today's attributes. Its blobs wait in a temporary folder, so that memory does not hold them all. */
export async function withPastTree<Result>(
  workspace: RepoWorkspace,
  commit: string,
  use: (tree: TrackedTree) => Promise<Result>,
): Promise<Result> {
  const { repo } = workspace;
  const entries = (await listTree(repo, commit)).filter((entry) => isRegularFile(entry));
  const paths = entries.map(({ path }) => path).sort(compareStrings);
  const folder = mkdtempSync(join(tmpdir(), "deslop-audit-"));
  try {
    const blobs = new Map<string, string>();
    for (const { path, oid } of entries.filter((entry) => mayBeText(entry.path))) {
      const content = await repo.objects.read(oid);
      if (!Buffer.isBuffer(content)) continue;
      writeFileSync(join(folder, oid), content);
      blobs.set(path, oid);
    }
    return await use(
      await TrackedTree.of(workspace, paths, [], (path) => (blobs.has(path) ? readRegularFile(folder, blobs.get(path)!) : undefined)),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
