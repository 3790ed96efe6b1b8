import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { applyLineEdits, keepsBytes } from "../../src/core/change/line-edits";
import { assertBytes, CLEAN, commit, hooked, SLOPPY } from "../support/hooked";
import { Sandbox, text } from "../support/sandbox";

const latin1 = (content) => Buffer.from(content, "latin1");
const crlf = (content) => content.replaceAll("\n", "\r\n");

test("a stray byte hides nothing in the rest of its file", () => {
  const withStray = (content) => Buffer.concat([Buffer.from(content), latin1("// caf\xe9\n")]);
  const repo = hooked().stage({ "a.js": withStray(text("// 🤖 Generated with Claude Code", 'say("中文");')) });
  commit(repo);
  assertBytes(repo, "a.js", withStray(text('say("中文");')));
});

test("a Latin-1 file gets the findings, ids and fixes of its UTF-8 twin", () => {
  const files = {
    "a.py": text("# coding: latin-1", "def größe(café):", '    print("DEBUG größe", café)', "    return café  # As requested, déjà payé."),
    "b.js": text('say("é"); debugger; say("è"); debugger; say("à");', 'console.log("DEBUG é", x); say("ü");', "// TODO: régler ça"),
    "c.go": text("package c", "", "func Größe() {", '\tprintln("DEBUG é")', "\twork()", "}"),
  };
  const [twin, legacy] = ["utf8", "latin1"].map((encoding) => {
    const repo = Sandbox.repo().stage(Object.fromEntries(Object.entries(files).map(([path, all]) => [path, Buffer.from(all, encoding)])));
    const findings = repo.json(["pre-commit"]).findings.map(({ id, rule, line, column, fixed }) => ({ id, rule, line, column, fixed }));
    return { findings, texts: Object.keys(files).map((path) => repo.read(path, encoding)) };
  });
  assert.match(twin.texts.join(""), /café\):\n {4}return[^]*say\("é"\); say\("è"\); say\("à"\);\nsay\("ü"\);/);
  assert.deepEqual(legacy, twin);
});

test("lines that differ only in bytes that are not UTF-8 are told apart", () => {
  const [old, staged, unstaged] = ["\xe9", "\xe8", "\xe0"].map((byte) => `console.log("DEBUG ${byte}", x);`);
  const repo = hooked({ "a.js": latin1(text("start();", old)), "b.js": text("start();") })
    .stage({ "a.js": latin1(text("start();", staged, old, "end();")), "b.js": latin1(text("start();", staged, "end();")) })
    .write({ "b.js": latin1(text("start();", unstaged, "end();", "more();")) });
  commit(repo);
  assertBytes(repo, "a.js", latin1(text("start();", old, "end();")));
  assert.equal(repo.read("b.js", "latin1"), text("start();", unstaged, "end();", "more();"));
});

test("an edit is refused when the bytes that it keeps could be one of several", () => {
  const bytes = latin1("f('\xe9'); f('\xe8'); g('\xe0');\n");
  const keeping = (line) => [{ line: 1, removed: [bytes.toString().trimEnd()], inserted: [line] }];
  assert.equal(keepsBytes(bytes, keeping("f('\ufffd'); g('\ufffd');")), false);
  assert.deepEqual(applyLineEdits(bytes, keeping("g('\ufffd');")), latin1("g('\xe0');\n"));
});

const FORMS = {
  "crlf.js": crlf,
  "bom.js": (content) => `\ufeff${content}`,
  "bom-first-line.js": (content) => `\ufeff${content.replace("start();\nwork();\n", "")}`,
  "latin1.js": (content) => latin1(content.replace(/work\(\);\n(?:(debugger;)\n)?/, 'work("\xe9");$1\n')),
  "no-final-newline.js": (content) => content.trimEnd(),
  "last-line.js": (content) => content.replace("finish();\n", "").trimEnd(),
  "page-break.js": (content) => `\f\n${content}`,
  'src/a b "é"\t\\##[x].js': (content) => content,
  "line\nbreak.js": (content) => content,
  "z\udce9.js": (content) => content,
};

for (const [name, command, autocrlf] of [
  ["deslop", "deslop --dry-run", "false"],
  ["deslop, under core.autocrlf", "deslop --dry-run", "input"],
  ["the hook", "deslop pre-commit --dry-run", "false"],
]) {
  test(`git applies the patch of ${name}`, () => {
    const repo = Sandbox.repo({ "src/base.txt": "" });
    const fileOf = (path) => (path.includes("\udce9") ? latin1(repo.path(path.replace("\udce9", "\xe9"))) : repo.path(path));
    const forms = Object.entries(FORMS);
    repo.git("config", "core.autocrlf", autocrlf);
    for (const [path, form] of forms) writeFileSync(fileOf(path), form(SLOPPY));
    repo.git("add", ".");
    const { status, output } = repo.run(["sh", "-c", `${command} | git -C .. apply`], { cwd: "src" });
    assert.equal(status, 0, output);
    for (const [path, form] of forms) assert.deepEqual(readFileSync(fileOf(path)), Buffer.from(form(CLEAN)), path);
  });
}

test("a patch with control characters goes to a file, and not into a pipe", () => {
  const repo = Sandbox.repo().stage({ "a.js": `say("\x1b[2J");\n${SLOPPY}`, "b.js": SLOPPY });
  assert.match(repo.deslop(["--dry-run"]).stdout, /The patch of a\.js has control characters.*\ndiff --git a\/b\.js/);
  assert.equal(repo.run(["sh", "-c", "deslop --dry-run > .git/fix.patch; git apply .git/fix.patch"]).status, 0);
  assert.deepEqual([repo.read("a.js"), repo.read("b.js")], [`say("\x1b[2J");\n${CLEAN}`, CLEAN]);
});
