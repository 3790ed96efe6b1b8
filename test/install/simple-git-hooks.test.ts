import assert from "node:assert/strict";
import { test } from "node:test";
import { missing, Sandbox, text } from "../support/sandbox";
import { assertCleans, assertDryRunsChangeNothing, assertLeavesAlone, briefTrip, succeed, tryCommit, writeScript } from "./support";

const skip = missing("sh", "-c", "command -v simple-git-hooks") && "simple-git-hooks is not installed";

const COMMANDS = { "pre-commit": 'echo theirs ran; test -z "$FAIL"' };
const CONFIGS = {
  "package.json": `${JSON.stringify({ name: "café", "simple-git-hooks": COMMANDS }, null, "\t")}\n`.replaceAll("\n", "\r\n"),
  ".simple-git-hooks.json": JSON.stringify(COMMANDS),
};

function activeRepo(files) {
  const repo = Sandbox.repo(files);
  succeed(repo.run(["simple-git-hooks"]));
  return repo;
}

for (const [name, config] of Object.entries(CONFIGS)) {
  test(`with ${name}, deslop runs at once and after the next run`, { skip }, () => {
    const repo = activeRepo({ [name]: config });
    briefTrip(repo, () => {
      assert.match(assertCleans(repo), /theirs ran/);
      succeed(repo.run(["simple-git-hooks"]));
      assert.match(assertCleans(repo), /theirs ran/);
      assert.doesNotMatch(succeed(repo.deslop(["install"])), /Wrote/);
      assert.match(succeed(repo.deslop(["doctor"])), /commit-msg hook: runs .* through simple-git-hooks/);
      assert.notEqual(tryCommit(repo, { env: { FAIL: "1" } }).status, 0);
    });
  });
}

test("install deletes no hook, and a branch without the script can still commit", { skip }, () => {
  const repo = activeRepo({ "package.json": CONFIGS["package.json"] });
  writeScript(repo, ".git/hooks/post-checkout", "#!/bin/sh\n");
  assertDryRunsChangeNothing(repo);
  succeed(repo.deslop(["install"]));
  assert.equal(repo.read(".git/hooks/post-checkout"), "#!/bin/sh\n");
  succeed(repo.run(["simple-git-hooks"]));
  assert.match(assertLeavesAlone(repo.write({ ".deslop/deslop.sh": null })), /theirs ran/);
});

test("a config that is a program is not edited, and the doctor fails until the advice is followed", { skip }, () => {
  const configOf = (commands) => ({ ".simple-git-hooks.cjs": text(`module.exports = ${JSON.stringify(commands, null, 2)};`) });
  const repo = activeRepo(configOf(COMMANDS));
  const advice = succeed(repo.deslop(["install"])).matchAll(/start the "(.*?)" command with: (.*)/g);
  assert.match(repo.deslop(["doctor"]).output, /✗ pre-commit hook: simple-git-hooks will drop deslop/);
  repo.write(configOf(Object.fromEntries(Array.from(advice, ([, hook, start]) => [hook, `${start} ${COMMANDS[hook] ?? ""}`]))));
  succeed(repo.deslop(["doctor"]));
  succeed(repo.run(["simple-git-hooks"]));
  assert.match(assertCleans(repo), /theirs ran/);
});
