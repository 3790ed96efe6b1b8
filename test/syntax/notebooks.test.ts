import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { analyseTexts } from "../support/engine";
import { assertBytes, commit, hooked } from "../support/hooked";
import { seeded } from "../support/random";
import { ENV, missing } from "../support/sandbox";

const PATH = "study.ipynb";
const WATERMARK = "🤖 Generated with Claude Code";

const asList = (source) => source.match(/[^\n]*\n|[^\n]+/g) ?? [];
const stream = (text) => ({ name: "stdout", output_type: "stream", text: asList(text) });
const code = (source, outputs = []) => ({ cell_type: "code", execution_count: null, metadata: {}, outputs, source: asList(source) });
const prose = (source) => ({ cell_type: "markdown", metadata: {}, source: asList(source) });
const modelOf = (cells, language = "python") => ({
  cells,
  metadata: { kernelspec: { display_name: language, language, name: language } },
  nbformat: 4,
  nbformat_minor: 4,
});
const notebook = (cells, language?) => `${JSON.stringify(modelOf(cells, language), null, 1)}\n`;

const check = (text, oldText?, config?) => analyseTexts({ [PATH]: { text, oldText } }, { config });
const rulesIn = async (...args) => (await check(...args)).findings.map(({ rule }) => rule);

const asciiOnly = (json) => json.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
const withStrings = (model) => ({ ...model, cells: model.cells.map((cell) => ({ ...cell, source: cell.source.join("") })) });
const LAYOUTS = [
  (model) => `${JSON.stringify(model, null, 1)}\n`,
  (model) => JSON.stringify(model),
  (model) => asciiOnly(JSON.stringify(model, null, 2)).replaceAll("/", "\\/"),
  (model) => JSON.stringify(model, null, "\t").replaceAll("\n", "\r\n"),
  (model) => JSON.stringify(withStrings(model), null, 1),
];

/** Each line of a cell, and what a fix leaves of it. */
const CODE_LINES = [
  ["breakpoint()"],
  ["# TODO"],
  ['a = f("é/😀\\t")  # TODO', 'a = f("é/😀\\t")'],
  ["breakpoint(); b = 2", "b = 2"],
  ...["display(a)", "%matplotlib inline", "!echo it's # TODO", "c = !ls", "a?", 'd = """\n%e """'].map((line) => [line, line]),
];

function generated(random) {
  const cells = random.times(1 + random.below(4), () => {
    if (random.chance(0.2)) return [prose(`Sizes are in µm.\n${WATERMARK}`), prose("Sizes are in µm.")];
    const lines = random.times(random.below(5), () => random.pick(CODE_LINES));
    return [0, 1].map((side) => code(lines.flatMap((line) => line[side] ?? []).join("\n"), [stream("breakpoint()\n# TODO\n")]));
  });
  return [0, 1].map((side) => modelOf(cells.map((cell) => cell[side])));
}

test("an edit keeps every other byte, and nbformat accepts the result", { skip: missing("nbformat-python") }, async () => {
  const results = [];
  for (let seed = 0; seed < 100; seed++) {
    const [before, after] = generated(seeded(seed)).map(LAYOUTS[seed % LAYOUTS.length]);
    results.push((await check(before, undefined, { preset: "strict" })).fixed[PATH]);
    assert.equal(results.at(-1), after, before);
  }
  const validate = "import json, sys, nbformat\nfor text in json.load(sys.stdin): nbformat.validate(nbformat.reads(text, 4))";
  const { status, stderr } = spawnSync("nbformat-python", ["-c", validate], { env: ENV, input: JSON.stringify(results), encoding: "utf8" });
  assert.equal(status, 0, stderr);
});

test("a finding has the file's line and column", async () => {
  const text = notebook([prose("# Title"), code('a = "é\\n"; breakpoint()')]);
  const [{ line, column }] = (await check(text)).findings;
  assert.ok(text.split("\n")[line - 1].startsWith("breakpoint()", column - 1));
});

test("a cell that does not parse is named by the file's line", async () => {
  const text = notebook([code("breakpoint()"), code("def broken(:")]);
  const line = text.split("\n").findIndex((each) => each.includes("broken")) + 1;
  assert.match((await check(text)).findings[0].whyNoEdit.en, new RegExp(`at line ${line}\\b`));
});

test("only added lines count, whatever becomes of commas, outputs and layout", async () => {
  const old = [code("a = 1\nbreakpoint()")];
  const rerun = [{ ...code("a = 1\nbreakpoint()\nb = 2", [stream("# TODO\n")]), execution_count: 7 }];
  for (const layout of LAYOUTS) assert.deepEqual(await rulesIn(layout(modelOf(rerun)), notebook(old)), []);
  assert.deepEqual(await rulesIn(notebook([...old, code("breakpoint()")]), notebook(old)), ["debugger"]);
});

test("an import is in use in a later cell, in a magic, and in a cell of another language", async () => {
  const imports = code("import csv\nimport json\nimport math\nimport os");
  const cells = [imports, code("json.dumps(1)"), code("%time [math.sin(x) for x in (1, 2)]"), code("%%sql\nselect {csv}")];
  const { findings } = await check(notebook(cells));
  assert.deepEqual(
    findings.map(({ rule, text }) => [rule, text]),
    [["dead-import", "import os"]],
  );
});

test("other languages are not read as Python", async () => {
  assert.deepEqual(await rulesIn(notebook([code("%%bash\n# TODO\nbreakpoint()")])), []);
  assert.deepEqual(await rulesIn(notebook([code("%%time\na = 1\nbreakpoint()"), code("pip install a")])), ["debugger"]);
  assert.deepEqual(await rulesIn(notebook([code("breakpoint()"), prose(WATERMARK)], "julia")), ["watermark"]);
});

test("a long notebook is over no budget", async () => {
  assert.deepEqual(await rulesIn(notebook([code("a = 1\n".repeat(2000))])), []);
});

test("a cell's prints are output", async () => {
  assert.deepEqual(await rulesIn(notebook([code("def half(n):\n    print(n)\n    return n / 2")])), []);
});

test("a marker in a cell silences a rule", async () => {
  assert.deepEqual(await rulesIn(notebook([code("breakpoint()  # deslop:ignore debugger")])), []);
});

test("outputs and pasted pictures trip no limit", async () => {
  const long = "[".repeat(20_000);
  assert.deepEqual(await rulesIn(notebook([code("breakpoint()", [stream(long)]), prose(`![a](data:${long})`)])), ["debugger"]);
});

test("a notebook that cannot be read is listed as skipped", async () => {
  for (const [text, reason] of [
    [notebook([code("breakpoint()")]).slice(0, -9), /not a notebook/],
    ['{ "worksheets": [], "nbformat": 3 }', /not a notebook/],
    [`{ "cells": ${"[".repeat(50_000)}${"]".repeat(50_000)} }`, /not a notebook/],
    [notebook([code(`a = "${"b".repeat(20_000)}"`)]), /line longer/],
  ]) {
    assert.match((await check(text)).skipped[0].reason.en, reason);
  }
});

test("a notebook that was run again after staging is fixed in both copies, and undo restores it", () => {
  const staged = (last) => notebook([code(`rows = load()${last}`), prose("Notes")]);
  const onDisk = (last) => notebook([code("import os"), code(`rows = load()${last}`, [stream("3 rows\n")]), prose("Notes")]);
  const repo = hooked({ "README.md": "Study\n" })
    .stage({ [PATH]: staged("\nbreakpoint()") })
    .write({ [PATH]: onDisk("\nbreakpoint()") });
  commit(repo);
  assertBytes(repo, PATH, { head: staged(""), index: staged(""), disk: onDisk("") });
  repo.write({ [PATH]: onDisk("").replace("3 rows", "4 rows") });
  repo.deslop(["undo"]);
  assert.equal(repo.read(PATH), onDisk("\nbreakpoint()").replace("3 rows", "4 rows"));
});

test("a cell magic keeps a body", async () => {
  const fixed = async (source) => JSON.parse((await check(notebook([code(source), code("b = 2")]))).fixed[PATH]).cells[0].source.join("");
  assert.equal(await fixed('%%time\nprint("DEBUG", a)'), '%%time\nprint("DEBUG", a)');
  assert.equal(await fixed('%%time\nprint("DEBUG", a)\nbreakpoint()'), '%%time\nprint("DEBUG", a)');
  assert.equal(await fixed("%%time\nbreakpoint()\nif a:\n\tb()  # TODO\nbreakpoint()"), "%%time\nif a:\n\tb()");
});

test("a Databricks cell in another language is not read, and keeps no other from being edited", async () => {
  const others = [code("%sh\ncat > notes.md <<EOF\n# TODO\nEOF"), code("%sql\nSELECT id FROM orders WHERE total > 0")];
  const { fixed } = await check(notebook([...others, code("a = 1\nbreakpoint()")]));
  assert.equal(fixed[PATH], notebook([...others, code("a = 1")]));
});

const PRINTS = "def half(n):\n    print(n)\n    return n / 2\n";
const HEADER = "# ---\n# jupyter:\n#   jupytext:\n#     formats: ipynb,py\n# ---\n";
for (const [name, source] of Object.entries({
  marimo: `import marimo\n\napp = marimo.App()\n\n\n@app.cell\n${PRINTS}`,
  "percent cells": `# %% language="R"\n# x <- c(1, 2)\n# print(x)\n\n# %% [markdown]\n# TODO\n# - a = f(1)\n\n# %%\n# %time f(1)\n${PRINTS}`,
  "light cells": `${HEADER}\n# TODO\n\n# + language="bash"\n# a=$(f)\n# TODO\n# -\n\n${PRINTS}`,
  Databricks: `# Databricks notebook source\n# MAGIC %sql\n# MAGIC -- TODO: x\n\n# COMMAND ----------\n\n${PRINTS}`,
})) {
  test(`in a Python file with ${name}, prints are output and only Python is edited`, async () => {
    const { findings, fixed } = await analyseTexts({ "jobs/load.py": `${source}# TODO\nbreakpoint()\n` }, { config: { preset: "strict" } });
    assert.deepEqual([findings.map(({ rule }) => rule), fixed["jobs/load.py"]], [["untracked-todo", "debugger"], source]);
  });
}

test("tidy leaves the cells of a notebook in another language", async () => {
  const files = {
    "orders.sql":
      "-- Databricks notebook source\nSELECT 1;\n\n-- COMMAND ----------\n\n-- MAGIC %python\n-- MAGIC # TODO\n-- MAGIC f(a);\n",
    "orders.ts": "// %% [markdown]\n// TODO\n// Load the orders\n\n// %% Load\nconst orders = load();\nconsole.log(orders);\n",
  };
  assert.deepEqual((await analyseTexts(files, { config: { preset: "tidy" } })).findings, []);
});

test("a Markdown cell of a Python file is read as prose, and never edited", async () => {
  const { findings, fixes } = await analyseTexts({ "load.py": `# %% [markdown]\n# ${WATERMARK}\n\n# %%\na = 1\n` });
  assert.deepEqual([findings.map(({ rule }) => rule), fixes], [["watermark"], []]);
});

test("behind a filter that strips outputs, both copies are fixed; behind one that hides the text, neither", () => {
  const [sloppy, clean] = ["\nbreakpoint()", ""].map((last) => notebook([code(`a = 1${last}`)]));
  const run = (text) => text.replace('"execution_count": null', '"execution_count": 7');
  const repo = hooked({ ".gitattributes": "study.ipynb filter=strip\nhidden.ipynb filter=hide\n" });
  repo.git("config", "filter.strip.clean", "sed 's/count\": 7/count\": null/'");
  repo.git("config", "filter.hide.clean", "base64");
  const { output } = commit(repo.stage({ [PATH]: run(sloppy), "hidden.ipynb": sloppy }));
  assertBytes(repo, PATH, { head: clean, index: clean, disk: run(clean) });
  assert.match(output, /Skipped hidden\.ipynb.*filter/);
  repo.write({ "hidden.ipynb": run(sloppy) }).deslop();
  assert.equal(repo.read("hidden.ipynb"), run(sloppy));
});
