// The files that are written from the source. `npm run docs` saves them, and a test fails when they are stale.
import { configSchema } from "../src/core/policy/config-schema";
import { listActions } from "../src/report/rule-docs";
import { RULES } from "../src/core/rules";
import { findManuals } from "./support/manuals.mjs";

const manuals = findManuals();
const link = (text: string, manual: string): string => `[${text}](../src/core/rules/${manuals.get(manual)})`;

const rulesPage = (): string => `# Rules

Each name leads to the rule's manual, which \`deslop explain RULE\` also prints. The tests run every example in it.
[How it works](how-it-works.md) says which lines count and when an edit is safe. Under \`gentle\`, everything that \`recommended\` finds warns.

| Rule | Phase | Finds | \`recommended\` | \`tidy\` | \`strict\` |
| --- | --- | --- | --- | --- | --- |
${RULES.map((rule) => `| ${link(rule.name, `${rule.name}.md`)} (${link("中文", `${rule.name}.zh.md`)}) | ${rule.phase} | ${rule.summary.en} | ${listActions(rule, "recommended")} | ${listActions(rule, "tidy")} | ${listActions(rule, "strict")} |`).join("\n")}
`;

export function generatedFiles(): Record<string, string> {
  const schema = { $schema: "http://json-schema.org/draft-07/schema#", title: "deslop config", ...configSchema() };
  return { "docs/rules.md": rulesPage(), "schema.json": `${JSON.stringify(schema, null, 2)}\n` };
}
