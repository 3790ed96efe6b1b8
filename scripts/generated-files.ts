// The files that are written from the source. `npm run docs` saves them, and a test fails when they are stale.
import { configSchema } from "../src/core/policy/config-schema";
import { possibleActions } from "../src/core/policy/policy";
import type { Preset } from "../src/core/policy/presets";
import type { Rule } from "../src/core/rules/rule";
import { RULES } from "../src/core/rules";
import { findManuals } from "./support/manuals.mjs";

const manuals = findManuals();
const link = (text: string, manual: string): string => `[${text}](../src/core/rules/${manuals.get(manual)})`;

/** The strongest thing that a preset does with a rule's findings. */
const strongest = (rule: Rule, preset: Preset): string => possibleActions(rule, preset)[0] ?? "off";

function rowOf(rule: Rule): string {
  const actions = (["recommended", "tidy", "strict"] as const).map((preset) => strongest(rule, preset));
  return `| ${link(rule.name, `${rule.name}.md`)} | ${rule.summary.en} | ${new Set(actions).size === 1 ? actions[0] : actions.join("/")} |`;
}

const phaseTable = (phase: number): string =>
  [
    `## Phase ${phase}\n`,
    "| Rule | Finds | At most |",
    "| --- | --- | --- |",
    ...RULES.filter((rule) => rule.phase === phase).map(rowOf),
  ].join("\n");

const rulesPage = (): string => `# Rules

Each name leads to the rule's manual, which \`deslop explain RULE\` also prints, with \`--lang zh\` in Chinese. The tests run every example in it.
The last column is the strongest action under \`recommended\`/\`tidy\`/\`strict\`. \`gentle\` only warns.

${[1, 2, 3].map(phaseTable).join("\n\n")}
`;

export function generatedFiles(): Record<string, string> {
  const schema = { $schema: "http://json-schema.org/draft-07/schema#", title: "deslop config", ...configSchema() };
  return { "docs/rules.md": rulesPage(), "schema.json": `${JSON.stringify(schema, null, 2)}\n` };
}
