import { ruleTable } from "../support/rule-table";

const lines = (count) => Array.from({ length: count }, (_, index) => `a${index}: 1`).join("\n");
const logic = (count) => Array.from({ length: count }, (_, index) => `  if (a${index}) { run(); }`).join("\n");

ruleTable("file-budget", {
  "up to the budget": ["a.yaml", lines(750), ""],
  "one line across it": ["a.yaml", lines(751), "block", { oldText: lines(750), strict: true }],
  "2% more of a long file": ["a.yaml", lines(1020), "", { oldText: lines(1000), strict: true }],
  "one line more than that": ["a.yaml", lines(1021), "block", { oldText: lines(1000), strict: true }],
  "11 lines more of a shorter one": ["a.yaml", lines(41), "warn", { oldText: lines(30), config: { maxLines: 20 } }],
  "a budget by glob": ["ci/a.yaml", lines(21), "warn", { config: { overrides: [{ files: ["ci/**"], maxLines: 20 }] } }],
  "lines moved in from another file": ["a.yaml", lines(751), "block", { strict: true, also: { "b.yaml": { oldText: `${lines(751)}\n` } } }],
  "a long file that grows a little": ["a.js", logic(1060), "", { oldText: logic(1000) }],
  "a long file that gains a hundred lines": ["a.js", logic(1100), "warn", { oldText: logic(1000) }],
  "a few lines across the default budget": ["a.js", logic(760), "", { oldText: logic(745) }],
  "a few lines across a team's own": ["a.js", logic(405), "warn", { oldText: logic(400), config: { maxLines: 400 } }],
  "a team's own that equals the default": ["a.js", logic(760), "warn", { oldText: logic(745), config: { maxLines: 750 } }],
  "a big new file": ["a.js", logic(1000), "warn"],
  "a new file that is a little past it": ["a.js", logic(900), ""],
  "a kit's component": ["components/ui/a.js", logic(1000), ""],
  "new code that is woven through the old": [
    "a.js",
    logic(1000).replace(/(?:.*\n){5}/g, (old, at) => `${old}if (b) weave(${at});\n`),
    "",
    { oldText: logic(1000) },
  ],
  "a big file of types": ["a.ts", `interface A {\n${lines(1000)}\n}`, ""],
  "a file that is long by its own tests": ["src/a.rs", `fn a() {\n${logic(600)}\n}\n#[cfg(test)]\nmod t {\n${logic(600)}\n}`, ""],
  "prose has no budget": ["a.md", lines(751), ""],
});

const tax = "export const tax = 1;\n";
const dropping = (others) => [
  "src/index.ts",
  "export const a = 1;",
  others.actions,
  { oldText: 'import { tax } from "./tax.js";\nexport const a = tax;', others: { "src/tax.ts": tax, ...others.files } },
];
const added = (path, text, actions, others = {}) => [path, text, actions, { scope: "work", others }];

ruleTable("dead-file", {
  "the last import goes": dropping({ actions: "warn" }),
  "another import stays": dropping({ actions: "", files: { "src/b/c.ts": 'export * from "../tax";\n' } }),
  "an import of a namesake": dropping({ actions: "warn", files: { "src/b/c.ts": 'export * from "./tax";\n' } }),
  "an alias may mean it": dropping({ actions: "", files: { "src/c.ts": 'export * from "@/tax";\n' } }),
  "a manifest names its build": dropping({ actions: "", files: { "package.json": '{ "main": "dist/tax.js" }' } }),
  "a file of an unknown kind names it": dropping({ actions: "", files: { "deploy.ini": "run = src/tax.ts\n" } }),
  "its only importer is deleted": [
    "b.js",
    "run();",
    "warn",
    { also: { "a.js": { oldText: 'require("./tax");\n' } }, others: { "tax.js": "exports.a = 1;\n" } },
  ],
  "the hook spares a new file": ["src/tax.ts", tax, ""],
  "a branch does not": added("src/tax.ts", tax, "warn", { "src/index.ts": "run();\n" }),
  "a test in a folder named for its kind": added("shop/tests_e2e/e2e_cart.py", "import os\n", "", { "shop/cart.py": "a = 1\n" }),
  "a project's only file": added("src/tax.ts", tax, ""),
  "a script": added("sync.js", "run();", "", { "index.js": "run();\n" }),
  "a folder that is loaded by pattern": added("src/taxes/yen.ts", tax, "", { "src/all.ts": 'import.meta.glob("./taxes/*.ts");\n' }),
  "a Python module": added("shop/tax.py", "RATE = 1", "warn", { "shop/cart.py": "tax = 1\n" }),
  "imported from its package": added("shop/tax.py", "RATE = 1", "", { "shop/cart.py": "from . import tax\n" }),
  "named by an entry point": added("shop/tax.py", "RATE = 1", "", { "pyproject.toml": 'tax = "shop.tax:main"\n' }),
  "a Python import goes": [
    "shop/cart.py",
    "A = 1",
    "warn",
    { oldText: "from shop.tax import RATE\nA = RATE", others: { "shop/tax.py": "RATE = 1\n" } },
  ],
  "a Rust module with no mod": added("src/tax.rs", "pub fn a() {}", "warn", { "src/lib.rs": "mod cart;\n" }),
  "a Rust module with one": added("src/cart/tax.rs", "pub fn a() {}", "", { "src/cart.rs": "pub mod tax;\n" }),
  "a page loses its last link": [
    "README.md",
    "Shop",
    "warn",
    { oldText: "[Tax](docs/tax%20rates.md#yen)", others: { "docs/tax rates.md": "Rates\n" } },
  ],
  "a page that the forge links to": added("Code-Of-Conduct.md", "Be kind", "", { "README.md": "Shop\n" }),
  "a linked page": added("docs/tax.md", "Rates", "", { "docs/README.md": "[Tax][1]\n\n[1]: ./tax.md\n" }),
  "a site builds its own navigation": added("docs/tax.md", "Rates", "", { "README.md": "Shop\n", "mkdocs.yml": "site_name: Shop\n" }),
});
