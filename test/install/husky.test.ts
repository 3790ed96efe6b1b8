import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PROJECT, Sandbox, text } from "../support/sandbox";
import {
  assertCleans,
  assertLeavesAlone,
  briefTrip,
  cloneOf,
  commitAll,
  link,
  pathWith,
  roundTrip,
  succeed,
  tryCommit,
  writeScript,
} from "./support";

const THEIRS = 'echo theirs ran\nexec sh -c "exit ${FAIL:-0}"';
const activate = (repo, ...folder) => succeed(repo.run([process.execPath, join(PROJECT, "node_modules/husky/bin.js"), ...folder]));

function assertTheirsRuns(repo) {
  assert.equal(assertCleans(repo).match(/theirs ran/g).length, 1);
  assert.notEqual(tryCommit(repo, { env: { FAIL: "1" } }).status, 0);
}

for (const folder of [".husky", "web/hooks"]) {
  test(`husky 9 in ${folder}`, () => {
    const repo = Sandbox.repo({ [`${folder}/pre-commit`]: THEIRS });
    activate(repo, folder);
    roundTrip(repo, (output) => {
      assert.match(output, /commit-msg hook runs deslop through husky/);
      assertTheirsRuns(repo);
      assertLeavesAlone(repo, { env: { HUSKY: "0" } });
    });
  });
}

test("a husky 9 hook that is a link", () => {
  const repo = Sandbox.repo({ "scripts/check": THEIRS });
  link(repo, "../scripts/check", ".husky/pre-commit");
  activate(repo);
  briefTrip(repo, () => assertTheirsRuns(repo));
});

test("the layout of husky 5 to 8, which runs a hook again from its second line", () => {
  const rerun = text('if [ -z "$started" ]; then', '  [ "$HUSKY" = 0 ] && exit 0', '  started=1 sh -e "$0" "$@"', "  exit", "fi");
  const repo = Sandbox.repo({ ".husky/_/husky.sh": rerun });
  writeScript(repo, ".husky/pre-commit", text("#!/usr/bin/env sh", '. "$(dirname -- "$0")/_/husky.sh"', "", THEIRS));
  repo.git("config", "core.hooksPath", ".husky");
  roundTrip(repo, () => {
    assertTheirsRuns(repo);
    assert.equal(assertLeavesAlone(repo, { env: { HUSKY: "0" } }).includes("deslop"), false);
  });
});

test("a fresh clone, before and after husky is activated", () => {
  const origin = Sandbox.repo({ ".husky/pre-commit": THEIRS });
  const clone = cloneOf(origin);
  briefTrip(clone, (output) => {
    assert.match(output, /husky is not active/);
    assertCleans(clone);
  });
  succeed(clone.deslop(["install"]));
  activate(clone);
  assertTheirsRuns(clone);
  succeed(clone.deslop(["uninstall"]));
  assert.equal(existsSync(clone.path(".git/hooks/pre-commit")), false);
  assertLeavesAlone(clone);
});

test("a linked worktree, where husky's own hooks are missing", () => {
  const repo = Sandbox.repo({ ".husky/pre-commit": THEIRS });
  activate(repo);
  const linked = new Sandbox();
  repo.git("worktree", "add", "-q", linked.dir);
  assert.equal(linked.deslop(["doctor"]).status, 1);
  roundTrip(linked, () => {
    assertCleans(linked);
    assert.doesNotMatch(linked.git("status", "--porcelain", "-uall"), /\.husky\/_/);
  });
});

test("a teammate needs only the dev dependency, and can uninstall", () => {
  const repo = Sandbox.repo({ ".husky/pre-commit": THEIRS.replaceAll("\n", " #\r\n"), ".gitignore": "node_modules\n" });
  const original = repo.git("rev-parse", "HEAD^{tree}");
  activate(repo);
  succeed(repo.deslop(["install"]));
  const clone = cloneOf(commitAll(repo));
  activate(clone);
  link(clone, PROJECT, "node_modules/git-deslop");
  assertCleans(clone, { env: { PATH: pathWith("git", "node", "sh", "basename", "dirname") } });
  clone.git("reset", "-q", "--hard", "HEAD~");
  succeed(clone.deslop(["uninstall"]));
  assert.equal(commitAll(clone).git("rev-parse", "HEAD^{tree}"), original);
});
