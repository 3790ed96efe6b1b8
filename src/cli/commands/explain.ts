import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../../base/errors";
import { inert } from "../../base/terminal-text";
import { t } from "../../base/text";
import { isNeverRead } from "../../core/change/readable";
import { pathInside } from "../../features/checks/paths";
import { describeSettings } from "../../core/policy/describe";
import { explainRule } from "../../report/rule-docs";
import { readEveryConfig, type Workspace } from "../../repo/workspace/workspace";
import type { Command } from "../command";
import { columns } from "../help";
import type { Invocation } from "../invocation";

const NEEDS_OPERAND = t(
  '"deslop explain" needs a rule or a path. "deslop rules" lists the rules.',
  '"deslop explain" 需要一条规则或一个路径。"deslop rules" 可列出所有规则。',
);

/** The path from the root. A folder stands for a new file in it, and so ends in a slash. */
function pathOf({ cwd }: Invocation, { root, repo }: Workspace, name: string): string {
  const absolute = resolve(repo?.hasWorkTree === false ? root : cwd, name);
  const path = pathInside(root, absolute);
  if (path === undefined) throw new UserError(t(`"${name}" is not inside ${root}.`, `"${name}" 不在 ${root} 内。`));
  const isFolder = name.endsWith("/") || (existsSync(absolute) && statSync(absolute).isDirectory());
  return isFolder && path ? `${path}/` : path;
}

function explainPath(invocation: Invocation, workspace: Workspace, name: string): void {
  const { policy } = workspace;
  const path = pathOf(invocation, workspace, name);
  const file = path === "" || path.endsWith("/") ? `${path}*` : path;
  const origins = policy.layers.at(file).map(({ origin }) => origin);
  const rows = describeSettings(policy, file).map(({ key, value, origin }) => [key, value, origin[invocation.lang]].map(inert));
  invocation.say(t(`Settings for ${file}`, `${file} 的设置`));
  invocation.write(`\n${columns(rows).join("\n")}\n\n`);
  invocation.say(
    origins.length === 0
      ? t("No config applies.", "没有适用的配置。")
      : t(`Configs, of which a later one wins: ${origins.join(", ")}`, `配置（靠后的优先）：${origins.join("、")}`),
  );
  if (policy.ignores(file)) invocation.say(t("The file is ignored, so no rule reads it.", "该文件已被忽略，任何规则都不会读取它。"));
  else if (isNeverRead(file))
    invocation.say(t("deslop never reads build output, dependencies or lock files.", "deslop 从不读取构建产物、依赖或锁文件。"));
  else invocation.say(t("Every other rule follows the preset.", "其余规则均遵循预设。"));
}

export const explain: Command = {
  name: "explain",
  operands: "RULE|PATH",
  maxOperands: 1,
  summary: t(
    "Explains a rule, or shows the settings for a file and where each comes from.",
    "解释一条规则，或显示某个文件的设置及其来源。",
  ),
  flags: ["preset", "config"],
  async run(invocation) {
    const workspace = await invocation.open();
    const { policy } = workspace;
    const [name] = invocation.operands;
    if (name === undefined) throw new UserError(NEEDS_OPERAND);
    const isRule = (): boolean => policy.rules.some((rule) => rule.name === name);
    const mayBeRule = /^[\w-]+$/.test(name);
    if (mayBeRule && !isRule()) await readEveryConfig(workspace);
    if (!mayBeRule || (!isRule() && existsSync(resolve(invocation.cwd, name)))) explainPath(invocation, workspace, name);
    else invocation.write(explainRule(policy.ruleNamed(name), invocation.lang).split("\n").map(inert).join("\n"));
    return 0;
  },
};
