import assert from "node:assert/strict";
import { test } from "node:test";
import { assertCleansOnRetry, CLEAN, SLOPPY, succeed } from "../install/support";
import { missing, Sandbox, text } from "../support/sandbox";
import { MAX_INSTALLED_BYTES, lightSource, realSource, sizeOf, withNpm } from "./support";

for (const [program, npm, makeSource] of [
  ["pre-commit", "npm-12", realSource],
  ["pre-commit-3.2.0", "npm-11", lightSource],
]) {
  test(`a repo: of ${program}, under ${npm}`, { skip: missing(program) || missing(npm) }, () => {
    const source = makeSource();
    const options = { env: { ...withNpm(npm).env, PRE_COMMIT_HOME: new Sandbox().dir } };
    const config = text(
      "repos:",
      `  - repo: ${source.dir}`,
      `    rev: ${source.git("rev-parse", "HEAD").trim()}`,
      "    hooks:",
      "      - id: deslop",
      "      - id: deslop-check",
    );
    const repo = Sandbox.repo({
      ".pre-commit-config.yaml": config,
      ".deslop.json": '{ "rules": { "dead-file": "off" } }',
      "old.js": SLOPPY,
    });
    const run = (...args) => repo.run([program, "run", ...args], options);
    succeed(repo.run([program, "install", "--install-hooks"], options));
    succeed(repo.deslop(["install"], options));
    assert.match(repo.read(".pre-commit-config.yaml"), /hooks:\n {6}- id: deslop-commit-msg #/);
    assert.ok(succeed(repo.deslop(["doctor"], options)).includes(`runs ${options.env.PRE_COMMIT_HOME}`));
    const bytes = sizeOf(options.env.PRE_COMMIT_HOME);
    assert.ok(bytes < MAX_INSTALLED_BYTES, `${bytes} bytes`);
    assertCleansOnRetry(repo, options);

    for (const whole of [run("--all-files"), run("--hook-stage", "manual", "deslop-check", "--all-files")])
      assert.deepEqual([whole.status, whole.output.match(/\S+\.js:\d+/g)], [1, ["old.js:2"]], whole.output);

    repo.commit({ "new.js": SLOPPY }).commit({ "fine.js": CLEAN });
    const range = run("--from-ref", "HEAD~2", "--to-ref", "HEAD");
    assert.deepEqual(
      [range.status, range.output.match(/\S+\.js:\d+/g), repo.git("status", "--porcelain")],
      [1, ["new.js:2"], ""],
      range.output,
    );
  });
}
