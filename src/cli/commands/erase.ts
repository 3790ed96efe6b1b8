import { existsSync, realpathSync } from "node:fs";
import { posix, resolve } from "node:path";
import { UserError } from "../../base/errors";
import { pathUnder } from "../../base/paths";
import { t } from "../../base/text";
import { NOT_COMMITTED, planErasure, type Plan, type PlanOptions } from "../../features/erase/plan";
import { planLines, toPlanJson, type Commands, type Outcome } from "../../features/erase/report";
import { operandOf, type Row } from "../../features/erase/row";
import { applyErasures } from "../../repo/apply/apply-erasure";
import { namePaths } from "../../repo/source/whole-files";
import { formatJson } from "../../report/json";
import type { Command } from "../command";
import { deslopCommand } from "../program";
import { Progress } from "../progress";
import { ERASE } from "./audit-names";

/** Each operand is a folder, a file, or a function as `PATH:NAME`. */
function readOperands(operands: readonly string[], cwd: string, root: string): Required<Pick<PlanOptions, "named" | "folders">> {
  const read = { named: [] as string[], folders: [] as string[] };
  for (const operand of operands) {
    const name = existsSync(resolve(cwd, operand)) ? "" : (/:\w+$/.exec(operand)?.[0] ?? "");
    const { absolute, kind } = namePaths(cwd, [operand.slice(0, operand.length - name.length)])[0]!;
    const path = pathUnder(root, absolute);
    if (path === undefined) throw new UserError(t(`${operand} is outside the repository.`, `${operand} 不在仓库之内。`));
    (kind === "folder" && !name ? read.folders : read.named).push(path + name);
  }
  return read;
}

const waitsForCommit = ({ evidence, holds }: Row): boolean => !!evidence && holds.every(({ reason }) => reason === NOT_COMMITTED);

export const erase: Command = {
  ...ERASE,
  operands: "[PATH…]",
  maxOperands: Infinity,
  flags: ["fix", "config", "format", "all"],
  async run(invocation) {
    const workspace = await invocation.openRepo();
    const { flags, operands, cwd, lang } = invocation;
    const { format = "text", fix, all } = flags;
    if (format !== "text" && format !== "json")
      throw new UserError(
        t(`"deslop erase" prints text or json, not ${format}.`, `"deslop erase" 只能输出 text 或 json，不能输出 ${format}。`),
      );
    const root = realpathSync.native(workspace.root);
    const { named, folders } = readOperands(operands, cwd, root);
    const progress = new Progress();
    const makePlan = (options: PlanOptions): Promise<Plan> =>
      planErasure(workspace, { ...options, onProgress: (line) => progress.show(line[lang]) }).finally(() => progress.clear());

    const plan = await makePlan({ named, folders });
    let outcome: Outcome | undefined;
    if (fix && plan.going.length > 0) {
      const run = await applyErasures(workspace.repo, plan.erasures);
      outcome = { run, left: named.length > 0 ? [] : (await makePlan({ folders })).going };
    }
    const here = pathUnder(root, realpathSync.native(cwd)) ?? "";
    const commands: Commands = { spell: deslopCommand, pathTo: (path) => posix.relative(`/${here}`, `/${path}`).replace(/^-/, "./-") };
    if (format === "json") invocation.write(formatJson(toPlanJson(plan, outcome, lang, commands)));
    else for (const line of planLines(plan, outcome, { ...commands, operands, showsAll: all === true })) invocation.say(line);
    const isNamedLeft = plan.refused.length > 0 || plan.staying.some((row) => named.includes(operandOf(row)));
    return fix && (isNamedLeft || plan.staying.some(waitsForCommit)) ? 1 : 0;
  },
};
