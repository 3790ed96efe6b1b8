// What Windows and macOS do differently, simulated on Linux.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertBytes, BASE, CLEAN, commit, hooked, SLOPPY } from "../support/hooked";
import { PROJECT, Sandbox, text } from "../support/sandbox";
import { assertCleans, link, pathWith, briefTrip, succeed, writeScript } from "./support";

const on = (system, env = {}) => ({
  env: {
    ...env,
    NODE_OPTIONS: `--require ${JSON.stringify(join(PROJECT, "test/support/other-system.cjs"))}`,
    DESLOP_TEST_SYSTEM: JSON.stringify(system),
  },
});

const staged = () => hooked({ "a.js": BASE }).stage({ "a.js": SLOPPY });

test("a rename that fails for a moment is tried again", () => {
  const repo = staged();
  commit(repo, [], on({ held: { name: "a.js", times: 3 } }));
  assertBytes(repo, "a.js", CLEAN);
});

test("what the holder of a file writes meanwhile is kept", () => {
  const repo = staged();
  repo.run(["git", "commit", "-m", "Change"], on({ held: { name: "a.js", times: 1, appends: "saved();\n" } }));
  assert.equal(repo.read("a.js"), `${SLOPPY}saved();\n`);
});

test("a file that stays held is named and left whole", () => {
  const repo = staged();
  const { output } = repo.run(["git", "commit", "-m", "Change"], on({ held: { name: "a.js", times: 1000 } }));
  assert.match(output, /a\.js.*EPERM|EPERM.*a\.js/);
  assert.deepEqual([repo.read("a.js"), repo.git("ls-files", "--others")], [SLOPPY, ""]);
});

test('read through ps, "--amend" in a message is no amend, and a real one after the message still is', () => {
  const repo = hooked({
    ".deslop.json": '{ "rules": { "tombstone": "block" } }',
    "a.js": text("function fetchLegacy() {}", "start();"),
  }).stage({ "a.js": text("start();") });
  repo.git("commit", "--no-verify", "--date=2020-01-01T12:00:00", "-m", "Change");
  const tryCommit = (...args) => repo.run(["git", "commit", "--allow-empty", ...args], on({ noProc: true }));
  // Only an amend is judged against the commit that erased the name.
  const message = "Start-up no longer calls fetchLegacy";
  for (const args of [
    ["--amend", "--reset-author", "-m", message],
    ["-m", `${message} -- at all`, "--amend"],
  ])
    assert.match(tryCommit(...args).output, /\[tombstone\]/);
  const { status, output } = tryCommit("-m", `${message} under --amend`);
  assert.equal(status, 0, output);
});

test("the doctor needs no sh on the PATH", () => {
  succeed(hooked().deslop(["doctor"], { env: { PATH: pathWith("git") } }));
});

test("a hook that is started by a path with a backslash finds the runner and knows its name", () => {
  for (const shell of ["sh", "bash"]) {
    const repo = staged();
    link(repo, "hooks/pre-commit", ".git/hooks\\pre-commit.legacy");
    succeed(repo.run([shell, ".git/hooks\\pre-commit.legacy"]));
    assert.equal(repo.git("show", ":a.js"), CLEAN);
  }
});

test("with no right to make links, a hook that is moved gets copies of its neighbours", () => {
  const repo = Sandbox.repo({ "README.md": "Shop\n" }).write({ ".git/hooks/lib/helper.js": 'module.exports = "theirs ran";' });
  writeScript(repo, ".git/hooks/pre-commit", '#!/usr/bin/env node\nconsole.log(require("./lib/helper.js"));\n');
  const use = (output) => {
    assert.match(output, /Links cannot be made here/);
    assert.match(assertCleans(repo), /theirs ran/);
  };
  briefTrip(repo, use, on({ noLinks: true }));
});

test("on Windows, git comes from the user's PATH, and never from the repository", () => {
  const repo = Sandbox.repo({ "a.txt": "one\n" }).commit({ "a.txt": "two\n" });
  for (const name of ["git.exe", "git", "node_modules/.bin/git.exe"]) writeScript(repo, name, "#!/bin/sh\necho >planted-ran\n");
  const programs = new Sandbox();
  link(programs, join(pathWith("git"), "git"), "Program Files (x86)/git.exe");
  const planted = `.::${repo.path("node_modules/.bin")}`;
  const check = (PATH) => repo.deslop(["check", "--base", "HEAD~"], on({ platform: "win32" }, { PATH }));
  succeed(check(`${planted}:"${programs.path("Program Files (x86)")}"`));
  assert.match(check(planted).stderr, /git ENOENT/);
  assert.equal(repo.git("ls-files", "--others", "planted-ran"), "");
});
