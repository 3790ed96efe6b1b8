import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { isLibraryPath, plant, sitesIn } from "../../scripts/support/print-sites.mjs";
import { BIN, PROJECT, Sandbox, text } from "../support/sandbox";
import { CONFIG, history } from "./history";

const runScript = (name, ...args) => new Sandbox().run([process.execPath, join(PROJECT, "scripts", name), ...args]);

/** A program that is deslop under another config. */
function buildWith(config) {
  const folder = new Sandbox();
  const program = `process.argv.push("--config", ${JSON.stringify(folder.path("config.json"))});\nrequire(${JSON.stringify(BIN)});\n`;
  return folder.write({ "config.json": JSON.stringify(config), "deslop.cjs": program }).path("deslop.cjs");
}

test("compare-builds lists what is lost, gained and handled otherwise", () => {
  const { repo, ids } = history();
  const gainer = { name: "gainer", match: "Add b", in: ["message"], action: "warn", message: "New." };
  const other = buildWith({ patterns: [...JSON.parse(CONFIG).patterns, gainer], rules: { stopper: "off", debugger: "warn" } });
  const { stdout } = runScript("compare-builds.mjs", PROJECT, other, repo.dir);
  assert.ok(
    stdout.includes(text("| debugger | 2 | 2 | 0 | 0 | 2 |", "| gainer | 0 | 1 | 0 | 1 | 0 |", "| stopper | 1 | 0 | 1 | 0 | 0 |", "")),
    stdout,
  );
  assert.ok(stdout.includes(`- block  ${repo.dir}  ${ids[3].slice(0, 9)}:COMMIT_EDITMSG:3\n    STOPPER`), stdout);
  assert.match(stdout, /~ fix -> warn .*src\/first\.js:2/);
  assert.match(runScript("compare-builds.mjs", PROJECT, BIN, repo.dir).stdout, /Both builds have the same 7 findings/);
});

test("compare-builds shows another id, message or edit of the same finding", () => {
  const { repo } = history();
  const pattern = { name: "stopper", match: "STOPPER", in: ["message"], action: "fix", replace: "one", message: "Old." };
  const compare = (other) =>
    runScript("compare-builds.mjs", buildWith({ patterns: [pattern] }), buildWith({ patterns: [{ ...pattern, ...other }] }), repo.dir)
      .stdout;
  assert.ok(compare({ message: "New." }).includes(text("    STOPPER", "    old message: Old.", "    new message: New.")));
  const edited = compare({ replace: "two" });
  assert.ok(
    edited.includes(text("    old edit: - STOPPER", "    old edit: + one", "    new edit: - STOPPER", "    new edit: + two")),
    edited,
  );
  assert.match(edited, /\| stopper \| 1 \| 1 \| 0 \| 0 \| 1 \|/);

  const program = `const run = require("node:child_process").execFileSync(process.execPath, [${JSON.stringify(BIN)}, ...process.argv.slice(2)]);
process.stdout.write(run.toString().replace(/"id": "/g, '"id": "x'));`;
  const renamer = new Sandbox().write({ "deslop.cjs": program }).path("deslop.cjs");
  assert.match(runScript("compare-builds.mjs", PROJECT, renamer, repo.dir).stdout, /old id: (\w+)\n {4}new id: x\1\n/);
});

test("library code leaves out tests, examples, scripts and entry points", () => {
  const paths = [
    "src/core.py",
    "doc/man.go",
    "src/contest.ts",
    "a_test.go",
    "src/a.spec.ts",
    "examples/a.rs",
    "scripts/a.js",
    "pkg/__main__.py",
    ".github/a.js",
    "README.md",
  ];
  assert.deepEqual(paths.filter(isLibraryPath), paths.slice(0, 3));
  assert.deepEqual(sitesIn("a.go", text("package main", "func f(a int) {", "\tg(a)", "}")), []);
});

test("a print goes only before a statement, with a variable that is in scope there", () => {
  const sites = (path, ...lines) => sitesIn(path, text(...lines)).map(({ line, names }) => `${line + 1} ${names.join(",")}`);
  assert.deepEqual(sites("a.py", "def f(self, a: int):", '    """About."""', "    b = a", "    if b: g()", "    return b"), [
    "3 a",
    "4 a,b",
    "5 a,b",
  ]);
  assert.deepEqual(sites("a.ts", "function f(a: number) {", "  if (a) {", "    const b = 1;", "    g(b);", "  }", "  return a;", "}"), [
    "2 a",
    "3 a",
    "4 a,b",
    "6 a",
  ]);
  assert.deepEqual(sites("a.go", "package p", "func f() int {", "\ta, _ := g()", "\treturn a", "}"), ["4 a"]);
  assert.deepEqual(
    sites("a.rs", "fn f(a: u8) -> u8 {", "    a", "}", "#[cfg(test)]", "mod t {", "    fn g(b: u8) {", "        h(b);", "    }", "}"),
    ["2 a"],
  );
});

test("a print in Go brings its import, once", () => {
  const body = ["", "func f(a int) {", "\tg(a)", "}"];
  for (const imports of [[], ['import "os"'], ['import "fmt"'], ["import (", '\t"os"', ")"], ["import (", '\t"fmt"', ")"]]) {
    const source = text("package p", ...imports, ...body);
    const { planted, line } = plant(source, sitesIn("a.go", source)[0], "a", true);
    assert.equal(planted.split('"fmt"').length, 2);
    assert.deepEqual(planted.split("\n").slice(line - 1, line + 1), ['\tfmt.Println("a:", a)', "\tg(a)"]);
  }
});

test("plant-prints judges by the index, and lists what was not removed", () => {
  const source = text("def area(width, height):", "    size = width * height", "    half = size / 2", "    return half");
  const { dir } = Sandbox.repo({ "shapes/area.py": source });
  const plantWith = (setting) =>
    runScript("plant-prints.mjs", "--count", "2", "--deslop", buildWith({ rules: { "debug-print": setting } }), dir).stdout;
  assert.ok(plantWith("fix").includes("| All | 2 | 2 (100.0%) | 2 (100.0%) | 0 |"));
  assert.ok(plantWith("warn").includes("| All | 2 | 0 (0.0%) | 2 (100.0%) | 0 |"));
  assert.match(plantWith("off"), /\| All \| 2 \| 0 \(0\.0%\) \| 0 \(0\.0%\) \| 0 \|[^]*- silent: .* shapes\/area\.py:\d `print\(/);
});
