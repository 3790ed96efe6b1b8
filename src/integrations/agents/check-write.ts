// What a write would add that no commit may have.
import { resolve } from "node:path";
import { digest } from "../../base/digest";
import { readRegularFile } from "../../base/disk";
import type { FileInput } from "../../core/change/build-files";
import { readContent } from "../../core/change/readable";
import type { Finding } from "../../core/engine/finding";
import { containerOf } from "../../core/languages";
import { checkoutAround, folderAround, pathInside, realPath } from "../../features/checks/paths";
import { isIgnored } from "../../repo/git/ignored";
import type { Repo } from "../../repo/git/repo";
import { hurryCopyCache } from "../../repo/index/fingerprint-index";
import { givenFilesChange } from "../../repo/source/given-text";
import { findRepo, openWorkspace, readPolicy, within, type Workspace, type WorkspaceOptions } from "../../repo/workspace/workspace";
import type { AgentEvent } from "./adapters";
import { beginTurn } from "./check-turn";
import { refusalOf } from "./reasons";
import { checkWithinBudget, type Session } from "./session";
import { TurnLog } from "./turn-log";
import type { Write } from "./writes/edits";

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
async function blockedInWrites(workspace: Workspace, cwd: string, writes: readonly Write[], session: Session): Promise<Finding[]> {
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

/** Tells apart two configs that one agent has loaded. */
const configOfThisRun = (): string => digest([process.env.CLAUDE_PLUGIN_ROOT, ...process.argv.slice(1)].join("\0"));

/** The repository that holds the file, which may be a worktree or a submodule. Failing that, the agent's project. */
async function workspaceOfFile(file: string, cwd: string, options: WorkspaceOptions): Promise<Workspace> {
  const folder = folderAround(realPath(resolve(cwd, file)));
  // At the top of a checkout, git need not be started.
  const repo = await findRepo(checkoutAround(folder) ?? folder);
  return repo
    ? { root: repo.root, repo, policy: await readPolicy(repo.root, repo, options) }
    : openWorkspace({ ...options, cwd: process.env.CLAUDE_PROJECT_DIR || cwd });
}

/** The reason to refuse it, if there is one. */
export async function respondToWrite(event: AgentEvent & { kind: "write" }, cwd: string, session: Session): Promise<string | undefined> {
  const [first] = event.writes;
  if (!first) return undefined;
  return within(workspaceOfFile(first.file, cwd, { ...session.options, beforeWrite: true }), async (workspace) => {
    const { root, repo } = workspace;
    const log = TurnLog.of(repo, event.conversation);
    // Settings with no hook on the prompt leave the first write as the last moment at which the tree is the user's.
    if (repo?.hasWorkTree && log?.isUnderWay === false)
      await beginTurn({ root, repo, policy: await readPolicy(root, repo, session.options) }, event, session);
    const findings = await blockedInWrites(workspace, cwd, event.writes, session);
    if (findings.length === 0) return undefined;
    const reason = refusalOf(findings, session.langIn(workspace));
    // One refusal stops the write. The config that gave it gives it again if the agent tries again.
    return log?.claim([digest(reason)], configOfThisRun()).size === 0 ? undefined : reason;
  });
}
