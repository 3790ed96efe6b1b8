// One harness holds every rule to its own examples, and to the same invariants.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examplesIn, readManuals } from "../../scripts/support/manuals.mjs";
import { isMatterOfTaste } from "../../src/core/policy/policy";
import { RULES } from "../../src/core/rules";
import { AUDIT_RULES } from "../../src/core/rules/audit";
import { analyseTexts } from "../support/engine";

async function run(rule, { path, text, oldText, others }, setting = rule.isOptIn || isMatterOfTaste(rule) ? "warn" : undefined) {
  const rules = Object.fromEntries(RULES.map(({ name }) => [name, "off"]).filter(([name]) => name !== rule.name));
  const config = { ...JSON.parse(others?.[".deslop.json"] ?? "{}"), rules: setting ? { ...rules, [rule.name]: setting } : rules };
  return path === "COMMIT_EDITMSG"
    ? analyseTexts({}, { config, message: text })
    : analyseTexts({ [path]: { text, oldText } }, { config, others, scope: "work" });
}

const places = ({ findings }) => findings.map(({ id, line, column, action }) => [id, line, column, action]);

const manuals = readManuals();

for (const rule of RULES.filter((each) => !AUDIT_RULES.includes(each))) {
  const examples = examplesIn(manuals.get(`${rule.name}.md`));

  test(`${rule.name} has the same examples in Chinese`, () => {
    const manual = manuals.get(`${rule.name}.zh.md`);
    assert.match(manual, /\p{Script=Han}/u);
    assert.deepEqual(examplesIn(manual), examples);
  });

  test(`${rule.name} keeps to its examples`, async () => {
    assert.ok(examples.reported.length > 0 && examples.silent.length > 0, "a rule needs both kinds of example");
    assert.equal(
      examples.reported.some(({ fixed }) => fixed !== undefined),
      rule.edits === true,
      "a rule that edits shows an edit",
    );
    for (const example of examples.silent) assert.deepEqual((await run(rule, example)).findings, [], example.text);

    for (const example of examples.reported) {
      const found = await run(rule, example);
      assert.ok(found.findings.length > 0, example.text);
      if (example.path !== "COMMIT_EDITMSG") {
        const windows = await run(rule, { ...example, text: `\uFEFF${example.text.replaceAll("\n", "\r\n")}` });
        assert.deepEqual(places(windows), places(found), "a BOM and CRLF change nothing");
        assert.deepEqual((await run(rule, { ...example, oldText: example.text })).findings, [], "old lines are not charged");
      }
      const fixed = (await run(rule, example, "fix")).fixed[example.path];
      assert.equal(fixed, example.fixed ?? example.text);
      assert.deepEqual((await run(rule, { ...example, text: fixed }, "fix")).fixes, [], "a second run finds nothing to fix");
    }
  });
}
