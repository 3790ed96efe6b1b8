// Where to start: the files that cost the most points and are changed most often.
import { compareStrings } from "../../base/collections";
import type { Churn } from "../../repo/git/churn";
import type { FileHealth } from "./file-health";
import type { Axis } from "./probe";
import { FULL_SCORE, type Score } from "./score";

export const CHURN_COMMITS = 1000;
const HARD_TO_CHANGE: readonly Axis[] = ["size", "complexity", "clones"];

export interface Hotspot {
  file: FileHealth;
  commits: number;
  /** Its part of the points that size, complexity and clones have lost. */
  cost: number;
}

/** The hottest first. A file with no commit yet counts as having one. */
export function hotspotsOf(files: readonly FileHealth[], { axes }: Score, { byPath }: Churn): Hotspot[] {
  const losing = axes.filter(({ axis, faults }) => HARD_TO_CHANGE.includes(axis) && faults > 0);
  const costOf = ({ charges }: FileHealth): number =>
    losing.reduce((cost, { axis, score, faults }) => cost + ((FULL_SCORE - score) * charges[axis].faults) / faults, 0);
  const heatOf = ({ commits, cost }: Hotspot): number => Math.max(1, commits) * cost;
  return files
    .map((file) => ({ file, commits: byPath.get(file.path) ?? 0, cost: costOf(file) }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => heatOf(b) - heatOf(a) || compareStrings(a.file.path, b.file.path));
}
