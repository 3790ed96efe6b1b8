// `deslop rules` and `deslop explain`, which show the config.
import { existsSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
import { UserError } from "../../base/errors";
import { inert } from "../../base/terminal-text";
import { t } from "../../base/text";
import { isNeverRead } from "../../core/change/readable";
import { describeSettings } from "../../core/policy/describe";
import type { Rule } from "../../core/rules/rule";
import { pathInside } from "../../features/checks/paths";
import { readEveryConfig, type Workspace } from "../../repo/workspace/workspace";
import { formatJson } from "../../report/json";
import { explainRule, listActions } from "../../report/rule-docs";
import { columns } from "../arguments";
import type { Command, Invocation } from "../invocation";
import { requireInside } from "../work-source";

export const rules: Command = {
  summary: t("Lists the rules, and what each does here.", "列出各条规则及其在此处的动作。"),
  flags: ["phase", "rule", "preset", "config", "format"],
  isTextOrJson: true,
  takesAuditRules: true,
  async run(invocation) {
    const workspace = await invocation.open();
    await readEveryConfig(workspace);
    const { policy } = workspace;
    const { preset } = policy;
    const actionsOf = (rule: Rule): string => policy.settingOf(rule) ?? listActions(rule, preset);
    const listed = policy.rules.filter((rule) => policy.isChosen(rule));
    if (invocation.flags.format === "json") {
      const entries = listed.map((rule) => ({
        name: rule.name,
        phase: rule.phase,
        actions: actionsOf(rule).split(", "),
        summary: rule.summary.en,
      }));
      return invocation.write(formatJson({ version: 1, preset, rules: entries }));
    }
    const rows = columns(listed.map((rule) => [rule.name, actionsOf(rule), inert(rule.summary[invocation.lang])]));
    invocation.say(
      t(
        `Rules under the ${preset} preset. "deslop explain RULE" says more.`,
        `${preset} 预设下的规则。"deslop explain 规则名" 可查看详情。`,
      ),
    );
    for (const phase of [1, 2, 3]) {
      const own = rows.filter((_, index) => listed[index]!.phase === phase).join("\n");
      if (own) invocation.write(t(`\nPhase ${phase}\n${own}\n`, `\n第 ${phase} 阶段\n${own}\n`)[invocation.lang]);
    }
  },
};

const NEEDS_OPERAND = t(
  '"deslop explain" needs a rule or a path. "deslop rules" lists the rules.',
  '"deslop explain" 需要一条规则或一个路径。"deslop rules" 可列出所有规则。',
);

function explainPath(invocation: Invocation, { root, repo, policy }: Workspace, name: string): void {
  const absolute = resolve(repo?.hasWorkTree === false ? root : invocation.cwd, name);
  const path = requireInside(root, pathInside(root, absolute), name);
  // A folder stands for a new file in it.
  const file = name.endsWith("/") || (existsSync(absolute) && statSync(absolute).isDirectory()) ? posix.join(path, "*") : path;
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
  operands: "RULE|PATH",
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
  },
};
