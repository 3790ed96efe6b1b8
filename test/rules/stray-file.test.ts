import assert from "node:assert/strict";
import { test } from "node:test";
import { ruleTable } from "../support/rule-table";
import { Sandbox } from "../support/sandbox";

const ORDERS = "def total(orders):\n    return sum(order.price for order in orders)";
const REPORT = "# Export\n\nI've added an export.\n\n## What was done\n\nAll.\n\n## Files changed\n\n- a.ts";
const beside = (others) => ({ others });

ruleTable("stray-file", {
  "a backup with a date": ["server/cli.js.backup.1750077611635", "x", "block"],
  "what a merge left": ["src/app.ts.orig", "x", "block"],
  "an editor's backup": ["Makefile~", "x", "block", beside({ Makefile: "x" })],
  "a database's dump": ["db/shop.bak", "x", ""],
  "a crate's first manifest": ["crates/a/Cargo.toml.orig", "x", ""],
  "a fixture": ["tests/patch/a.py.rej", "x", ""],
  "a backup that a script restores": ["app.json.orig", "x", "", beside({ "reset.sh": "cp app.json.orig app.json" })],
  "a backup that only an ignore file names": ["app.json.orig", "x", "block", beside({ ".dockerignore": "app.json.orig" })],
  "local settings that the docs mention": [".claude/settings.local.json", "{}", "block", beside({ "a.md": "settings.local.json" })],
  "local settings in a template": ["templates/app/.claude/settings.local.json", "{}", ""],
  "shared settings": [".claude/settings.json", "{}", ""],
  "an old copy": ["shop/orders_backup.py", ORDERS, "warn", beside({ "shop/orders.py": ORDERS })],
  "a module about backups": ["shop/orders_backup.py", "def save(orders, folder): ...", "", beside({ "shop/orders.py": ORDERS })],
  "a log": ["logs/server.log", "x", "warn"],
  "a test run's output": ["test-output.txt", "x", "warn"],
  "a script among tests that live elsewhere": ["test-login.js", "x", "warn", beside({ "tests/a.test.js": "x" })],
  "a small project's only test": ["test_login.py", "x", ""],
  "a script that a manifest runs": ["fix-paths.js", "x", "", beside({ "package.json": '{ "scripts": { "a": "node fix-paths" } }' })],
  "a report in a folder": ["docs/PHASE_2_COMPLETE.md", "x", "warn"],
  "a plan where plans are kept": ["docs/plans/login-plan.md", "x", ""],
  "a book's contents": ["SUMMARY.md", "- [Start](start.md)", ""],
  "a report that only another names": ["FIX_SUMMARY.md", "x", "warn warn", { also: { "PLAN.md": "See FIX_SUMMARY.md" } }],
  "a report under any name": ["src/export/notes.md", REPORT, "warn"],
  "one where the project keeps them": ["docs/reports/export.md", REPORT, ""],
  "the same in a clean-up": ["docs/reports/export.md", REPORT, "warn", { tidy: true }],
  "a guide that lists files": ["docs/setup.md", "# Setup\n\n## Files created\n\n- a.json", ""],
  "an agent's working folder, among tests": ["tests/tmpclaude-4f2a-cwd", "/c/shop", "block"],
  "Windows's null device": ["nul", "x", "block"],
  "an old one that changes": ["FIX_SUMMARY.md", "y", "", { oldText: "x" }],
});

test("a stray file blocks once it is staged, is never quoted, and its command takes it out from any folder", () => {
  const path = "app/[id]/it's.ts.bak";
  const repo = Sandbox.repo({ "src/a.ts": "run();\n" }).write({ [path]: "secret\n" });
  assert.deepEqual([repo.json([]).status, repo.json([]).findings.length], [0, 1]);
  const { status, findings } = repo.stage({ [path]: "secret\n" }).json(["pre-commit"]);
  assert.deepEqual([status, findings[0].line, findings[0].text], [1, 1, ""]);
  const { stdout, stderr } = repo.deslop(["pre-commit"]);
  assert.match(stdout + stderr, /as its message says\.\n/);
  assert.equal(repo.run(["sh", "-c", /git rm .*/.exec(findings[0].message)[0]], { cwd: "src" }).status, 0);
  assert.deepEqual([repo.git("diff", "--cached", "--name-only"), repo.read(path)], ["", "secret\n"]);
});
