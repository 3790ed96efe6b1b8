// Tests a rule with a table of small changes.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { afterFixes } from "../../src/core/engine/after-fixes";
import { analyseTexts } from "./engine";

/**
 * Each row is `[path, text, actions, options]`. `actions` lists the rule's findings in order, as "fix warn", or is "".
 * `options` may have `fixed`, `oldText`, `others`, `also` (more changed files), `config`, `scope`, `strict` and `tidy`.
 */
export function ruleTable(rules, rows) {
  describe(rules, () => {
    for (const [name, [path, source, actions, { fixed, oldText, also, strict, tidy, ...options } = {}]] of Object.entries(rows)) {
      test(name, async () => {
        const text = `${source}\n`;
        const isMessage = path === "COMMIT_EDITMSG";
        const files = { ...also, ...(!isMessage && { [path]: { text, oldText: oldText && `${oldText}\n` } }) };
        const config = { ...options.config, ...(strict && { preset: "strict" }), ...(tidy && { preset: "tidy" }) };
        const result = await analyseTexts(files, { ...options, config, message: isMessage ? text : undefined });
        // A misspelt name would pass every row that expects silence.
        for (const rule of rules.split(" ")) result.policy.ruleNamed(rule);
        // What a person is told is what is left once the fixes are written.
        for (const finding of result.fixes.flatMap(({ findings }) => findings)) finding.fixed = true;
        const { findings } = await afterFixes(result, result.change, result.policy);
        const found = findings.filter(({ rule }) => rules.split(" ").includes(rule));
        assert.equal(
          found.map(({ action }) => action).join(" "),
          actions,
          JSON.stringify(found.map(({ line, message }) => [line, message.en])),
        );
        if (fixed !== undefined) assert.equal(result.fixed[path], fixed && `${fixed}\n`);
      });
    }
  });
}
