import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { test } from "node:test";
import { Sandbox, text } from "../support/sandbox";
import { inTerminal, keys, needsTerminal, PROMPT, review } from "./terminal";
import { editorArguments } from "../../src/features/review/editor";

const BASE = { "README.md": "# Shop\n" };
const THREE = text("one();", "debugger;", "two();", "debugger; ", "three();", "debugger", "four();");
const work = (files = { "a.js": THREE }) => Sandbox.repo(BASE).write(files);
/** An editor that logs its arguments and then runs a script, in which $2 is the file. */
const editor = (sandbox, script) => {
  sandbox.write({ ".git/editor": `#!/bin/sh\necho "$@" >> .git/editor.log\n${script}\n` });
  chmodSync(sandbox.path(".git/editor"), 0o755);
  sandbox.git("config", "core.editor", sandbox.path(".git/editor"));
  return { env: { GIT_EDITOR: undefined } };
};

test("without a terminal it says so, exits 2 and edits nothing", () => {
  const sandbox = work();
  const { status, stderr } = sandbox.deslop(["review"], { input: "yyy" });
  assert.equal(status, 2);
  assert.match(stderr, /needs a terminal/);
  assert.equal(sandbox.read("a.js"), THREE);
});

test("it shows each finding in context, makes only the accepted edits, and one undo puts them back", needsTerminal, async () => {
  const sandbox = work({ "a.js": THREE, "b.js": text("debugger;", "five();") });
  const { output, status } = await review(sandbox, "?ynyy");
  assert.match(output, /a\.js:2 .*\[debugger\]\n {2}1 {3}one\(\);\n {2}2 - debugger;\n {2}3 {3}two\(\);/);
  assert.match(output, /\(1\/4\) Apply this edit \[y,k,n,a,d,r,s,e,q,\?\]\? \?\ny - apply/);
  assert.match(output, /Applied 3 edits, kept 0, left 1\./);
  assert.equal(status, 1);
  assert.equal(sandbox.read("a.js"), text("one();", "two();", "debugger; ", "three();", "four();"));
  assert.equal(sandbox.read("b.js"), text("five();"));
  assert.equal(sandbox.deslop(["undo"]).status, 0);
  assert.deepEqual([sandbox.read("a.js"), sandbox.read("b.js")], [THREE, text("debugger;", "five();")]);
});

test("a staged line leaves the index too, and unstaged work stays unstaged", needsTerminal, async () => {
  const sandbox = Sandbox.repo(BASE)
    .stage({ "a.js": text("one();", "debugger;") })
    .write({ "a.js": text("one();", "debugger;", "later();") });
  assert.equal((await review(sandbox, "y")).status, 0);
  assert.equal(sandbox.git("show", ":a.js"), text("one();"));
  assert.equal(sandbox.read("a.js"), text("one();", "later();"));
});

for (const [name, ending, status] of [
  ["q", { send: "q" }, 1],
  ["Ctrl-D", { send: "\x04" }, 1],
  ["Ctrl-C", { send: "\x03" }, 130],
  ["SIGTERM", { signal: "SIGTERM" }, 143],
  ["a closed terminal", { hangUp: true }, undefined],
]) {
  test(`${name} ends it, and loses no answer`, needsTerminal, async () => {
    const sandbox = work();
    const result = await review(sandbox, [...keys("yk"), { expect: PROMPT, ...ending }]);
    if (status) assert.equal(result.status, status);
    assert.equal(sandbox.read("a.js"), THREE.replace("debugger;\n", ""));
    assert.deepEqual(
      sandbox.json(["--dry-run"]).findings.map(({ line }) => line),
      [5],
    );
  });
}

test("keys typed ahead of Ctrl-C count, and arrows, Alt-y and Enter are no answers", needsTerminal, async () => {
  const sandbox = work();
  const { status } = await review(sandbox, [{ expect: PROMPT, send: "\x1b[A\x1by\rn\ry\x03y" }]);
  assert.equal(status, 130);
  assert.equal(sandbox.read("a.js"), THREE.replace("debugger; \n", ""));
});

test("of two edits that are unsafe together, the second is not offered", needsTerminal, async () => {
  const sandbox = work({ "a.py": text("def total():", "    breakpoint()", "    breakpoint()") });
  const { output } = await review(sandbox, "yyn", ["--phase", "1"]);
  assert.match(output, /not safe together with one that you accepted\.\n\(2\/2\) Keep, skip or edit \[k,n,d,s,e,q,\?\]/);
  assert.equal(sandbox.read("a.py"), text("def total():", "    breakpoint()"));
});

test(
  "git's editor opens at the line as it now is; the review goes on from what it saved; undo spares its work",
  needsTerminal,
  async () => {
    const sandbox = work({ "a.js": THREE + text("debugger ;", "five();") });
    const options = editor(sandbox, `{ echo 'mine();'; grep -v '^debugger$' "$2"; } > .git/new; cat .git/new > "$2"`);
    const { output } = await review(sandbox, "yney", [], options);
    assert.equal(sandbox.read(".git/editor.log"), `+5 ${sandbox.path("a.js")}\n`);
    assert.match(output, /Applied 2 edits, kept 0, left 1\./);
    assert.equal(sandbox.read("a.js"), text("mine();", "one();", "two();", "debugger; ", "three();", "four();", "five();"));
    assert.equal(sandbox.deslop(["undo", "--list"]).stdout.trim().split("\n").length, 1);
    assert.equal(sandbox.deslop(["undo"]).status, 0);
    assert.equal(
      sandbox.read("a.js"),
      text("mine();", "one();", "debugger;", "two();", "debugger; ", "three();", "four();", "debugger ;", "five();"),
    );
  },
);

test("the editor has the terminal, with its lines and its Ctrl-C, and one that fails is reported", needsTerminal, async () => {
  const sandbox = work({ "it's $(here).js": text("one();", "debugger;") });
  const options = editor(sandbox, `echo Type; read -r line; echo "$line" >> "$2"; echo Waiting; read -r line`);
  const steps = [...keys("e"), { expect: "Type", send: "quit();\n" }, { expect: "Waiting", send: "\x03" }, ...keys("y")];
  const { output, status } = await review(sandbox, steps, [], options);
  assert.match(output, /The editor .* failed/);
  assert.equal(status, 0);
  assert.equal(sandbox.read("it's $(here).js"), text("one();", "quit();"));
});

test("a file that is saved from elsewhere gets the accepted edits that still fit it", needsTerminal, async () => {
  const sandbox = work();
  const run = String.raw`printf 'mine();\none();\ndebugger;\ntwo();\nif (x) debugger;\nthree();\ndebugger\nfour();\n' > a.js`;
  const { output } = await review(sandbox, [...keys("yy"), { expect: PROMPT, run, send: "n" }]);
  assert.match(output, /The edit at a\.js:4 was not made/);
  assert.equal(sandbox.read("a.js"), text("mine();", "one();", "two();", "if (x) debugger;", "three();", "debugger", "four();"));
});

test("a path outside any repository is reviewed in Chinese, with its bytes kept and its controls inert", needsTerminal, async () => {
  const bytes = (middle) => Buffer.from(`// caf\xe9 \x1b[2J\r\n${middle}one();\r\n`, "latin1");
  const sandbox = new Sandbox().write({ "a.js": bytes("debugger;\r\n") });
  const { output } = await review(sandbox, "y", ["a.js", "--lang", "zh"]);
  assert.match(output, /caf\ufffd \\x1b\[2J\n[^]*应用此修改/);
  assert.equal(sandbox.read("a.js", "latin1"), bytes("").toString("latin1"));
});

test("with nothing to review it says so", needsTerminal, async () => {
  const { output, status } = await review(Sandbox.repo(BASE), "");
  assert.deepEqual([output, status], ["Nothing to review in uncommitted changes.\n", 0]);
});

for (const [name, base] of [
  ["a commit", BASE],
  ["the first commit", undefined],
]) {
  test(`the command that the hook prints after ${name} with warnings reviews them`, needsTerminal, async () => {
    const sandbox = Sandbox.repo(base)
      .stage({ "src/a.test.js": text("one();", "debugger;") })
      .write({ ".git/hooks/pre-commit": "#!/bin/sh\nexec deslop pre-commit\n" });
    chmodSync(sandbox.path(".git/hooks/pre-commit"), 0o755);
    const commit = sandbox.run(["git", "commit", "-m", "Add a test"]);
    assert.equal(commit.status, 0, commit.output);
    const [command] = /deslop review.*/.exec(commit.output);
    const { status, output } = await inTerminal(sandbox, ["sh", "-c", command], keys("y"), { cwd: "src" });
    assert.equal(status, 0);
    assert.equal(sandbox.read("src/a.test.js"), text("one();"));
    assert.equal(sandbox.git("status", "--porcelain"), " M src/a.test.js\n");

    sandbox.stage({ "later.txt": "later\n" });
    assert.equal(sandbox.run(["sh", "-c", /into the last commit: (.*)/.exec(output)[1]], { cwd: "src" }).status, 0);
    assert.equal(sandbox.git("show", "HEAD:src/a.test.js"), text("one();"));
    assert.deepEqual([sandbox.git("log", "-1", "--format=%s"), sandbox.git("status", "--porcelain")], ["Add a test\n", "A  later.txt\n"]);
  });
}

test("an amend would take other edits of the file along, so the command asks for hunks", needsTerminal, async () => {
  const sandbox = Sandbox.repo(BASE)
    .commit({ "a.js": THREE })
    .write({ "a.js": `${THREE}later();\n` });
  assert.match((await review(sandbox, "a", ["--base", "HEAD~1"])).output, /git commit --amend --no-edit --patch -- a\.js\n/);
});

test("one key applies or skips the rest of a file or of a rule", needsTerminal, async () => {
  const [breakpoint, print] = ["debugger;", 'console.log("DEBUG", x);'];
  const sloppy = text("one();", breakpoint, print, "two();", breakpoint);
  for (const [pressed, first, second] of [
    ["ad", [], [breakpoint, print, breakpoint]],
    ["da", [breakpoint, print, breakpoint], []],
    ["rs", [print], [print]],
    ["sr", [breakpoint, breakpoint], [breakpoint, breakpoint]],
  ]) {
    const sandbox = work({ "a.js": sloppy, "b.js": sloppy });
    await review(sandbox, pressed, ["--phase", "1"]);
    const leftIn = (path) => sandbox.read(path).match(/^.*debug.*$/gim) ?? [];
    assert.deepEqual([leftIn("a.js"), leftIn("b.js")], [first, second], pressed);
  }
});

test("each editor is told the line in its own way", () => {
  for (const [command, expected] of [
    ["vim", ["+7", "/a.js"]],
    ["emacsclient -t -a code", ["+7", "/a.js"]],
    ["code --wait", ["--goto", "/a.js:7"]],
    [String.raw`"C:\Program Files\VS Code\Code.exe" --wait`, ["--goto", "/a.js:7"]],
    [String.raw`/Applications/Sublime\ Text.app/bin/subl -w`, ["/a.js:7"]],
    ["idea --wait", ["--line", "7", "/a.js"]],
    ["notepad", ["/a.js"]],
  ]) {
    assert.deepEqual(editorArguments(command, "/a.js", 7), expected, command);
  }
});

test(
  "Phase 2 edits are offered, Phase 3 findings are shown, and what an accepted edit removes is not asked about",
  needsTerminal,
  async () => {
    const kept = ["export function total(price: string) {", "  return sum(price as unknown as number);", "}"];
    const dead = ["// const rate = load(); // as requested", "// const tax = rate * 2;", "// save(tax);"];
    const sandbox = work({ "src/a.ts": text('import { unused, sum } from "./sum";', ...dead, "", ...kept) });
    sandbox.write({ "src/index.ts": text('export * from "./a";') });
    const rules = sandbox.json(["--dry-run"]).findings.map(({ rule }) => rule);
    assert.deepEqual(rules, ["dead-import", "commented-code", "chat-filler", "excess-cast"]);
    const { output, status } = await review(sandbox, "yyn");
    assert.match(output, /1 - import \{ unused, sum \}.*\n +\+ import \{ sum \}[^]*7 > {3}return sum/);
    assert.match(output, /Applied 2 edits, kept 0, left 1\./);
    assert.equal(status, 0);
    assert.equal(sandbox.read("src/a.ts"), text('import { sum } from "./sum";', "", ...kept));
  },
);
