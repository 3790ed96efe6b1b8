import { ruleTable } from "../support/rule-table";

ruleTable("commented-code", {
  JavaScript: ["a.js", "// if (a) {\n//   b();\n// }\nrun();", "warn"],
  "a block comment": ["a.ts", "/*\nconst a = 1;\nconst b = 2;\nuse(a, b);\n*/\nrun();", "warn"],
  Go: ["a.go", "package a\n\n// if err != nil {\n// \treturn err\n// }\nvar b = 1", "warn"],
  Rust: ["a.rs", "fn f() {\n    // let a = 1;\n    // let b = 2;\n    // g(a, b);\n    h();\n}", "warn"],
  "a script's dependencies": ["a.py", '# /// script\n# dependencies = [\n#   "numpy",\n# ]\n# ///\nrun()', ""],
  "a Go package's documentation": ["a.go", "// a := New()\n// a.Use(b)\n// a.Run()\npackage a", ""],
  "two lines": ["a.js", "// a();\n// b();\nrun();", ""],
  "one print": ["a.py", "# print(rows)\nrun()", "warn"],
  "a sentence about print": ["a.py", "# print() flushes here\nrun()", ""],
  "a doc comment": ["a.rs", "/// let a = 1;\n/// let b = 2;\n/// g(a, b);\nfn f() {}", ""],
  "a list of words": ["a.py", "# apples\n# pears\n# plums\nrun()", ""],
});

ruleTable("restating-comment long-docstring", {
  "a return": ["a.js", "export function f(total) {\n  // Return the total\n  return total;\n}", "warn"],
  "a word in a string": ["a.js", '// Set the status to paused\njob.status = "paused";', "warn"],
  "a verb that says nothing": ["a.py", "# Get all invoices\ninvoices = ledger.rows()", "warn"],
  "a heading for several statements": ["a.py", "# Get all invoices\ninvoices = ledger.rows()\ninvoices += drafts", ""],
  "a verb that says something": ["a.py", "# Validate the invoice\nledger.touch(invoice)", ""],
  "a word that only another comment has": ["a.js", "// Create a lazy pool\nconst pool = make({\n  min: 0, // lazy\n});", ""],
  "a Go declaration": ["a.go", "package a\n\n// Close the file\nfunc CloseFile() {}", ""],
  "a heading": ["a.js", "// User routes\napp.use(userRoutes);", ""],
  TSDoc: [
    "a.ts",
    "/**\n * Gets the name.\n * @param user The user.\n * @param key The key.\n * @returns The name.\n */\nexport function getName(user: U, key: K) {\n  return user[key];\n}",
    "warn",
  ],
  "a docstring shorter than its body": [
    "a.py",
    `def get_name(user):\n    """Get the name.\n\n    Args:\n        user: The user.\n    Returns: The name.\n    """\n${"    user = user.name\n".repeat(4)}    return user`,
    "",
  ],
});

ruleTable("dead-import", {
  "an alias": ["a.py", "import numpy as np\nrun()", "warn"],
  "one of a group": ["a.py", "from os import (\n    getcwd,\n    sep,\n)\nrun(sep)", "warn"],
  "components that a template spells with hyphens": [
    "a.vue",
    '<script setup>\nimport { NIcon, NH1, HTMLView, NTag } from "kit";\n</script>\n<template><n-icon /><n-h1 /><html-view /></template>',
    "warn",
  ],
  "listed in __all__": ["a.py", 'from b import c\n__all__ = ["c"]', ""],
  "taken from here by another file": ["shop/a.py", "from b import c", "", { others: { "d.py": "from shop.a import c\n" } }],
  "reached through an alias of this module": [
    "shop/a.py",
    "from b import c",
    "",
    { others: { "d.py": "from shop import a as m\nm.c()\n" } },
  ],
  "a probe": ["a.py", "try:\n    import yaml\nexcept ImportError:\n    fail()", ""],
  "dead before the change": ["a.py", "import os\nrun(2)", "", { oldText: "import os\nrun(1)" }],
  "used in a template": ["a.js", 'import { a } from "b";\nrun(`${a}`);', ""],
  "React for JSX": ["A.jsx", 'import React from "react";\nexport const A = () => <p />;', ""],
  "used as a tag": ["A.vue", '<template><user-card /></template>\n<script setup>\nimport UserCard from "./b";\n</script>', ""],
  require: ["a.js", 'const { a } = require("b");\nrun();', "warn"],
  "a Rust type and function": ["a.rs", "use std::{collections::HashMap, mem::swap};\nfn f() {}", "warn warn"],
  "a Rust re-export": ["a.rs", "pub use std::mem::swap;", ""],
  "Go, and an import for effect": ["a.go", 'package a\n\nimport (\n\t_ "embed"\n\t"os"\n)', "warn"],
  "the last name goes with its comma": [
    "a.ts",
    'import { a, b } from "c";\na();',
    "fix",
    { config: { rules: { "dead-import": "fix" } }, fixed: 'import { a } from "c";\na();' },
  ],
});

ruleTable("change-narration", {
  "after code": ["a.js", "run(3); // Changed from 2", "warn"],
  "an addition": ["a.py", "# Added retry logic\nrun()", "warn"],
  "what the program does": [
    "a.js",
    "// Updated by the scheduler\nlet at;\n\n// Added in version 2\nlet b;\n\n// Fixed size buffer\nlet c;",
    "",
  ],
  "a label that the code does not echo": ["a.js", "// Changed files list\nshow(rows);\n\n// Renamed file indicator\nmark();", ""],
  "strict reports such a label": ["a.js", "// Changed files list\nshow(rows);", "warn", { strict: true }],
  "a function called Now": ["a.go", "package a\n\n// Now returns the time.\nfunc Now() {}", ""],
  "a few words after code": ["a.js", "run(3); // Added third attempt", "warn"],
  "a label in JSX": ["a.tsx", "export const A = () => (\n  <p>\n    {/* Renamed rows panel */}\n  </p>\n);", ""],
  "a label for data": ["a.js", "// Added lines\nlet added = 0;", ""],
});

ruleTable("unfilled-scaffold", {
  "a step that is missing": ["a.js", "// In a real app, you would verify the token\nrun();", "warn"],
  "a way to do better": ["a.js", "// In production, this would be more sophisticated\nrun();", ""],
});

ruleTable("duplicate-log", {
  "once to a log and once to the screen": ["a.js", 'logger.info("shutting down");\nconsole.log("shutting down");', ""],
});

const documented = (name) =>
  `def ${name}(a):\n    """Get ${name}.\n\n    Args:\n        a: The value.\n\n    Returns:\n        The value.\n    """\n    return a`;
ruleTable("long-docstring", {
  "the only one of its kind": ["a.py", documented("size"), "warn"],
  "the style of its file": ["a.py", `${documented("size")}\n\n${documented("total")}`, ""],
});

ruleTable("untracked-promise", {
  "a TODO in prose": ["a.md", "TODO: cover Windows.", "warn"],
  "left for later": ["COMMIT_EDITMSG", "Cap\n\nTests will come in a follow-up.", "warn"],
  "a lasting limit": ["COMMIT_EDITMSG", "Cap\n\nPhotos are out of scope.", ""],
  "a regret": ["COMMIT_EDITMSG", "Cap\n\nI should have done this in a separate PR.", ""],
  "a follow-up that this is": ["COMMIT_EDITMSG", "Cap\n\nThis is a follow-up to the last release.", ""],
  "a trailer tracks it": ["COMMIT_EDITMSG", "Cap\n\nYen is out of scope.\n\nRefs: #12", ""],
  "a lasting limit on a page": ["a.md", "Windows is out of scope.", ""],
  "a limit for now": ["a.md", "Windows is out of scope for now.", "warn"],
  "advice to the reader": ["a.md", "- Follow up on each finding.", ""],
  "an agent's notes": [".agent/notes.md", "TODO: cover Windows.", ""],
  "a file called TODO": ["COMMIT_EDITMSG", "Cap\n\nTODO updates: two boxes are ticked.", ""],
  "a condition": ["a.md", "If follow-up work is needed, ask first.", ""],
  "an adjective": ["a.md", "Look for typos, out of scope tasks and gaps.", ""],
  "a variable's scope": ["a.md", "The lock is freed when it goes out of scope.", ""],
  "a heading": ["a.md", "## Out of scope", ""],
});

ruleTable("stub-function", {
  "pass under a docstring": ["a.py", 'def pay(order):\n    """Charge it."""\n    pass', "warn"],
  "a method that another class may write": ["a.py", "class Till:\n    def pay(self):\n        raise NotImplementedError", ""],
  "the same under strict": ["a.py", "class Till:\n    def pay(self):\n        raise NotImplementedError", "warn", { strict: true }],
  "a method that says it is unwritten": ["a.py", 'class Till:\n    def pay(self):\n        raise NotImplementedError("not yet")', "warn"],
  "a no-op that says why it is there": ["a.py", "def close_all(pool):\n    # A placeholder, since the pool closes itself\n    pass", ""],
  "one that others are to write": ["a.py", 'def fit(rows):\n    raise NotImplementedError("Each family implements this")', ""],
  "a route with nothing to do": ["a.py", '@router.post("/logout")\ndef logout(user):\n    return None', ""],
  "a refusal that gives its reason": ["a.rs", 'fn fast(a: u8) -> u8 {\n    unimplemented!("build with the gpu feature")\n}', ""],
  "a slot that an editor filled": [
    "A.java",
    "class A {\n  Object f() {\n    // TODO Auto-generated method stub\n    return null;\n  }\n}",
    "",
  ],
  "someone else's code": ["external/a.py", "def pay(order):\n    pass", ""],
  "a class that has subclasses": [
    "a.py",
    "class Till:\n    def pay(self):\n        raise NotImplementedError\n\nclass Card(Till):\n    x = 1",
    "",
  ],
  "an overload and a command group": ["a.py", "@overload\ndef a(b: int) -> int:\n    pass\n\n@click.group()\ndef cli():\n    pass", ""],
  "an early return": ["a.py", "def a(b):\n    if not ok(b):\n        return None\n    return b", ""],
  Rust: ["a.rs", "fn pay() -> u8 {\n    todo!()\n}", "warn"],
  Go: ["a.go", 'package a\n\nfunc Pay() {\n\tpanic("not implemented")\n}', "warn"],
  "a throw that is the job": ["a.js", 'export function fail() {\n  throw new Error("declined");\n}', ""],
});

ruleTable("unfilled-scaffold speculative-abstraction", {
  "your code here": ["a.py", "# Your code here\nrun()", "warn"],
  "a canned answer": ["a.js", 'app.get("/", (req, res) => {\n  res.json({ name: "John Doe" });\n});', "warn"],
  "a new factory": ["a.ts", "export class TillFactory {}", "warn"],
  "one that the change uses": ["a.ts", "export class TillFactory {}", "", { also: { "b.ts": "new TillFactory();\n" } }],
  "an option that nothing reads": [
    "a.ts",
    "interface TillOptions {\n  retries?: number;\n}\nexport const till = (options: TillOptions) => options;",
    "warn",
  ],
});

ruleTable("excess-cast", {
  "a parameter whose type nothing enforces": ["a.py", "def f(name: str):\n    return str(name)", ""],
  "the same under strict": ["a.py", "def f(name: str):\n    return str(name)", "warn", { strict: true }],
  "a parameter that has the type": ["a.go", "package a\nfunc f(n int) int { return int(n) }", "warn"],
  "a value that a library types wrongly": ["a.ts", "const id = route.id;\nload(id as unknown as number);", ""],
  "a text that is passed off as a number": ["a.ts", "export const f = (id: string) => load(id as unknown as number);", "warn"],
  "a member that a library types wrongly": ["a.ts", "new Date(row.made as unknown as string);", ""],
  "one that may be None": ["a.py", "def f(name: str | None):\n    return str(name)", ""],
  "one that was rebound": ["a.ts", "export function f(a: string) {\n  a = g(a);\n  return String(a);\n}", ""],
  "more inside than a conversion": ["a.py", "a = int(int(b) / 2)", ""],
  "a bridge to a library's type": ["a.ts", "export const a = b as unknown as Point;", ""],
  "that bridge under strict": ["a.ts", "export const a = b as unknown as Point;", "warn", { strict: true }],
  "a cast of an argument, and of the result": ["a.ts", "export const a = f(b as any) as string;", ""],
});
