import assert from "node:assert/strict";
import { test } from "node:test";
import { measure } from "../../src/core/facts/flow/complexity";
import { skeletonOf } from "../../src/core/facts/flow/skeleton";
import { Document } from "../../src/core/facts/document";
import { Sandbox } from "../support/sandbox";

function complexities(path, text) {
  const document = Document.of({ path, text });
  return Object.fromEntries(measure(document, skeletonOf(document)).map(({ routine, complexity }) => [routine.fullName, complexity]));
}

const CASES = [
  ["each level of nesting costs one more", "a.js", "function f() { for (a of b) { while (c) { if (d) e(); } } }", { f: 6 }],
  ["else if and else cost one at any depth", "a.js", "function f() { while (a) { if (b) x(); else if (c) y(); else z(); } }", { f: 5 }],
  ["what an else if holds is one deep", "a.js", "function f() { if (a) x(); else if (b) { if (c) y(); } }", { f: 4 }],
  ["an if inside an else is nested", "a.js", "function f() { if (a) x(); else { if (b) y(); } }", { f: 4 }],
  ["a switch costs one for all its cases", "a.ts", "function f() { switch (a) { case 1: x(); case 2: y(); default: z(); } }", { f: 1 }],
  ["try and finally are free", "a.js", "function f() { try { if (a) x(); } catch { if (b) y(); } finally { z(); } }", { f: 4 }],
  ["a run of one operator costs one", "a.js", "function f() { return a && b && (c && d) || e || g && h; }", { f: 3 }],
  ["a negation starts a new run", "a.js", "function f() { return a && !(b && c); }", { f: 2 }],
  ["shorthand for null is free", "a.ts", "function f() { return a?.b ?? c; }", { f: 0 }],
  ["a condition is not nested in its own statement", "a.js", "function f() { if (a ? b : c) x(); }", { f: 2 }],
  ["only a jump to a label costs", "a.js", "function f() { out: for (;;) { for (;;) { continue out; } break; } }", { f: 4 }],
  ["a callback nests", "a.js", "function f() { if (a) x(); b.map((c) => (c ? 1 : 2)); }", { f: 3 }],
  ["a function that only holds others is looked through", "a.js", "function f() { const g = () => (a ? 1 : 2); }", { f: 0, g: 1 }],
  ["so is a component", "a.jsx", "function Cart() { const g = () => (a ? 1 : 2); if (b) return <i />; }", { Cart: 1, g: 1 }],
  ["recursion costs one", "a.js", "function f(n) { return f(n - 1) + f(n - 2); }", { f: 1 }],
  ["a method that calls its namesake does not recur", "a.js", "x = { f: () => f() }; class A { g() { g(); } }", { f: 0, "A.g": 0 }],
  ["a hook's callback has its variable's name", "a.tsx", "const f = useCallback(() => a && <b>if</b>, []);", { f: 1 }],
  ["a page's script counts", "a.html", "<p>if</p><script>function f() { if (a) x(); }</script>", { f: 1 }],
  ["elif and else", "a.py", "def f():\n  for a in b:\n    if c and d: x()\n    elif e:\n      if g: y()\n    else: z()\n", { f: 9 }],
  ["except and a conditional", "a.py", "def f():\n  try: x()\n  except A: y(1 if a else 2)\n", { f: 3 }],
  ["a decorator", "a.py", "def f(g):\n  def h():\n    if a: g()\n  return h\n", { f: 0, h: 1 }],
  ["no decorator", "a.py", "def f(g):\n  b = 1\n  def h():\n    if a: g()\n  return h\n", { f: 2 }],
  ["a method that recurs", "a.py", "class A:\n  def f(self):\n    return self.f()\n", { "A.f": 1 }],
  ["select, else and goto", "a.go", "package p\nfunc (s *S) f() { select { case <-c: if a { s.f() } else { goto L } } }", { "S.f": 6 }],
  ["match, a closure and a label", "a.rs", "fn f() { 'a: loop { match b { _ => c(|d| if d { 1 } else { 2 }) } break 'a; } }", { f: 9 }],
  ["let else, and a free ?", "a.rs", "impl<T> A<T> { fn f() { let Some(a) = b()? else { return }; } }", { "A.f": 1 }],
  ["a lambda and else if", "A.java", "class A { void f() { b.each(c -> { if (c) x(); else if (d) y(); }); } }", { "A.f": 3 }],
  ["a call of an overload", "A.java", "class A { void f() { f(1); } void f(int a) {} }", { "A.f": 0 }],
];

for (const [title, path, text, expected] of CASES) {
  test(`complexity in ${path}: ${title}`, () => assert.deepEqual(complexities(path, text), expected));
}

test("a chain of thousands of branches or operators does not overflow the stack", () => {
  const text = `function f() { ${"if (a) x(); else ".repeat(3000)}y(); }\nfunction g() { return ${"a && ".repeat(3000)}b; }`;
  assert.deepEqual(complexities("a.js", text), { f: 3001, g: 1 });
});

test("the usual limit falls with depth, and the config's holds at any depth", () => {
  const flat = `function flat() {\n${"if (a) x();\n".repeat(21)}}\n`;
  const deep = `function deep() {\n${"if (a) ".repeat(6)}x();\n}\n`;
  const closures = `function closures() {\n${"on(() => { ".repeat(5)}if (a) if (b) if (c) x();${" });".repeat(5)}\nif (d) y();\n}\n`;
  const guarded = `function guarded() {\n${"if (a) return x();\n".repeat(80)}}\n`;
  const waived = `// eslint-disable-next-line sonarjs/cognitive-complexity\n${deep}`;
  const repo = Sandbox.repo({
    "a.js": flat + deep,
    "c.js": closures + guarded,
    "a.test.js": deep,
    "b.js": waived,
    ".tool/d.js": deep,
    "old/c.js": deep,
  });
  const said = () => repo.json(["audit", "--rule", "complex-function"]).findings.map(({ path, message }) => `${path} ${message}`);
  const message = "`deep` nests 6 deep and has a cognitive complexity of 21, past its limit of 15.";
  assert.deepEqual(said(), [`a.js ${message}`, `old/c.js ${message}`]);
  repo.write({ ".deslop.json": JSON.stringify({ maxComplexity: 20, overrides: [{ files: ["old/**"], maxComplexity: 21 }] }) });
  assert.deepEqual(
    said().map((line) => line.split(" ", 2).join(" ")),
    ["a.js `flat`", "a.js `deep`", "c.js `closures`", "c.js `guarded`"],
  );
});
