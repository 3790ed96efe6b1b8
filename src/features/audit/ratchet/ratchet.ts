// Holds a tree to its baseline.
import { digest } from "../../../base/digest";
import type { Policy } from "../../../core/policy/policy";
import { RULES } from "../../../core/rules";
import type { Audit } from "../audit";
import { FORMULA, REVISIONS } from "../score";
import { BASELINE_FILE, type Baseline, type Debt } from "./baseline";
import { debtsOf, hasGrown, matchDebts, type FoundDebt } from "./debts";
import { changedKeys, judgeAlike, policyUnder, settingsOf } from "./settings";

export interface Worsening {
  debt: FoundDebt;
  /** The saved measure of a debt that grew. A new one has none. */
  was?: number;
}

export interface Comparison {
  worse: Worsening[];
  /** The saved debts that are gone or smaller. */
  better: Debt[];
  /** The keys of the config that differ from the baseline's. */
  changedKeys: string[];
  /** The built-in rules that the baseline does not know. */
  newRules: string[];
  /** The formula that the baseline was saved under, and the rules that have judged otherwise since. */
  formula: number;
  revisedRules: readonly string[];
  /** The folders and files that have come to count as other people's, or have ceased to. */
  changedVendored: string[];
  /** The debts that came, and those that went, with all those changes. They are neither worse nor better. */
  gained: Debt[];
  dropped: Debt[];
  /** If not, nothing is compared. */
  isKnownFormula: boolean;
  /** What a save would write: today's debts, none with a larger measure than it had unless it is worse. */
  next: Baseline;
}

const BUILT_IN = RULES.map(({ name }) => name);

function baselineOf({ tree }: Audit, policy: Policy, debts: Debt[], files: string[] = []): Baseline {
  return { formula: FORMULA, rules: BUILT_IN, settings: settingsOf(policy), vendored: [...new Set(tree.vendored.values())], files, debts };
}

export const firstBaseline = (audit: Audit, policy: Policy): Baseline => baselineOf(audit, policy, debtsOf(audit, policy));

const isUnder = (path: string, root: string): boolean => (root.endsWith("/") ? path.startsWith(root) : path === root);

export function compareWithBaseline(baseline: Baseline, audit: Audit, policy: Policy): Comparison {
  const { formula, vendored = [] } = baseline;
  const { tree } = audit;
  const found = debtsOf(audit, policy);
  const present = new Set(tree.paths);
  const next = baselineOf(
    audit,
    policy,
    [],
    baseline.files.filter((path) => present.has(path)),
  );
  const isKnownFormula = formula >= 1 && formula <= FORMULA;
  const newRules = isKnownFormula ? BUILT_IN.filter((name) => !baseline.rules.includes(name)) : [];
  const revisedRules = isKnownFormula ? [...new Set(REVISIONS.slice(formula - 1).flatMap((names) => names.split(" ")))] : [];
  const oldRootOf = (path: string): string | undefined => vendored.find((root) => isUnder(path, root));
  const changedSides = tree.paths.filter((path) => tree.vendored.has(path) !== (oldRootOf(path) !== undefined));
  const comparison: Comparison = {
    worse: [],
    better: [],
    changedKeys: changedKeys(baseline.settings, next.settings),
    changedVendored: [...new Set(changedSides.map((path) => tree.vendored.get(path) ?? oldRootOf(path)!))],
    newRules,
    formula,
    isKnownFormula,
    revisedRules,
    gained: [],
    dropped: [],
    next,
  };
  if (!isKnownFormula) return { ...comparison, next: { ...next, debts: found } };

  const savedPolicy = policyUnder(baseline.settings, BASELINE_FILE);
  const changedFiles = new Set(changedSides.map((path) => digest(path)));
  const isComparable = ({ rule, path, origin = "" }: Debt): boolean =>
    !newRules.includes(rule) &&
    !revisedRules.includes(rule) &&
    !changedFiles.has(digest(path)) &&
    !changedFiles.has(origin) &&
    (comparison.changedKeys.length === 0 || judgeAlike(savedPolicy, policy, rule, path));
  const leftOut = new Set(policy.rules.filter((rule) => !policy.isChosen(rule)).map(({ name }) => name));
  const saved = baseline.debts.filter(({ rule }) => !leftOut.has(rule));
  const { savedOf, unclaimed } = matchDebts(saved, found, (path) => !present.has(path));

  for (const debt of found) {
    const { rule, path, measure = 0, finding } = debt;
    const old = savedOf.get(debt);
    const was = old?.measure;
    if (old && !hasGrown(debt, old)) {
      if (was !== undefined && measure < was) comparison.better.push(debt);
      next.debts.push(was !== undefined && was < measure ? { ...debt, measure: was } : debt);
      continue;
    }
    const isHeld = old && !revisedRules.includes(rule);
    if (isHeld || (isComparable(debt) && isComparable({ ...debt, path: finding.original?.path ?? path })))
      comparison.worse.push({ debt, was });
    else comparison.gained.push(debt);
    next.debts.push(debt);
  }

  // What could not be read is not known to be mended.
  const unread = new Set([...audit.skipped, ...audit.unparsed].map(({ path }) => path));
  for (const debt of unclaimed) {
    if (unread.has(debt.path)) next.debts.push(debt);
    else (isComparable(debt) ? comparison.better : comparison.dropped).push(debt);
  }
  return comparison;
}
