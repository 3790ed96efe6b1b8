// The formula. docs/audit.md gives it in a paragraph.
import { sumBy } from "../../base/collections";

/** Raise it whenever the same tree and config could get other findings, keys or measures, so that an older baseline is named as such. */
export const FORMULA = 3;
/** For each formula from the second on: the rules that find what they did not under the one before. */
export const REVISIONS = [
  "clone near-clone complex-function",
  "clone debug-print process-comment swallowed-error weakened-test paste-artifact stray-file broken-link stub-function duplicate-prose unused-export",
];
export const FULL_SCORE = 1000;

/** The rate of faults that halves an axis's score. */
const HALVING_RATES = { leftovers: 0.0004, size: 0.3, complexity: 0.1, clones: 0.07, prose: 0.02, deadCode: 0.02, cycles: 0.15 };

export type Axis = keyof typeof HALVING_RATES;
export const AXES = Object.keys(HALVING_RATES) as Axis[];

export interface Charge {
  faults: number;
  opportunities: number;
}

export type Charges = Record<Axis, Charge>;

export interface Score {
  score: number;
  /** Only the axes that were asked for. */
  axes: (Charge & { axis: Axis; score: number })[];
}

export const chargesBy = (chargeOf: (axis: Axis) => Charge): Charges =>
  Object.fromEntries(AXES.map((axis) => [axis, chargeOf(axis)])) as Charges;

export function sumOf(files: readonly { charges: Charges }[]): Charges {
  const total = (axis: Axis, part: keyof Charge): number => sumBy(files, ({ charges }) => charges[axis][part]);
  return chargesBy((axis) => ({ faults: total(axis, "faults"), opportunities: total(axis, "opportunities") }));
}

export const rateOf = ({ faults, opportunities }: Charge): number => (faults === 0 ? 0 : faults / Math.max(faults, opportunities));

/** Rounding never turns some faults into none. */
const points = (share: number): number => (share < 1 ? Math.min(FULL_SCORE - 1, Math.round(FULL_SCORE * share)) : FULL_SCORE);

/** The mean is geometric, so mending the worst axis gains most. */
export function scoreOf(charges: Charges, axes: readonly Axis[] = AXES): Score {
  const shares = axes.map((axis) => 1 / (1 + rateOf(charges[axis]) / HALVING_RATES[axis]));
  return {
    score: points(shares.reduce((product, share) => product * share ** (1 / axes.length), 1)),
    axes: axes.map((axis, index) => ({ axis, score: points(shares[index]!), ...charges[axis] })),
  };
}
