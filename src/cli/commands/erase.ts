import { applyErasures } from "../../repo/apply/apply-erasure";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import { NOT_COMMITTED, planErasure, type Plan } from "../../features/erase/plan";
import { planLines, toPlanJson, type Outcome } from "../../features/erase/report";
import { formatJson } from "../../report/json";
import type { Command } from "../command";
import { deslopCommand } from "../program";
import { Progress } from "../progress";
import { ERASE } from "./audit-names";

export const erase: Command = {
  ...ERASE,
  flags: ["fix", "config", "format", "all"],
  async run(invocation) {
    const workspace = await invocation.openRepo();
    const { format = "text", fix, all } = invocation.flags;
    if (format !== "text" && format !== "json")
      throw new UserError(
        t(`"deslop erase" prints text or json, not ${format}.`, `"deslop erase" 只能输出 text 或 json，不能输出 ${format}。`),
      );
    const progress = new Progress();
    const onProgress = (done: number, total: number): void =>
      progress.show(t(`Reading file ${done} of ${total}`, `正在读取第 ${done}/${total} 个文件`)[invocation.lang]);
    const makePlan = (): Promise<Plan> => planErasure(workspace, { onProgress }).finally(() => progress.clear());

    const plan = await makePlan();
    let outcome: Outcome | undefined;
    if (fix && plan.rows.length > 0) outcome = { run: await applyErasures(workspace.repo, plan.erasures), left: (await makePlan()).rows };
    if (format === "json") invocation.write(formatJson(toPlanJson(plan, outcome, invocation.lang)));
    else for (const line of planLines(plan, outcome, all === true, deslopCommand)) invocation.say(line);
    return fix && plan.held.some(({ heldBy }) => heldBy === NOT_COMMITTED) ? 1 : 0;
  },
};
