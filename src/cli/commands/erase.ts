import { existsSync, realpathSync } from "node:fs";
import { posix, resolve } from "node:path";
import { pathUnder } from "../../base/paths";
import { t } from "../../base/text";
import { NOT_COMMITTED, planErasure, type Plan, type PlanOptions } from "../../features/erase/plan";
import { planLines, toPlanJson, type Commands, type Outcome } from "../../features/erase/report";
import { operandOf, type Row } from "../../features/erase/row";
import { applyErasures } from "../../repo/apply/apply-erasure";
import { namePaths } from "../../repo/source/whole-files";
import { formatJson } from "../../report/json";
import type { Command } from "../invocation";
import { deslopCommand } from "../program";
import { requireInside } from "../work-source";

/** Each operand is a folder, a file, or a function as `PATH:NAME`. */
function readOperands(operands: readonly string[], cwd: string, root: string): Required<Pick<PlanOptions, "named" | "folders">> {
  const read = { named: [] as string[], folders: [] as string[] };
  for (const operand of operands) {
    const name = existsSync(resolve(cwd, operand)) ? "" : (/:\w+$/.exec(operand)?.[0] ?? "");
    const { absolute, kind } = namePaths(cwd, [operand.slice(0, operand.length - name.length)])[0]!;
    const path = requireInside(root, pathUnder(root, absolute), operand);
    (kind === "folder" && !name ? read.folders : read.named).push(path + name);
  }
  return read;
}

const waitsForCommit = ({ evidence, holds }: Row): boolean => !!evidence && holds.every(({ reason }) => reason === NOT_COMMITTED);

export const erase: Command = {
  operands: "[PATH...]",
  summary: t("Plans what dead code can safely be deleted. --fix deletes it.", "规划哪些死代码可以安全删除。--fix 会删除它们。"),
  isTextOrJson: true,
  flags: ["fix", "config", "format", "all"],
  async run(invocation) {
    const workspace = await invocation.openRepo();
    const { flags, operands, cwd, lang } = invocation;
    const { format, fix, all } = flags;
    const root = realpathSync.native(workspace.root);
    const { named, folders } = readOperands(operands, cwd, root);
    const makePlan = (options: PlanOptions): Promise<Plan> =>
      planErasure(workspace, { ...options, onProgress: (line) => invocation.showProgress(line) });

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
