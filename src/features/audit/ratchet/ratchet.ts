// Holds a tree to its baseline.
import type { Policy } from "../../../core/policy/policy";
import { RULES } from "../../../core/rules";
import type { Audit } from "../audit";
import { FORMULA, REVISED_SINCE } from "../score";
import { BASELINE_FILE, type Baseline } from "./baseline";
import { debtsOf, type Debt, type FoundDebt } from "./debts";
import { hasGrown, matchDebts } from "./match";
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
  /** The debts that came, and those that went, with those keys and rules. They are neither worse nor better. */
  gained: Debt[];
  dropped: Debt[];
  /** Set where the baseline has a formula that cannot be compared with. Nothing is compared then. */
  savedFormula?: number;
  /** What a save would write: today's debts, none with a larger measure than it had unless it is worse. */
  next: Baseline;
}

const BUILT_IN = RULES.map(({ name }) => name);

function baselineOf(debts: Debt[], files: string[], policy: Policy): Baseline {
  return { formula: FORMULA, rules: BUILT_IN, settings: settingsOf(policy), files, debts };
}

export const firstBaseline = (audit: Audit, policy: Policy): Baseline => baselineOf(debtsOf(audit, policy), [], policy);

export function compareWithBaseline(baseline: Baseline, audit: Audit, policy: Policy): Comparison {
  const found = debtsOf(audit, policy);
  const present = new Set(audit.tree.paths);
  const files = baseline.files.filter((path) => present.has(path));
  const newRules = BUILT_IN.filter((name) => !baseline.rules.includes(name));
  const { formula } = baseline;
  const revisedRules = REVISED_SINCE.get(formula) ?? [];
  const next = baselineOf([], files, policy);
  const comparison: Comparison = {
    worse: [],
    better: [],
    changedKeys: changedKeys(baseline.settings, next.settings),
    newRules,
    formula,
    revisedRules,
    gained: [],
    dropped: [],
    next,
  };
  if (formula !== FORMULA && !REVISED_SINCE.has(formula))
    return { ...comparison, newRules: [], savedFormula: formula, next: { ...next, debts: found } };

  const savedPolicy = policyUnder(baseline.settings, BASELINE_FILE);
  const isComparable = (rule: string, path: string): boolean =>
    !newRules.includes(rule) &&
    !revisedRules.includes(rule) &&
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
    if (isHeld || [path, finding.original?.path ?? path].every((each) => isComparable(rule, each))) comparison.worse.push({ debt, was });
    else comparison.gained.push(debt);
    next.debts.push(debt);
  }

  // What could not be read is not known to be mended.
  const unread = new Set([...audit.skipped, ...audit.unparsed].map(({ path }) => path));
  for (const debt of unclaimed) {
    if (unread.has(debt.path)) next.debts.push(debt);
    else (isComparable(debt.rule, debt.path) ? comparison.better : comparison.dropped).push(debt);
  }
  return comparison;
}
