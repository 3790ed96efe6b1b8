import assert from "node:assert/strict";
import { test } from "node:test";
import { assertBytes, assertStatus, commit, copyOf, hooked } from "../support/hooked";
import { Sandbox, text } from "../support/sandbox";

const code = (name, ...more) => text(`export function ${name}(order) {`, ...more, "  return save(order);", "}");
const narrated = (name) => code(name, "  // Save the order");
const WATERMARK = "🤖 Generated with [Claude Code](https://claude.com/claude-code)";
const shell = (repo, command, options?) => repo.run(["sh", "-c", command], options);
const fixedIn = (repo, args = []) => [
  ...new Set(repo.json(["tidy", ...args]).findings.flatMap(({ fixed, path }) => (fixed ? [path] : []))),
];

let template;
/** main has one narrated file, and the branch `feature` another. */
function branched() {
  if (!template) {
    template = Sandbox.repo({
      ".deslop.json": '{ "rules": { "dead-file": "off", "speculative-abstraction": "off" } }',
      "src/old.js": narrated("old"),
      "src/open.js": code("open"),
    });
    template.git("checkout", "-q", "-b", "feature");
    template.commit({ "src/new.js": narrated("fresh") });
  }
  return copyOf(template);
}

test("tidy cleans the branch's commits and uncommitted work, says what it proved, and one undo takes it back", () => {
  const repo = branched().write({ "src/open.js": code("open", "  debugger;"), "src/loose.js": narrated("loose") });
  const { stdout, status } = repo.deslop(["tidy"]);
  assert.match(stdout, /changes since main\n[^]*Removed: 2 leftovers\n[^]*2 lines saved in 2 files\./);
  assert.match(stdout, /In 1 file only comments or prose changed: the code's tokens are the same[^]*In 1 file code changed too/);
  assert.match(stdout, /Untracked files were not edited.*deslop tidy --fix\n/);
  assert.equal(status, 1);
  assertBytes(repo, "src/new.js", { head: narrated("fresh"), index: narrated("fresh"), disk: code("fresh") });
  assertBytes(repo, "src/old.js", narrated("old"));
  assert.equal(repo.read("src/loose.js"), narrated("loose"));
  repo.deslop(["undo"]);
  assert.deepEqual([repo.read("src/new.js"), repo.read("src/open.js")], [narrated("fresh"), code("open", "  debugger;")]);
});

test("--dry-run gives a patch, --commit commits, and then there is nothing left", () => {
  const [dry, repo] = [branched(), branched()];
  assert.equal(shell(dry, "deslop tidy --dry-run | git apply").status, 0);
  assert.equal(dry.read("src/new.js"), code("fresh"));
  assert.equal(repo.deslop(["tidy", "--commit"]).status, 0);
  assertBytes(repo, "src/new.js", code("fresh"));
  assertStatus(repo);
  assert.match(repo.deslop(["tidy"]).stdout, /Nothing to clean in changes since main/);
});

test("paths narrow the branch's lines, and never widen them to old ones", () => {
  const repo = branched().commit({ "lib/other.js": narrated("other"), "src2/a.js": narrated("a") });
  assert.deepEqual(fixedIn(repo, ["src"]), ["src/new.js"]);
  assert.match(repo.deslop(["tidy", "nowhere"]).stderr, /nowhere/);
  assert.match(repo.deslop(["tidy", ".."]).stderr, /is not inside/);
});

test("on the default branch only uncommitted work is cleaned, whatever the remote calls it", () => {
  const origin = branched();
  origin.git("branch", "-q", "-m", "feature", "stable");
  const clone = new Sandbox();
  clone.git("clone", "-q", origin.dir, ".");
  clone.commit({ "src/mine.js": narrated("mine") }).write({ "src/open.js": narrated("open") });
  assert.deepEqual(fixedIn(clone), ["src/open.js"]);
  clone.git("checkout", "-q", "-b", "next");
  assert.deepEqual(fixedIn(clone.commit({ "src/next.js": narrated("next") })), ["src/next.js"]);
});

test("what the branch has merged from main is not its own, and with no default branch tidy says so", () => {
  const repo = branched();
  repo.git("checkout", "-q", "main");
  repo.commit({ "src/theirs.js": narrated("theirs") }).git("checkout", "-q", "feature");
  repo.git("merge", "-q", "--no-edit", "main");
  assert.deepEqual(fixedIn(copyOf(repo)), ["src/new.js"]);
  repo.git("branch", "-q", "-D", "main");
  const { findings, notes } = repo.json(["tidy"]);
  assert.deepEqual(findings, []);
  assert.match(notes[0], /No default branch.*--base/);
});

test("the report fits a screen, however much was removed or blocks", () => {
  const files = Array.from({ length: 40 }, (_, at) => [`src/f${at}.js`, `${narrated(`f${at}`)}// ... rest of the file unchanged\n`]);
  const { stdout } = branched().commit(Object.fromEntries(files)).deslop(["tidy"]);
  assert.match(stdout, /Removed: 41 leftovers[^]*Stops the commit: 40 findings/);
  assert.ok(stdout.split("\n").length <= 41, stdout);
});

test("tidy rewrites no commit, and the rebase that it prints cleans the messages and nothing else", () => {
  const repo = branched()
    .commit({ "a.txt": "a\n" }, `Add a\n\n#12 asked for it, café.\n\n${WATERMARK}`)
    .commit({}, `Mark it\n\n${WATERMARK}`);
  repo.commit({ "b.txt": "b\n" }, "fixup! Add a").git("config", "rebase.autoSquash", "true");
  const state = () => [repo.git("log", "--format=%T %an %at %s"), repo.git("diff", "HEAD")];
  const head = repo.git("rev-parse", "HEAD");
  const { stdout, status } = repo.deslop(["tidy"], { cwd: "src" });
  assert.deepEqual([status, repo.git("rev-parse", "HEAD")], [0, head]);
  const before = state();
  const rebase = shell(repo, /git rebase .*/.exec(stdout)[0], { cwd: "src" });
  assert.equal(rebase.status, 0, rebase.output);
  assert.deepEqual(state(), before);
  assert.equal(repo.git("log", "-3", "--format=%B"), "fixup! Add a\n\nMark it\n\nAdd a\n\n#12 asked for it, café.\n\n");
  assert.doesNotMatch(repo.deslop(["tidy"]).stdout, /rebase/);
});

test("no rebase is offered that would make a merge again", () => {
  const repo = branched().commit({ "a.txt": "a\n" }, `Add a\n\n${WATERMARK}`);
  repo.git("checkout", "-q", "main");
  repo.commit({ "b.txt": "b\n" }).git("checkout", "-q", "feature");
  repo.git("merge", "-q", "--no-edit", "main");
  const { stdout } = repo.deslop(["tidy"]);
  assert.match(stdout, /watermark[^]*No rebase is offered/);
  assert.doesNotMatch(stdout, /git rebase/);
});

test("the hook names the command that removes what it warns of, and that command works once the commit has landed", () => {
  const repo = hooked({ "src/open.js": code("open") }).stage({
    "src/open.js": code("open", '  console.log("saving the order", order.id);'),
  });
  shell(repo, /deslop tidy .*/.exec(commit(repo).output)[0]);
  assert.equal(repo.read("src/open.js"), code("open"));
});
