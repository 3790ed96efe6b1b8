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

test("an import that does nothing goes with the last function that used it", () => {
  const go = (imports, more = "") => `package main\n\nimport (\n${imports})\n${more}\nfunc main() { fmt.Println() }\n`;
  const cases = {
    "main.go": [go('\t"fmt"\n\t"strings"\n', '\nfunc spare() string { return strings.ToUpper("a") }\n'), go('\t"fmt"\n')],
    "main.py": ["import os\nimport sys\n\n\ndef _spare():\n    return os.sep\n\n\nprint(sys.argv)\n", "import sys\n\n\nprint(sys.argv)\n"],
    "main.mjs": ['import fs from "node:fs";\n\nfunction extra() {\n  return fs;\n}\n\nrun();\nexport {};\n', "run();\nexport {};\n"],
  };
  const repo = Sandbox.repo(Object.fromEntries(Object.entries(cases).map(([path, [before]]) => [path, before])));
  repo.json(["erase", "--fix", "main.go:spare", "main.py:_spare", "main.mjs:extra"]);
  for (const [path, [, after]] of Object.entries(cases)) assert.equal(repo.read(path), after);
});

test("a copy stays where cutting it would leave something broken or unused", async () => {
  const main = { "package.json": "{}", "main.js": `import "./old.js";\n${js("total")}total([]);\n` };
  const goMain = {
    "go.mod": "module shop\n",
    "main.go": `package main\n\nimport "strings"\n\n${go("total")}\nfunc main() { total(nil) }\n`,
  };
  const cases = [
    [/mentions it elsewhere/, { ...main, "old.js": `${js("totalOld")}export const one = 1;\nexport { totalOld };\n` }],
    [/all that its file exports/, { ...main, "old.js": `export ${js("totalOld")}` }],
    [/cleanly/, { ...main, "old.js": `// Copyright the shop.\n${js("totalOld")}export {};\n` }],
    [/cleanly/, { ...main, "old.js": `export {}; ${js("totalOld")}` }],
    [/does not parse/, { ...main, "old.js": `${js("totalOld")}export const = ;\n` }],
    [/no use of "strings"/, { ...goMain, "old.go": `package main\n\nimport "example.com/strings"\n\n${go("totalOld")}` }],
    [/main\.py:1 may look up its name/, { "main.py": `import old\n${py("total")}getattr(old, name)(total)\n`, "old.py": py("_total_old") }],
    [
      /loads code by a name/,
      { "main.py": `import old\n${py("total")}import_module(name).__dict__[key](total)\n`, "old.py": py("_total_old") },
    ],
    [/global/, { ...main, "old.js": js("totalOld") }],
    [/dist\/page\.js:1 mentions/, { ...main, "old.js": `${js("totalOld")}export {};\n`, "dist/page.js": "totalOld();" }],
  ];
  for (const [reason, files] of cases) {
    const { erased, held } = await planOf(Sandbox.repo(files));
    assert.deepEqual(erased, [], String(reason));
    assert.match(Object.values(held).join(), reason);
  }
});

test("a copy stays unless its original is live and its name says that it is the leftover", async () => {
  for (const text of [`${js("total")}${js("totalOld")}run();`, `${js("total")}${js("spare")}${js("copyRows")}total();`]) {
    const { erased, held } = await planOf(Sandbox.repo({ "main.js": `${text}\nexport {};\n` }));
    assert.deepEqual([erased, Object.keys(held).length], [[], 2]);
  }
});

test("a copy that is found without its name is not in the plan", async () => {
  for (const files of [
    {
      "Main.java": `class Main {\n${java("total")}${java("totalOld")}  public static void main(String[] a) { total(null); Main.class.getDeclaredMethod("on" + a[0]); }\n}\n`,
    },
    { "main.py": `${py("total")}${py("_total_old")}getattr(sys.modules.get(__name__), key)(total)\n` },
    { "main.rs": `${rs("total")}#[inline] #[no_mangle]\n${rs("total_old")}fn main() { total(&[]); }\n` },
  ])
    assert.deepEqual((await planOf(Sandbox.repo(files))).erased, [], Object.keys(files)[0]);
});

test("a function is no copy if it calls another member, or if its strings differ by a space", async () => {
  const call = (name, member, gap) => text(`function ${name}(rows) {`, `  return rows.${member}((row) => row.cells.join("${gap}"));`, "}");
  for (const dead of [call("everyOld", "some", " "), call("everyOld", "every", "")])
    assert.deepEqual((await planOf(Sandbox.repo({ "main.js": `export ${call("every", "every", " ")}${dead}every([]);\n` }))).erased, []);
});

test("a file goes as a leftover only if it is named after a live file and is a copy of it", async () => {
  const cart = `export ${js("total")}`;
  const { erased } = await planOf(
    Sandbox.repo({
      "package.json": "{}",
      "src/main.js": 'import "./cart.js";\nimport "./db.js";\nimport "./jobs/restore/run.js";',
      "src/cart.js": cart,
      "src/db.js": "export const open = () => 1;",
      "src/jobs/restore/run.js": `${cart}export const steps = ["restore"];`,
      "src/jobs/backup/run.js": `${cart}export const steps = ["dump"];`,
      "README.md": "# Shop",
      "README copy.md": "# Shop",
      "commands/ship.md": "Ship it.",
      "commands/ship-old.md": "Ship it.",
      "src/db-backup.js": "export const dump = () => 2;",
      ...Object.fromEntries(["cart.old", "cart copy 2", "backup/cart", "cart2", "bold/cart"].map((name) => [`src/${name}.js`, cart])),
    }),
  );
  assert.deepEqual(erased, ["README copy.md", "src/backup/cart.js", "src/cart copy 2.js", "src/cart.old.js"]);
});
