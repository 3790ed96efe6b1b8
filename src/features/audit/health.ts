// All that an audit tells, for the whole tree or for some of its paths.
import { compareStrings, sumBy } from "../../base/collections";
import { isInFolder } from "../../base/folders";
import type { Policy } from "../../core/policy/policy";
import { readChurn, type Churn } from "../../repo/git/churn";
import { firstParents } from "../../repo/git/history";
import type { Repo } from "../../repo/git/repo";
import { isShallow } from "../../repo/git/revisions";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { auditTree, type Audit } from "./audit";
import { axisOf, copiesIn, healthOfFiles, type FileHealth } from "./file-health";
import type { Baseline } from "./ratchet/baseline";
import { compareWithBaseline, type Comparison } from "./ratchet/ratchet";
import { AXES, FULL_SCORE, scoreOf, sumOf, type Axis, type Score } from "./score";
import { openPastTree, openTree } from "./tracked-tree";

interface HealthRequest {
  /** Files and folders from the root. With none, it is the whole tree. All of it is read either way, since copies and uses may be anywhere. */
  paths: readonly string[];
  baseline?: Baseline;
  /** How many past commits to score, given today's lines. */
  pastCommits?(lines: number): number;
  /** `commit` is given while a past one is read. */
  onProgress?(done: number, total: number, commit?: string): void;
}

export interface Health extends Score, Pick<Audit, "findings" | "skipped" | "unparsed"> {
  /** The reading of the whole tree. All else here is of the paths that were asked for. */
  audit: Audit;
  lines: number;
  files: FileHealth[];
  hotspots: Hotspot[];
  /** How many commits the hotspots rest on. */
  commits: number;
  isShallow: boolean;
  /** Oldest first, and today's tree last. It is empty where no past commit was scored. */
  history: PastScore[];
  comparison?: Comparison;
}

export const CHURN_COMMITS = 1000;
const HARD_TO_CHANGE: readonly Axis[] = ["size", "complexity", "clones"];

/** A file that costs many points and is changed often. */
export interface Hotspot {
  file: FileHealth;
  commits: number;
  /** Its part of the points that size, complexity and clones have lost. */
  cost: number;
}

/** The hottest first. A file with no commit yet counts as having one. */
function hotspotsOf(files: readonly FileHealth[], { axes }: Score, { byPath }: Churn): Hotspot[] {
  const losing = axes.filter(({ axis, faults }) => HARD_TO_CHANGE.includes(axis) && faults > 0);
  const costOf = ({ charges }: FileHealth): number =>
    sumBy(losing, ({ axis, score, faults }) => ((FULL_SCORE - score) * charges[axis].faults) / faults);
  const heatOf = ({ commits, cost }: Hotspot): number => Math.max(1, commits) * cost;
  return files
    .map((file) => ({ file, commits: byPath.get(file.path) ?? 0, cost: costOf(file) }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => heatOf(b) - heatOf(a) || compareStrings(a.file.path, b.file.path));
}

/** A commit is audited afresh under today's config and formula, so a change in its score is a change in the code. */
export interface PastScore extends Score {
  /** Absent for the tree as it is now. */
  commit?: string;
  /** Seconds since 1970. */
  time: number;
  lines: number;
}

const MAX_DEFAULT_COMMITS = 10;
const DEFAULT_LINES = 500_000;

/** As many commits as fit a fixed amount of reading, were each as large as today's tree. */
export const affordableCommits = (lines: number): number => Math.min(MAX_DEFAULT_COMMITS, Math.floor(DEFAULT_LINES / Math.max(1, lines)));

/** At most `count` commits before HEAD, evenly spaced along its first parents, and then HEAD. The first commit is often a bare scaffold, so it is the last resort. */
async function sampleCommits(repo: Repo, count: number): Promise<{ commit: string; time: number }[]> {
  if (!repo.head || count === 0) return [];
  const past = await firstParents(repo);
  const head = past.pop()!;
  const sampled =
    past.length <= count ? past : Array.from({ length: count }, (_, index) => past[Math.floor(((index + 1) * past.length) / (count + 1))]!);
  return [...sampled, head];
}

const linesOf = (files: readonly FileHealth[]): number => sumBy(files, ({ lines }) => lines);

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
    paths.length === 0 || paths.some((asked) => asked === path || isInFolder(asked, path));
  const tree = await openTree(workspace);
  const [audit, churn, shallow] = await Promise.all([auditTree(tree, policy, onProgress), readChurn(repo, CHURN_COMMITS), isShallow(repo)]);
  const allFiles = healthOfFiles(audit);
  const files = allFiles.filter(isAsked);
  const axes = measuredAxes(policy, files);
  const score = scoreOf(sumOf(files), axes);
  const comparison = baseline && narrowed(compareWithBaseline(baseline, audit, policy), isAsked);

  const history: PastScore[] = [];
  const commits = await sampleCommits(repo, pastCommits?.(linesOf(allFiles)) ?? 0);
  for (const { commit, time } of commits.slice(0, -1)) {
    const pastAudit = await auditTree(await openPastTree(workspace, commit), policy, (done, total) => onProgress?.(done, total, commit));
    const past = healthOfFiles(pastAudit).filter(isAsked);
    if (past.length > 0) history.push({ commit, time, lines: linesOf(past), ...scoreOf(sumOf(past), axes) });
  }
  if (history.length > 0) history.push({ time: commits.at(-1)!.time, lines: linesOf(files), ...score });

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
  };
}
