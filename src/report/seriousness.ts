import type { Finding } from "../core/engine/finding";

const ACTIONS = ["block", "fix", "warn"];
const CERTAINTIES = ["high", "medium", "low"];

/** 0 for high certainty, and 2 for low. */
export const doubtOf = ({ certainty }: Finding): number => CERTAINTIES.indexOf(certainty);

const rankOf = ({ action, fixed }: Finding): number => (fixed ? ACTIONS.length : ACTIONS.indexOf(action));

/**
 * For a reader that shows only the first few: what blocks, what can be fixed, warnings, and last what is already fixed.
 * Within each the rules take turns, the most certain first, so that one busy rule does not hide the others.
 */
export function mostSeriousFirst(findings: readonly Finding[]): Finding[] {
  const turnsTaken = new Map<string, number>();
  const ranked = findings.map((finding) => {
    const rank = rankOf(finding);
    const queue = `${rank} ${finding.rule}`;
    const turn = turnsTaken.get(queue) ?? 0;
    turnsTaken.set(queue, turn + 1);
    return { finding, rank, turn, doubt: doubtOf(finding) };
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.turn - b.turn || a.doubt - b.doubt).map(({ finding }) => finding);
}
