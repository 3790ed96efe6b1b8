import { whyCutShort, withinBudget } from "../../base/budget";
import { t, type Lang, type Text } from "../../base/text";
import type { Change } from "../../core/change/change";
import { analyse } from "../../core/engine/analyse";
import type { Analysis } from "../../core/engine/finding";
import type { Policy } from "../../core/policy/policy";
import type { Workspace, WorkspaceOptions } from "../../repo/workspace/workspace";

/** What the command line says. Each request of an agent opens its own workspace, so a changed config counts at once. */
export interface Session {
  options: WorkspaceOptions;
  langIn(workspace?: Workspace): Lang;
  /** The command line that tidies the saved lines of a turn. */
  tidyCommand(turn: string): string;
  /** Tells the user something that must not stop the agent. */
  warn(text: Text): void;
}

export interface LimitedCheck {
  change?: Change;
  /** Absent where the lines' author is in doubt, or the budget ended before they were known. */
  analysis?: Analysis;
  isPartial?: boolean;
}

/** An agent and its user wait for each hook, so its checks have the budget of a commit's. */
export async function checkWithinBudget(load: () => Change | Promise<Change>, policy: Policy, session: Session): Promise<LimitedCheck> {
  const check: LimitedCheck = {};
  const whyUnloaded = await withinBudget(() =>
    whyCutShort(async () => {
      check.change = await load();
      if (!check.change.uncertainAuthorship) check.analysis = await analyse(check.change, policy);
    }),
  );
  const { unfinished, skipped } = check.analysis ?? {};
  const why = whyUnloaded ?? unfinished?.reason ?? skipped?.find(({ isOverBudget }) => isOverBudget)?.reason;
  if (!why) return check;
  session.warn(
    t(
      `The uncommitted work was not fully checked: ${why.en}. "deslop --dry-run" checks all of it.`,
      `未提交的改动没有检查完：${why.zh}。"deslop --dry-run" 可检查全部内容。`,
    ),
  );
  return { ...check, isPartial: true };
}
