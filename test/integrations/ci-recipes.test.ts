import assert from "node:assert/strict";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { BIN, missing, Sandbox } from "../support/sandbox";
import { CLEAN, docBlocks } from "./support";
import { ACTION, BASE, BOTH, CHECK, checkout, idOf, origin, pullRequest, runStep } from "./action";

const WORKFLOWS = docBlocks("ci.md", "yaml").filter((block) => block.includes("runs-on"));
const GITLAB_JOB = parse(docBlocks("ci.md", "yaml").find((block) => block.includes("GIT_DEPTH"))).deslop;

test("the documented workflows pass actionlint, against the action's own inputs", { skip: missing("actionlint") }, () => {
  const repo = Sandbox.repo().write({ "deslop/action.yml": ACTION });
  const lint = (workflow) => repo.write({ ".github/workflows/deslop.yml": workflow }).run(["actionlint"]);
  assert.equal(WORKFLOWS.length, 2);
  for (const workflow of WORKFLOWS.flatMap((block) => [block, block.replace("OWNER/deslop@REF", "./deslop")])) {
    const { status, output } = lint(workflow);
    assert.equal(status, 0, output);
  }
  assert.match(
    lint(WORKFLOWS[1].replace("OWNER/deslop@REF", "./deslop").replace("sarif-file", "sarif")).output,
    /input "sarif" is not defined/,
  );
});

test("no script of the action holds an expression", () => {
  for (const { run } of parse(ACTION).runs.steps) assert.ok(!run.includes("${{"));
});

test("on GitHub's merge commit, the base branch's own lines and messages do not count", () => {
  const clone = checkout("merged");
  for (const event of [pullRequest("topic"), { merge_group: { base_sha: idOf(BASE) } }])
    assert.deepEqual(runStep(CHECK, clone, { event }).found, BOTH);
});

test("a line that a later commit removes passes", () => {
  const { status, output } = runStep(CHECK, checkout("tidy"), { event: pullRequest("tidy") });
  assert.deepEqual([status, output], [0, ""]);
});

test("the inputs reach deslop as they are", () => {
  const clone = checkout("topic").write({ "sub/$(pwd) x.json": '{"rules": {"debugger": "off"}}' });
  const run = (inputs) => runStep(CHECK, clone, { event: pullRequest("topic"), inputs });
  const gentle = run({ preset: "gentle", messages: "false", "sarif-file": "out/$(pwd) x.sarif" });
  assert.deepEqual([gentle.status, gentle.found], [0, ["warning deslop: debugger new.js"]]);
  assert.deepEqual(
    JSON.parse(clone.read("out/$(pwd) x.sarif")).runs[0].results.map(({ ruleId }) => ruleId),
    ["debugger"],
  );
  assert.equal(run({ config: "$(pwd) x.json", "working-directory": "sub" }).status, 0);
  assert.equal(run({ messages: "yes" }).status, 2);
  assert.match(run({ base: "$(touch made)" }).output, /Unknown revision "\$\(touch made\)"/);
  assert.ok(!existsSync(clone.path("made")));
});

test("a checkout that cannot show the change fails, with the cure", () => {
  const cases = [
    [checkout("topic", "--depth=1"), pullRequest("topic"), /fetch-depth: 0/],
    [checkout("topic", "--depth=1", "--no-single-branch"), pullRequest("topic"), /git fetch --unshallow.*fetch-depth: 0/],
    [checkout("merged", "--depth=1"), pullRequest("topic"), /fetch-depth: 0/],
    [checkout(BASE), pullRequest("topic"), /head of the pull request as "ref"/],
    [checkout("topic"), {}, /Set the input "base"/],
  ];
  for (const [clone, event, cure] of cases) {
    const { status, output } = runStep(CHECK, clone, { event });
    assert.equal(status, 2, output);
    assert.match(output, cure);
  }
});

test("each check of history fails in a shallow clone, and passes once the cure is applied", () => {
  const clone = checkout("tidy", "--depth=1", "--no-single-branch");
  for (const source of [`--base=origin/${BASE}`, `--range=origin/${BASE}..HEAD`, `--messages=origin/${BASE}..HEAD`]) {
    const { status, stderr } = clone.deslop(["check", source]);
    assert.deepEqual([status, /git fetch --unshallow/.test(stderr)], [2, true]);
  }
  clone.git("fetch", "-q", "--unshallow");
  assert.deepEqual(
    [`--base=origin/${BASE}`, `--range=origin/${BASE}..HEAD`, `--messages=origin/${BASE}..HEAD`].map(
      (source) => clone.deslop(["check", source]).status,
    ),
    [0, 1, 0],
  );
});

test("a pull request's description is checked from standard input", () => {
  assert.deepEqual(
    ["Done per slack.\n", CLEAN].map((input) => origin.deslop(["check", "--stdin", "pr.md"], { input }).status),
    [1, 0],
  );
});

test("the GitLab job checks a merge request, detached or merged", () => {
  const run = (clone, env = {}) => {
    mkdirSync(clone.path("node_modules/.bin"), { recursive: true });
    symlinkSync(BIN, clone.path("node_modules/.bin/deslop"));
    return clone.run(["sh", "-ec", GITLAB_JOB.script.join("\n")], { env: { CI_MERGE_REQUEST_DIFF_BASE_SHA: idOf(`${BASE}~1`), ...env } });
  };
  for (const { status, output } of [run(checkout("topic")), run(checkout("merged"), { CI_MERGE_REQUEST_TARGET_BRANCH_SHA: idOf(BASE) })]) {
    assert.deepEqual([status, output.match(/[\w.]+:\d+/g)], [1, ["new.js:2", "COMMIT_EDITMSG:1"]]);
  }
  assert.equal(run(checkout("tidy")).status, 0);
  const shallow = run(checkout("topic", "--depth=1"));
  assert.deepEqual([shallow.status, /GIT_DEPTH: 0/.test(shallow.output)], [2, true]);
});
