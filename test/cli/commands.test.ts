import assert from "node:assert/strict";
import { test } from "node:test";
import { RULES } from "../../src/core/rules";
import { Sandbox, text } from "../support/sandbox";

const SLOPPY = {
  "src/cart.ts": text(
    "export function total(prices: number[]) {",
    "  console.log(prices);",
    "  // const a = 1;",
    "  // const b = 2;",
    "  // use(a, b);",
    "  return prices.length;",
    "}",
  ),
  "src/pay.ts": text("export function refund() {", '  throw new Error("not implemented");', "}"),
};
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

test("a clean change prints nothing, and -v says what was read", () => {
  const repo = Sandbox.repo().stage({ "a.py": text("a = 1", "b = 2") });
  assert.equal(repo.deslop(["pre-commit"]).output, "");
  assert.match(repo.deslop(["pre-commit", "-v"]).stdout, /Read 2 added lines in 1 file/);
});

test("colour needs a terminal or FORCE_COLOR, and NO_COLOR wins", () => {
  const repo = Sandbox.repo().stage(SLOPPY);
  const isColoured = (env) => repo.deslop(["check", "--staged"], { env }).stdout.includes("\x1b[");
  assert.deepEqual([{ NO_COLOR: "" }, { NO_COLOR: "", FORCE_COLOR: "1" }, { FORCE_COLOR: "1" }].map(isColoured), [false, true, false]);
});

test("paths in the report open from the user's folder, and those in JSON start at the root", () => {
  const repo = Sandbox.repo().stage(SLOPPY);
  assert.match(repo.deslop(["check", "--staged"], { cwd: "src" }).stdout, / at cart\.ts:2\n/);
  assert.equal(repo.json(["check", "--staged"], { cwd: "src" }).findings[0].path, "src/cart.ts");
});

test("a name that is near no known one is answered with all of them", () => {
  const repo = Sandbox.repo();
  assert.match(repo.deslop(["help"]).stderr, /The choices are .*\btidy, /);
  assert.match(repo.deslop(["-V"]).stderr, /The choices are .*--version/);
});

test("--phase, --rule and --skip-low narrow the rules", () => {
  const repo = Sandbox.repo().stage(SLOPPY);
  const narrowed = (...flags) => rulesOf(repo.json(["check", "--staged", ...flags]));
  assert.deepEqual(narrowed("--phase", "2"), ["commented-code"]);
  assert.deepEqual(narrowed("--rule", "stub-function", "--rule", "debug-print"), ["debug-print", "stub-function"]);
  assert.match(repo.deslop(["check", "--rule", "debug-prnt"]).stderr, /Unknown rule "debug-prnt"\. Did you mean "debug-print"/);
  assert.deepEqual(narrowed("--skip-low"), ["debug-print", "commented-code"]);
});

test("check reads each of its sources, exits 1 on an unapplied fix, and edits nothing", () => {
  const repo = Sandbox.repo({ "old.js": text("run();", "debugger;") });
  repo
    .commit({ "b.py": text("a = 1", "breakpoint()") }, "Add b\n\n🤖 Generated with Claude Code")
    .stage({ "c.js": text("run();", "debugger;") });
  const paths = (args, options?) => {
    const report = repo.json(["check", "--phase", "1", ...args], options);
    assert.equal(report.status, 1);
    return report.findings.map(({ path }) => path);
  };
  assert.deepEqual(paths(["--staged"]), ["c.js"]);
  assert.deepEqual(paths(["--base", "HEAD~1"]), ["b.py"]);
  assert.deepEqual(paths(["--range", "HEAD^!"]), ["COMMIT_EDITMSG", "b.py"]);
  assert.deepEqual(paths(["--range", "HEAD~1^!"]), ["old.js"]);
  assert.deepEqual(paths(["old.js"]), ["old.js"]);
  assert.deepEqual(paths([]), ["b.py", "c.js", "old.js"]);
  assert.deepEqual(paths(["--stdin", "pr.md"], { input: "Capped, but say so if that is wrong.\n" }), ["pr.md"]);
  assert.equal(repo.git("status", "--porcelain"), "A  c.js\n");
});

test("the same input gives the same JSON, and an id survives edits elsewhere", () => {
  const repo = Sandbox.repo().stage(SLOPPY);
  const run = () => repo.deslop(["check", "--staged", "--format", "json"]).stdout;
  const first = run();
  assert.equal(run(), first);
  repo.stage({ "src/cart.ts": `export const top = 1;\n${SLOPPY["src/cart.ts"]}` });
  const [before, after] = [first, run()].map((json) => JSON.parse(json).findings[0]);
  assert.deepEqual([after.id, after.line], [before.id, before.line + 1]);
});

test("a file that does not parse is reported with the line of its error", () => {
  const repo = Sandbox.repo().stage({ "a.py": text("print('DEBUG', rows)", "a = 1", "def broken(:") });
  const [finding] = repo.json(["pre-commit"]).findings;
  assert.deepEqual([finding.action, finding.fixed], ["block", false]);
  assert.match(finding.message, /cannot parse this file at line 3/);
});

test("the config may be in package.json or named, and --preset beats it", () => {
  const repo = Sandbox.repo()
    .stage({ ...SLOPPY, "package.json": '{ "deslop": { "preset": "gentle" } }' })
    .write({ "other.json": '{ "rules": { "debug-print": "block" } }' });
  const action = (...flags) => repo.json(["check", "--staged", ...flags]).findings[0].action;
  assert.deepEqual([action(), action("--preset", "strict"), action("--config", "other.json")], ["warn", "fix", "block"]);
});

test("bad input is exit 2, names its cause and edits nothing", () => {
  const repo = Sandbox.repo().stage(SLOPPY);
  const refuses = (sandbox, args, cause) => {
    const { status, stderr, stdout } = sandbox.deslop(args);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, cause);
    assert.equal(stderr.trim().split("\n").length, 1);
  };
  refuses(repo, ["--dry-rum"], /--dry-rum.*"--dry-run"/);
  refuses(repo, ["chek"], /"check"/);
  refuses(repo, ["--phase", "4"], /1, 2, 3/);
  refuses(repo, ["--path", "nowhere"], /nowhere: no such file/);
  refuses(repo, ["check", "--base", "nowhere"], /Unknown revision "nowhere"/);
  refuses(repo, ["check", "--staged", "--base", "HEAD"], /cannot be used together/);
  refuses(repo, ["explain", "debug-prnt"], /"debug-print"/);
  for (const command of [[], ["tidy"], ["check"], ["audit"], ["erase", "--fix"]])
    refuses(repo, [...command, ""], /empty string is no path/);
  refuses(new Sandbox(), ["pre-commit"], /No git repository/);
  refuses(new Sandbox(), ["explain", "/"], /"\/" is not inside /);
  const configs = [
    ['{\n"preset" "strict" }', /\.deslop\.json:2/],
    ['{ "presets": "strict" }', /"presets".*"preset"/],
    ['{ "rules": { "debug-prints": "off" } }', /"debug-prints".*"debug-print"/],
    ['{ "patterns": [{ "name": "mine", "match": "(" }] }', /pattern "mine"/],
    ['{ "version": 2 }', /"version"/],
  ];
  for (const [config, cause] of configs) refuses(repo.write({ ".deslop.json": config }), ["pre-commit"], cause);
  assert.equal(repo.read("src/cart.ts"), SLOPPY["src/cart.ts"]);
});

/** The arguments of the command that a report advises after these words. */
const advised = ({ stdout }, words) => new RegExp(`${words}: .*deslop(?:\\.cjs)? (.*)`).exec(stdout)[1].split(" ");

test("the fix that check advises in a folder reaches all that it read", () => {
  const repo = Sandbox.repo({ ...SLOPPY, "run.js": text("run();", "debugger;") });
  repo.deslop(advised(repo.deslop(["check"], { cwd: "src" }), "To apply the fixes"), { cwd: "src" });
  assert.equal(repo.read("run.js"), text("run();"));
});

test("the review that is advised after --commit reads the same commits", () => {
  for (const command of [[], ["--base", "HEAD~1"], ["tidy", "--base", "HEAD~1"]]) {
    const repo = Sandbox.repo({ "a.js": text("run();") }).commit(SLOPPY);
    const [, ...source] = advised(repo.deslop([...command, "--commit"]), "To go through the warnings");
    assert.ok(rulesOf(repo.json(["--dry-run", ...source])).includes("stub-function"), command.join(" "));
  }
});

test("flags may stand before the command", () => {
  const repo = Sandbox.repo().stage(SLOPPY);
  assert.equal(
    repo.deslop(["--preset", "gentle", "-v", "check", "--staged"]).output,
    repo.deslop(["check", "--staged", "--preset", "gentle", "-v"]).output,
  );
});

test("files named outside a repository are not called dead, since their users are unknown", () => {
  const folder = new Sandbox().write({ "a.ts": text("export const a = 1;"), "b.ts": text("export const b = 2;") });
  assert.deepEqual(rulesOf(folder.json(["check", "a.ts", "b.ts"])), []);
  assert.deepEqual(rulesOf(folder.json(["check", "."])), ["dead-file", "dead-file"]);
});

test("rules and explain work outside a repository", () => {
  const folder = new Sandbox();
  assert.deepEqual(
    folder.json(["rules"]).rules.map(({ name }) => name),
    RULES.map(({ name }) => name),
  );
  assert.match(folder.deslop(["explain", "debugger"]).stdout, /import pdb; pdb\.set_trace\(\)/);
});
