import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { BASELINE_FILE, parseBaseline } from "../../src/features/audit/ratchet/baseline";
import { mcpClient } from "../integrations/support";
import { Sandbox } from "../support/sandbox";
import { BREAKPOINT, calls, save, tangled } from "./health-support";

const FILES = { "src/index.js": BREAKPOINT, "lib/index.js": tangled("route", 80) };

test("with no baseline it exits 0, and the JSON has the score, seven axes and the usual findings", () => {
  const repo = Sandbox.repo(FILES);
  const { status, version, score, axes, findings } = repo.json(["audit"]);
  assert.deepEqual([status, version, score < 1000, Object.keys(axes).length], [0, 1, true, 7]);
  assert.deepEqual(
    findings.filter(({ rule }) => rule === "debugger"),
    repo.json(["check"]).findings,
  );
  const { stdout } = repo.deslop(["--lang", "en", "audit", "."], { cwd: "lib" });
  assert.match(stdout, /^deslop audit: lib\n[^]*Score \d+ of 1000[^]*Where to start\n {2}index\.js\n[^]*\[complex-function\]/);
  assert.doesNotMatch(stdout, /debugger/);
});

test("a save never loosens unless it is told to", () => {
  const repo = Sandbox.repo(FILES);
  assert.equal(repo.deslop(["audit", "--save"]).status, 0);
  const first = repo.stage({ "src/new.js": BREAKPOINT }).read(BASELINE_FILE);
  const refused = repo.deslop(["audit", "--save"]);
  assert.match(refused.stdout, /Worse than the baseline\n.* at src\/new\.js:2\n[^]*not saved.*audit --save --loosen/);
  assert.deepEqual([refused.status, repo.read(BASELINE_FILE)], [1, first]);
  const annotated = repo.deslop(["audit", "--format", "github"]);
  assert.deepEqual([annotated.status, annotated.stdout.match(/^::(?:error|warning) [^,]*/gm)], [1, ["::error file=src/new.js"]]);
  const { results } = JSON.parse(repo.deslop(["audit", "--format", "sarif"]).stdout).runs[0];
  assert.deepEqual(
    results.map(({ level }) => level),
    ["warning", "warning", "error"],
  );
  assert.equal(repo.deslop(["audit", "--save", "--loosen"]).status, 0);
  assert.equal(repo.deslop(["audit"]).status, 0);
});

test("a damaged or newer baseline is exit 2, and is never overwritten", async () => {
  const repo = await save(Sandbox.repo(FILES));
  const good = repo.read(BASELINE_FILE);
  const cases = [
    [good.slice(0, 200), /damaged: it is not a JSON object/],
    [good.replace('"version": 1', '"version": 2'), /newer deslop/],
    [good.replace(/"formula": \d+/, '"formula": 999'), /newer deslop/],
  ];
  for (const [stored, message] of cases) {
    const { status, stderr } = repo.write({ [BASELINE_FILE]: stored }).deslop(["audit", "--save", "--loosen"]);
    assert.match(stderr, message);
    assert.deepEqual([status, repo.read(BASELINE_FILE)], [2, stored]);
  }
  for (const stored of [
    "",
    "[]",
    "{}",
    good.replace('"debts"', '"other"'),
    good.replace(":: debugger", ": debugger"),
    good.replace("[]", "[1]"),
  ])
    assert.throws(() => parseBaseline(stored), /is damaged/);
  assert.throws(() => parseBaseline(good.replace('    "end"', "<<<<<<< HEAD\n=======\n>>>>>>> other\n$&")), /merge conflict/);
});

test("flags that cannot be meant are refused", () => {
  const repo = Sandbox.repo(FILES);
  const cases = [
    [["audit", "--save", "src"], /--save and src cannot be used together/],
    [["audit", "--loosen"], /only with --save/],
    [["audit", "--history", "some"], /whole number/],
    [["check", "--rule", "near-clone"], /runs only in "deslop audit"/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = repo.deslop(args);
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
  assert.equal(existsSync(repo.path(".deslop")), false);
});

test("an agent gets the summary, of the tree or of a folder in it", async (context) => {
  const repo = (await save(Sandbox.repo(FILES))).stage({ "lib/new.js": BREAKPOINT + calls(1) });
  const client = await mcpClient(context, repo);
  const ask = (question) => client.callTool({ name: "audit_summary", arguments: question });
  const { findingsByRule, hotspots, baseline } = (await ask({})).structuredContent;
  assert.deepEqual(
    [findingsByRule.debugger, hotspots[0].path, baseline.worse.map(({ path }) => path)],
    [2, "lib/index.js", ["lib/new.js"]],
  );
  assert.deepEqual((await ask({ path: "src/" })).structuredContent.findingsByRule, { debugger: 1 });
  assert.equal((await ask({ path: ".." })).isError, true);
});
