import assert from "node:assert/strict";
import { chmodSync, existsSync, readdirSync, renameSync } from "node:fs";
import { test } from "node:test";
import { Journal, MAX_JOURNAL_BYTES, MAX_RUNS } from "../../src/repo/apply/journal";
import { assertBytes, BASE, CLEAN, commit, hooked, SLOPPY, withFault } from "../support/hooked";
import { Sandbox, text } from "../support/sandbox";

function fixedByCommit(files = { "a.js": SLOPPY }) {
  const repo = hooked().stage(files);
  commit(repo);
  return repo;
}

test("after the commit it restores the working file, and its advice keeps the line", () => {
  const repo = fixedByCommit();
  assert.match(repo.deslop(["undo", "--dry-run"]).output, /Would restore a\.js:3/);
  assertBytes(repo, "a.js", CLEAN);
  const { output, status } = repo.deslop(["undo"]);
  assert.deepEqual([status, output.split("\n", 2)], [0, ["Restored a.js:3", "    debugger;"]]);
  assertBytes(repo, "a.js", { head: CLEAN, index: CLEAN, disk: SLOPPY });
  assert.match(repo.deslop(["undo"]).output, /Nothing to undo/);

  const kept = SLOPPY.replace("debugger;", `debugger; // ${/"(deslop:ignore)" comment/.exec(output)[1]}`);
  commit(repo.stage({ "a.js": kept }));
  assertBytes(repo, "a.js", kept);
});

test("before the commit, run by run, from a subfolder of a repository that has moved", () => {
  const repo = hooked({ "a.js": BASE, "src/b.js": BASE });
  repo.stage({ "a.js": SLOPPY }).deslop();
  repo.write({ "src/b.js": SLOPPY }).deslop();
  renameSync(repo.dir, (repo.dir += "-moved"));
  assert.match(repo.deslop(["undo"], { cwd: "src" }).output, /^Restored b\.js:3/);
  assert.match(repo.deslop(["undo", "--list"]).output, /^2 {2}\S+Z {2}deslop {2}1 edit in src\/b\.js {2}\(undone\)\n1 .* in a\.js\n$/);
  repo.write({ ".deslop.json": "{ broken" }).deslop(["undo"]);
  assertBytes(repo, "a.js", { head: BASE, index: CLEAN, disk: SLOPPY });
  assertBytes(repo, "src/b.js", { head: BASE, index: BASE, disk: SLOPPY });
});

test("it keeps edits made since, and prints the text that has no place left", () => {
  // For each file: the text at the time of the undo, and after it.
  const files = {
    "far.js": [`top();\n${CLEAN}end();\n`, `top();\n${SLOPPY}end();\n`],
    "beside.js": [CLEAN.replace("work()", "work(2)"), SLOPPY.replace("work()", "work(2)")],
    "converted.js": [CLEAN.replaceAll("\n", "\r\n"), SLOPPY.replaceAll("\n", "\r\n")],
    "typed-again.js": [`${SLOPPY}end();\n`],
    "rewritten.js": [text("other();")],
    "read-only.js": [CLEAN],
  };
  const repo = fixedByCommit(Object.fromEntries([...Object.keys(files), "deleted.js"].map((path) => [path, SLOPPY])));
  repo.write({ ...Object.fromEntries(Object.entries(files).map(([path, [now]]) => [path, now])), "deleted.js": null });
  chmodSync(repo.path("read-only.js"), 0o444);
  const { output, status } = repo.deslop(["undo"]);
  assert.equal(status, 1);
  for (const [path, sides] of Object.entries(files)) assert.equal(repo.read(path), sides.at(-1), path);
  assert.deepEqual(
    [...output.matchAll(/Could not put this back at (.*):3:\n {4}debugger;/g)].map(([, path]) => path),
    ["deleted.js", "read-only.js", "rewritten.js"],
  );
  assert.equal(existsSync(repo.path("deleted.js")), false);
});

test("on a full disk it prints the text, and can be run again", () => {
  const repo = fixedByCommit();
  assert.match(
    repo.deslop(["undo"], { env: withFault({ step: 1, code: "ENOSPC" }) }).output,
    /Could not put this back at a\.js:3:\n {4}debugger;/,
  );
  repo.deslop(["undo"]);
  assert.equal(repo.read("a.js"), SLOPPY);
});

test("outside a repository the journal is in the user's state folder, and the report says where to undo", () => {
  const [folder, state] = [new Sandbox().write({ "a.js": SLOPPY }), new Sandbox()];
  const env = { XDG_STATE_HOME: state.dir };
  assert.ok(
    Sandbox.repo()
      .deslop([folder.path("a.js")], { env })
      .output.includes(`run in ${folder.dir}: deslop undo`),
  );
  assert.deepEqual([readdirSync(folder.dir), readdirSync(state.path("deslop/journal"))], [["a.js"], ["1.json"]]);
  folder.deslop(["undo"], { env });
  assert.equal(folder.read("a.js"), SLOPPY);
});

test("the journal has a version, and a run that is newer, damaged or missing is named", () => {
  const repo = fixedByCommit();
  const run = JSON.parse(repo.read(".git/deslop/journal/1.json"));
  const [before, after] = [SLOPPY, CLEAN].map((content) => Buffer.from(content).toString("base64"));
  const file = { path: "a.js", before, after, edits: [{ line: 3, removed: ["debugger;"], inserted: [] }], indexOnlyEdits: [] };
  assert.deepEqual(run, { version: 2, time: run.time, command: "pre-commit", root: repo.dir, branch: "main", files: [file] });

  repo.write({ ".git/deslop/journal/2.json": '{"version":3}', ".git/deslop/journal/3.json": JSON.stringify({ ...run, files: [{}] }) });
  assert.match(repo.deslop(["undo", "--list"]).output, /3\.json is damaged.*\n.*2\.json was written by a newer deslop.*\n1 /);
  assert.equal(repo.deslop(["undo", "9"]).status, 2);
  assert.equal(repo.deslop(["undo", "1"]).status, 0);
  assert.equal(repo.read("a.js"), SLOPPY);
});

test("the journal is bounded in runs and in bytes, and keeps the newest run", () => {
  const repo = hooked().stage({ "a.js": SLOPPY });
  for (let number = 1; number <= MAX_RUNS; number++) repo.write({ [`.git/deslop/journal/${number}.json`]: "{}" });
  commit(repo);
  const journal = new Journal({ gitDir: repo.path(".git") });
  assert.deepEqual([journal.numbers().length, journal.numbers()[0]], [MAX_RUNS, MAX_RUNS + 1]);
  repo.write({ ".git/deslop/journal/99.json": Buffer.alloc(MAX_JOURNAL_BYTES + 1) });
  journal.prune();
  assert.deepEqual(journal.numbers(), [99]);
});
