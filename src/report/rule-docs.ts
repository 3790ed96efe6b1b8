// What `deslop explain`, `deslop rules` and SARIF print about a rule.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST_FOLDER } from "../base/dist-folder";
import { t, type Lang } from "../base/text";
import { possibleActions } from "../core/policy/policy";
import type { Preset } from "../core/policy/presets";
import type { Rule } from "../core/rules/rule";

/** After its language, an example's fence tells the tests its role and its path. */
const EXAMPLE_FENCE = /^(`{3,}\w+) \w+ \S+$/gm;

/** It is Markdown beside the rule's source, one file for each language. The build copies them all to dist/manuals. */
export function manualOf({ name, manual }: Rule, lang: Lang): string {
  return manual?.[lang] ?? readFileSync(join(DIST_FOLDER, "manuals", lang === "en" ? `${name}.md` : `${name}.${lang}.md`), "utf8");
}

export function listActions(rule: Rule, preset: Preset): string {
  return possibleActions(rule, preset).join(", ") || "off";
}

/** Markdown that also reads well as plain text. */
export function explainRule(rule: Rule, lang: Lang): string {
  const { name, phase, summary } = rule;
  const [recommended, tidy, strict] = (["recommended", "tidy", "strict"] as const).map((preset) => listActions(rule, preset));
  const actions = t(
    `Phase ${phase}. Under \`recommended\`: ${recommended}. Under \`tidy\`: ${tidy}. Under \`strict\`: ${strict}.`,
    `第 ${phase} 阶段。\`recommended\` 下：${recommended}。\`tidy\` 下：${tidy}。\`strict\` 下：${strict}。`,
  );
  return `${[`## ${name}`, summary[lang], actions[lang], manualOf(rule, lang).replace(EXAMPLE_FENCE, "$1").trimEnd()].join("\n\n")}\n`;
}
