// Every removal of code passes one test, and takes along what only served it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyseTexts } from "../support/engine";
import { ruleTable } from "../support/rule-table";

const lines = (indent, body) => body.map((line) => `${indent}${line}\n`).join("");
const js = (...body) => `export function work(user, kinds: string[]) {\n${lines("  ", body)}  return [user, kinds];\n}`;
const py = (...body) => `def work(user, kinds: list):\n${lines("    ", body)}    return user, kinds`;
const jsProbe = (...body) => ["// #region agent log", ...body, "// #endregion"];
const pyProbe = (...body) => ["# #region agent log", ...body, "# #endregion"];
const goesFromJs = (...body) => ["src/a.ts", js(...body), "fix", { fixed: js() }];
const goesFromPy = (...body) => ["a.py", py(...body), "fix", { fixed: py() }];
const post = 'fetch("http://127.0.0.1:7242/ingest/1", { method: "POST", body }).catch(() => {});';
const append = ["import json", 'with open(".cursor/debug.log", "a") as f:', '    f.write(json.dumps({"user": user}) + "\\n")'];
const denying = '{ "compilerOptions": { "noUnusedParameters": true } }';
const onlyRead = 'export function f(id, name) {\n  console.log("DEBUG", name);\n  return id;\n}';

ruleTable("debug-print", {
  "a probe that posts": goesFromJs(...jsProbe("const body = JSON.stringify({ user, at: Date.now() });", post)),
  "a probe that appends": goesFromPy(...pyProbe("try:", ...append.map((line) => `    ${line}`), "except Exception:", "    pass")),
  "a probe that appends in one call": goesFromPy(...pyProbe('open("debug.log", "a").write(str(user))')),
  "a probe that loads its own module": goesFromJs(...jsProbe('const fs = require("fs");', 'fs.appendFileSync("debug.log", user);')),
  "a probe that loads, and does other work": [
    "src/a.ts",
    js(...jsProbe('const fs = require("fs"), id = save();', "console.log(id);")),
    "block",
  ],
  "a probe in an effect": goesFromJs(...jsProbe("useEffect(() => {", '  if (user) console.log("in", user);', "}, [user]);")),
  "a probe with nothing in it": goesFromJs(...jsProbe()),
  "two probes that use the same names": [
    "a.py",
    py(...pyProbe(...append), "go()", ...pyProbe(...append)),
    "fix fix",
    { fixed: py("go()") },
  ],
  "a probe that feeds one that stays": [
    "src/a.ts",
    js(...jsProbe("const body = user.id;", post), ...jsProbe("console.log(body, save());")),
    "block block",
  ],
  "a probe with no end": [
    "src/a.ts",
    js("// #region agent log", "save(user);", ...jsProbe("console.log(user);")),
    "block fix",
    { fixed: js("// #region agent log", "save(user);") },
  ],
  "work whose result a probe logs": ["src/a.ts", js(...jsProbe("const body = await save(user);", post)), "block"],
  "work with a logger's word in its name": ["src/a.ts", js(...jsProbe("audit.log(user);"), ...jsProbe("saveLog(user);")), "block block"],
  "a post to another server": ["src/a.ts", js(...jsProbe('fetch("http://localhost:3000/orders", { body: user });')), "block"],
  "a write to another file": ["a.py", py(...pyProbe('with open("orders.csv", "a") as f:', "    f.write(user)")), "block"],
  "a lock that a probe takes": ["a.py", py(...pyProbe("with user:", "    pass")), "block"],
  "a probe that leaves a loop": [
    "a.py",
    py("for kind in kinds:", ...pyProbe("if kind:", "    break").map((line) => `    ${line}`), "    go()"),
    "block",
  ],
  "a probe beside the work of a catch-all": [
    "src/a.ts",
    js("try {", ...jsProbe("console.log(user.id);"), "go(); } catch { stop(); }"),
    "fix",
  ],
  "marks around a comment, or around no logging": ["src/a.ts", js(...jsProbe("// Sorted."), ...jsProbe("const a = 1;")), "block block"],
  "a name of the top level is reported": ["src/a.ts", `const began = 1;\n${js('console.log("DEBUG", began);')}`, "warn fix"],
  "a probe that returns": ["src/a.ts", js(...jsProbe("if (!user) return null;")), "block"],
  "a probe that assigns": ["a.py", py(...pyProbe("user = 1")), "block"],
  "a probe whose local is read after it": ["src/a.ts", js(...jsProbe("const at = 1;"), "save(at);"), "block"],
  "a probe whose file is read after it": ["a.py", py(...pyProbe(...append), "save(f.name)"), "block"],
  "a probe that defines a helper": ["a.py", `${pyProbe("def _dbg(a):", "    pass").join("\n")}\n${py("_dbg(user)")}`, "block"],
  "a probe that gives a class an attribute": ["a.py", `class A:\n${lines("    ", [...pyProbe("size = 1", "print(1)"), "b = 2"])}`, "block"],
  "a probe that exports": ["src/a.ts", jsProbe("export const level = 1;").join("\n"), "block"],
  "a probe whose error a handler declares": [
    "A.java",
    `class A { void f() { try {\n${jsProbe('new java.io.FileWriter("debug.log").close();').join("\n")}\nn++; } catch (java.io.IOException e) { g(); } } }`,
    "block",
  ],
  "a probe's logger": ["src/a.ts", `import { debugLog } from "./probe";\n${js(...jsProbe("debugLog({ user });"))}`, "fix", { fixed: js() }],

  "a read that subscribes an effect": [
    "src/a.ts",
    js("watchEffect(() => {", '  console.log("DEBUG", user.id);', "  go();", "});"),
    "block",
  ],
  "the same in Svelte": ["A.svelte", "<script>\n$effect(() => {\n  console.log(page);\n  go();\n});\n</script>", "warn"],
  "an effect's print that reads nothing": ["src/a.ts", js("watchEffect(() => {", '  console.log("here");', "  go();", "});"), "fix"],
  "a read that forces a reflow": ["src/a.ts", js("console.log(user.offsetWidth);"), "warn"],
  "a getter of the file": ["src/a.ts", `class A { get rows() { return load(); } }\n${js('console.log("DEBUG", user.rows);')}`, "block"],
  "a property of the file": [
    "a.py",
    `class A:\n    @property\n    def rows(self):\n        go()\n${py('print("DEBUG", user.rows)')}`,
    "block",
  ],
  "a read under suppress": ["a.py", py("with suppress(KeyError):", '    print("DEBUG", user["k"])', "    return True"), "block"],
  "what a doctest expects": ["a.py", py('"""', ">>> work(1, [])", "DEBUG: a=1", '"""', 'print(f"DEBUG: a={user}")'), "block"],
  "what a doctest does not expect": ["a.py", py('"""', ">>> work(1, [])", "1", '"""', 'print(f"DEBUG: a={user}")'), "fix"],
  "a doc comment needs its statement": [
    "src/a.rs",
    'pub fn f(n: u8) {\n    go(n);\n    /// The count.\n    println!("DEBUG {}", n);\n}',
    "block",
  ],
  "a handler is never emptied": ["src/a.ts", js("try { go(); } catch {", '  console.log("here");', "}"), "block"],
  "a Go local whose name an inner type takes": [
    "a.go",
    'package a\nfunc F() {\n\tunit := 8\n\tprintln("DEBUG", unit)\n\tfunc() {\n\t\ttype unit struct{}\n\t\tuse(unit{})\n\t}()\n}',
    "block",
  ],
  "a parameter that jsconfig needs read": ["src/a.js", onlyRead, "block", { others: { "jsconfig.json": denying } }],
  "a parameter that a workspace package's tsconfig needs read": [
    "apps/web/a.ts",
    onlyRead,
    "block",
    {
      others: {
        "apps/web/tsconfig.json": '{ "extends": "@repo/config/base.json" }',
        "packages/config/package.json": '{ "name": "@repo/config" }',
        "packages/config/base.json": denying,
      },
    },
  ],

  "its local and its comment": goesFromJs("// Log the sizes for debugging", "const size = kinds.length;", 'console.log("[DEBUG]", size);'),
  "a local that fed its local": goesFromPy("size = len(kinds)", "half = size / 2", 'print("DEBUG", half)'),
  "its local, where an unused one fails the build": [
    "src/a.ts",
    js("const size = kinds.length;", 'console.log("DEBUG", size);'),
    "fix",
    { fixed: js(), others: { "tsconfig.json": denying } },
  ],
  "a local that does work is reported": [
    "src/a.ts",
    js("const id = save();", 'console.log("DEBUG", id);'),
    "warn fix",
    { fixed: js("const id = save();") },
  ],
  "an old local stays": [
    "src/a.ts",
    js("const size = 1;", 'console.log("DEBUG", size);'),
    "fix",
    { oldText: js("const size = 1;"), fixed: js("const size = 1;") },
  ],
  "a local that is read by its name": [
    "a.py",
    py("size = 1", 'print("DEBUG", size)', "go(locals())"),
    "warn fix",
    { fixed: py("size = 1", "go(locals())") },
  ],
  "its loop": goesFromJs("// Debug: each kind", "for (const kind of kinds) {", '  console.log("DEBUG", kind);', "}"),
  "its counted loop": goesFromJs("for (let i = 0; i < kinds.length; i++) {", '  console.log("DEBUG", kinds[i]);', "}"),
  "its callback": goesFromJs("kinds.forEach((kind) => {", '  console.log("DEBUG", kind);', "});"),
  "its test": goesFromPy("if user > 1:", '    print("DEBUG", user)'),
  "a loop that may use up a generator is reported": [
    "src/a.ts",
    js("for (const row of user) {", '  console.log("DEBUG", row);', "}"),
    "warn fix",
  ],
  "a loop whose variable is read after it": ["a.py", py("for kind in kinds:", '    print("DEBUG", kind)', "go(kind)"), "block"],
  "a test with other work in its else": ["src/a.ts", js("if (user) {", '  console.log("here");', "} else go();"), "warn fix"],
  "one name of an import that still loads": [
    "src/a.ts",
    `import { a, b } from "./m";\n${js('console.log("DEBUG", a);', "b();")}`,
    "fix",
    { fixed: `import { b } from "./m";\n${js("b();")}` },
  ],
  "a comment that says more stays": [
    "src/a.ts",
    js("// Log it, then save", 'console.log("here");'),
    "fix",
    { fixed: js("// Log it, then save") },
  ],
  "a comment with more logging below stays": [
    "src/a.ts",
    js("// Log the user", 'console.log("here");', "logger.info(user);"),
    "fix",
    { fixed: js("// Log the user", "logger.info(user);") },
  ],
});

test("what a Go example must print is no comment", async () => {
  const example = (heading) => `package a\n\nfunc ExampleRefuse() {\n\tRefuse()\n\t// ${heading}\n\t// The owner said to wait.\n}\n`;
  const rulesOf = async (heading) => (await analyseTexts({ "a_test.go": example(heading) })).findings.map(({ rule }) => rule);
  assert.deepEqual(await rulesOf("Unordered output:"), []);
  assert.deepEqual(await rulesOf("Note:"), ["owner-reference"]);
});
