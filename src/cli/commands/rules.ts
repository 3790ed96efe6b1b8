import { UserError } from "../../base/errors";
import { inert } from "../../base/terminal-text";
import { t } from "../../base/text";
import type { Policy } from "../../core/policy/policy";
import { formatJson } from "../../report/json";
import { listActions } from "../../report/rule-docs";
import type { Rule } from "../../core/rules/rule";
import { readEveryConfig } from "../../repo/workspace/workspace";
import type { Command } from "../command";
import { columns } from "../help";

function actionsOf(rule: Rule, policy: Policy): string {
  return policy.settingOf(rule) ?? listActions(rule, policy.preset);
}

export const rules: Command = {
  name: "rules",
  summary: t("Lists the rules, and what each does here.", "列出各条规则及其在此处的动作。"),
  flags: ["phase", "rule", "preset", "config", "format"],
  takesAuditRules: true,
  async run(invocation) {
    const workspace = await invocation.open();
    const { policy } = workspace;
    await readEveryConfig(workspace);
    const { format } = invocation.flags;
    if (format === "sarif" || format === "github")
      throw new UserError(
        t(`"deslop rules" prints text or json, not ${format}.`, `"deslop rules" 只能输出 text 或 json，不能输出 ${format}。`),
      );
    const listed = policy.rules.filter((rule) => policy.isChosen(rule));
    if (format === "json") {
      const entries = listed.map((rule) => ({
        name: rule.name,
        phase: rule.phase,
        actions: actionsOf(rule, policy).split(", "),
        summary: rule.summary.en,
      }));
      invocation.write(formatJson({ version: 1, preset: policy.preset, rules: entries }));
      return 0;
    }
    const rows = columns(listed.map((rule) => [rule.name, actionsOf(rule, policy), inert(rule.summary[invocation.lang])]));
    invocation.say(
      t(
        `Rules under the ${policy.preset} preset. "deslop explain RULE" says more.`,
        `${policy.preset} 预设下的规则。"deslop explain 规则名" 可查看详情。`,
      ),
    );
    for (const each of [1, 2, 3].filter((number) => listed.some((rule) => rule.phase === number))) {
      invocation.write(
        `\n${t(`Phase ${each}`, `第 ${each} 阶段`)[invocation.lang]}\n${rows.filter((_, index) => listed[index]!.phase === each).join("\n")}\n`,
      );
    }
    return 0;
  },
};
