// Each folder here holds files exactly as that release, or that version of a format, stored or accepted them. They are never edited or made again.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Sandbox, text } from "../support/sandbox";

const sample = (name) => readFileSync(join(__dirname, "0.1.0", name));
const latin1 = (content) => Buffer.from(content, "latin1");
const findingsIn = (repo) =>
  repo.json(["check", "--staged"]).findings.map(({ path, line, rule, action }) => `${path}:${line} ${rule} ${action}`);

test("a config of 0.1.0 still decides", () => {
  const repo = Sandbox.repo({ ".deslop.json": sample("config.json") }).stage({
    "scripts/run.js": text("start();", "debugger;", "finish();"),
    "src/a.js": text("// Capped at ten, per slack.", "cap(10);", "// TODO: retry when the bank times out", "pay();"),
    "vendored/b.js": text("start();", "debugger;"),
  });
  assert.deepEqual(findingsIn(repo), [
    "scripts/run.js:2 debugger warn",
    "scripts/run.js:3 file-budget warn",
    "src/a.js:1 ticket-chat block",
    "src/a.js:3 untracked-todo block",
  ]);
  assert.match(repo.deslop(["check", "--staged"]).stdout, /^deslop 报告[^]*Link the decision\./);
});

test("verdicts of 0.1.0 still keep their lines, and no others", () => {
  const repo = Sandbox.repo({ ".deslop.json": '{ "rules": { "dead-file": "off" } }' }).stage({
    "src/kept.js": text("start();", "debugger;", "work();", "  debugger;"),
    "src/legacy.js": latin1('say("caf\xe9"); debugger;\r\nconsole.log("DEBUG \xe9", x);\r\n'),
    "src/total.py": text("def total(rows):", '    print("DEBUG 合计", rows)', "    return sum(rows)"),
  });
  assert.equal(findingsIn(repo).length, 5);
  assert.deepEqual(findingsIn(repo.write({ ".deslop/verdicts.jsonl": sample("verdicts.jsonl") })), ["src/kept.js:2 debugger fix"]);
});

test("a journal of 0.1.0 is listed and undone, also into a file that was edited since", () => {
  const repo = Sandbox.repo({
    "src/cart.js": latin1('start();\r\nsay("caf\xe9");\r\nfinish();\r\n'),
    "src/pay.py": text("for row in rows:", "    save(row)", "    count(row)", "finish()"),
  }).write({ ".git/deslop/journal/1.json": sample("journal.json") });
  assert.match(repo.deslop(["undo", "--list"]).stdout, /^1 .* pre-commit {2}3 edits in src\/cart\.js, src\/pay\.py\n$/);
  assert.equal(repo.deslop(["undo"]).status, 0);
  assert.equal(repo.read("src/cart.js", "latin1"), 'start();\r\nsay("caf\xe9"); debugger;\r\ndebugger;\r\nfinish();\r\n');
  assert.equal(repo.read("src/pay.py"), text("for row in rows:", "    save(row)", "    count(row)", 'print("DEBUG", rows)', "finish()"));
  assert.deepEqual(JSON.parse(repo.read(".git/deslop/journal/1.json")), { ...JSON.parse(sample("journal.json")), undone: true });
});

test("a journal of version 2 brings back a deleted file with its mode, and a function", () => {
  const total = text("function total(rows) {", "  return rows.reduce((sum, row) => sum + row, 0);", "}");
  const repo = Sandbox.repo({ "src/bill.js": `${total}export default total;\n` });
  repo.write({ ".git/deslop/journal/1.json": readFileSync(join(__dirname, "journal-2/journal.json")) });
  assert.equal(repo.deslop(["undo"]).status, 0);
  assert.equal(repo.read("src/stale.js", "latin1"), 'export const old = "caf\xe9";\r\n');
  assert.equal(statSync(repo.path("src/stale.js")).mode & 0o777, 0o750);
  assert.equal(repo.read("src/bill.js"), `${total}${total.replace("total", "spare")}export default total;\n`);
});

test("a pattern takes the place of a rule of its name, so a new rule breaks no config", () => {
  const config = (name) => JSON.stringify({ patterns: [{ name, match: "per slack", action: "block" }] });
  for (const name of ["debugger", "focused-test", "broken-link"]) {
    const repo = Sandbox.repo({ ".deslop.json": config(name) }).stage({ "a.js": "run(); // per slack\n" });
    const { status, findings } = repo.json(["pre-commit", "--rule", name]);
    assert.deepEqual([status, findings.map(({ rule }) => rule)], [1, [name]]);
  }
});
