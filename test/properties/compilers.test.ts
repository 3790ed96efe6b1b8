// What compiled before a fix compiles after it, and its tree is the old one less the prints and their scaffolding.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { seeded } from "../support/random";
import { missing, PROJECT, Sandbox, text } from "../support/sandbox";
import { generateProgram, textOf } from "./programs";
import { TRAPS } from "./traps";

const seed = Number(process.env.DESLOP_TEST_SEED ?? 0);

/** Fixes a generated program and the traps of a language. `compile` must pass before and after. */
function fixAndCompile(extension, projectFiles, compile) {
  const generated = textOf(generateProgram(seeded(seed), extension, 60));
  const files = {
    [`lib/generated.${extension}`]: generated,
    ...Object.fromEntries((TRAPS[extension] ?? []).map((source, index) => [`lib/trap${index}.${extension}`, source])),
  };
  const project = new Sandbox().write({ ...projectFiles, ...files });
  const check = (when) => {
    for (const command of compile(Object.keys(files))) {
      const { status, output } = project.run(command);
      assert.equal(status, 0, `${when} the fix: ${output}`);
    }
  };
  check("before");
  const { findings } = project.json(["--preset", "strict", "--phase", "1", "--fix", "lib"]);
  assert.ok(findings.filter(({ fixed }) => fixed).length > 20);
  assert.deepEqual(
    Object.keys(files).filter((path) => !findings.some((finding) => finding.path === path)),
    [],
    "a trap with no finding tests nothing",
  );
  check("after");
  assert.deepEqual(
    project.json(["check", "--preset", "strict", "--phase", "1", "lib"]).findings.filter(({ action }) => action === "fix"),
    [],
  );
  return { project, before: generated, after: project.read(`lib/generated.${extension}`) };
}

function scriptTree(source, isGone) {
  const describe = (node) => {
    const children = [];
    node.forEachChild((child) => void (isGone(child) ? 0 : children.push(describe(child))));
    return [node.kind, ts.isIdentifier(node) || ts.isLiteralExpression(node) ? node.text : children];
  };
  return describe(ts.createSourceFile("a.ts", source, ts.ScriptTarget.Latest, true));
}

test("JavaScript, under node --check and TypeScript's parser", () => {
  const { before, after } = fixAndCompile("mjs", {}, (paths) => paths.map((path) => [process.execPath, "--check", path]));
  // Each generated statement has a number of its own in its first line.
  const isGone = (node) => {
    const body = node.thenStatement ?? node.statement;
    const mayGo = body
      ? body.statements?.every(isGone)
      : ts.isVariableStatement(node) || node.expression?.getText().startsWith("console.log(");
    return Boolean(mayGo) && !after.includes(node.getText().split("\n")[0]);
  };
  assert.deepEqual(
    scriptTree(after, () => false),
    scriptTree(before, isGone),
  );
});

test("TypeScript, with noUnusedLocals and noUnusedParameters", () => {
  const compilerOptions = { noUnusedLocals: true, noUnusedParameters: true, noEmit: true, skipLibCheck: true, lib: ["es2015"], types: [] };
  const files = {
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "globals.d.ts": "declare const console: { log(...values: unknown[]): void };",
    "other.ts": "export const one = 1; export type Two = 2;",
  };
  fixAndCompile("ts", files, () => [[process.execPath, join(PROJECT, "node_modules/typescript/bin/tsc")]]);
});

const SAME_PYTHON_TREE = `
import ast, sys
before, after = (ast.parse(source) for source in (sys.stdin.read(), open("lib/generated.py").read()))
kept = {ast.dump(node) for node in ast.walk(after)}
class Cut(ast.NodeTransformer):
    def visit_Expr(self, node):
        return None if ast.unparse(node).startswith("print(") and ast.dump(node) not in kept else node
    def visit_Assign(self, node):
        return node if ast.dump(node) in kept else None
    def visit_If(self, node):
        return node if self.generic_visit(node).body else None
    visit_For = visit_If
docstrings = lambda tree: [ast.get_docstring(node) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
assert docstrings(before) == docstrings(after)
assert ast.dump(Cut().visit(before)) == ast.dump(after)
`;

test("Python, under its own compiler and parser", { skip: missing("python3") }, () => {
  const { project, before } = fixAndCompile("py", {}, (paths) => [["python3", "-m", "py_compile", ...paths]]);
  const { status, output } = project.run(["python3", "-c", SAME_PYTHON_TREE], { input: before });
  assert.equal(status, 0, output);
});

test("Go, which refuses unused imports and locals", { skip: missing("go", "version") }, () => {
  fixAndCompile("go", { "go.mod": text("module sample", "go 1.18"), "lib/use.go": text("package lib", "func use(...any) {}") }, () => [
    ["go", "build", "./..."],
  ]);
});

test("Rust, with deny(warnings)", { skip: missing("rustc") }, () => {
  fixAndCompile("rs", {}, (paths) => paths.map((path) => ["rustc", "--edition=2021", "--crate-type=lib", "--emit=metadata", path]));
});

test("Java", { skip: missing("javac", "-version") }, () => {
  fixAndCompile("java", {}, (paths) => [["javac", "-d", "classes", ...paths]]);
});
