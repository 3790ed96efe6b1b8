import assert from "node:assert/strict";
import { test } from "node:test";
import { missing, Sandbox, text } from "../support/sandbox";
import { planOf } from "./support";

const js = (name) => text(`function ${name}(rows) {`, "  return rows.reduce((sum, row) => sum + row, 0);", "}");
const py = (name) => text(`def ${name}(rows):`, "    return sum(row * 2 for row in rows if row > 0)");
const rs = (name) => text(`fn ${name}(rows: &[u8]) -> u8 {`, "    rows.iter().copied().sum()", "}");
const go = (name) => text(`func ${name}(rows []string) string {`, '\treturn strings.Join(rows, "+")', "}");
const java = (name) => text(`  private static int ${name}(int[] rows) {`, "    return java.util.Arrays.stream(rows).sum();", "  }");

const PROGRAMS = [
  [
    "main.mjs",
    [process.execPath, "main.mjs"],
    `export ${js("total")}`,
    `\n// The old way.\n${js("totalOld")}`,
    "\nconsole.log(total([1, 2]));\n",
  ],
  ["main.py", ["python3", "main.py"], py("total"), `\n\n${py("_total_old")}`, "\n\nprint(total([1, 2]))\n"],
  [
    "main.rs",
    ["rustc", "--emit=metadata", "-Dwarnings", "main.rs"],
    rs("total"),
    `\n/// The old way.\n#[inline]\n${rs("total_old")}`,
    "\nfn main() {\n    total(&[1]);\n}\n",
  ],
  [
    "main.go",
    ["gofmt", "-l", "main.go"],
    `package main\n\nimport "strings"\n\n${go("total")}`,
    `\n${go("totalOld")}`,
    "\nfunc main() { total(nil) }\n",
  ],
  [
    "Main.java",
    ["javac", "Main.java"],
    `class Main {\n${java("total")}`,
    `\n${java("totalOld")}`,
    "\n  public static void main(String[] args) { total(null); }\n}\n",
  ],
];

for (const [path, command, head, copy, tail] of PROGRAMS) {
  test(
    `a dead copy in ${path} goes with its comment, and the program still builds`,
    { skip: path.endsWith(".go") ? missing("go", "version") : missing(command[0]) },
    () => {
      const repo = Sandbox.repo({ [path]: head + copy + tail });
      assert.equal(repo.json(["erase", "--fix"]).erase[0].kind, "dead-copy");
      assert.equal(repo.read(path), head + tail);
      assert.equal(repo.run(command).status, 0);
    },
  );
}

test("a copy stays where cutting it would leave something broken or unused", async () => {
  const main = { "package.json": "{}", "main.js": `import "./old.js";\n${js("total")}total([]);\n` };
  const goMain = {
    "go.mod": "module shop\n",
    "main.go": `package main\n\nimport "strings"\n\n${go("total")}\nfunc main() { total(nil) }\n`,
  };
  const cases = [
    [/mentions it elsewhere/, { ...main, "old.js": `${js("spare")}export const one = 1;\nexport { spare };\n` }],
    [/all that its file exports/, { ...main, "old.js": `export ${js("spare")}` }],
    [/cleanly/, { ...main, "old.js": `// Copyright the shop.\n${js("spare")}export {};\n` }],
    [/cleanly/, { ...main, "old.js": `export {}; ${js("spare")}` }],
    [/does not parse/, { ...main, "old.js": `${js("spare")}export const = ;\n` }],
    [/no use of "strings"/, { ...goMain, "old.go": `package main\n\nimport "strings"\n\n${go("spare")}` }],
    [/may look up its name/, { "main.py": `import old\n${py("total")}getattr(old, name)(total)\n`, "old.py": py("_spare") }],
    [/loads code by a name/, { "main.py": `import old\n${py("total")}import_module(name).__dict__[key](total)\n`, "old.py": py("_spare") }],
    [/global/, { ...main, "old.js": js("doPost") }],
    [/dist\/page\.js mentions/, { ...main, "old.js": `${js("spare")}export {};\n`, "dist/page.js": "spare();" }],
  ];
  for (const [reason, files] of cases) {
    const { erased, held } = await planOf(Sandbox.repo(files));
    assert.deepEqual(erased, [], String(reason));
    assert.match(Object.values(held).join(), reason);
  }
});

test("a dead function that is no copy, and two dead copies of each other, are not in the plan", async () => {
  const repo = Sandbox.repo({ "main.js": `${js("first")}${js("second")}run();\n` });
  assert.deepEqual(await planOf(repo), { erased: [], held: {} });
});

test("a copy that is found without its name is not in the plan", async () => {
  for (const files of [
    {
      "Main.java": `class Main {\n${java("total")}${java("onSum")}  public static void main(String[] a) { total(null); Main.class.getDeclaredMethod("on" + a[0]); }\n}\n`,
    },
    { "main.py": `${py("total")}${py("_on_sum")}getattr(sys.modules.get(__name__), key)(total)\n` },
    { "main.rs": `${rs("total")}#[inline] #[no_mangle]\n${rs("on_sum")}fn main() { total(&[]); }\n` },
  ])
    assert.deepEqual((await planOf(Sandbox.repo(files))).erased, [], Object.keys(files)[0]);
});

test("a function is no copy if it calls another member, or if its strings differ by a space", async () => {
  const call = (name, member, gap) => text(`function ${name}(rows) {`, `  return rows.${member}((row) => row.cells.join("${gap}"));`, "}");
  for (const dead of [call("some", "some", " "), call("spare", "every", "")])
    assert.deepEqual((await planOf(Sandbox.repo({ "main.js": `export ${call("every", "every", " ")}${dead}every([]);\n` }))).erased, []);
});
