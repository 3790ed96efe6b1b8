// The one check behind every adapter: what, if anything, an agent is told at an event.
import { resolve } from "node:path";
import { digest } from "../../base/digest";
import { checkoutAround, folderAround, realPath } from "../../features/checks/paths";
import { findRepo, openWorkspace, readPolicy, within, type Workspace, type WorkspaceOptions } from "../../repo/workspace/workspace";
import type { AgentEvent } from "./adapters/adapter";
import { beginTurn, takeNews } from "./check-turn";
import { blockedInWrites } from "./check-write";
import { newsOf, refusalOf } from "./reasons";
import type { Session } from "./session";
import { TurnLog } from "./turn-log";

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

async function respondToWrite(event: AgentEvent & { kind: "write" }, cwd: string, session: Session): Promise<string | undefined> {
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

function respondToTurn(event: AgentEvent, cwd: string, session: Session): Promise<string | undefined> {
  return within(openWorkspace({ ...session.options, cwd }), async ({ root, repo, policy }) => {
    if (!repo?.hasWorkTree) return undefined;
    const workspace = { root, repo, policy };
    if (event.kind === "start") await beginTurn(workspace, event, session);
    const news = event.kind === "stop" || event.kind === "written" ? await takeNews(workspace, event, session) : undefined;
    if (news && (news.findings.length > 0 || news.removal)) return newsOf(news, session.langIn(workspace));
    if (event.kind === "stop" || event.kind === "end") TurnLog.of(repo, event.conversation)?.end();
    return undefined;
  });
}

/** The reason to refuse a write, or the findings to send back. It is `undefined` where the agent just goes on. */
export function respond(event: AgentEvent, session: Session): Promise<string | undefined> {
  const cwd = resolve(session.options.cwd, event.cwd ?? ".");
  return event.kind === "write" ? respondToWrite(event, cwd, session) : respondToTurn(event, cwd, session);
}
