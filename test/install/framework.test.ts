import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { ENV, missing, Sandbox, text } from "../support/sandbox";
import {
  assertCleansOnRetry,
  assertDryRunsChangeNothing,
  CLEAN,
  cloneOf,
  commitAll,
  pathWith,
  roundTrip,
  SLOPPY,
  succeed,
  tryCommit,
  writeScript,
} from "./support";

const skip = missing("pre-commit");
ENV.PRE_COMMIT_HOME = ENV.PREK_HOME = new Sandbox().dir;

const CONFIG = ".pre-commit-config.yaml";
const THEIRS = text(
  "repos:",
  "-   repo: local",
  "    hooks:",
  "    -   id: theirs",
  "        name: theirs",
  `        entry: sh -c 'echo ran >>.git/theirs-ran; test -z "$FAIL"'`,
  "        language: system",
  "        always_run: true",
);

function installedRepo() {
  const repo = Sandbox.repo({ [CONFIG]: THEIRS, "notes.txt": "one\n" });
  succeed(repo.deslop(["install"]));
  return commitAll(repo);
}

test("the very next commit runs both hooks, and the project's own hook once", { skip }, () => {
  const repo = Sandbox.repo({ [CONFIG]: THEIRS });
  writeScript(repo, ".git/hooks/pre-commit", "#!/bin/sh\necho legacy >>.git/theirs-ran\n");
  succeed(repo.run(["pre-commit", "install"]));
  roundTrip(repo, () => {
    assert.equal(existsSync(repo.path(".git/theirs-ran")), false, "the doctor ran someone else's hook");
    assertCleansOnRetry(repo);
    assert.equal(repo.read(".git/theirs-ran"), "legacy\nran\n".repeat(2));
    assert.notEqual(repo.run(["git", "commit", "--allow-empty", "-m", "Empty"], { env: { FAIL: "1" } }).status, 0);
  });
  repo.git("commit", "-m", "Take deslop out");
});

test("a teammate's plain `pre-commit install` gets both hooks, and uninstall gives the config back", { skip }, () => {
  const clone = cloneOf(installedRepo());
  succeed(clone.run(["pre-commit", "install"]));
  assert.ok(existsSync(clone.path(".git/hooks/commit-msg")));
  succeed(clone.deslop(["uninstall"]));
  assert.equal(clone.read(CONFIG), THEIRS);
  assert.deepEqual(
    [".git/hooks/pre-commit", ".git/hooks/commit-msg", ".deslop"].map((path) => existsSync(clone.path(path))),
    [true, false, false],
  );
});

test("an unstaged edit beside a fix is never lost", { skip }, () => {
  const edited = (source) => source.replace("  return", "  check(items);\n  return");
  const repo = installedRepo()
    .stage({ "a.js": SLOPPY })
    .write({ "a.js": edited(SLOPPY), "notes.txt": "two\n" });
  const first = repo.run(["git", "commit", "-m", "Add totals"]);
  assert.match(first.output, /run "deslop" and commit again/);
  assert.deepEqual(
    [first.status, repo.git("show", ":a.js"), repo.read("a.js"), repo.read("notes.txt")],
    [1, SLOPPY, edited(SLOPPY), "two\n"],
  );

  succeed(repo.deslop());
  repo.git("commit", "-m", "Add totals");
  assert.deepEqual([repo.git("show", "HEAD:a.js"), repo.read("a.js"), repo.read("notes.txt")], [CLEAN, edited(CLEAN), "two\n"]);
});

test("the user's own unstaged edit of the config is not staged, and the doctor names it", { skip }, () => {
  const repo = Sandbox.repo({ [CONFIG]: THEIRS }).write({ [CONFIG]: `${THEIRS}fail_fast: true\n` });
  assert.match(succeed(repo.deslop(["install"])), /until you stage its config/);
  assert.equal(repo.git("diff", "--cached"), "");
  const { status, output } = repo.deslop(["doctor"]);
  assert.match(output, /✗ pre-commit hook: .*git add \.pre-commit-config\.yaml/);
  assert.equal(status, 1);
});

test("--dry-run neither stages nor installs", { skip }, () => assertDryRunsChangeNothing(Sandbox.repo({ [CONFIG]: THEIRS })));

test("with core.hooksPath set the framework cannot install, so plain hooks take over", { skip }, () => {
  const repo = Sandbox.repo({ [CONFIG]: THEIRS });
  repo.git("config", "core.hooksPath", ".git/mine");
  assert.match(succeed(repo.deslop(["install"])), /core\.hooksPath is set/);
  assert.equal(repo.git("show", `HEAD:${tryCommit(repo).path}`), CLEAN);
});

test("a config that is broken, or has no safe place for a line, is named and nothing is written", { skip }, () => {
  for (const [config, cause] of [
    ["repos: [\n", /not valid YAML/],
    ["repos: 3\n", /not a config/],
    ["repos: [{repo: meta, hooks: []}]\n", /block list/],
  ]) {
    const repo = Sandbox.repo({ [CONFIG]: config });
    const { status, stdout, stderr } = repo.deslop(["install"]);
    assert.match(stderr, cause);
    assert.deepEqual([status, stdout, repo.git("status", "--porcelain")], [2, "", ""]);
  }
});

test(
  "run --all-files reads every tracked file, and fails where deslop is missing. A commit does neither",
  { skip: missing("prek") },
  () => {
    const repo = Sandbox.repo({ [CONFIG]: "repos: []\n", "old.js": SLOPPY });
    succeed(repo.run(["prek", "install"]));
    succeed(repo.deslop(["install"]));
    commitAll(repo).git("commit", "--amend", "-m", "Share both hooks");
    const { status, output } = repo.run(["prek", "run", "--all-files"]);
    assert.deepEqual([status, output.match(/\S+\.js:\d+/g), repo.git("status", "--porcelain")], [1, ["old.js:2"], ""], output);
    succeed(repo.commit({ "old.js": CLEAN }).run(["prek", "run", "--all-files"]));

    const lacking = { env: { PATH: pathWith("git", "sh", "dirname", "node", "prek") } };
    const inCi = repo.write({ ".git/deslop/paths": null }).run(["prek", "run", "--all-files"], lacking);
    assert.deepEqual([inCi.status, /cannot find deslop/.test(inCi.output)], [1, true], inCi.output);
    succeed(tryCommit(repo, lacking));
  },
);
