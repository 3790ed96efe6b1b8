import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GrammarError, parse } from "../../src/base/grammars";
import { PROJECT, Sandbox } from "../support/sandbox";
import { copyOfPackage } from "./support";

const SYSTEM = `${process.platform}-${process.arch}`;

/** What `doctor` says of the grammars in a copy of the package, once `files` have replaced those in its dist/grammars. */
function diagnosisWith(files, goneFolder?) {
  const copy = copyOfPackage();
  new Sandbox(copy.path("dist/grammars")).write(files);
  if (goneFolder) rmSync(copy.path("dist/grammars", goneFolder), { recursive: true });
  const { output, status } = Sandbox.repo().run([process.execPath, copy.path("bin/deslop.cjs"), "doctor"]);
  assert.equal(status, 1, output);
  return /^. grammars: .*/m.exec(output)[0];
}

test("each grammar parses its language, in any order", () => {
  const functions = [
    ["java", "class A { void f() {} }", "method_declaration"],
    ["JavaScript", "function f() {}", "function_declaration"],
    ["python", "def f(): pass", "function_definition"],
    ["go", "package a\nfunc f() {}", "function_declaration"],
    ["rust", "fn f() {}", "function_item"],
  ];
  for (const [parser, source, kind] of functions) assert.equal(parse(parser, source).find({ rule: { kind } }).field("name").text(), "f");
});

test("an unknown parser is a GrammarError with its name", () => {
  assert.throws(
    () => parse("cobol", ""),
    (error) => error instanceof GrammarError && error.parser === "cobol",
  );
});

test("a library that is damaged or gone costs only its language", () => {
  assert.match(diagnosisWith({ [`${SYSTEM}/go.so`]: "no library" }), /^✗ grammars: go cannot be loaded \(.*go\.so/);
  assert.match(diagnosisWith({ [`${SYSTEM}/rust.so`]: null }), /^✗ grammars: rust cannot be loaded \(.*rust\.so/);
});

test("a commit is still checked without one grammar, and says so once", () => {
  const copy = copyOfPackage();
  new Sandbox(copy.path("dist/grammars")).write({ [`${SYSTEM}/python.so`]: null });
  const repo = Sandbox.repo().write({ "a.py": "breakpoint()\n", "b.py": "breakpoint()\n", "c.js": "debugger;\nrun();\n" });
  repo.run(["git", "add", "."]);
  const { output, status } = repo.run([process.execPath, copy.path("bin/deslop.cjs"), "pre-commit"]);
  assert.equal(status, 1, output);
  assert.equal(output.match(/python grammar cannot be loaded/g).length, 1);
  assert.deepEqual([repo.read("a.py"), repo.read("c.js")], ["breakpoint()\n", "run();\n"]);
});

test("a system with no build of a grammar is named", () => {
  assert.match(diagnosisWith({}, SYSTEM), new RegExp(`^✗ .*python.* cannot be loaded \\(there is no build for ${SYSTEM}\\)`));
});

test("the doctor fails a hook that reaches a copy with no parser", () => {
  const [repo, copy] = [Sandbox.repo(), copyOfPackage()];
  repo.run([process.execPath, copy.path("bin/deslop.cjs"), "install"]);
  rmSync(copy.path("node_modules"));
  assert.match(repo.deslop(["doctor"]).output, /✓ grammars[^]*✗ pre-commit hook: .*Cannot find module '@ast-grep/);
});

test("each shipped grammar has its author's notice", () => {
  const notices = readFileSync(join(PROJECT, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const parser of Object.keys(JSON.parse(readFileSync(join(PROJECT, "dist/grammars/index.json"), "utf8"))))
    assert.match(notices, new RegExp(String.raw`^tree-sitter-${parser} .*\n\nCopyright .+\n\nPermission is hereby granted`, "m"));
  assert.match(notices, /^tree-sitter-python .*\n\n.*Max Brunsfeld/m);
});

test("a parser's binary that is absent or damaged is named as such, and npm is not blamed", () => {
  const copy = copyOfPackage();
  rmSync(copy.path("node_modules"));
  cpSync(join(PROJECT, "node_modules/@ast-grep/napi"), copy.path("node_modules/@ast-grep/napi"), { recursive: true });
  const check = () =>
    copy
      .run([process.execPath, "bin/deslop.cjs", "check", "--stdin", "a.js"], { input: "debugger;\nrun();\n" })
      .output.replace(/\s+/g, " ");
  assert.match(check(), /cannot be loaded \(the optional dependency with ast-grep's binary for \S+ is not installed\)/);
  const folder = `node_modules/@ast-grep/${readdirSync(join(PROJECT, "node_modules/@ast-grep")).find((name) => name.startsWith("napi-"))}`;
  const manifest = readFileSync(join(PROJECT, folder, "package.json"), "utf8");
  copy.write({ [`${folder}/package.json`]: manifest, [`${folder}/${JSON.parse(manifest).main}`]: "no library" });
  assert.match(check(), /cannot be loaded \([^)]*\.node: /);
});
