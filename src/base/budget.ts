// What a hook may spend. Long work asks here between its steps, and whoever started it lists what was left undone.
import { UserError } from "./errors";
import { t, type Text } from "./text";

const DEFAULT_SECONDS = 8;
const MAX_MEGABYTES = 1000;
/** Asking the system for the memory in use costs more than asking for the time. */
const MEMORY_CHECK_MS = 100;

export class OverBudget extends Error {
  constructor(readonly reason: Text) {
    super(reason.en);
  }
}

interface Budget {
  seconds: number;
  deadline: number;
  nextCheck: number;
  /** Once spent, it stays so. */
  reason?: Text;
}

let budget: Budget | undefined;

function allowedSeconds(): number {
  const given = process.env.DESLOP_TIME_LIMIT;
  if (!given) return DEFAULT_SECONDS;
  if (Number(given) > 0) return Number(given);
  throw new UserError(
    t(`DESLOP_TIME_LIMIT must be seconds above 0, not "${given}".`, `DESLOP_TIME_LIMIT 必须是大于 0 的秒数，而不是 "${given}"。`),
  );
}

/** Outside this, nothing is limited. Edits are written outside it, so that they are never cut short. */
export async function withinBudget<Result>(work: () => Promise<Result>): Promise<Result> {
  const seconds = allowedSeconds();
  budget = { seconds, deadline: Date.now() + 1000 * seconds, nextCheck: Date.now() + Math.min(MEMORY_CHECK_MS, 1000 * seconds) };
  try {
    return await work();
  } finally {
    budget = undefined;
  }
}

/** Throws once no more work may be started. */
export function requireBudget(): void {
  if (budget && !budget.reason && Date.now() >= budget.nextCheck) {
    const { seconds, deadline } = budget;
    budget.nextCheck = Math.min(deadline, Date.now() + MEMORY_CHECK_MS);
    if (Date.now() >= deadline) budget.reason = t(`the hook's ${seconds} seconds ran out`, `钩子的 ${seconds} 秒时限已到`);
    else if (process.memoryUsage.rss() > MAX_MEGABYTES * 1e6)
      budget.reason = t(`the hook's ${MAX_MEGABYTES} MB of memory ran out`, `钩子的 ${MAX_MEGABYTES} MB 内存已用尽`);
  }
  if (budget?.reason) throw new OverBudget(budget.reason);
}

/** Does a step. If the budget ends it, or was spent already, gives the reason. */
export async function whyCutShort(step: () => Promise<void>): Promise<Text | undefined> {
  try {
    requireBudget();
    await step();
    return undefined;
  } catch (error) {
    if (error instanceof OverBudget) return error.reason;
    throw error;
  }
}
