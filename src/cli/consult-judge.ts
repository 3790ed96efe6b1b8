// Runs the local judge for bare `deslop` and `deslop review`, and shows its progress. The hooks must not import this.
import { stateFolder } from "../repo/apply/state-folder";
import { UserError } from "../base/errors";
import { joinTexts, t } from "../base/text";
import type { Change } from "../core/change/change";
import type { Finding } from "../core/engine/finding";
import type { Workspace } from "../repo/workspace/workspace";
import type { Invocation } from "./invocation";
import { Progress } from "./progress";

const MAX_PROGRESS_LINES = 20;
const WAY_ROUND = t("--skip-low leaves out Phase 3, and the judge with it.", "--skip-low 会略过第 3 阶段，也就不使用评判。");

export async function consultJudge(
  invocation: Invocation,
  { root, repo, policy }: Workspace,
  change: Change,
  all: readonly Finding[],
): Promise<void> {
  const findings = all.filter(({ phase }) => phase === 3);
  if (!policy.config.judge || findings.length === 0) return;
  const { judgeFindings } = await import("../features/judge/judge-findings");
  const progress = new Progress();
  const onQuestion = (number: number, total: number): void => {
    const line = t(`Asking the judge: ${number} of ${total}`, `正在询问评判：${number}/${total}`);
    if (process.stderr.isTTY) progress.show(line[invocation.lang]);
    else if ((number - 1) % Math.ceil(total / MAX_PROGRESS_LINES) === 0) invocation.complain(line);
  };
  try {
    await judgeFindings({ root, stateFolder: stateFolder(repo), policy, change, findings, onQuestion });
  } catch (error) {
    throw error instanceof UserError ? new UserError(joinTexts(error.text, WAY_ROUND)) : error;
  } finally {
    progress.clear();
  }
}
