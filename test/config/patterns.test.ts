import assert from "node:assert/strict";
import { test } from "node:test";
import { wholeMessage } from "../../src/core/engine/finding";
import { analyseTexts } from "../support/engine";
import { Sandbox, text } from "../support/sandbox";

const run = (pattern, files, more = {}) => analyseTexts(files, { config: { patterns: [{ name: "ours", ...pattern }] }, ...more });
const ours = ({ findings }) => findings.filter(({ rule }) => rule === "ours");

const FIXES = [
  ["a whole comment", { match: "per slack" }, "a.js", "// Per Slack\nrun();\n", "run();\n"],
  ["a group", { match: "JIRA (\\d+)", replace: "SHOP-$1" }, "a.md", "See jira 12.\n", "See SHOP-12.\n"],
  ["a name in code", { match: "\\boldApi\\b", in: ["code"], replace: "api" }, "a.js", "oldApi(1); // oldApi\n", "api(1); // oldApi\n"],
  ["a statement", { code: "trace($$$)" }, "a.ts", "function f() {\n  trace(1, 2);\n  run();\n}\n", "function f() {\n  run();\n}\n"],
  [
    "a list of arguments",
    { code: "old($$$A)", replace: "lib.fresh($$$A)" },
    "a.py",
    "x = old('é', 2) + old()\n",
    "x = lib.fresh('é', 2) + lib.fresh()\n",
  ],
  [
    "Go",
    { code: "ioutil.ReadAll($R)", replace: "io.ReadAll($R)" },
    "a.go",
    "package a\n\nvar b, _ = ioutil.ReadAll(r)\n",
    "package a\n\nvar b, _ = io.ReadAll(r)\n",
  ],
  ["Rust", { code: "old!($$$A)", replace: "attempt!($$$A)" }, "a.rs", "fn f() {\n    old!(x);\n}\n", "fn f() {\n    attempt!(x);\n}\n"],
  [
    "Java",
    { code: "Thread.sleep($A)", replace: "clock.pause($A)" },
    "A.java",
    "class A { void f() { Thread.sleep(1); } }\n",
    "class A { void f() { clock.pause(1); } }\n",
  ],
  ["a page's script", { code: "old($A)", replace: "fresh($A)" }, "a.html", "<script>old(1);</script>\n", "<script>fresh(1);</script>\n"],
];
for (const [name, pattern, path, before, after] of FIXES)
  test(`a pattern fixes ${name}`, async () =>
    assert.equal((await run({ ...pattern, action: "fix" }, { [path]: before })).fixed[path], after));

const UNSAFE = [
  ["a value that is used", { code: "trace($$$)" }, "a.js", "const x = trace(1);\n"],
  ["the only statement of a block", { code: "trace($$$)" }, "a.py", "if x:\n    trace(1)\n"],
  ["the body of an if", { code: "trace($$$)" }, "a.js", "if (x) trace(1);\nrun();\n"],
  ["code that would bind to its neighbour", { code: "next($A)", replace: "$A + 1" }, "a.js", "use(2 * next(x));\n"],
  ["a capture that would come apart", { code: "size($A)", replace: "$A.length" }, "a.js", "use(size(a || b));\n"],
  ["a replacement that does not parse", { code: "old($A)", replace: "fresh($A" }, "a.js", "old(1);\n"],
  ["a replacement that ends its comment", { match: "foo", replace: "*/ run(); /*" }, "a.js", "/* a foo b */\n"],
  ["a replacement that ends its string", { match: "foo", in: ["string"], replace: '" + run() + "' }, "a.js", 'use("a foo b");\n'],
];
for (const [name, pattern, path, before] of UNSAFE)
  test(`a pattern blocks and does not edit ${name}`, async () => {
    const result = await run({ ...pattern, action: "fix" }, { [path]: before });
    assert.deepEqual([result.fixed[path], ours(result).map(({ action }) => action)], [before, ["block"]]);
    assert.match(wholeMessage(ours(result)[0]).en, /Not edited/);
  });

test("a pattern that blocks never edits, and only one with files reads tests", async () => {
  const files = { "src/a.py": "time.sleep(1)\nrun('time.sleep(1)')\n", "tests/test_a.py": "time.sleep(\n    2)\n" };
  const places = async (pattern) => ours(await run(pattern, files)).map(({ path, line, action }) => `${path}:${line} ${action}`);
  assert.deepEqual(await places({ code: "time.sleep($$$)", action: "block" }), ["src/a.py:1 block"]);
  assert.deepEqual(await places({ code: "time.sleep($$$)", files: ["tests/**"] }), ["tests/test_a.py:1 warn"]);
  assert.deepEqual(await places({ match: "sleep", in: ["code"], files: ["tests/**"] }), ["tests/test_a.py:1 warn"]);
});

test("a pattern that cannot work is an error", async () => {
  for (const [pattern, cause] of [
    [{}, /needs "match", "code" or "files"/],
    [{ match: "a", code: "a()" }, /both/],
    [{ code: "time.sleep(" }, /not one statement or expression/],
    [{ code: "a(); b();" }, /not one statement or expression/],
    [{ code: "a($X)", replace: "b($Y)" }, /\$Y/],
    [{ files: ["*.dump"], action: "fix" }, /never deletes/],
  ])
    await assert.rejects(run(pattern, {}), cause);
});

test("a team's fix goes through the hook and can be undone, and a path alone finds a file that deslop does not read", () => {
  const patterns = [
    { name: "no-trace", code: "trace($$$)", action: "fix" },
    { name: "no-dumps", files: ["**/*.dump"], action: "block" },
  ];
  const sloppy = text("trace(1);", "run();");
  const repo = Sandbox.repo({ ".deslop.json": JSON.stringify({ patterns }), "old.dump": "1", "moved.dump": "moved" });
  repo.stage({ "a.js": sloppy, "build/db.dump": Buffer.from([0, 1]), "old.dump": "2" }).git("mv", "moved.dump", "there.dump");
  const { findings, status } = repo.json(["pre-commit"]);
  assert.deepEqual(
    [status, findings.map(({ path, line, action }) => `${path}:${line} ${action}`)],
    [1, ["a.js:1 fix", "build/db.dump:1 block"]],
  );
  assert.equal(repo.git("show", ":a.js"), "run();\n");
  repo.deslop(["undo"]);
  assert.equal(repo.read("a.js"), sloppy);
});
