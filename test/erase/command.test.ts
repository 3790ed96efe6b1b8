import assert from "node:assert/strict";
import { chmodSync, existsSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { applyErasures } from "../../src/repo/apply/apply-erasure";
import { Repo } from "../../src/repo/git/repo";
import { Sandbox } from "../support/sandbox";
import { PROJECTS, repoOf } from "./support";

const { dead, files, used } = PROJECTS.javascript;
const twin = PROJECTS.markdown.dead;
const sum = (name) => `function ${name}(rows) {\r\n  return rows.reduce((sum, row) => sum + row, 0); // caf\xe9\r\n}\r\n`;
const ODD_BYTES = {
  [dead]: Buffer.from('\xef\xbb\xbfexport const sweepCarts = "caf\xe9";\r\n', "latin1"),
  "src/jobs/bill.js": Buffer.from(`${sum("total")}${sum("totalOld")}export const bill = () => total([42]); // caf\xe9`, "latin1"),
};

test("the plan writes nothing, --fix leaves nothing, and undo gives back every byte and mode", () => {
  const repo = repoOf({ files: { ...files, ...PROJECTS.markdown.files, ...ODD_BYTES }, used });
  chmodSync(repo.path(dead), 0o640);
  assert.match(repo.deslop(["erase"]).stdout, /Can go:[^]*same text as docs\/setup\.md[^]*2 files and 1 function \(7 lines\) can go/);
  assert.equal(repo.git("status", "--short"), "");

  const { erase, applied, status } = repo.json(["erase", "--fix"], { cwd: "src" });
  assert.deepEqual(
    [erase.map(({ kind }) => kind), applied, status],
    [["twin-document", "dead-copy", "unreached-file"], { run: 1, left: [] }, 0],
  );
  assert.equal(repo.git("status", "--short"), ` D ${twin}\n M src/jobs/bill.js\n D ${dead}\n`);
  assert.equal(existsSync(repo.path("docs/old")), false);
  assert.equal(repo.run([process.execPath, "src/index.js"]).stdout, "42\n");

  repo.git("commit", "-qam", "Erase");
  assert.deepEqual(repo.json(["erase"]).erase, []);
  assert.match(repo.deslop(["undo", "--list"]).stdout, /erase {2}1 edit in src\/jobs\/bill\.js; deleted docs\/old\/setup\.md, src/);
  assert.match(repo.deslop(["undo", "--dry-run"]).stdout, /Would restore docs\/old\/setup\.md/);
  assert.equal(existsSync(repo.path(twin)), false);
  assert.equal(repo.deslop(["undo"]).status, 0);
  for (const [path, bytes] of Object.entries(ODD_BYTES)) assert.deepEqual(repo.read(path, null), bytes);
  assert.equal(repo.read(twin), PROJECTS.markdown.files[twin]);
  assert.equal(statSync(repo.path(dead)).mode & 0o777, 0o640);
});

test("undo replaces nothing that has taken a file's place, and can be tried again", () => {
  const repo = Sandbox.repo(PROJECTS.markdown.files);
  repo.deslop(["erase", "--fix"]);
  mkdirSync(repo.path("elsewhere"));
  symlinkSync("../elsewhere", repo.path("docs/old"));
  assert.match(repo.deslop(["undo"]).stdout, /docs\/old is no longer a folder/);
  repo.git("clean", "-fq");
  const refused = repo.write({ [twin]: "New work." }).deslop(["undo"]);
  assert.deepEqual([refused.status, repo.read(twin)], [1, "New work."]);
  assert.equal(repo.write({ [twin]: null }).deslop(["undo"]).status, 0);
  assert.equal(repo.git("status", "--short"), "");
});

test("--fix leaves a file that is not committed, and says so with its exit code", () => {
  const draft = "export function sweepCarts() {}";
  const repo = repoOf(PROJECTS.javascript).write({ [dead]: draft });
  const { status, stdout } = repo.deslop(["erase", "--fix"]);
  assert.deepEqual([status, repo.read(dead)], [1, draft]);
  assert.match(stdout, /Kept: it has changes that are not committed[^]*Nothing can be erased safely/);
  assert.equal(Sandbox.repo().deslop(["erase", "--fix"]).status, 0);
});

test("if a file changes between the plan and its turn, what has gone comes back", async () => {
  const sandbox = Sandbox.repo({ "a.js": "a", "b.js": "b" });
  const repo = await Repo.open(sandbox.dir);
  // The second erasure of a.js passes the first check, and finds the file gone when its turn comes.
  const erasures = ["a", "b", "a"].map((name) => ({ path: `${name}.js`, before: Buffer.from(name) }));
  await assert.rejects(applyErasures(repo, erasures), /Nothing was erased, because of a\.js/);
  repo.close();
  assert.equal(sandbox.git("status", "--short"), "");
  assert.match(sandbox.deslop(["undo"]).stdout, /Nothing to undo/);
});

test("what nothing ever used is a candidate, listed after what can go, and its command erases it", () => {
  const repo = repoOf(PROJECTS.javascript).commit({ "src/jobs/it's new.js": "export const fresh = 1;" });
  const { stdout } = repo.deslop(["erase", "--fix"], { cwd: "src" });
  assert.match(stdout, /^Erased:\n {2}src\/jobs\/stale-job\.js\n[^]*went in \w{7} \("Stop sweeping"\)[^]*Candidates[^]*it's new\.js/);
  const [, command] = /If it is dead: (.*)/.exec(stdout);
  assert.equal(repo.run(["sh", "-c", command], { cwd: "src" }).status, 0);
  assert.equal(repo.git("ls-files", "--deleted"), `src/jobs/it's new.js\n${dead}\n`);
});

test("a named file goes unless it is reached or imported, and a folder is no word on its files", () => {
  const repo = Sandbox.repo({
    ...files,
    "src/jobs/bill.js": `${files["src/jobs/bill.js"]}export function refund() {}\n`,
    "src/jobs/echo.js": 'export * from "./stale-job.js";',
  });
  const run = (...paths) => {
    const { status, erase, refused } = repo.json(["erase", "--fix", ...paths]);
    return [status, erase.length, refused];
  };
  assert.deepEqual(run(".", "src/jobs"), [0, 0, []]);
  assert.deepEqual(run("src/jobs/bill.js", "package.json"), [1, 0, ["src/jobs/bill.js", "package.json"]]);
  assert.deepEqual(run(dead), [1, 0, []]);
  assert.match(repo.deslop(["erase", "--fix", dead, "gone.js"]).stderr, /gone\.js/);
  assert.match(repo.deslop(["erase", "--fix", ".."]).stderr, /is not inside/);
  assert.equal(repo.git("status", "--short"), "");
  assert.deepEqual(run(dead, "src/jobs/echo.js", "src/jobs/bill.js:refund"), [0, 3, []]);
  assert.equal(repo.read("src/jobs/bill.js"), files["src/jobs/bill.js"]);
});

test("a shallow or a partial clone says what it cannot know", () => {
  const origin = repoOf(PROJECTS.javascript);
  origin.git("config", "uploadpack.allowFilter", "true");
  for (const [flag, note] of [
    ["--depth=1", /shallow.*git fetch --unshallow/],
    ["--filter=blob:none", /partial/],
  ]) {
    const clone = new Sandbox();
    clone.git("clone", "-q", flag, `file://${origin.dir}`, ".");
    assert.match(clone.deslop(["erase", "--fix"]).stdout, note);
    assert.equal(clone.git("status", "--short"), "");
  }
});

test("the audit's baseline lists files, and uses none", () => {
  const repo = repoOf({ files: { ...files, [dead]: `${files[dead]}export function retry() {\n  debugger;\n}\n` }, used });
  repo.deslop(["audit", "--save"]);
  assert.ok(repo.read(".deslop/baseline.json").includes(dead));
  const erased = () => repo.json(["erase"]).erase.map(({ path }) => path);
  assert.deepEqual(erased(), [dead]);
  repo.git("add", ".");
  repo.git("commit", "-qm", "Add the baseline");
  repo.write({ ".deslop/baseline.json": "" });
  assert.deepEqual(erased(), [dead]);
});
