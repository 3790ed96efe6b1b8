import assert from "node:assert/strict";
import { test } from "node:test";
import { examplesIn, readManuals } from "../../scripts/support/manuals.mjs";
import { stronglyConnected } from "../../src/core/rules/audit/graph/cycles";
import { brokenLinks, crowdedFolders, cycles, deadCode, misplacedFiles } from "../../src/core/rules/audit/tree-checks";
import { seeded } from "../support/random";
import { text } from "../support/sandbox";
import { reportOf } from "./tree-support";

const CHECKS = {
  "unused-export": deadCode,
  "import-cycle": cycles,
  "crowded-folder": crowdedFolders,
  "misplaced-file": misplacedFiles,
  "broken-link": brokenLinks,
};

/** Each hit of a rule as `path#key`, with a question mark where it is not sure. */
const hitsOn = (files, name = "unused-export") =>
  reportOf(CHECKS[name], files)
    .hits.map(({ path, key, certainty }) => `${path}${key && `#${key}`}${certainty === "high" ? "" : "?"}`)
    .sort();

const manuals = readManuals();
const APP = { "package.json": '{ "private": true }' };

test("the rules keep to their manuals' examples", () => {
  for (const name of Object.keys(CHECKS)) {
    const examples = examplesIn(manuals.get(`${name}.md`));
    assert.deepEqual(examplesIn(manuals.get(`${name}.zh.md`)), examples);
    for (const { path, text, others } of examples.reported) assert.equal(hitsOn({ ...others, [path]: text }, name).length, 1, text);
    for (const { path, text, others } of examples.silent) assert.deepEqual(hitsOn({ ...others, [path]: text }, name), [], text);
  }
});

test("JavaScript: aliases, namespaces, barrels and a cycle that nothing reaches", () => {
  const files = {
    ...APP,
    "src/main.ts": text('import { used } from "@/tools.js";', 'import * as schema from "./schema";', "start(used, schema);"),
    "src/tools.ts": text(
      "export const used = 1;",
      "export function spare() {",
      "  return spare();",
      "}",
      "const listed = 2;",
      "export { listed };",
    ),
    "src/schema.ts": 'export * from "./tables";',
    "src/tables.ts": "export const orders = 1;",
    "src/ping.ts": text('import "./pong";', "export const ping = 1;"),
    "src/pong.ts": text('import "./ping";', "export const pong = 1;"),
    "src/spawned.ts": "export const run = 1;",
    Dockerfile: "CMD node dist/spawned.js",
  };
  assert.deepEqual(hitsOn(files), ["src/ping.ts", "src/pong.ts", "src/tools.ts#listed", "src/tools.ts#spare"]);
  assert.deepEqual(hitsOn(files, "import-cycle"), []);
});

test("a statement that opens with a bracket is no part of the function above it", () => {
  assert.deepEqual(hitsOn({ ...APP, "main.js": text("function build(name) {", "}", "", '["a", "b"].forEach(build);') }), []);
});

test("the type of a live value, and the parts of a kit, are not called unused", () => {
  const files = {
    "package.json": '{ "private": true, "dependencies": { "@radix-ui/react-slot": "1" } }',
    "src/main.ts": text('import { order } from "./schema";', 'import { Menu } from "./ui/menu";', "start(order, Menu);"),
    "src/schema.ts": text("export const order = {};", "export type Order = Infer<typeof order>;", "export type Spare = string;"),
    "src/ui/menu.ts": text("export const Menu = 1;", "export const MenuGroup = 2;"),
  };
  assert.deepEqual(hitsOn(files), ["src/schema.ts#Spare"]);
});

test("a library's public names are alive, and a framework's files", () => {
  const library = {
    "src/index.ts": 'export * from "./api";',
    "src/api.ts": text('import "./inner";', "export const offered = 1;"),
    "src/inner.ts": "export const hidden = 1;",
  };
  assert.deepEqual(hitsOn({ ...library, "package.json": '{ "exports": "./dist/index.js" }' }), ["src/inner.ts#hidden"]);
  assert.deepEqual(hitsOn({ ...library, "package.json": '{ "main": "dist/index.js" }' }), ["src/inner.ts#hidden?"]);
  const site = { "package.json": '{ "dependencies": { "next": "15" } }', "app/shop/page.tsx": "export const metadata = {};" };
  assert.deepEqual(hitsOn({ ...site, "app/shop/card.tsx": "export const Card = 1;" }), ["app/shop/card.tsx?"]);
});

test("a package is public where its exports cannot be traced to sources", () => {
  const sources = { "src/index.ts": 'export * from "./a.js";', "src/a.ts": "export const a = 1;", "src/slug.ts": "export const slug = 1;" };
  const hitsWith = (fields) => hitsOn({ ...sources, "package.json": JSON.stringify(fields) });
  assert.deepEqual(hitsWith({ exports: { ".": "./dist/index.js", "./style": "./dist/a.css" } }), ["src/slug.ts"]);
  for (const out of ["distribution", "dist/node", "lib-esm"])
    assert.deepEqual(hitsWith({ exports: { ".": `./${out}/index.js`, "./*": `./${out}/*.js` } }), [], out);
  assert.deepEqual(hitsWith({ exports: "./src/index.ts", publishConfig: { exports: { "./*": "./dist/*.js" } } }), []);
  assert.deepEqual(hitsWith({ exports: "./dist/bundle.js" }), []);
});

test("a file at the root that is named after a dependency is that tool's", () => {
  const files = { "src/main.ts": "start();", "page-sets.ts": "export default {};", "src/page-sets.ts": "export default {};" };
  assert.deepEqual(hitsOn({ ...files, "package.json": '{ "dependencies": { "@page-sets/core": "0" } }' }), ["src/page-sets.ts"]);
});

test("a file that a private index passes on is dead if nobody takes its names", () => {
  const files = {
    ...APP,
    "src/main.ts": text('import { total, giveBack } from "./parts";', "start(total, giveBack);"),
    "src/parts.ts": text(
      'export { total } from "./cart";',
      'export { refund as giveBack } from "./refund";',
      'export { default as Coupon } from "./coupon";',
      'import { tax } from "./tax";',
      "export default { tax };",
    ),
    "src/cart.ts": "export const total = 0;",
    "src/refund.ts": "export const refund = () => 0;",
    "src/coupon.ts": "export default class {}",
    "src/tax.ts": "export const tax = 0;",
  };
  assert.deepEqual(hitsOn(files), ["src/coupon.ts"]);
  assert.deepEqual(hitsOn({ ...files, "package.json": '{ "exports": "./src/parts.ts" }' }), []);
  assert.deepEqual(hitsOn({ ...files, "src/main.ts": 'import * as parts from "./parts";\nstart(parts);' }), []);
  const python = {
    "main.py": "from shop import total\ntotal()",
    "shop/cart.py": "def total(): ...",
    "shop/refund.py": "def refund(): ...",
  };
  assert.deepEqual(hitsOn({ ...python, "shop/__init__.py": text("from .cart import total", "from .refund import refund") }), [
    "shop/refund.py",
  ]);
});

test("a config's value names a file, and its prose, an address or another package's path does not", () => {
  const isReached = (more) => !hitsOn({ ...APP, "src/main.js": "start();", "src/jobs/sweep.js": "export default 1;", ...more }).length;
  for (const more of [
    { "jobs.yml": "nightly: sweep # at three" },
    { Dockerfile: 'CMD ["runner", "-A", "sweep"]' },
    { "run.sh": "runner sweep:app" },
    { "run.sh": "APP=sweep runner" },
    { "src/main.js": 'start(__dirname + "/sweep");' },
    { "src/main.js": 'start("jobs/sweep");' },
    { "orm.json": '{ "jobs": ["dist/**/*eep{.ts,.js}"] }' },
  ])
    assert.ok(isReached(more), JSON.stringify(more));
  for (const more of [{ "ci.yml": "name: Build and sweep the carts" }, { "src/main.js": 'start("/sweep", "/api/sweep", "@kit/sweep");' }])
    assert.ok(!isReached(more), JSON.stringify(more));
});

test("Python: public modules, registered names, and one name in two files", () => {
  const files = {
    "pyproject.toml": "[build-system]",
    "shop/__init__.py": "from ._core import total",
    "shop/extras.py": text("def offered(): ...", "def _spare(): ...", "def _twice(): ...", "_twice()"),
    "shop/_core.py": text("def total(): ...", "@app.route", "def page(): ...", "class Row(Base): ...", "def _twice(): ...", "LIMIT = 1"),
    "shop/_old.py": "def gone(): ...",
  };
  assert.deepEqual(hitsOn(files), ["shop/_core.py#LIMIT", "shop/_core.py#_twice", "shop/_old.py", "shop/extras.py#_spare"]);
});

test("a manifest is read as its tool reads it", () => {
  const python = { "main.py": "from acme import core", "acme/core.py": "", "acme/retry.py": "def backoff(): ..." };
  const classified = (item) => ({ ...python, "pyproject.toml": text("[build-system]", "[project]", "classifiers = [", item, "]") });
  assert.deepEqual(hitsOn(classified('# "Private :: Do Not Upload",')), []);
  assert.deepEqual(hitsOn(classified('"Private :: Do Not Upload",')), ["acme/retry.py"]);
  assert.deepEqual(hitsOn({ ...python, "pyproject.toml": "build-system.requires = []\n[tool.other]\npackage = false" }), []);

  const go = { "a/a.go": "package a\nfunc Open() {}", "cmd/main.go": "package main\nfunc main() {}" };
  assert.deepEqual(hitsOn({ ...go, "go.mod": text("module ( // ours", "\texample.com/lib", ")") }), []);
  assert.deepEqual(hitsOn({ ...go, "go.mod": "module lib" }), ["a/a.go"]);

  const crate = (...lines) => hitsOn({ "src/lib.rs": "mod a;", "src/a.rs": "pub fn open() {}", "Cargo.toml": text("[package]", ...lines) });
  assert.deepEqual(crate("publish = false"), ["src/a.rs#open"]);
  assert.deepEqual(crate("[package.metadata.release]", "publish = false"), []);
});

test("Rust, Go and Java", () => {
  const rust = {
    "Cargo.toml": "[package]",
    "src/lib.rs": text("mod a;", "pub fn offered() {}", "pub(crate) fn spare() {}", "#[no_mangle]", "fn exported() {}"),
    "src/a.rs": "mod b;",
    "src/a/b.rs": "",
    "src/lost.rs": "pub fn lost_one() {}",
    "src/bin/tool.rs": "",
  };
  assert.deepEqual(hitsOn(rust), ["src/lib.rs#spare", "src/lost.rs"]);
  const go = {
    "go.mod": "module example.com/shop",
    "shop.go": text("package shop", 'import "example.com/shop/internal/a"', "func Offered() {}", "func spare() {}", "func init() {}"),
    "internal/a/a.go": text("package a"),
    "internal/a/more.go": text("package a", "func Hidden() {}"),
    "internal/b/b.go": text("package b", "func Lost() {}"),
  };
  assert.deepEqual(hitsOn(go), ["internal/a/more.go#Hidden", "internal/b/b.go", "shop.go#spare"]);
  const java = {
    "Api.java": text(
      "public class Api {",
      "  public static void offered() {}",
      "  private void spare() {}",
      "  @Bean",
      "  private int made() {}",
      "}",
    ),
    "Lost.java": "class Lost {}",
  };
  assert.deepEqual(hitsOn(java), ["Api.java#spare", "Lost.java"]);
});

test("a project that is mostly unreached gets a note and no findings", () => {
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`jobs/job${index}.js`, "export default 1;"]));
  const { hits, notes } = reportOf(deadCode, { ...APP, ...files, "index.js": "start();" });
  assert.deepEqual(hits, []);
  assert.match(notes[0].en, /No entry point was found for 12 files/);
});

test("a folder whose path is given to a library is alive, and an address is no such path", () => {
  const files = (path) => ({ ...APP, "index.js": `load("${path}");`, "server/model/user.js": "module.exports = {};" });
  assert.deepEqual(hitsOn(files("./server/model")), []);
  assert.deepEqual(hitsOn(files("/api/model")), ["server/model/user.js?"]);
});

test("in a collection of scripts, what nothing uses is the content", () => {
  const scripts = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`lesson_${index}.py`, "print(1)"]));
  const sort = { "bubble_sort.py": "def sort(rows): ..." };
  assert.deepEqual(hitsOn({ ...scripts(2), ...sort }), ["bubble_sort.py?"]);
  assert.deepEqual(hitsOn({ ...scripts(20), ...sort }), []);
});

test("only imports that run at load make a cycle", () => {
  const cyclesWith = (line) => hitsOn({ ...APP, "index.ts": 'import "./a";', "a.ts": 'import "./b";', "b.ts": line }, "import-cycle");
  for (const line of ['import { Cart } from "./a"; new Cart();', 'export * from "./a";', 'const a = require("./a");'])
    assert.deepEqual(cyclesWith(line), ["a.ts"], line);
  for (const line of ['import type { a } from "./a";', 'import { Cart } from "./a"; let cart: Cart;', 'const f = () => require("./a");'])
    assert.deepEqual(cyclesWith(line), [], line);

  const inPython = (line) =>
    hitsOn({ "main.py": "import p.a", "p/__init__.py": "from .a import x", "p/a.py": line, "p/b.py": "" }, "import-cycle");
  assert.deepEqual(inPython("from p import y"), ["p/__init__.py"]);
  for (const line of ["from . import b", "if TYPE_CHECKING:\n    from p import y", "def f():\n    from p import y"])
    assert.deepEqual(inPython(line), [], line);
});

test("strongly connected parts are the sets of nodes that reach each other, also in a long chain", () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seeded(seed);
    const nodes = random.times(9, String);
    const edges = new Map(nodes.map((node) => [node, random.times(random.below(3), () => random.pick(nodes))]));
    const reach = (from) => {
      const found = new Set([from]);
      for (const node of found) for (const next of edges.get(node)) found.add(next);
      return found;
    };
    const expected = new Set(nodes.map((node) => nodes.filter((other) => reach(node).has(other) && reach(other).has(node)).join("")));
    const found = stronglyConnected(edges).map((part) => part.sort().join(""));
    assert.deepEqual(found.sort(), [...expected].filter(({ length }) => length > 1).sort());
  }
  const ring = new Map(Array.from({ length: 50_000 }, (_, index) => [`${index}`, [`${(index + 1) % 50_000}`]]));
  assert.equal(stronglyConnected(ring)[0].length, 50_000);
});

test("a link is broken only where it names a file that is not there", () => {
  const fine =
    "[a](docs/a%20b.md#top) [b](docs/) [c](../../issues) [d](linked/x.md) [e](url) `[f](no.md)` [g](/no.md) [h](https://a.invalid/no.md)";
  const files = { "README.md": text(fine, "", "```", "[i](no.md)", "```", "[j](a.png) [k](a.png)"), "docs/a b.md": "", "img/a.png": "" };
  assert.deepEqual(hitsOn({ ...files, "CHANGELOG.md": "[old](gone.md)" }, "broken-link"), ["README.md#a.png"]);
  assert.match(reportOf(brokenLinks, files).hits[0].message.en, /Did it mean img\/a\.png\?/);
});

test("references, images, names with brackets and paths in someone's home are links too", () => {
  const brokenIn = (...lines) => hitsOn({ "README.md": text(...lines), "a(1).md": "" }, "broken-link").map((hit) => hit.split("#")[1]);
  assert.deepEqual(brokenIn("[a][g] ![b][i]", "", '[g]: gone.md "Guide"', "[i]: <gone.png>"), ["gone.md", "gone.png"]);
  assert.deepEqual(brokenIn('<img src="gone.png">', "", "[a](/home/me/shop/a.md) [b](a(2).md)"), [
    "/home/me/shop/a.md",
    "a(2).md",
    "gone.png",
  ]);
  assert.deepEqual(
    brokenIn("[a](a(1).md) [b](/home/intro)", "", "[^1]: note.txt", "", "```", "[g]: gone.md", '<img src="a.png">', "```"),
    [],
  );
});

test("a folder is crowded by files that use each other, and not by a list; it is mixed by loose documents", () => {
  const folder = (used) =>
    Object.fromEntries(Array.from({ length: 51 }, (_, index) => [`src/part${index}.js`, `import "./part${used(index)}.js";`]));
  assert.deepEqual(
    hitsOn(
      folder((index) => index + 1),
      "crowded-folder",
    ),
    ["src/part0.js#crowded?"],
  );
  assert.deepEqual(
    hitsOn(
      folder(() => 0),
      "crowded-folder",
    ),
    [],
  );
  const pages = (where) => Object.fromEntries(Array.from({ length: 8 }, (_, index) => [`${where}PHASE_${index}.md`, ""]));
  assert.deepEqual(hitsOn({ "main.py": "", ...pages(""), ...pages("docs/") }, "crowded-folder"), ["PHASE_0.md#mixed?"]);
  assert.deepEqual(hitsOn({ "main.py": "", ...pages(""), "README.md": "[a](PHASE_0.md)", "PHASE_1.de.md": "" }, "crowded-folder"), []);
});
