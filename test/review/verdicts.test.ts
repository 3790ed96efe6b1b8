import assert from "node:assert/strict";
import { readdirSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { parseVerdicts, VERDICTS_FILE, withVerdicts } from "../../src/core/policy/verdicts";
import { seeded } from "../support/random";
import { Sandbox, text } from "../support/sandbox";
import { keys, needsTerminal, PROMPT, review } from "./terminal";

const BASE = { "README.md": "# Shop\n" };
const CODE = text("one();", "debugger;", "two();");
const linesFound = (sandbox, ...args) => sandbox.json(["--dry-run", ...args]).findings.map(({ path, line }) => `${path}:${line}`);

test("what is kept survives edits elsewhere, and no preset, setting or hook overrules it", needsTerminal, async () => {
  const sandbox = Sandbox.repo(BASE).write({ "a.js": CODE });
  assert.equal((await review(sandbox, "k")).status, 0);
  const { id, ...rest } = JSON.parse(sandbox.read(VERDICTS_FILE));
  assert.match(id, /^[0-9a-f]{12}$/);
  assert.deepEqual(rest, { version: 1, verdict: "keep", rule: "debugger", path: "a.js", text: "debugger;" });

  const moved = "zero();\r\nif (ready) {\r\n  debugger;\r\n  two();\r\n}\r\n";
  sandbox.stage({ "a.js": moved, ".deslop.json": '{ "preset": "strict", "rules": { "debugger": "fix" } }' }).git("add", ".deslop");
  for (const command of [[], ["pre-commit"], ["check", "--staged"], ["--path", "."]])
    assert.deepEqual(sandbox.json(command).findings, [], command.join(" "));
  assert.equal(sandbox.read("a.js"), moved);
  assert.deepEqual(linesFound(sandbox.write({ "b.js": CODE })), ["b.js:2"]);
});

test("the verdicts file is not itself a source of findings", needsTerminal, async () => {
  const sandbox = Sandbox.repo(BASE).write({
    "a.js": text("// TODO as requested by the owner", 'export const host = "https://example.com";', "debugger;"),
  });
  const count = linesFound(sandbox, "--preset", "strict").length;
  await review(sandbox, "k".repeat(count), ["--preset", "strict"]);
  assert.deepEqual(linesFound(sandbox, "--preset", "strict"), []);
});

test("a kept line stays kept when its twin above is removed", needsTerminal, async () => {
  const sandbox = Sandbox.repo(BASE).write({ "a.js": text("one();", "debugger;", "debugger;", "two();", "debugger;") });
  await review(sandbox, "ykn");
  assert.equal(sandbox.read("a.js"), text("one();", "debugger;", "two();", "debugger;"));
  assert.deepEqual(linesFound(sandbox), ["a.js:4"]);
});

test("two branches' verdicts merge, where without the attribute they conflict", needsTerminal, async () => {
  const sandbox = Sandbox.repo({ "a.js": CODE, "b.js": CODE });
  for (const [branch, file] of [
    ["one", "a.js"],
    ["two", "b.js"],
  ]) {
    sandbox.git("checkout", "-q", "-b", branch, "main");
    await review(sandbox, "k", [file]);
    sandbox.git("add", ".deslop");
    sandbox.commit({}, `Keep a line of ${file}`);
  }
  sandbox.write({ ".git/info/attributes": "* merge=text\n" });
  assert.match(sandbox.run(["git", "merge", "one"]).output, /CONFLICT.*verdicts\.jsonl/);
  sandbox.write({ ".git/info/attributes": null }).git("merge", "--abort");
  sandbox.git("merge", "--no-edit", "one");
  assert.equal(parseVerdicts(sandbox.read(VERDICTS_FILE)).length, 2);
  assert.deepEqual(linesFound(sandbox, "."), []);
});

test("a file that cannot be read is an error, and is never overwritten", needsTerminal, async () => {
  for (const [content, error] of [
    ["<<<<<<< HEAD\n", /verdicts\.jsonl:1 is not a verdict/],
    ['\n{"version":2}\n', /verdicts\.jsonl:2 was written by a newer/],
  ]) {
    const sandbox = Sandbox.repo(BASE).write({ "a.js": CODE, [VERDICTS_FILE]: content });
    for (const { status, output } of [await review(sandbox, ""), sandbox.deslop()]) {
      assert.equal(status, 2);
      assert.match(output, error);
    }
    assert.deepEqual([sandbox.read(VERDICTS_FILE), sandbox.read("a.js")], [content, CODE]);
  }
});

test("a file that breaks during a review is left alone too, and the accepted edits are still made", needsTerminal, async () => {
  const sandbox = Sandbox.repo(BASE).write({ "a.js": CODE, "b.js": CODE });
  const { status } = await review(sandbox, [
    ...keys("y"),
    { expect: PROMPT, run: `mkdir .deslop; echo broken > ${VERDICTS_FILE}`, send: "k" },
  ]);
  assert.equal(status, 2);
  assert.deepEqual([sandbox.read(VERDICTS_FILE), sandbox.read("a.js")], ["broken\n", text("one();", "two();")]);
});

test("nothing is written through a link, and other attributes stay", needsTerminal, async () => {
  const elsewhere = new Sandbox();
  const linked = Sandbox.repo(BASE).write({ "a.js": CODE });
  symlinkSync(elsewhere.dir, linked.path(".deslop"));
  assert.match((await review(linked, "k")).output, /\.deslop is a symbolic link/);
  assert.deepEqual(readdirSync(elsewhere.dir), []);

  const sandbox = Sandbox.repo(BASE).write({ "a.js": CODE, "b.js": CODE, ".deslop/.gitattributes": "* text" });
  await review(sandbox, "kk");
  assert.equal(sandbox.read(".deslop/.gitattributes"), "* text\nverdicts.jsonl merge=union\n");
});

test("the file is the same in whatever order its verdicts came, and after a merge doubled them", () => {
  const random = seeded(5);
  for (let round = 0; round < 50; round++) {
    const verdicts = random
      .times(6, () => random.below(9))
      .map((id) => ({ id: `id${id}`, rule: "debugger", path: `a\n${id}.js`, text: '"\u2028' }));
    const oneByOne = verdicts.toReversed().reduce((file, verdict) => withVerdicts(file, [verdict]), "");
    assert.equal(withVerdicts("", verdicts), oneByOne);
    assert.equal(withVerdicts(`\uFEFF${oneByOne}${oneByOne.replaceAll("\n", "\r\n")}`, []), oneByOne);
    assert.deepEqual(new Set(parseVerdicts(oneByOne).map(({ id }) => id)), new Set(verdicts.map(({ id }) => id)));
  }
});
