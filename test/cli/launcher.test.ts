import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, PROJECT, Sandbox, text } from "../support/sandbox";

test("a code cache that is damaged, cut short or cannot be written changes nothing", () => {
  const repo = Sandbox.repo({ a: "" }).stage({ "a.js": text("run();", "debugger;") });
  const check = (cache) => repo.deslop(["pre-commit", "--dry-run"], { env: { XDG_CACHE_HOME: cache } }).output;
  const expected = check(repo.path(".git/cache"));
  assert.match(expected, /debugger at a\.js:2/);
  const files = readdirSync(repo.path(".git/cache/deslop")).map((name) => repo.path(".git/cache/deslop", name));
  assert.ok(files.length > 0);
  for (const damage of [(bytes) => bytes.fill(7, 300, 900), (bytes) => bytes.subarray(0, 500), () => Buffer.alloc(0)]) {
    for (const file of files) writeFileSync(file, damage(readFileSync(file)));
    assert.equal(check(repo.path(".git/cache")), expected);
  }
  assert.equal(check(repo.path("a")), expected);
});

test("a code cache that only clean commits have filled learns from the first fix", () => {
  const repo = Sandbox.repo({ a: "" }).stage({ "a.js": text("run();") });
  const sizeAfterRun = () => {
    repo.deslop(["pre-commit"], { env: { XDG_CACHE_HOME: repo.path(".git/cache") } });
    const name = readdirSync(repo.path(".git/cache/deslop")).find((each) => each.startsWith("hooks-"));
    return statSync(repo.path(".git/cache/deslop", name)).size;
  };
  const whenClean = Array.from({ length: 9 }, sizeAfterRun).at(-1);
  repo.stage({ "a.js": text("run();", "debugger;") });
  assert.ok(sizeAfterRun() > whenClean * 1.05);
});

test("the top of a plain repository gives what git gives for packed refs, a detached HEAD and a subfolder", () => {
  const repo = Sandbox.repo({ "src/old.js": text("run();", "debugger;") }).stage({ "src/new.js": text("run(1);", "debugger ;") });
  const found = (cwd) => repo.json(["check", "--staged"], { cwd }).findings.map(({ id }) => id);
  const expected = found(".");
  assert.equal(expected.length, 1);
  assert.deepEqual(found("src"), expected);
  for (const step of [
    ["pack-refs", "--all"],
    ["checkout", "-q", "--detach"],
  ]) {
    repo.git(...step);
    assert.deepEqual(found("."), expected);
  }
});

test("a module that NODE_OPTIONS preloads, and that runs a pattern before and after start-up, does not crash the hook", () => {
  const preload = text(
    'const fs = require("fs");',
    "const [exists, pattern] = [fs.existsSync, /never\\.matches$/];",
    "fs.existsSync = (path) => (pattern.test(path), exists(path));",
  );
  const repo = Sandbox.repo().write({ ".git/preload.cjs": preload }).stage({ "note.txt": "text\n" });
  for (const command of ["pre-commit", "audit"]) {
    const { status, signal } = repo.deslop([command], { env: { NODE_OPTIONS: `-r ${repo.path(".git/preload.cjs")}` } });
    assert.deepEqual([status, signal], [0, null]);
  }
});

test("no bundle changes V8's flags", () => {
  const bundles = readdirSync(join(PROJECT, "dist")).filter((name) => name.endsWith(".js"));
  for (const file of [BIN, ...bundles.map((name) => join(PROJECT, "dist", name))])
    assert.ok(!readFileSync(file, "latin1").includes("setFlagsFromString"), file);
});
