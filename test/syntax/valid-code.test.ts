// Code that its compiler accepts, and that the grammars reject unless it is respelled.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Document } from "../../src/core/facts/document";
import { withoutHopelessRuns } from "../../src/core/syntax/hopeless-runs";
import { Tree } from "../../src/core/syntax/tree";

const JSX = ["<p>Terms & Conditions</p>;", "<code>a && b</code>;", '<a href="?b=1&c_d=2" />;'];
const VALID = {
  "a.js": [
    ...JSX,
    'import a from "a" assert { type: "json" };',
    'export { a } from "a" with { type: "json" };',
    'import defer * as a from "a";',
    "class A { accessor b = 1; }",
    '<feBlend in="a" />;',
    'export { a as class }; import { function as b } from "b";',
  ],
  "a.tsx": [...JSX, 'const a = styled.div<{ b: B; c?: "d" /* e */ }>`f`;'],
  "a.ts": [
    'export type * from "a";',
    'let a: import("a").B[];',
    'await f<typeof import("a")>();',
    "interface A<in out T, out U> {}",
    "interface A {\n  <T>(a: T): T\n  // b\n  <U>(a: U): U\n}",
    "type A = {\n  b: 1\n  in: 2\n}\ninterface B { abstract: string }",
    "const a = sql<Row[]>`b`;",
    "type A = [known: string[], unknown: string[]];",
    "for (using a of b) {}",
    "const a = `\0`;",
  ],
  "a.py": [
    "class A[T = int]: pass",
    'def f[T: int = "B", **P = [int]](a=1): pass',
    "type A[T = int] = list[T]",
    "lazy import a",
    "a = *[1], 2",
  ],
  "a.rs": [
    'unsafe extern "C" { pub safe fn a(); unsafe static B: u8; }',
    "fn f() { g(async || 1, async move |a| 2, &raw); }",
    'fn f(#[with("a")] #[future] b: u8) {}',
    'fn f() { let A { #[cfg(feature = "b")] b, .. } = c; }',
    "macro_rules! a { ($a:expr_2021) => { b!(~ $) }; }",
    "fn f() -> impl A + use<> { try!(str![]) }",
    "struct A<const N: usize = 1>;",
    "fn f() where { match a { ..5 => 1 } }",
  ],
  "A.java": [
    "class A { void f(Object @Nullable ... b) {} }",
    "import module a.b;",
    "class A { void f() { switch (a) { case final B b -> {} case C.D(int e) -> {} } } }",
    "class A { A() { check(); super(1); } }",
  ],
  "a.go": ["package a\nvar b, c, d = new(42), new(f(x)), new([]int)", "package a\nfunc (a A) B[T any](c T) {}"],
};

for (const [path, texts] of Object.entries(VALID)) {
  test(`new and rare syntax parses in ${path}`, () => {
    for (const text of texts.map((each) => `${each}\n`)) {
      const { tree } = Document.of({ path, text });
      assert.equal(tree.errorOffset, undefined, text);
      assert.notEqual(new Tree(text, { parser: tree.grammar.parser }).errorOffset, undefined, `needs no respelling: ${text}`);
    }
  });

  test(`a respelling of ${path} keeps every offset, quote and comment mark`, () => {
    const { respell } = Document.of({ path, text: "" }).language.grammar;
    const marks = (text) => text.replace(/\/\*|\*\/|[^"'`/\\\n]/g, (mark) => (mark.length > 1 ? mark : " "));
    for (const text of texts.flatMap((each) => [each, `/* ${each} */`, JSON.stringify(each)]))
      assert.equal(marks(respell(text)), marks(text));
  });
}

test("a comment mark in a text block is text to the parser too", () => {
  const { tree } = Document.of({ path: "A.java", text: 'class A { String b = """\n// c"""; /* d */ }\n' });
  assert.equal(tree.errorOffset, undefined);
  assert.deepEqual(
    tree.search(["line_comment", "block_comment"]).map(({ kind }) => kind),
    ["block_comment"],
  );
});

test("a real error beside a respelling is still found, on its own line", () => {
  for (const [path, text] of [
    ["a.tsx", "<p>a & b</p>;\nlet c = d & ;\n"],
    ["a.py", "class A[T = int]: pass\nb = c[d = ]\n"],
    ["a.rs", "fn f() { g(async || 1); }\nfn h() { g(async || ); }\n"],
    ["a.go", "package a\nvar b = new(1 +)\n"],
  ]) {
    const document = Document.of({ path, text });
    assert.equal(document.lineOf(document.tree.errorOffset), 2, path);
  }
});

test("the parser is spared a long run of operators, which is still an error", () => {
  for (const run of ["<!--", "-->\n", "<a "]) {
    const text = `x ${run.repeat(3000)}\n`;
    assert.ok(withoutHopelessRuns(text).replace(/\s/g, "").length < 1000);
    assert.notEqual(Document.of({ path: "a.rs", text }).tree.errorOffset, undefined);
  }
  const banner = `# ${"=".repeat(200)}\n@cache\ndef f(): ...\n`;
  assert.equal(withoutHopelessRuns(banner), banner);
});
