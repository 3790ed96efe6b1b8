// What an agent's turn has left in the uncommitted work.
import { statSync } from "node:fs";
import { statRegularFile } from "../../base/disk";
import { standsInTheWay, type Finding } from "../../core/engine/finding";
import { obstaclesOf } from "../../core/engine/warning-limit";
import { hurryCopyCache } from "../../repo/index/fingerprint-index";
import { workingChange } from "../../repo/source/working";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import type { Origin } from "./adapters/adapter";
import { checkWithinBudget } from "./limited-check";
import type { Session } from "./session";
import { findingsSince, snapshotOf, type Work } from "./snapshot";
import { TurnLog } from "./turn-log";

/** `obstacles` are the findings that a commit would fix or be stopped by. */
async function checkUncommitted(
  { repo, policy }: RepoWorkspace,
  session: Session,
): Promise<Work & { obstacles: Set<Finding>; isPartial?: boolean }> {
  hurryCopyCache(repo);
  const { files, analysis, isPartial } = await checkWithinBudget(async () => (await workingChange(repo)).change, policy, session);
  return { files, findings: analysis?.findings ?? [], obstacles: new Set(analysis && obstaclesOf(analysis)), isPartial };
}

/** Notes the findings that are there already: the user's, and those that the agent has been told of. */
export async function beginTurn(workspace: RepoWorkspace, { conversation }: Origin, session: Session): Promise<void> {
  const log = TurnLog.of(workspace.repo, conversation);
  if (!log) return;
  const work = await checkUncommitted(workspace, session);
  log.begin(snapshotOf(work), work.isPartial);
}

/** Where no hook saw the turn begin, a file that is older than the conversation still cannot be the agent's work. */
function predatesConversation(root: string, { path }: Finding, transcript: string | undefined): boolean {
  const began = (transcript && statSync(transcript, { throwIfNoEntry: false })?.birthtimeMs) || 0;
  return (statRegularFile(root, path)?.mtimeMs ?? Infinity) < began;
}

/** The findings that the agent has yet to hear of. A second call gives none of them again. */
export async function takeNews(workspace: RepoWorkspace, { conversation, transcript }: Origin, session: Session): Promise<Finding[]> {
  const { root, repo, policy } = workspace;
  const log = TurnLog.of(repo, conversation);
  const knowsBeginning = log?.isUnderWay;
  // The user's own findings would look like the agent's.
  if (log?.beganUnchecked) return [];
  const work = await checkUncommitted(workspace, session);
  const findings = findingsSince(log?.snapshot ?? [], work)
    .filter((finding) => policy.config.agentWarnings !== false || work.obstacles.has(finding))
    .filter((finding) => knowsBeginning || standsInTheWay(finding) || !predatesConversation(root, finding, transcript));
  const ids = findings.map(({ id }) => id);
  const untold = log?.claim(ids, `${process.pid}-${Date.now()}`) ?? new Set(ids);
  return findings.filter(({ id }) => untold.has(id));
}
