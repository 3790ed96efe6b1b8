import assert from "node:assert/strict";
import { test } from "node:test";
import { analyseTexts } from "../support/engine";
import { ruleTable } from "../support/rule-table";

async function under(marker) {
  const { findings, notes } = await analyseTexts({ "a.js": `// ${marker}\ndebugger;\nrun();\n` });
  return { rules: findings.map(({ rule }) => rule), notes: notes.map(({ en }) => en) };
}

for (const [word, meant] of Object.entries({ "debug-prnt": "debug-print", debug_print: "debug-print", debuger: "debugger" })) {
  test(`a marker that names ${word} silences nothing, and says so`, async () => {
    const { rules, notes } = await under(`deslop:ignore ${word}`);
    assert.deepEqual(rules, ["debugger"]);
    assert.deepEqual(notes, [`a.js:1: the marker names "${word}", which is no rule and silences nothing. Did you mean "${meant}"?`]);
  });
}

test("the names beside a misspelt one still count", async () => {
  const { rules, notes } = await under("deslop:ignore debugger, debug-prnt because it is a demo");
  assert.deepEqual([rules, notes.length], [[], 1]);
});

for (const reason of ["cloned from upstream", "third-party code", "vendored", "-- debug-prnt", "debugger -- hand-tuned"]) {
  test(`"${reason}" after a marker is a reason`, async () => {
    assert.deepEqual(await under(`deslop:ignore ${reason}`), { rules: [], notes: [] });
  });
}

test("one word in the shape of a name still silences the file, and says so", async () => {
  const { rules, notes } = await under("deslop:ignore no-console");
  assert.deepEqual(rules, []);
  assert.match(notes.join(), /"no-console" is no rule, so the marker silences every rule/);
});

const java = (above, after, actions) => [
  "src/main/java/Keys.java",
  `class Keys {\n  ${above}\n  int issue(String key) {\n    System.out.println("DEBUG " + key); ${after}\n    return 1;\n  }\n}`,
  actions,
];
const annotated = (name, actions) => java(`@SuppressWarnings(${name})`, "", actions);
const handler = (name, actions) => [
  "Cart.java",
  `@SuppressWarnings("${name}")\nclass Cart { void keep() { try { save(); } catch (Exception e) { } } }`,
  actions,
];

ruleTable("debug-print swallowed-error", {
  ...Object.fromEntries(
    ["PMD.SystemPrintln", "PMD", "all", "java:S106", "squid:S106", "SystemOut", "checkstyle:regexpsinglelinejava"].map((name) => [
      name,
      annotated(`"${name}"`, ""),
    ]),
  ),
  "one of a list": annotated('value = { "unchecked", "PMD.SystemPrintln" }', ""),
  "other checks": annotated('{ "PMD.ShortVariable", "java:S10", "unchecked" }', "fix"),
  NOPMD: java("", "// NOPMD by the team", ""),
  NOSONAR: java("", "// NOSONAR", ""),
  "Checkstyle turned off": java("// CHECKSTYLE:OFF", "", ""),
  "Checkstyle turned on again": java("// CHECKSTYLE:OFF\n  // CHECKSTYLE:ON", "", "fix"),
  "an empty handler under PMD": handler("PMD.EmptyCatchBlock", ""),
  "an empty handler under Error Prone": handler("EmptyCatch", ""),
  "an empty handler under another check": handler("SystemOut", "warn"),
});
