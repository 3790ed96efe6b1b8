// All that an audit tells, for the whole tree or for some of its paths.
import type { Text } from "../../base/text";
import type { Skipped } from "../../core/change/change";
import { readChurn } from "../../repo/git/churn";
import { isShallow } from "../../repo/git/revisions";
import type { Policy } from "../../core/policy/policy";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import type { AuditFinding } from "./admit-hits";
import { auditTree, type Audit } from "./audit";
import { axisOf, copiesIn, healthOfFiles, type FileHealth } from "./file-health";
import { sampleCommits, timeOf, type PastScore } from "./history";
import { CHURN_COMMITS, hotspotsOf, type Hotspot } from "./hotspots";
import { withPastTree } from "./past-tree";
import { AXES, type Axis } from "./probe";
import type { Baseline } from "./ratchet/baseline";
import { compareWithBaseline, type Comparison } from "./ratchet/ratchet";
import { scoreOf, sumOf, type Score } from "./score";
import { TrackedTree } from "./tracked-tree";

export interface HealthRequest {
  /** Files and folders from the root. With none, it is the whole tree. All of it is read either way, since copies and uses may be anywhere. */
  paths: readonly string[];
  baseline?: Baseline;
  /** How many past commits to score, given today's lines. */
  pastCommits?(lines: number): number;
  /** `commit` is given while a past one is read. */
  onProgress?(done: number, total: number, commit?: string): void;
}

export interface Health extends Score {
  /** The reading of the whole tree. All else here is of the paths that were asked for. */
  audit: Audit;
  lines: number;
  files: FileHealth[];
  findings: AuditFinding[];
  hotspots: Hotspot[];
  /** How many commits the hotspots rest on. */
  commits: number;
  isShallow: boolean;
  /** Oldest first, and today's tree last. It is empty where no past commit was scored. */
  history: PastScore[];
  comparison?: Comparison;
  skipped: Skipped[];
  unparsed: Audit["unparsed"];
  notes: Text[];
}

const linesOf = (files: readonly FileHealth[]): number => files.reduce((sum, { lines }) => sum + lines, 0);

/** An axis whose rules are all off is not clean but unknown, and is left out. */
function measuredAxes(policy: Policy, files: readonly FileHealth[]): Axis[] {
  const isOnAnywhere = (axis: Axis): boolean =>
    policy.rules.some((rule) => axisOf(rule.name) === axis && (policy.isOn(rule) || files.some(({ path }) => policy.isOn(rule, path))));
  return AXES.filter(isOnAnywhere);
}

function narrowed(comparison: Comparison, isAsked: (place: { path: string }) => boolean): Comparison {
  const { worse, better, gained, dropped } = comparison;
  return {
    ...comparison,
    worse: worse.filter(({ debt }) => isAsked(debt) || isAsked(debt.finding.original ?? debt)),
    better: better.filter(isAsked),
    gained: gained.filter(isAsked),
    dropped: dropped.filter(isAsked),
  };
}

export async function assessHealth(workspace: RepoWorkspace, { paths, baseline, pastCommits, onProgress }: HealthRequest): Promise<Health> {
  const { repo, policy } = workspace;
  const isAsked = ({ path }: { path: string }): boolean =>
    paths.length === 0 || paths.some((asked) => asked === "" || `${path}/`.startsWith(`${asked}/`));
  const tree = await TrackedTree.open(workspace);
  const [audit, churn, shallow] = await Promise.all([
    auditTree(workspace, tree, onProgress),
    readChurn(repo, CHURN_COMMITS),
    isShallow(repo),
  ]);
  const allFiles = healthOfFiles(audit);
  const files = allFiles.filter(isAsked);
  const axes = measuredAxes(policy, files);
  const score = scoreOf(sumOf(files), axes);
  const comparison = baseline && narrowed(compareWithBaseline(baseline, audit, policy), isAsked);

  const history: PastScore[] = [];
  for (const { commit, time } of await sampleCommits(repo, pastCommits?.(linesOf(allFiles)) ?? 0)) {
    const past = await withPastTree(workspace, commit, async (pastTree) => {
      return healthOfFiles(await auditTree(workspace, pastTree, (done, total) => onProgress?.(done, total, commit))).filter(isAsked);
    });
    if (past.length > 0) history.push({ commit, time, lines: linesOf(past), ...scoreOf(sumOf(past), axes) });
  }
  if (history.length > 0) history.push({ time: await timeOf(repo, repo.head!), lines: linesOf(files), ...score });

  return {
    ...score,
    audit,
    lines: linesOf(files),
    files,
    findings: audit.findings.filter((finding) => [finding, ...copiesIn(finding)].some(isAsked)),
    hotspots: hotspotsOf(files, score, churn),
    commits: churn.commits,
    isShallow: shallow,
    history,
    comparison,
    skipped: audit.skipped.filter(isAsked),
    unparsed: audit.unparsed.filter(isAsked),
    notes: audit.notes,
  };
}
