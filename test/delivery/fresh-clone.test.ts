import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertCleans, pathWith, succeed } from "../install/support";
import { missing, PROJECT, Sandbox } from "../support/sandbox";
import { assertProtectsTeammate, installGlobally, npm, NPMS, online, realSource, withNpm } from "./support";

/** A commit from a plain terminal is cleaned with both kinds of grammar, also for a teammate who has no record of paths. */
function assertParsesFor(manager, ...args) {
  const repo = Sandbox.repo({ "package.json": '{ "private": true }\n', "yarn.lock": "" });
  const options = { env: { ...online.env, YARN_GLOBAL_FOLDER: new Sandbox().dir, YARN_ENABLE_TELEMETRY: "0" } };
  succeed(repo.run([manager, ...args], options));
  for (const command of ["install", "doctor"]) succeed(repo.run([manager, "exec", "deslop", command], options));
  repo.write({ ".git/deslop/paths": null }).stage({ "a.py": "total = 1\nbreakpoint()\n" });
  assertCleans(repo, { env: { PATH: pathWith("git", "node") } });
  assert.equal(repo.git("show", "HEAD:a.py"), "total = 1\n");
  return repo;
}

test("a fresh clone", { skip: missing("npm-11") || missing("npm-12") }, async (context) => {
  const clone = realSource();
  await context.test("runs the demo in one command", () => {
    const [sloppy, committed] = npm("npm-11", clone, "run", "demo").split("After: what was committed");
    for (const leftover of ["[DEBUG] total", "DEBUG: rate", "TODO: fix this", "hypothesisId", "As requested", "Generated with"]) {
      assert.deepEqual([leftover, sloppy.includes(leftover), committed.includes(leftover)], [leftover, true, false]);
    }
    assert.match(committed, /Prices are in cents[^]*TODO\(#42\)[^]*Add cart totals/);
    assert.equal(clone.git("status", "--porcelain"), "");
  });

  const tarball = clone.path(clone.run(["npm", "pack", "--silent"], withNpm("npm-12")).stdout.trim());
  for (const name of NPMS) {
    await context.test(`packs a tarball that ${name} installs globally without scripts, with its licences`, () => {
      const notices = readFileSync(join(installGlobally(name, "--ignore-scripts", tarball), "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
      for (const library of ["simple-git", "diff", "minimatch", "brace-expansion", "kleur", "yaml"])
        assert.match(notices, new RegExp(`^${library} \\d`, "m"));
      assert.ok(notices.includes(readFileSync(join(PROJECT, "node_modules/diff/LICENSE"), "utf8").trim()));
    });
    await context.test(`packs a tarball that ${name} brings to a teammate`, () =>
      assertProtectsTeammate(name, "./tools/deslop.tgz", { "tools/deslop.tgz": readFileSync(tarball) }),
    );
  }
  await context.test("packs a tarball that pnpm adds with no script to approve", { skip: missing("pnpm") }, () => {
    assertParsesFor("pnpm", "add", "--save-dev", "--store-dir", new Sandbox().dir, tarball);
  });
  await context.test("packs a tarball that works under Yarn's Plug'n'Play", { skip: missing("yarn-4") }, () => {
    const repo = assertParsesFor("yarn-4", "add", "--dev", `git-deslop@file:${tarball}`);
    assert.deepEqual([existsSync(repo.path(".pnp.cjs")), existsSync(repo.path("node_modules"))], [true, false]);
  });
});
