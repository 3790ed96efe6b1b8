// Hooks and records as release 866af1c installed them. first-release.json holds the files that it wrote, less those of the managers.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ENV, missing, PROJECT, Sandbox } from "../support/sandbox";
import { runner, samples } from "./first-release.json";
import { assertCleans, assertCleansOnRetry, link, pathWith, snapshot, succeed, writeScript } from "./support";

ENV.PRE_COMMIT_HOME = ENV.PREK_HOME = new Sandbox().dir;
const shared = new Sandbox();
writeScript(shared, "pre-commit", "#!/bin/sh\necho theirs ran\n");
const VALUES = { RUNNER: runner.join("\n"), NODE: process.execPath, PACKAGE: PROJECT, SHARED: shared.dir };

function lay(repo, files) {
  const filled = (content) => content.replace(/<([A-Z]+)>/g, (_, name) => VALUES[name]);
  for (const [path, { text, script, link: target }] of Object.entries(files)) {
    if (target) link(repo, target, path);
    else if (script) writeScript(repo, path, filled(script));
    else repo.write({ [path]: filled(text) });
  }
  repo.git("add", "-A");
  return repo.commit({});
}

/** `setUp` is what the user had run, and `activate` what the release ran. */
const MANAGERS = {
  "plain hooks": {},
  "a shared hooks folder": {
    setUp: ["git", "config", "core.hooksPath", shared.dir],
    activate: ["sh", "-c", 'git config core.hooksPath "$PWD/.git/deslop/hooks"'],
  },
  husky: { setUp: [process.execPath, join(PROJECT, "node_modules/husky/bin.js")] },
  "the framework": { setUp: ["pre-commit", "install"], activate: ["pre-commit", "install"], skip: missing("pre-commit") },
  lefthook: { setUp: ["lefthook", "install"], activate: ["lefthook", "install"], skip: missing("lefthook", "version") },
};

for (const [name, { setUp, activate, skip }] of Object.entries(MANAGERS)) {
  test(`${name}: they run, pass the doctor, upgrade, and uninstall with or without the upgrade`, { skip }, () => {
    const repo = lay(Sandbox.repo(), samples[name].before);
    if (setUp) succeed(repo.run(setUp));
    const before = snapshot(repo.dir);
    lay(repo, samples[name].installed);
    if (activate) succeed(repo.run(activate));
    // No deslop is on this PATH, so the record of paths is what finds it.
    const options = { env: { PATH: `${pathWith("git", "node")}:/bin` } };
    const assertWorks = () =>
      name === "the framework" ? assertCleansOnRetry(repo, options) : assert.match(assertCleans(repo, options), /theirs ran/);
    assertWorks();
    succeed(repo.deslop(["doctor"]));

    const notUpgraded = new Sandbox();
    cpSync(repo.dir, notUpgraded.dir, { recursive: true, verbatimSymlinks: true });
    if (activate) succeed(notUpgraded.run(activate));
    succeed(notUpgraded.deslop(["uninstall"]));
    assert.deepEqual(snapshot(notUpgraded.dir), before);

    succeed(repo.deslop(["install"]));
    const runnerPath = Object.keys(samples[name].installed).find((path) => path.endsWith("deslop.sh") && !path.includes("before-deslop"));
    assert.equal(repo.read(runnerPath).replace(/^origin=.*/m, "origin=''"), readFileSync(join(PROJECT, "hooks/deslop.sh"), "utf8"));
    for (const path of Object.keys(samples[name].installed).filter((each) => /(?:commit|msg)$/.test(each)))
      assert.ok(!repo.read(path).includes("${0%/*}"), path);
    // A manager's config is not rewritten, so only the hooks that were need another commit.
    if (!samples[name].installed[".deslop/deslop.sh"]) assertWorks();
    succeed(repo.deslop(["uninstall"]));
    assert.deepEqual(snapshot(repo.dir), before);
  });
}

test("the framework installed over prek: the doctor names it, and install gives prek its hook back", { skip: missing("prek") }, () => {
  const repo = lay(Sandbox.repo(), samples["the framework"].before);
  succeed(repo.run(["prek", "install"]));
  const before = snapshot(repo.dir);
  lay(repo, samples["the framework"].installed).write({
    ".git/deslop/install.json": '{"version":1,"activated":["pre-commit","commit-msg"]}\n',
  });
  succeed(repo.run(["pre-commit", "install"]));
  assert.match(repo.deslop(["doctor"]).output, /✗ pre-commit hook: pre-commit is installed over prek/);
  succeed(repo.deslop(["install"]));
  assertCleansOnRetry(repo);
  succeed(repo.deslop(["uninstall"]));
  assert.deepEqual(snapshot(repo.dir), before);
});
