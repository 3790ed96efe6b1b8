import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PROJECT, Sandbox, text } from "../support/sandbox";

const PAUSE = text("export function pause() {", "  debugger;", "  return true;", "}");
const STUB = text("export function refund() {", '  throw new Error("not implemented");', "}");
const json = JSON.stringify;
const summary = ({ findings }) => findings.map(({ path, rule, action }) => `${path} ${rule} ${action}`);

function refuses(repo, pattern, args = ["check", "--staged"]) {
  const { status, stderr } = repo.deslop(args);
  assert.deepEqual([status, pattern.test(stderr)], [2, true], stderr);
}

const CONFIGS = {
  "config/base.json": json({ rules: { debugger: "block", "dead-file": "off" }, ignore: ["old/**"] }),
  "config/team.json": json({ extends: "./base.json", overrides: [{ files: ["lab/**"], preset: "gentle" }] }),
  ".deslop.json": json({ extends: "./config/team.json", ignore: ["!old/live/**"] }),
  "old/.deslop.json": "{}",
  "packages/a/.deslop.json": json({ rules: { debugger: "off" }, patterns: [{ name: "no-true", match: "return true", in: ["code"] }] }),
  "packages/b/package.json": json({ deslop: { overrides: [{ files: ["src/**"], rules: { debugger: "warn" } }] } }),
};
const WORK = {
  ...Object.fromEntries(["old", "old/live", "packages/a", "packages/b", "packages/b/src"].map((at) => [`${at}/p.js`, PAUSE])),
  "lab/todo.js": text("// TODO", "run();"),
  "src/todo.js": text("// TODO", "run();"),
};
const EXPECTED = [
  "lab/todo.js untracked-todo warn",
  "old/live/p.js debugger block",
  "packages/a/p.js no-true warn",
  "packages/b/p.js debugger block",
  "packages/b/src/p.js debugger warn",
  "src/todo.js untracked-todo fix",
];

test("every way in honours extends, a preset for some files and a package's own config", async () => {
  const { checkChange, checkText } = await import(join(PROJECT, "dist/library.js"));
  const repo = Sandbox.repo(CONFIGS).stage(WORK);
  for (const args of [["check", "--staged"], ["check"], ["pre-commit", "--dry-run"], ["--dry-run"]])
    assert.deepEqual(summary(repo.json(args)), EXPECTED, args.join(" "));
  assert.deepEqual(summary(await checkChange({ cwd: repo.dir })), EXPECTED);
  assert.deepEqual(summary(await checkText(PAUSE, { cwd: repo.dir, path: "packages/a/p.js" })), [EXPECTED[2]]);

  repo.commit({}).git("clone", "-q", "--bare", ".", ".git/bare");
  for (const cwd of ["packages", ".git/bare"]) assert.deepEqual(summary(repo.json(["check", "--range", "HEAD^!"], { cwd })), EXPECTED, cwd);
  const replayed = repo.json(["replay", "--rule", "no-true"], { cwd: ".git/bare" });
  assert.deepEqual(replayed.findings, { fix: 0, block: 0, warn: 1 });
  assert.match(repo.deslop(["replay"]).stdout, /no-true/);
});

test("explain shows each setting of a file, and where it comes from", () => {
  const repo = Sandbox.repo(CONFIGS);
  const explained = (path, options) => repo.deslop(["explain", path], options).stdout.replace(/ +/g, " ");
  assert.match(
    explained("lab/new.js"),
    /preset gentle config\/team\.json, overrides\[0\]\n maxLines 750 default\n maxFolderFiles 50 default\n debugger block config\/base\.json\n/,
  );
  assert.match(
    explained("a", { cwd: "packages" }),
    /debugger off packages\/a\/\.deslop\.json\n.*\n no-true warn packages\/a\/\.deslop\.json/,
  );
  assert.match(explained("old/p.js"), /ignore true config\/base\.json/);
  assert.match(explained("no-true"), /^## no-true/);
  refuses(repo, /Unknown rule "debuger"/, ["explain", "debuger"]);
});

test("strict for some files leaves the others their excuses", () => {
  const lib = text("pub fn port(text: &str) -> u16 {", "    text.parse().unwrap()", "}");
  const config = json({ overrides: [{ files: ["examples/core/**"], preset: "strict" }] });
  const repo = Sandbox.repo({ ".deslop.json": config }).stage({ "examples/core/a.rs": lib, "examples/b.rs": lib });
  assert.deepEqual(summary(repo.json(["check", "--staged"])), ["examples/core/a.rs unwrap block"]);
});

test("a config extends an installed package's file, also a linked one's", () => {
  const linked = new Sandbox().write({
    "package.json": json({ name: "linked" }),
    "deslop.json": json({ extends: "./more.json" }),
    "more.json": json({ rules: { debugger: "warn" } }),
  });
  const repo = Sandbox.repo().stage({ "p.js": PAUSE, "s.js": STUB });
  repo.write({
    ".deslop.json": json({ extends: ["@acme/rules/deslop.json", "linked/deslop.json"] }),
    "node_modules/@acme/rules/deslop.json": json({ rules: { debugger: "off", "stub-function": "block" } }),
  });
  symlinkSync(linked.dir, repo.path("node_modules/linked"));
  assert.deepEqual(summary(repo.json(["check", "--staged"])), ["p.js debugger warn", "s.js stub-function block"]);
});

test("a config cannot run code or read outside the project, and its errors name the file and the cause", () => {
  const outside = new Sandbox().write({ "secret.json": json({ token: "hunter2" }) });
  const repo = Sandbox.repo().stage({ "pkg/p.js": PAUSE });
  repo.write({
    "a.json": json({ extends: "./b.json" }),
    "b.json": json({ extends: "./a.json" }),
    "bad.json": json({ patterns: [{ name: "x", match: "(" }] }),
    "node_modules/code/index.js": 'require("fs").writeFileSync("ran", "")',
  });
  symlinkSync(outside.path("secret.json"), repo.path("link.json"));
  symlinkSync(outside.dir, repo.path("node_modules/fake"));
  const escape = `../${outside.dir.split("/").at(-1)}/secret.json`;
  for (const [base, pattern] of [
    ["./a.json", /b\.json: "extends" makes a loop: \.deslop\.json → a\.json → b\.json → a\.json/],
    ["./gone.json", /\.deslop\.json: Cannot extend "\.\/gone\.json": there is no such file/],
    ["gone/deslop.json", /no installed package has it/],
    ["./bad.json", /bad\.json: The pattern "x" is not usable/],
    ["code", /never run/],
    ...[escape, outside.path("secret.json"), "./link.json", "fake/secret.json", `code/../../${escape}`].map((name) => [
      name,
      /outside the project/,
    ]),
  ])
    refuses(repo.write({ ".deslop.json": json({ extends: base }) }), pattern);
  assert.throws(() => repo.read("ran"));

  repo.write({ ".deslop.json": "{}" });
  symlinkSync(outside.path("secret.json"), repo.path("pkg/.deslop.json"));
  refuses(repo, /pkg\/\.deslop\.json leads out of the project/);
  repo.write({ "pkg/.deslop.json": null }).write({ "pkg/.deslop.json": json({ rules: { debuger: "off" } }) });
  refuses(repo, /pkg\/\.deslop\.json: Unknown rule "debuger"/);
  assert.equal(repo.write({ ".deslop.json": json({ ignore: ["pkg/**"] }) }).deslop(["check", "--staged"]).status, 0);
});

test("a key that only the root can set is not ignored in silence", () => {
  const repo = Sandbox.repo({ "pkg/.deslop.json": json({ lang: "zh" }) }).stage({ "pkg/a.js": "run();\n" });
  assert.deepEqual(repo.json(["check", "--staged"]).notes, ['pkg/.deslop.json: "lang" counts only in the config at the root.']);
});

test("more warnings than allowed fail a check, a hook and a range", () => {
  const repo = Sandbox.repo({ ".deslop.json": json({ maxWarnings: 1 }) }).commit({ "a.js": STUB });
  repo.stage({ "b.js": STUB });
  assert.equal(repo.deslop(["pre-commit"]).status, 0);
  const { status, stdout } = repo.deslop(["pre-commit", "--max-warnings", "0"]);
  assert.deepEqual([status, /1 warning, and the most allowed is 0/.test(stdout)], [1, true]);
  const range = repo.commit({}).json(["check", "--range", "HEAD~2..HEAD"]);
  assert.deepEqual([range.status, range.notes.length], [1, 1]);
  assert.equal(repo.deslop(["check", "--range", "HEAD~2..HEAD", "--max-warnings=2"]).status, 0);
  assert.equal(repo.json(["replay", "--max-warnings=0"]).commits.blocked, 2);
  refuses(repo, /whole number/, ["check", "--max-warnings", "few"]);
});
