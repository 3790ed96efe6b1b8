// What the files that `install` writes do in someone else's clone.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { shareableUrl } from "../../scripts/source-url.mjs";
import { ENV, missing, PROJECT, Sandbox, text } from "../support/sandbox";
import { assertCleans, assertCleansOnRetry, assertLeavesAlone, cloneOf, commitAll, copyOfPackage, pathWith, succeed } from "./support";

ENV.PREK_HOME = new Sandbox().dir;

const OWN_FOLDER = ["git", "config", "core.hooksPath", ".githooks"];
const FRAMEWORK_CONFIG = text("default_install_hook_types: [pre-commit]", "repos: []");
const SET_UPS = {
  "a committed hooks folder": { files: { ".githooks/.gitattributes": "*.md text" }, activate: OWN_FOLDER },
  husky: { files: { ".husky/pre-commit": "true #\n" }, activate: [process.execPath, join(PROJECT, "node_modules/husky/bin.js")] },
  "the framework": { files: { ".pre-commit-config.yaml": FRAMEWORK_CONFIG }, activate: ["prek", "install"], skip: missing("prek") },
  lefthook: { files: { "lefthook.yml": "colors: false\n" }, activate: ["lefthook", "install"], skip: missing("lefthook", "version") },
};

for (const [name, { files, activate, skip }] of Object.entries(SET_UPS)) {
  test(`${name}: deslop finds nothing in its own lines, and they work in a core.autocrlf clone`, { skip }, () => {
    const repo = Sandbox.repo(files);
    const original = repo.git("rev-parse", "HEAD^{tree}");
    succeed(repo.run(activate));
    const advice = /git add .*/.exec(succeed(repo.deslop(["install"])))?.[0];
    if (advice) succeed(repo.run(["sh", "-c", advice]));
    assert.deepEqual(repo.json(["check", "--staged", "--preset=strict"]).findings, []);

    const clone = new Sandbox();
    clone.git("clone", "-q", "--config", "core.autocrlf=true", repo.commit({}).dir, ".");
    succeed(clone.run(activate));
    if (name === "the framework") assertCleansOnRetry(clone);
    else assertCleans(clone);
    clone.git("reset", "-q", "--hard", "HEAD~");
    succeed(clone.deslop(["uninstall"]));
    assert.equal(commitAll(clone).git("rev-parse", "HEAD^{tree}"), original);
  });
}

test("a teammate who has no deslop is told where to get it", () => {
  const repo = Sandbox.repo({ "README.md": "Shop\n" });
  succeed(repo.run(OWN_FOLDER));
  const installFrom = (origin) => {
    const copy = copyOfPackage().write({ "dist/origin.txt": origin });
    succeed(repo.run([process.execPath, copy.path("bin/deslop.cjs"), "install"]));
  };
  const adviceInClone = () => {
    const clone = cloneOf(commitAll(repo));
    succeed(clone.run(OWN_FOLDER));
    return assertLeavesAlone(clone, { env: { PATH: pathWith("git", "node") } });
  };
  installFrom("");
  assert.match(adviceInClone(), /get its git URL from whoever added .*\.githooks\/deslop\.sh/);
  installFrom("git+https://git.invalid/deslop.git");
  installFrom("git+https://git.invalid/fork.git");
  assert.match(
    adviceInClone(),
    /Run "npm install --global --install-links --allow-git=root git\+https:\/\/git\.invalid\/deslop\.git", then/,
  );
  repo.write({ "web/package.json": '{ "devDependencies": { "git-deslop": "file:deslop.tgz" } }' });
  assert.match(adviceInClone(), /This project depends on it: run "npm install"/);
});

test("the address that is shared has no secret, no local path and nothing for a shell", () => {
  const shared = {
    "https://ada:token@git.invalid/a/deslop.git?key=1": "git+https://git.invalid/a/deslop.git",
    "https://token@git.invalid:8443/deslop": "git+https://git.invalid:8443/deslop",
    "git@git.invalid:a/deslop.git": "git+ssh://git@git.invalid/a/deslop.git",
    "/home/ada/deslop": "",
    "file:///home/ada/deslop": "",
    "https://git.invalid/it's$HOME": "",
  };
  assert.deepEqual(Object.keys(shared).map(shareableUrl), Object.values(shared));
});

test("install says what keeps a teammate's usual steps from protecting them", () => {
  const repo = Sandbox.repo({ ".gitignore": "*.tgz\n" }).stage({ "tools/deslop.tgz": "" });
  const prepare = "deslop install || exit 0";
  const warnings = (source, scripts, npmrc = "") => {
    repo.write({ "package.json": JSON.stringify({ devDependencies: { "git-deslop": source }, scripts }), ".npmrc": npmrc });
    return (
      succeed(repo.deslop(["install"]))
        .match(/^.*teammate.*/gm)
        ?.join("\n") ?? ""
    );
  };
  assert.match(warnings(undefined), /^A teammate's commits go unchecked until they install deslop too.*$/);
  assert.match(warnings("file:tools/deslop.tgz"), /^Git does not share these hooks.*"prepare": "deslop install \|\| exit 0"\.$/);
  assert.equal(warnings("file:tools/deslop.tgz", { prepare }), "");
  for (const source of ["file:../deslop.tgz", "file:ignored.tgz"]) assert.match(warnings(source, { prepare }), /Commit the tarball/);
  assert.match(warnings("git+https://git.invalid/deslop.git", { prepare }), /npm 12.*"allow-git=root"/);
  assert.match(warnings("https://git.invalid/deslop.tgz", { prepare }), /npm 12.*"allow-remote=root"/);
  assert.equal(warnings("github:ada/deslop", { prepare }, "allow-git=root\n"), "");
});
