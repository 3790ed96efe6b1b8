import assert from "node:assert/strict";
import { test } from "node:test";
import { OverBudget, withinBudget } from "../../src/base/budget";
import { MAX_FILE_BYTES, MAX_LINE_LENGTH, MAX_NESTING } from "../../src/base/limits";
import { analyse } from "../../src/core/engine/analyse";
import { analyseTexts } from "../support/engine";
import { assertBytes, CLEAN, commit, hooked, SLOPPY } from "../support/hooked";

const line = (length) => `// ${"x".repeat(length - 3)}\n${"more();\n".repeat(20)}`;
const nested = (depth) => `x = ${"[".repeat(depth)}${"]".repeat(depth)};\n`;

test("past a limit a file is listed as skipped, in a small heap, and the others are still fixed", () => {
  const past = {
    "large.js": [line(100).repeat(MAX_FILE_BYTES / 250), "larger than 5 MiB"],
    "huge.js": [" \n".repeat(MAX_FILE_BYTES * 4), "larger than 5 MiB"],
    "long.js": [line(MAX_LINE_LENGTH + 1), "has a line longer than 10000 characters"],
    "bundle.js": [`${"function q(a){return a}".repeat(50)}run(\`${"\n  id TEXT,".repeat(50)}\`);\n`.repeat(2), "minified"],
    "deep.js": [nested(MAX_NESTING + 1), "nested more than 200 deep"],
    "deep.md": [`${"> ".repeat(MAX_NESTING + 1)}quoted\n`, "nested more than 200 deep"],
  };
  const within = { "just-long.js": line(MAX_LINE_LENGTH), "just-deep.js": nested(MAX_NESTING) };
  const repo = hooked();
  for (const [path, tail] of [...Object.entries(within), ...Object.entries(past).map(([name, [content]]) => [name, content])])
    repo.write({ [path]: SLOPPY + tail });
  repo.git("add", ".");
  const { output } = commit(repo, [], { env: { NODE_OPTIONS: "--max-old-space-size=48" } });
  for (const [path, [tail, reason]] of Object.entries(past)) {
    assert.ok(output.includes(`Skipped ${path}: ${reason}.`), output);
    assert.ok(repo.read(path) === SLOPPY + tail, path);
  }
  for (const [path, tail] of Object.entries(within)) assertBytes(repo, path, CLEAN + tail);
  assert.equal(repo.git("status", "--porcelain"), "");
});

test("past its budget a hook lists what it did not check, and the command that it gives checks that", () => {
  const repo = hooked().stage({ "a.js": SLOPPY });
  const { output } = commit(repo, [], { env: { DESLOP_TIME_LIMIT: "0.001" } });
  assert.match(output, /Skipped a\.js: the hook's 0\.001 seconds ran out\./);
  assert.match(output, /Did not run .*clone/);
  assertBytes(repo, "a.js", SLOPPY);
  const args = /To check it all: .* (check .*)/.exec(output)[1].replaceAll("'", "").split(" ");
  assert.ok(repo.json(args, { env: { DESLOP_TIME_LIMIT: "0.001" } }).findings.some(({ path }) => path === "a.js"));
});

test("past its memory a hook lists the files that are left", async (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => (now += 100));
  const memory = context.mock.method(process.memoryUsage, "rss", () => 999e6);
  const check = async () => {
    const { change, policy } = await analyseTexts({ "a.js": SLOPPY });
    return withinBudget(() => analyse(change, policy));
  };
  assert.equal((await check()).fixes.length, 1);
  memory.mock.mockImplementation(() => 1001e6);
  const { fixes, skipped } = await check();
  assert.deepEqual(
    [fixes, skipped.map(({ path, reason }) => `${path}: ${reason.en}`)],
    [[], ["a.js: the hook's 1000 MB of memory ran out"]],
  );
});

test("wherever the budget ends, each file is either checked in full or listed", async (context) => {
  const files = { "a.js": SLOPPY, "b.js": SLOPPY, "c.js.bak": "a\n" };
  const whole = await analyseTexts(files);
  const skippedCounts = new Set();
  process.env.DESLOP_TIME_LIMIT = "1000000";
  for (let steps = 4; !skippedCounts.has(0); steps += 3) {
    let asked = 0;
    const clock = context.mock.method(Date, "now", () => (asked++ < steps ? asked * 200 : Infinity));
    const cut = await withinBudget(() => analyseTexts(files)).catch((error) => assert.ok(error instanceof OverBudget, error));
    clock.mock.restore();
    if (!cut) continue;
    for (const path of ["a.js", "b.js"])
      assert.equal(cut.fixed[path], cut.skipped.some((each) => each.path === path) ? SLOPPY : whole.fixed[path]);
    assert.ok(cut.findings.some(({ rule }) => rule === "stray-file") || cut.unfinished.rules.includes("stray-file"));
    skippedCounts.add(cut.skipped.length);
  }
  assert.deepEqual([...skippedCounts].slice(-3), [2, 1, 0]);
});
