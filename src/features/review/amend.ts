// After a review of the last commit, the edits are only in the working files.
import { readRegularFile } from "../../base/disk";
import { decode } from "../../core/change/encoding";
import type { Repo } from "../../repo/git/repo";
import type { Work } from "./review";

export interface Amendment {
  /** Files of the last commit that changed during the review. */
  paths: string[];
  /** Some of them had other uncommitted edits before it. */
  hasOtherEdits: boolean;
}

/** `work` is as it was read before the review. */
export async function amendmentAfter(repo: Repo, { root, change, findings }: Work): Promise<Amendment> {
  const reviewed = new Set(findings.map(({ path }) => path));
  const amendment: Amendment = { paths: [], hasOtherEdits: false };
  for (const { path, text, oldText } of change.files.filter((file) => reviewed.has(file.path))) {
    const [onDisk, committed] = [readRegularFile(root, path), await repo.objects.read(`${repo.head}:${path}`)];
    if (!Buffer.isBuffer(onDisk) || !Buffer.isBuffer(committed) || decode(onDisk) === text || decode(committed) === oldText) continue;
    amendment.paths.push(path);
    amendment.hasOtherEdits ||= decode(committed) !== text;
  }
  return amendment;
}
