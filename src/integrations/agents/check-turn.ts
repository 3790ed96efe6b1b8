// What an agent's turn has left in the uncommitted work.
import { statSync } from "node:fs";
import { statRegularFile, unlessRefused } from "../../base/disk";
import type { Change } from "../../core/change/change";
import { standsInTheWay, type Finding } from "../../core/engine/finding";
import { obstaclesOf } from "../../core/engine/warning-limit";
import type { Policy } from "../../core/policy/policy";
import type { Rule } from "../../core/rules/rule";
import { hurryCopyCache } from "../../repo/index/fingerprint-index";
import { workingChange } from "../../repo/source/working";
import { openWorkspace, within, type RepoWorkspace } from "../../repo/workspace/workspace";
import type { AgentEvent, Origin } from "./adapters";
import { findingsSince, linesSince, saveLines, snapshotOf, type Work } from "./own-lines";
import { newsOf, type News } from "./reasons";
import { checkWithinBudget, type LimitedCheck, type Session } from "./session";
import { TurnLog } from "./turn-log";

/** `obstacles` are the findings that a commit would fix or be stopped by. */
async function checkUncommitted(
  { repo, policy }: RepoWorkspace,
  session: Session,
): Promise<Work & LimitedCheck & { obstacles: Set<Finding> }> {
  hurryCopyCache(repo);
  const check = await checkWithinBudget(async () => (await workingChange(repo)).change, policy, session);
  const { change, analysis } = check;
  return {
    ...check,
    files: change?.files ?? [],
    findings: analysis?.findings ?? [],
    obstacles: new Set(analysis && obstaclesOf(analysis)),
  };
}

/** What a clean-up finds in an agent's own lines. Rules that it does not change have had their say. */
async function tidyFindings(own: Change, policy: Policy, session: Session): Promise<Finding[]> {
  const tidy = policy.with({ preset: "tidy" });
  const differs = (rule: Rule): boolean => rule.edits === true || rule.grades.includes("taste");
  const only = tidy.rules.filter((rule) => differs(rule) && own.files.some(({ path }) => tidy.isOn(rule, path))).map(({ name }) => name);
  return (await checkWithinBudget(() => own, tidy.with({ only }), session)).analysis?.findings ?? [];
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

/** A second call gives none of it again. */
async function takeNews(workspace: RepoWorkspace, { conversation, transcript }: Origin, session: Session): Promise<News> {
  const { root, repo, policy } = workspace;
  const log = TurnLog.of(repo, conversation);
  const knowsBeginning = log?.isUnderWay;
  const { snapshot = [], isPartial, hasEveryFile } = log?.beginning ?? {};
  // The user's own findings would look like the agent's.
  if (isPartial) return { findings: [] };
  const work = await checkUncommitted(workspace, session);
  const warns = policy.config.agentWarnings !== false;
  const usual = findingsSince(snapshot, work)
    .filter((finding) => warns || work.obstacles.has(finding))
    .filter((finding) => knowsBeginning || standsInTheWay(finding) || !predatesConversation(root, finding, transcript));

  const tidies = warns && knowsBeginning && hasEveryFile && work.analysis && !work.isPartial;
  const files = work.files.filter(({ path }) => policy.presetAt(path) !== "gentle");
  const own = tidies ? linesSince(snapshot, { ...work.change!, files }) : undefined;
  const tidied = own ? await tidyFindings(own, policy, session) : [];
  const ids = [...usual, ...tidied].map(({ id }) => id);
  const untold = log?.claim(ids, `${process.pid}-${Date.now()}`) ?? new Set(ids);
  const removable = tidied.filter(({ id, edit }) => edit && untold.has(id));
  const turn = removable.length > 0 ? unlessRefused(() => saveLines(repo, own!)) : undefined;

  const isRemoved = new Set(turn ? removable.map(({ id }) => id) : []);
  const isUsual = new Set(work.findings.map(({ id }) => id));
  const more = tidied.filter(({ id }) => !isUsual.has(id)).map((finding): Finding => ({ ...finding, action: "warn" }));
  return {
    findings: [...usual, ...more].filter((finding) => untold.has(finding.id) && (standsInTheWay(finding) || !isRemoved.has(finding.id))),
    removal: turn ? { command: session.tidyCommand(turn), findings: removable } : undefined,
  };
}

/** The findings to send back, if there are any. */
export function respondToTurn(event: AgentEvent, cwd: string, session: Session): Promise<string | undefined> {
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
