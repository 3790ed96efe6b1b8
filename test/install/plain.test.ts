import assert from "node:assert/strict";
import { appendFileSync, chmodSync, existsSync, renameSync, rmSync } from "node:fs";
import { test } from "node:test";
import { PROJECT, Sandbox, text } from "../support/sandbox";
import {
  assertCleans,
  assertDryRunsChangeNothing,
  assertLeavesAlone,
  briefTrip,
  cloneOf,
  commitAll,
  link,
  pathWith,
  roundTrip,
  snapshot,
  succeed,
  tryCommit,
  writeScript,
} from "./support";

const newRepo = () => Sandbox.repo({ "README.md": "Shop\n" });
const HOOK = ".git/hooks/pre-commit";
const SHELL_BODY = 'echo "theirs ran as ${0##*/}"; test -z "$FAIL"';
const NODE_HOOK = text(
  "#!/usr/bin/env node",
  'console.log(`${require("./helper.js")} ran as ${require("path").basename(process.argv[1])}`);',
  "process.exit(process.env.FAIL ? 1 : 0);",
);

test("a repository without hooks", () => {
  const repo = newRepo();
  roundTrip(repo, () => assertCleans(repo));
  assertLeavesAlone(repo);
});

const THEIRS = {
  "a shell script that ends in exec": (repo) =>
    writeScript(repo, HOOK, `#!/usr/bin/env bash\nset -eu\nFAIL=\${FAIL-}\nexec sh -c '${SHELL_BODY}' pre-commit`),
  "a Latin-1 script that ends in exit": (repo) =>
    writeScript(repo, HOOK, Buffer.from(`#!/bin/sh\n# caf\xe9\n${SHELL_BODY}\nexit $?\n`, "latin1")),
  "a script without a first line": (repo) => writeScript(repo, HOOK, `${SHELL_BODY}\n`),
  "a Node script that reads its name and its neighbour": (repo) =>
    writeScript(repo.write({ ".git/hooks/helper.js": 'module.exports = "theirs";' }), HOOK, NODE_HOOK),
  "a script that is both shell and Node": (repo) => {
    repo.write({ ".git/hooks/helper.js": 'module.exports = "theirs";' });
    writeScript(
      repo,
      HOOK,
      NODE_HOOK.replace(/.*/, () => '#!/bin/sh\n":" //; exec node "$0" "$@"'),
    );
  },
  "a relative link into the working tree": (repo) => {
    writeScript(repo, "scripts/hook", `#!/bin/sh\n${SHELL_BODY}\n`);
    link(repo, "../../scripts/hook", HOOK);
  },
  "a link to a neighbour that serves several hooks": (repo) => {
    writeScript(repo, ".git/hooks/all", `#!/bin/sh\n${SHELL_BODY}\n`);
    for (const hook of ["pre-commit", "commit-msg"]) link(repo, "all", `.git/hooks/${hook}`);
  },
};

for (const [kind, setUp] of Object.entries(THEIRS)) {
  test(`someone else's hook keeps running and can stop the commit: ${kind}`, () => {
    const repo = newRepo();
    setUp(repo);
    // One hook that is edited and one that is moved go the whole way.
    (/ends in exec|several hooks/.test(kind) ? roundTrip : briefTrip)(repo, () => {
      assert.match(assertCleans(repo), /theirs ran as pre-commit\n/);
      assert.notEqual(repo.run(["git", "commit", "--allow-empty", "-m", "Empty"], { env: { FAIL: "1", DESLOP: "0" } }).status, 0);
    });
  });
}

test("a hook that was turned off stays off", () => {
  const repo = newRepo().write({ [HOOK]: "#!/bin/sh\nexit 1\n" });
  assertDryRunsChangeNothing(repo);
  briefTrip(repo, () => assertCleans(repo));
});

test("uninstall keeps edits made since", () => {
  const repo = newRepo();
  writeScript(repo, HOOK, "#!/bin/sh\necho one\n");
  succeed(repo.deslop(["install"]));
  for (const hook of [HOOK, ".git/hooks/commit-msg"]) appendFileSync(repo.path(hook), "echo two\n");
  succeed(repo.deslop(["uninstall"]));
  assert.equal(repo.read(HOOK), "#!/bin/sh\necho one\necho two\n");
  assert.equal(repo.read(".git/hooks/commit-msg"), "#!/bin/sh\necho two\n");
});

test("a committed hooks folder names no machine, and a teammate can take deslop out of it", () => {
  const repo = newRepo().write({ ".githooks/helper.js": 'module.exports = "theirs";' });
  writeScript(repo, ".githooks/pre-commit", NODE_HOOK);
  commitAll(repo).git("config", "core.hooksPath", ".githooks");
  const original = repo.git("rev-parse", "HEAD^{tree}");
  const advice = /git add .*/.exec(succeed(repo.deslop(["install"])))[0];
  succeed(repo.run(["sh", "-c", advice]));
  repo.commit({});
  assert.equal(repo.git("status", "--porcelain"), "");
  assert.equal(repo.run(["git", "grep", "-F", "-e", repo.dir, "-e", PROJECT, "-e", process.execPath]).stdout, "");

  const clone = cloneOf(repo);
  clone.git("config", "core.hooksPath", ".githooks");
  assert.match(assertCleans(clone), /theirs ran/);
  clone.git("reset", "-q", "--hard", "HEAD~");
  succeed(clone.deslop(["uninstall"]));
  assert.equal(commitAll(clone).git("rev-parse", "HEAD^{tree}"), original);
});

test("installed from a linked worktree's subfolder, it serves every worktree", () => {
  const repo = newRepo();
  const linked = new Sandbox(new Sandbox().path("it's $HOME 树"));
  repo.git("worktree", "add", "-q", "-b", "side", linked.dir);
  succeed(linked.write({ "src/a.txt": "" }).deslop(["install"], { cwd: "src" }));
  for (const each of [linked, repo]) assertCleans(each, { env: { PATH: pathWith("git") } });
});

test("a global hooks folder is not edited, and its hooks keep running", () => {
  const home = new Sandbox();
  for (const hook of ["pre-commit", "post-commit"]) writeScript(home, `it's shared/${hook}`, `#!/bin/sh\n${SHELL_BODY}\n`);
  home.write({ config: `[core]\n\thooksPath = ${home.path("it's shared")}\n` });
  const options = { env: { GIT_CONFIG_GLOBAL: home.path("config") } };
  const before = snapshot(home.dir);
  const repo = newRepo();
  assertDryRunsChangeNothing(repo, options);
  roundTrip(
    repo,
    () => {
      assert.match(assertCleans(repo, options), /theirs ran as pre-commit\n[^]*theirs ran as post-commit\n/);
      assert.notEqual(tryCommit(repo, { env: { ...options.env, FAIL: "1" } }).status, 0);
      assertLeavesAlone(newRepo(), options);
      assert.deepEqual(snapshot(home.dir), before);
    },
    options,
  );

  succeed(repo.deslop(["install"], options));
  const moved = new Sandbox(`${repo.dir}-moved`);
  renameSync(repo.dir, moved.dir);
  assert.equal(moved.deslop(["doctor"], options).status, 1);
  succeed(moved.deslop(["install"], options));
  assert.match(assertCleans(moved, options), /theirs ran as pre-commit/);
});

test("a shared hooks folder is also known behind a link, and inside a repository of dotfiles", () => {
  const dotfiles = newRepo();
  writeScript(dotfiles, "hooks/pre-commit", `#!/bin/sh\n${SHELL_BODY}\n`);
  dotfiles.write({ config: `[core]\n\thooksPath = ${dotfiles.path("hooks")}\n` });
  const linked = newRepo();
  rmSync(linked.path(".git/hooks"), { recursive: true });
  link(linked, dotfiles.path("hooks"), ".git/hooks");
  const before = snapshot(dotfiles.path("hooks"));
  for (const [repo, env] of [
    [dotfiles, { GIT_CONFIG_GLOBAL: dotfiles.path("config") }],
    [linked, {}],
  ]) {
    succeed(repo.deslop(["install"], { env }));
    assert.match(assertCleans(repo, { env }), /theirs ran/);
    assert.deepEqual(snapshot(dotfiles.path("hooks")), before);
  }
});

test("the script that install copies passes the strict preset", () => {
  assert.deepEqual(new Sandbox(PROJECT).json(["check", "--preset=strict", "hooks"]).findings, []);
});

test("a hook that cannot find Node or deslop says so in one line, and DESLOP=0 needs neither", () => {
  const repo = newRepo();
  succeed(repo.deslop(["install"]));
  repo.write({ ".git/deslop/paths": "1\n/gone/node\n/gone/deslop.cjs\n" });
  for (const [lost, PATH] of [
    ["Node", pathWith("git")],
    ["deslop", pathWith("git", "node")],
  ]) {
    assert.match(tryCommit(repo, { env: { PATH } }).stderr, new RegExp(`^deslop: cannot find ${lost}, .*"deslop install".*\n$`));
    assert.match(assertLeavesAlone(repo, { env: { PATH, DESLOP_LANG: "zh" } }), new RegExp(`找不到 ${lost}`));
    assert.equal(tryCommit(repo, { env: { PATH, DESLOP: "0" } }).stderr, "");
  }
});

test("doctor names each fault, and runs nothing of anyone else's", () => {
  const repo = newRepo();
  const assertFault = (pattern, options?) => {
    const { status, output } = repo.deslop(["doctor"], options);
    assert.match(output, pattern);
    assert.equal(status, 1);
  };
  writeScript(repo, HOOK, "#!/bin/sh\ntouch ran\n");
  assertFault(/✗ pre-commit hook: nothing in .* "deslop install"/);
  succeed(repo.deslop(["install"]));
  succeed(repo.deslop(["doctor"]));
  assertFault(/DESLOP=0 is set/, { env: { DESLOP: "0" } });
  chmodSync(repo.path(HOOK), 0o644);
  assertFault(/not executable/);
  succeed(repo.deslop(["install"]));
  repo.write({ [HOOK]: repo.read(HOOK).replace("\n", "\nexit 0\n"), ".deslop.json": '{ "presett": 1 }' });
  assertFault(/✗ .*presett[^]*✗ pre-commit hook: it ended before it reached deslop[^]*✓ commit-msg/);
  assert.equal(existsSync(repo.path("ran")), false);
  assert.equal(repo.git("rev-list", "--count", "HEAD"), "1\n");
});

test("outside a working tree each command names the cause", () => {
  const bare = new Sandbox();
  bare.git("init", "-q", "--bare");
  for (const command of ["install", "uninstall", "doctor"]) {
    for (const [place, cause] of [
      [new Sandbox(), /No git repository/],
      [bare, /no working tree/],
    ]) {
      const { status, stderr } = place.deslop([command]);
      assert.match(stderr, cause);
      assert.equal(status, 2);
    }
  }
});
