import { AGENT_NAMES } from "../base/agent-names";
import { LANGS, t, type Text } from "../base/text";
import { PRESETS } from "../core/policy/presets";

export interface Flag {
  help: Text;
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  choices?: readonly string[];
  /** Its value is a whole number, and this is the lowest. */
  least?: number;
  short?: string;
  repeats?: boolean;
}

export const FLAGS = {
  path: { value: "PATH", repeats: true, help: t("Read whole files under PATH. May be repeated.", "读取 PATH 下的完整文件。可重复。") },
  base: { value: "REF", help: t("Read the commits since the merge base with REF.", "读取与 REF 的合并基点之后的提交。") },
  staged: { help: t("Read the index.", "读取索引。") },
  range: { value: "A..B", help: t("Read each commit of the range, and its message.", "读取范围内的每个提交及其提交信息。") },
  messages: { value: "A..B", help: t("Read only the messages of the range.", "只读取范围内的提交信息。") },
  stdin: { value: "NAME", help: t("Read standard input as a new file called NAME.", "把标准输入当作名为 NAME 的新文件读取。") },
  "dry-run": { help: t("Show what would be done, and edit nothing.", "只显示将要做的事，不做修改。") },
  fix: {
    help: t(
      "Also edit untracked files, and more than 20 files under a path. With erase: apply the plan.",
      "同时修改未跟踪的文件，以及某路径下超过 20 个的文件。用于 erase 时：执行该计划。",
    ),
  },
  commit: { help: t("Commit the clean-up of committed lines.", "提交对已提交行的清理。") },
  turn: {
    value: "ID",
    help: t("Read only the lines of an agent's turn. Its hook gives the ID.", "只读取智能体某一轮写入的行。ID 由其钩子给出。"),
  },
  reword: {
    help: t(
      "Only clean the last commit's message, by amending it. The rebase that tidy prints runs this.",
      "只清理最后一个提交的信息（通过 amend）。tidy 给出的变基命令会运行它。",
    ),
  },
  agent: {
    value: "NAME",
    choices: AGENT_NAMES,
    repeats: true,
    help: t("Also add the hooks for an agent. May be repeated.", "同时添加某个智能体的钩子。可重复。"),
  },
  claude: { help: t("The same as --agent claude.", "等同于 --agent claude。") },
  list: { help: t("List the runs in the journal.", "列出日志中的各次运行。") },
  "max-count": {
    value: "N|all",
    least: 1,
    short: "n",
    help: t("Read only the newest N commits. Without a RANGE, the default is 300.", "只读取最新的 N 个提交。未指定 RANGE 时默认为 300。"),
  },
  limit: { value: "N|all", least: 1, help: t("List N functions. The default is 10.", "列出 N 个函数。默认为 10。") },
  samples: { value: "N|all", least: 0, help: t("Show N findings of each rule. The default is 3.", "每条规则显示 N 项发现。默认为 3。") },
  html: { value: "FILE", help: t("Also write the report as one self-contained page.", "同时把报告写成一个独立的网页。") },
  save: { help: t("Write the baseline, or tighten it.", "写入基线，或将其收紧。") },
  loosen: { help: t("With --save: accept what got worse.", "与 --save 同用：接受变差之处。") },
  history: {
    value: "N",
    least: 0,
    help: t("Also score N past commits. Each takes as long as an audit.", "同时为过去的 N 个提交评分。每个的耗时与一次审计相当。"),
  },
  phase: { value: "1|2|3", choices: ["1", "2", "3"], help: t("Run only that phase's rules.", "只运行该阶段的规则。") },
  rule: { value: "NAME", repeats: true, help: t("Run only that rule. May be repeated.", "只运行该规则。可重复。") },
  "skip-low": { help: t("Leave out findings of low certainty.", "略去确定性低的发现。") },
  "max-warnings": { value: "N", least: 0, help: t("Exit 1 past N warnings.", "警告超过 N 条时以 1 退出。") },
  preset: { value: "NAME", choices: PRESETS, help: t("Use this preset.", "使用此预设。") },
  config: { value: "FILE", help: t("Use this config in place of the project's.", "使用此配置代替项目配置。") },
  format: { value: "NAME", choices: ["text", "json", "sarif", "github"], help: t("The form of the report.", "报告的格式。") },
  all: { help: t("List every finding, however long the report gets.", "列出每一项发现，不论报告多长。") },
  verbose: { short: "v", help: t("Say how much was read.", "说明读取了多少内容。") },
  lang: { value: "en|zh", choices: LANGS, help: t("The language of reports and help.", "报告与帮助的语言。") },
  help: { short: "h", help: t("Show this help.", "显示本帮助。") },
  version: { help: t("Show the version.", "显示版本。") },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

type ValueOf<Spec> = Spec extends { repeats: true }
  ? string[]
  : Spec extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Spec extends { least: number }
      ? number
      : Spec extends { value: string }
        ? string
        : true;
export type Flags = { [Name in FlagName]?: ValueOf<(typeof FLAGS)[Name]> };

/** Every command takes these. */
export const COMMON_FLAGS: readonly FlagName[] = ["lang", "help"];
/** These say which rules run, and what they do. */
export const POLICY_FLAGS = ["preset", "config", "phase", "rule", "skip-low"] as const;

/** Every command that prints the engine's report takes these. */
export const ENGINE_FLAGS = [...POLICY_FLAGS, "max-warnings", "format", "all", "verbose"] as const;
