import { ruleTable } from "../support/rule-table";

/** A row in which one piece of a file is replaced. */
const edit = (path, oldText, from, to, actions, options = {}) => [path, oldText.replace(from, to), actions, { oldText, ...options }];

const JS =
  'describe("shelf", () => {\n  it("holds a book", async () => {\n    const shelf = fill(1);\n    expect(shelf.size).toBe(1);\n  });\n});';
const js = (...change) => edit("shelf.test.ts", JS, ...change);
const PY =
  "class TestShelf:\n    def test_holds(self):\n        shelf = fill(1)\n        assert shelf.size == 1\n\n    def test_empty(self):\n        assert not fill(0)";
const py = (...change) => edit("test_shelf.py", PY, ...change);
const GO = 'package shelf\n\nfunc TestHolds(t *testing.T) {\n\tshelf := Fill(1)\n\tif shelf.Size != 1 {\n\t\tt.Fatal("size")\n\t}\n}';
const go = (...change) => edit("shelf_test.go", GO, ...change);
const RS =
  "#[cfg(test)]\nmod tests {\n    #[test]\n    fn holds() {\n        let shelf = fill(1);\n        assert_eq!(shelf.size, 1);\n    }\n}";
const rs = (...change) => edit("src/shelf.rs", RS, ...change);
const JAVA =
  "class ShelfTest {\n    @Test\n    void holds() throws Exception {\n        Shelf shelf = fill(1);\n        assertEquals(1, shelf.size);\n    }\n}";
const java = (...change) => edit("ShelfTest.java", JAVA, ...change);
const RB = 'describe Shelf do\n  it "holds" do\n    expect(fill(1).size).to eq(1)\n  end\nend';
const rb = (...change) => edit("spec/shelf_spec.rb", RB, ...change);

ruleTable("focused-test", {
  "a suite": js("describe(", "describe.only(", "block"),
  "Playwright's serial suite": js("describe(", "test.describe.serial.only(", "block"),
  "a table": js("it(", "it.only.each([1, 2])(", "block"),
  Jasmine: js("it(", "fit(", "block"),
  "node:test's option": js('book",', 'book", { only: true },', "block"),
  "a title on its own line": js('it("', 'it.only(\n    "', "block"),
  "a computed title": js('it("holds a book"', "it.only(title", "warn"),
  "a file that had one": edit("a.test.js", `it.only("a", f);\n${JS}`, "describe(", "describe.only(", "warn"),
  Ginkgo: ["a_test.go", 'package a\nvar _ = FDescribe("shelf", func() {})', "block"],
  RSpec: rb('"holds"', '"holds", :focus', "block"),
  "a curve that is fitted": ["a.test.js", 'fit("linear", points);\nmodel.fit("a", () => 1);', ""],
  "in a string and a comment": ["a.test.js", "lint(`\nit.only('a', f)`);\n// it.only('a', f)", ""],
  "a query's only": ["test_a.py", 'Book.objects.only("title")', ""],
  "a fixture": ["test/fixtures/a.js", 'it.only("a", () => {});', ""],
  "a runner's own source": ["src/each.js", "test.only(title, body);", ""],
});

ruleTable("weakened-test", {
  "a skipped suite is one finding": js("describe(", "describe.skip(", "warn"),
  xit: js("it(", "xit(", "warn"),
  "skipped and renamed": js('it("holds a book"', 'it.skip("holds a book (flaky)"', "warn"),
  "node:test's option": js('book",', 'book", { skip: "slow" },', "warn"),
  "node:test's condition": js('book",', 'book", { skip: isWindows },', ""),
  "Mocha's call": js("const", "this.skip();\n    const", "warn"),
  "Playwright's condition": js("const", 'test.skip(isMobile, "no shelf");\n    const', ""),
  "Vitest's condition": js("it(", "it.skipIf(isWindows)(", ""),
  "an early return": js("expect", "return;\n    expect", "warn"),
  "a return under a condition": js("expect", "if (!shelf)\n      return;\n    expect", ""),
  "a skip that names an issue": js("it(", "// Fails until #41 is fixed\n  it.skip(", ""),
  "the same under strict": js("it(", "// Fails until #41 is fixed\n  it.skip(", "block", { strict: true }),
  "an address in the test is no issue": js(/it\((.*\n.*)fill\(1/, 'it.skip($1fill("http://shelf.test"', "warn"),
  "a new test that starts skipped": js("  it(", '  it.skip("sorts", () => {});\n  it(', ""),
  "a skip that moves inward": ["a.test.js", JS.replace("it(", "it.skip("), "", { oldText: JS.replace("describe(", "describe.skip(") }],
  "a deleted assertion": js("    expect(shelf.size).toBe(1);\n", "", "warn"),
  "a commented assertion": js("expect", "// expect", "warn"),
  "an assertion that moves to a helper": js("expect(shelf.size).toBe(1)", "hasSize(shelf, 1)", ""),
  "a new expected value": js("toBe(1)", "toBe(2)", ""),
  "two empty assertions are one finding": js("expect(shelf.size).toBe(1);", "expect(1).toBe(1);\n    expect(true).toBeTruthy();", "warn"),
  "a length that is never negative": js("size).toBe(1)", "length).toBeGreaterThanOrEqual(0)", "warn"),
  "an alternative that always holds": js("size).toBe(1)", "isFull || true).toBe(true)", "warn"),
  "two different constants": js("shelf.size", "2", ""),
  "a counted callback": ["a.test.js", 'test("a", (t) => {\n  t.plan(1);\n  run(() => t.assert.ok(true));\n});', ""],
  "an empty assertion as data": js("fill(1)", 'fill("expect(true).toBe(true)")', ""),
  "pytest's mark over several lines": py(
    "    def test_holds",
    '    @pytest.mark.skip(\n        reason="slow",\n    )\n    def test_holds',
    "warn",
  ),
  "unittest's class": py("class", '@unittest.skip("slow")\nclass', "warn"),
  "a whole module": py("class", "pytestmark = pytest.mark.skip\n\nclass", "warn"),
  "an expected failure": py("    def test_empty", '    @pytest.mark.xfail(reason="off by one")\n    def test_empty', "warn"),
  "an expected failure on one system": py("    def test_empty", '    @pytest.mark.xfail(WINDOWS, reason="paths")\n    def test_empty', ""),
  "pytest's call": py("shelf = ", 'pytest.skip("slow")\n        shelf = ', "warn"),
  "pytest's call under a condition": py("shelf = ", 'if WINDOWS:\n            pytest.skip("paths")\n        shelf = ', ""),
  "a body that became pass": py("assert not fill(0)", "pass", "warn"),
  "assert True": py("shelf.size == 1", "True", "warn"),
  "a tuple": py("shelf.size == 1", '(shelf.size == 1, "size")', "warn"),
  "True among other things": py("shelf.size == 1", "True in shelf.flags", ""),
  "Go's skip": go("shelf :=", 't.Skip("slow")\n\tshelf :=', "warn"),
  "Go's short mode": go("shelf :=", "if testing.Short() {\n\t\tt.Skip()\n\t}\n\tshelf :=", ""),
  "Go's check deleted": go(/\tif[^]*\t\}\n/, "", "warn"),
  "Go's failure turned into a log": go("t.Fatal", "t.Log", "warn"),
  "Rust's ignore": rs("#[test]", "#[test]\n    #[ignore]", "warn"),
  "Rust's ignore on one system": rs("#[test]", "#[test]\n    #[cfg_attr(windows, ignore)]", ""),
  "Rust's constant": rs("assert_eq!(shelf.size, 1)", "assert!(true)", "warn"),
  "JUnit's Disabled": java("@Test", '@Disabled("slow")\n    @Test', "warn"),
  "JUnit's condition": java("@Test", "@DisabledOnOs(WINDOWS)\n    @Test", ""),
  "JUnit's constant": java("shelf.size", "1", "warn"),
  "an assertion that becomes an annotation": java(/@Test([^]*)\n.*assertEquals.*/, "@Test(expected = Full.class)$1", ""),
  "xUnit's Skip": edit("ShelfTests.cs", "class A {\n  [Fact]\n  public void Holds() {\n  }\n}", "Fact", 'Fact(Skip = "slow")', "warn"),
  "RSpec's xit": rb("it ", "xit ", "warn"),
});

const CI = "jobs:\n  check:\n    steps:\n      - name: Tests\n        run: pytest -q\n      - name: Upload\n        run: upload report";
const ci = (...change) => edit(".github/workflows/ci.yml", CI, ...change);
const scripts = (...change) =>
  edit("package.json", '{\n  "scripts": {\n    "lint": "eslint . --max-warnings 0",\n    "test": "vitest run"\n  }\n}', ...change);
const tsconfig = (...change) =>
  edit("tsconfig.json", '{\n  "compilerOptions": {\n    "strict": true,\n    "noEmit": true\n  }\n}', ...change);

ruleTable("weakened-gate", {
  "an echo in place of failure": ci("-q", '-q || echo "failed"', "warn"),
  "an echo and then failure": ci("-q", '-q || echo "failed" && exit 1', ""),
  "a step that may fail": ci("-q", "-q\n        continue-on-error: true", "warn"),
  "a step whose comment says why it may": ci("-q", "-q\n        continue-on-error: true # the runner has no display until the upgrade", ""),
  "a reason in a block of commands": ci("pytest -q", "|\n          # the runner has no display yet\n          pytest -q || true", ""),
  "a mark in a string is no reason": ci("pytest -q", '|\n          pytest -q || echo "see # of the runs that were bad"', "warn"),
  "a reason in a recipe": edit("Makefile", "test:\n\tgo test ./...", "\tgo", "\t# the runner has no display yet\n\t-go", ""),
  "a job that may fail": ci("    steps", "    continue-on-error: true\n    steps", "warn"),
  "a job that never runs": ci("    steps", "    if: false\n    steps", "warn"),
  "another step that may fail": ci("report", "report\n        continue-on-error: true", ""),
  "a step whose outcome is read": ci(
    "-q",
    "-q\n        id: t\n        continue-on-error: true\n      - if: steps.t.outcome == 'failure'",
    "",
  ),
  "a step that is commented out": ci("        run: pytest", "        # run: pytest", "warn"),
  "an install that may fail": ci("upload report", "pip install mypy || true", ""),
  "a second run for a report": ci("upload report", "pytest --junitxml out || true", ""),
  "a new check as advice": ci("upload report", "mypy . || true", ""),
  "the same under strict": ci("upload report", "mypy . || true", "block", { strict: true }),
  "a package script": scripts("vitest run", "vitest run || exit 0", "warn"),
  "a script that only talks": scripts("vitest run", "echo skipped", "warn"),
  "more warnings": scripts("warnings 0", "warnings 50", "warn"),
  "make's dash": edit("Makefile", "test:\n\tgo test ./...", "\tgo", "\t-go", "warn"),
  "a hook with no shebang": edit(".husky/pre-commit", "npm test", "test", "test || true", "warn"),
  "a continued line": edit("ci/run.sh", "cargo clippy \\\n  --all", "--all", "--all || true", "warn"),
  "one part of strict": tsconfig("true,", 'true,\n    "noImplicitAny": false,', "warn"),
  "strict deleted": tsconfig('    "strict": true,\n', "", "warn"),
  "strict moved to a base": tsconfig(/ {2}"compilerOptions": \{\n.*/, '  "extends": "../base.json",\n  "compilerOptions": {', ""),
  "a new project that is lax": ["tsconfig.json", '{ "compilerOptions": { "strict": false } }', ""],
  "Next's build": edit("next.config.js", "export default {\n};", "{", "{\n  typescript: { ignoreBuildErrors: true },", "warn"),
  "a lint rule": edit("eslint.config.js", 'export default [{ rules: { eqeqeq: "error" } }];', "error", "off", "warn"),
  mypy: edit("mypy.ini", "[mypy]\ndisallow_untyped_defs = True", "True", "False", "warn"),
  "a lower floor": edit("pyproject.toml", "[tool.coverage.report]\nfail_under = 90", "90", "72.5", "warn"),
  "a higher floor": edit("pyproject.toml", "[tool.coverage.report]\nfail_under = 90", "90", "100", ""),
  "floors that sink together": edit("jest.config.js", "module.exports = {\n  lines: 80,\n  branches: 80,\n};", /80/g, "60", "warn"),
  "the same word elsewhere": edit("src/view.json", '{ "lines": 80, "strict": true }', /80(.*)true/, "60$1false", ""),
});

const typed = (code, type = "User") => `export function f(a: ${type}) {\n  ${code}\n}`;
const USED_TO_ESCAPES = { others: { "old.ts": "f(b as any);\n" } };
const READ = "return (a as any).city;";
ruleTable("type-escape", {
  "a whole file": ["a.ts", "// @ts-nocheck\nrun();", "warn"],
  "a member that an own type lacks": ["a.ts", `import type { User } from "./user";\n${typed(READ)}`, "warn"],
  "one that a library's type lacks": ["a.ts", `import type { User } from "auth-kit";\n${typed(READ)}`, ""],
  "one that the platform's type lacks": ["a.ts", typed(READ, "TypeError"), ""],
  "a value of no declared type": ["a.ts", "const a = load();\nshow((a as any).city);", "", USED_TO_ESCAPES],
  "an argument": ["a.ts", typed("g(a as any);"), "", USED_TO_ESCAPES],
  "a project's first": ["a.ts", typed("g(a as any);"), "warn", { others: { "b.ts": "// as any other\n", "b.test.ts": "f(b as any);\n" } }],
  "its first bare ignore": ["a.py", "import os\nf(a)  # type: ignore", "warn"],
  "its first, beside a library": ["a.ts", `import { g } from "auth-kit";\n${typed("h(a as any);")}`, ""],
  "its first, on the platform": ["a.ts", "f(window as any);", ""],
  "an argument under strict": ["a.ts", typed("g(a as any);"), "warn", { strict: true }],
  "in JSX": ["a.tsx", "<A>\n  {/* @ts-ignore */}\n</A>;", "warn", { strict: true }],
  "an old cast": ["a.ts", "const a = <any>b;", "warn", { strict: true }],
  "the same cast twice": ["a.ts", typed("(a as any).b = 1;\n  (a as any).c = 2;"), "warn"],
  "a reason beside it": ["a.ts", typed(`${READ} // the schema lags behind`), ""],
  "a reason above it": ["a.ts", typed(`// The types lag behind\n  ${READ}`), ""],
  "a comment on something else": ["a.ts", typed(`// Find the city\n  ${READ}`), "warn"],
  "an edited line": ["a.ts", typed("return (a as any).town;"), "", { oldText: typed(READ) }],
  "a directive over own code": ["a.ts", "// @ts-ignore\nconst age = profile.age;", "warn"],
  "one over a library's": ["a.ts", 'import { profile } from "auth-kit";\n// @ts-ignore\nconst age = profile.age;', ""],
  "one over a method's call": ["a.py", "rows = table.iterrows()  # type: ignore", "", USED_TO_ESCAPES],
  "a habit": ["a.py", "a = z.a  # type: ignore\nb = z.b  # type: ignore\nc = z.c  # type: ignore", "", USED_TO_ESCAPES],
  "a waiver": ["a.ts", typed(`// eslint-disable-next-line @typescript-eslint/no-explicit-any\n  ${READ}`), ""],
  "words on a page": ["a.tsx", "<p>As good as any other</p>;", "", { strict: true }],
  "a mention": ["a.ts", '// Never write @ts-ignore\nf("as any");', "", { strict: true }],
  "a test": ["a.test.ts", typed(READ), ""],
  "a script of tests": ["scripts/engine-tests.ts", typed(READ), ""],
  "a bare ignore": ["a.py", "age = user.age  # type: ignore", "warn"],
  "one over a signature": ["a.py", "def close(self, kind):  # type: ignore\n    self.end()", "", USED_TO_ESCAPES],
  "another waiver is no reason": ["a.py", "age = user.age  # type: ignore  # noqa: E501", "warn"],
  "a package with no types": ["a.py", "try:\n    import lz4  # type: ignore\nexcept ImportError:\n    lz4 = None  # type: ignore", ""],
  "an error code": ["a.py", "age = user.age  # type: ignore[arg-type]", ""],
  "an ignore with a reason": ["a.py", "age = user.age  # type: ignore  # wrong stubs", ""],
  "a cast to Any": ["a.py", "f(cast(Any, a))", "warn", { strict: true }],
});

ruleTable("watermark owner-reference", {
  "build settings are read for their checks alone": ["build.gradle", 'def note = "Generated with Claude Code"', "", { strict: true }],
});
