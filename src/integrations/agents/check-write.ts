// What a write would add that no commit may have.
import { resolve } from "node:path";
import { readRegularFile } from "../../base/disk";
import type { FileInput } from "../../core/change/build-files";
import { readContent } from "../../core/change/readable";
import { pathInside } from "../../features/checks/paths";
import type { Finding } from "../../core/engine/finding";
import { containerOf } from "../../core/languages";
import { isIgnored } from "../../repo/git/ignored";
import type { Repo } from "../../repo/git/repo";
import { hurryCopyCache } from "../../repo/index/fingerprint-index";
import { givenFilesChange } from "../../repo/source/given-text";
import type { Workspace } from "../../repo/workspace/workspace";
import { checkWithinBudget } from "./limited-check";
import type { Session } from "./session";
import type { Write } from "./writes/write";

/** Whether the commit hook would never read this file. */
async function isBeyondCommits(repo: Repo, path: string): Promise<boolean> {
  const [ignored, { isGenerated, isConverted }] = await Promise.all([isIgnored(repo, path), repo.attributes.of(path)]);
  return ignored || isGenerated || (isConverted && !containerOf(path));
}

function fileAfter(root: string, cwd: string, { file, movedFrom = file, textAfter }: Write): FileInput | undefined {
  const [path, oldPath] = [file, movedFrom].map((name) => pathInside(root, resolve(cwd, name)));
  if (!path || !oldPath) return undefined;
  const old = readRegularFile(root, oldPath);
  const oldText = old && readContent(oldPath, old).text;
  // Without the old text, every line would look added.
  const text = old && oldText === undefined ? undefined : textAfter(oldText ?? "");
  if (text === undefined) return undefined;
  return { path, oldPath, content: Buffer.from(text), parents: [old] };
}

/** The writes of one tool call are one change, so a line that moves between them is not new. */
export async function blockedInWrites(workspace: Workspace, cwd: string, writes: readonly Write[], session: Session): Promise<Finding[]> {
  const { root, repo, policy } = workspace;
  const files = writes.flatMap((write) => fileAfter(root, cwd, write) ?? []);
  if (files.length === 0 || repo?.hasWorkTree === false) return [];
  if (repo) hurryCopyCache(repo);
  const { analysis } = await checkWithinBudget(() => givenFilesChange(workspace, files), policy, session);
  const blocked = analysis?.findings.filter(({ action }) => action === "block") ?? [];
  const exempt = new Set<string>();
  for (const path of new Set(blocked.map((finding) => finding.path))) if (repo && (await isBeyondCommits(repo, path))) exempt.add(path);
  return blocked.filter(({ path }) => !exempt.has(path));
}
