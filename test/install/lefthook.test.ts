import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { test } from "node:test";
import { missing, Sandbox, text } from "../support/sandbox";
import {
  assertCleans,
  assertDryRunsChangeNothing,
  briefTrip,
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

const skip = missing("lefthook", "version");

const THEIRS = 'touch .git/theirs-ran; echo theirs ran; test -z "$FAIL"';
const COMMANDS = text("# Checks", "pre-commit:", "    parallel: true", "    commands:", "        lint:", `            run: ${THEIRS}`);

function activeRepo(files) {
  const repo = Sandbox.repo(files);
  succeed(repo.run(["lefthook", "install"]));
  return repo;
}

const CONFIGS = {
  commands: { "lefthook.yml": COMMANDS },
  jobs: { ".config/lefthook.yaml": text("pre-commit:", "  jobs:", `    - run: ${THEIRS}`) },
  TOML: { "lefthook.toml": text("[pre-commit.commands.lint]", `run = '${THEIRS}'`) },
};

for (const [kind, files] of Object.entries(CONFIGS)) {
  test(`lefthook with ${kind}`, { skip }, () => {
    const repo = activeRepo(files);
    roundTrip(repo, (output) => {
      assert.match(output, /commit-msg hook runs deslop through lefthook/);
      assert.throws(() => repo.read(".git/theirs-ran"), "the doctor ran someone else's job");
      assert.match(assertCleans(repo), /theirs ran/);
      assert.notEqual(tryCommit(repo, { env: { FAIL: "1" } }).status, 0);
    });
  });
}

test("a config whose hook is an alias is left as it is, and the local config runs deslop", { skip }, () => {
  const config = text("pre-push: &checks", "  commands:", "    lint:", `      run: ${THEIRS}`, "pre-commit: *checks");
  const repo = activeRepo({ "lefthook.yml": config });
  briefTrip(repo, () => assert.deepEqual([repo.read("lefthook.yml"), /theirs ran/.test(assertCleans(repo))], [config, true]));
});

test("a fresh clone gets both of lefthook's hooks, and a teammate's uninstall keeps the jobs added since", { skip }, () => {
  const repo = Sandbox.repo({ "lefthook.yml": COMMANDS });
  assertDryRunsChangeNothing(repo);
  briefTrip(repo, () => assert.match(assertCleans(repo), /theirs ran/));
  succeed(repo.deslop(["install"]));
  const added = text("    spell:", "      run: exit 0");
  appendFileSync(repo.path("lefthook.yml"), added);
  const clone = cloneOf(commitAll(repo));
  succeed(clone.deslop(["uninstall"]));
  assert.equal(clone.read("lefthook.yml"), COMMANDS + text("commit-msg:", "  commands:") + added);
  assert.equal(clone.git("status", "--porcelain"), text(" D .deslop/.gitattributes", " D .deslop/deslop.sh", " M lefthook.yml"));
});

test("someone else's commit-msg hook is not handed to lefthook, which would turn it off", { skip }, () => {
  const repo = activeRepo({ "lefthook.yml": COMMANDS });
  writeScript(repo, ".git/hooks/commit-msg", "#!/bin/sh\necho message checked\n");
  briefTrip(repo, () => assert.match(assertCleans(repo), /message checked/));
});

test("without the lefthook program, plain hooks take over", () => {
  const repo = Sandbox.repo({ "lefthook.yml": COMMANDS });
  assert.match(succeed(repo.deslop(["install"], { env: { PATH: pathWith("git", "sh") } })), /lefthook was not used/);
  assertCleans(repo);
});

test("a linked worktree with a space in its path, where hidden edits are safe too", { skip }, () => {
  const repo = new Sandbox(new Sandbox().write({ "my shop/lefthook.yml": COMMANDS }).path("my shop"));
  repo.git("init", "-q");
  succeed(repo.deslop(["install"]));
  const linked = new Sandbox();
  commitAll(repo).git("worktree", "add", "-q", linked.dir);
  assertCleans(linked);
  const edited = SLOPPY.replace("  return", "  check(items);\n  return");
  const { output } = linked.stage({ "a.js": SLOPPY }).write({ "a.js": edited }).run(["git", "commit", "-m", "Add"]);
  assert.equal(linked.read("a.js"), edited, output);
});

const UNSTAGED = Object.entries({
  "beside the fix.js": (source) => source.replace("  return", "  check(items);\n  return"),
  "added further down.js": (source) => source.replace("}", "  // Reached only by mistake.\n}"),
  "changed further down.js": (source) => source.replace("items.length", "items.size"),
});

test("an unstaged edit that lefthook hides is neither lost nor moved", { skip }, () => {
  const repo = activeRepo({ "lefthook.yml": COMMANDS, "notes.txt": "one\n" });
  succeed(repo.deslop(["install"]));
  const tail = text("total([]);", "total([1]);");
  commitAll(repo).stage({ "whole.js": SLOPPY }).write({ "notes.txt": "two\n" });
  for (const [path, edit] of UNSTAGED) repo.stage({ [path]: SLOPPY + tail }).write({ [path]: edit(SLOPPY) + tail });

  const first = repo.run(["git", "commit", "-m", "Add totals"]);
  for (const [path, edit] of UNSTAGED) assert.equal(repo.read(path), edit(SLOPPY) + tail);
  assert.match(first.output, /Run "deslop"/);
  assert.notEqual(first.status, 0);

  succeed(repo.deslop());
  repo.git("commit", "-m", "Add totals");
  for (const [path, edit] of UNSTAGED)
    assert.deepEqual([repo.git("show", `HEAD:${path}`), repo.read(path)], [CLEAN + tail, edit(CLEAN) + tail]);
  assert.deepEqual([repo.git("show", "HEAD:whole.js"), repo.read("notes.txt"), repo.git("stash", "list")], [CLEAN, "two\n", ""]);
});
