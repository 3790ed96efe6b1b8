import assert from "node:assert/strict";
import { test } from "node:test";
import { examplesIn, readManuals } from "../../scripts/support/manuals.mjs";
import { exactKeyOf } from "../../src/core/facts/flow/exact-copy";
import { findFamilies } from "../../src/core/rules/audit/near-clone/families";
import { nearClones } from "../../src/core/rules/audit/tree-checks";
import { skeletonOf } from "../../src/core/facts/flow/skeleton";
import { Document } from "../../src/core/facts/document";
import { seeded } from "../support/random";
import { Sandbox, text } from "../support/sandbox";
import { reportOf } from "./tree-support";
import { bagOf } from "../../src/core/rules/audit/near-clone/tree-distance";

const hitsIn = (files) => reportOf(nearClones, files).hits;

const body = (extra, { each, when }) => [
  "  total = 0;",
  `  ${each} {`,
  `    ${when("item.quantity <= 0")} { continue; }`,
  "    price = item.price * item.quantity;",
  `    ${when("rates.has(item.country)")} { price += price * rates.get(item.country); }`,
  ...extra,
  "    total += round(price, 2);",
  "  }",
  "  return max(total - order.discount, 0);",
];
const [bracketed, bare] = [(test) => `if (${test})`, (test) => `if ${test}`];

const SOURCES = {
  js: (name, extra) =>
    text(`function ${name}(order, rates) {`, ...body(extra, { each: "for (item of order.items)", when: bracketed }), "}"),
  ts: (name, extra) =>
    text(`const ${name} = (order: Order) => {`, ...body(extra, { each: "for (item of order.items)", when: bracketed }), "};"),
  go: (name, extra) =>
    text("package p", `func ${name}(order Order) int {`, ...body(extra, { each: "for item := range order.items", when: bare }), "}"),
  rs: (name, extra) => text(`fn ${name}(order: Order) -> u32 {`, ...body(extra, { each: "for item in order.items", when: bare }), "}"),
  java: (name, extra) =>
    text("class A {", `int ${name}(Order order) {`, ...body(extra, { each: "for (Item item : order.items)", when: bracketed }), "}", "}"),
  py: (name, extra) =>
    text(
      `def ${name}(order, rates):`,
      ...body(extra, { each: "for item in order.items", when: bare }).map((line) => line.replace(" {", ":").replace(/;| }/g, "")),
    ),
};
const EXTRA = ["    log(item);"];
const [ORIGINAL, EDITED] = [SOURCES.js("orderTotal", []), SOURCES.js("quoteTotal", EXTRA)];

for (const [ending, source] of Object.entries(SOURCES)) {
  test(`a .${ending} function with other variables and one more statement is a near clone`, () => {
    const copy = source("quote", EXTRA).replaceAll("total", "sum").replaceAll("\n", "\r\n");
    const hits = hitsIn({ [`a.${ending}`]: source("bill", []), [`b.${ending}`]: copy });
    assert.deepEqual(
      hits.map(({ path, original, isEdited }) => [path, original.path, isEdited]),
      [[`b.${ending}`, `a.${ending}`, true]],
    );
    assert.match(hits[0].message.en, /^`(?:A\.)?quote` is 9\d% the same as `(?:A\.)?bill` at a\.\w+:\d-\d+\.$/);
  });
}

test("the rule keeps to its manual's examples", () => {
  const { reported, silent } = examplesIn(readManuals().get("near-clone.md"));
  const countsIn = (examples) => examples.map(({ path, text, others }) => hitsIn({ ...others, [path]: text }).length);
  assert.deepEqual([countsIn(reported), countsIn(silent)], [[1], [0]]);
});

test("a family is one hit, and the functions inside its members are not reported again", () => {
  const outer = (name) => `function ${name}() {\n${ORIGINAL}\nreturn orderTotal;\n}\n`;
  const hits = hitsIn({ "a.js": outer("a"), "b.js": outer("b"), "c.ts": outer("c") });
  assert.deepEqual(
    hits.map(({ message }) => message.en),
    ["`b` is an exact copy of `a` at a.js:1-14. Also at c.ts:1-14."],
  );
});

test("what nobody would merge is silent", () => {
  const table = (name) =>
    text(`function ${name}(kind) {`, ...[..."abcdefghij"].map((key) => `  if (kind === "${key}") return "${name}-${key}";`), "}");
  const steps = ["user", "menu", "theme", "unread", "errors", "locale", "zone", "font", "role"].map(
    (key) => `  view.set("${key}", store.get(user, "${key}"));`,
  );
  const handler = (name, more) => text(`function ${name}(request, reply) {`, "  const user = store.user(request.id);", ...steps, more, "}");
  const long = (name, last = "") => SOURCES.js(name, [...Array(20).fill("    log(item, price);"), last]);
  const method = (type, name) => SOURCES.java(name, EXTRA).replace("class A", `class ${type}`);
  for (const [why, files] of Object.entries({
    "two handlers that are the same": { "a.js": handler("list", ""), "b.js": handler("count", "") },
    "long variants that differ in a value": { "a.js": long("bill", "total += 1;") + long("quote", "total += 2;") },
    "an operator that drifted under one name": { "a.js": ORIGINAL, "b.js": ORIGINAL.replace("<= 0", "< 0") },
    "an operator that drifted in another file": { "a.js": ORIGINAL, "b.js": EDITED.replace("<= 0", "< 0") },
    "one class that stands twice": { "a/A.java": method("A", "bill"), "b/A.java": `${method("A", "bill")}\n` },
  }))
    assert.equal(hitsIn(files).length, 1, why);
  for (const [why, files] of Object.entries({
    "a test": { "a.js": ORIGINAL, "a.test.js": EDITED },
    "an archive": { "a.js": ORIGINAL, "_archived/b.js": EDITED },
    "an example": { "a.js": ORIGINAL, "examples/b.js": EDITED },
    "another language": { "a.js": ORIGINAL, "b.java": SOURCES.java("orderTotal", []) },
    "too many edits": { "a.js": ORIGINAL, "b.js": SOURCES.js("other", Array(5).fill("    log(item.name);")) },
    "other members throughout": { "a.js": ORIGINAL, "b.js": EDITED.replace(/\.(quantity|country|price)/g, ".$1Two") },
    "an asynchronous twin": { "a.js": ORIGINAL, "b.js": `async ${EDITED.replace("log(", "await log(")}` },
    "two handlers with no logic": { "a.js": handler("list", ""), "b.js": handler("count", "view.set(total.name, total.size(user));") },
    "a file that is packaged twice": { "a/x.js": ORIGINAL, "b/x.js": ORIGINAL },
    "a compiled file beside its source": { "a.js": ORIGINAL, "a.ts": EDITED },
    "short variants in one file": { "a.js": ORIGINAL + EDITED },
    "one job in two directions": { "a.js": long("raise", "total += 1;") + long("lower", "total -= 1;") },
    "one job for two types": { "a.ts": long("bill").replace("rates)", "rates: Map)") + long("quote").replace("rates)", "rates: Rates)") },
    "the same method of two types": { "A.java": method("A", "bill"), "B.java": method("B", "bill") },
    "a helper in two packages": { "a/package.json": "{}", "a/x.js": ORIGINAL, "b/package.json": "{}", "b/y.js": EDITED },
    "the files of two platforms": { "a_linux.go": SOURCES.go("bill", []), "a_windows.go": SOURCES.go("bill", EXTRA) },
    "a minified file": { "a.js": ORIGINAL, "b.js": `${"x=()=>1;".repeat(9)}\n${EDITED}` },
    "two tables": { "a.js": table("icon") + table("colour") },
    "a marker for clone": { "a.js": ORIGINAL.replace("= 0;", "= 0; // deslop:ignore-line clone"), "b.js": EDITED },
    "jscpd's markers": { "a.js": ORIGINAL, "b.js": `// jscpd:ignore-start\n${EDITED}// jscpd:ignore-end\n` },
  }))
    assert.deepEqual(hitsIn(files), [], why);
});

test("an exact copy may differ only in its name, comments and indentation", () => {
  const keyOf = (path, source) => {
    const document = Document.of({ path, text: source });
    return exactKeyOf(document, [...skeletonOf(document).routines.keys()][0]);
  };
  const original = keyOf("a.py", 'def f(a):\n  if a:\n    g("x  y")\n  h()\n');
  assert.equal(keyOf("a.py", 'class A:\n  def k(a):\n    """Why."""\n    if a:  # so\n\n      g("x  y")\n    h()\n'), original);
  for (const other of [
    'def f(a):\n  if a:\n    g("x  y")\n    h()\n',
    'def f(a):\n  if a:\n    g("x y")\n  h()\n',
    'def f(b):\n  if b:\n    g("x  y")\n  h()\n',
  ])
    assert.notEqual(keyOf("a.py", other), original, other);
});

test("functions of one shape are each compared with a bounded number of others", () => {
  const random = seeded(1);
  const shape = random.times(60, () => random.below(20) * 4);
  const outline = { labels: Int32Array.from(shape), sizes: new Int32Array(60).fill(1) };
  const items = random.times(1000, () => ({ language: "one", outline, bag: bagOf(outline) }));
  let asked = 0;
  assert.deepEqual(
    findFamilies(items, () => ++asked < 0),
    [],
  );
  assert.ok(asked > 0 && asked <= items.length * 24, `${asked}`);
});

test("in an audit, clone tells of a renamed function and near-clone of an edited one", () => {
  const long = (name, middle) =>
    text(
      `function ${name}(order, rates) {`,
      ...body([], { each: "for (item of order.items)", when: bracketed }),
      ...middle,
      ...body([], { each: "while (item = order.next())", when: (test) => `if (!(${test}))` }),
      "}",
    );
  const repo = Sandbox.repo({ "a.js": long("bill", []), "b.js": long("quote", []) });
  const said = () => repo.json(["audit", "--rule", "clone", "--rule", "near-clone"]).findings.map(({ path, rule }) => `${path} ${rule}`);
  assert.deepEqual(said(), ["b.js clone"]);
  repo.write({ "b.js": long("quote", EXTRA) });
  assert.deepEqual(said(), ["b.js near-clone"]);
});

test("in a collection, whose modules are tested and never built on, each may repeat another", () => {
  const names = Array.from({ length: 21 }, (_, index) => `sum${index}`);
  const importing = names.map((name) => `import { ${name} } from "./${name}.js";\n`).join("");
  const modules = names.map((name, index) => [`${name}.js`, index < 2 ? `export ${SOURCES.js(name, [])}` : `export const ${name} = 1;\n`]);
  const repo = Sandbox.repo({
    ...Object.fromEntries(modules),
    "index.js": importing.replaceAll("import", "export"),
    "a.test.js": importing,
  });
  const count = () => repo.json(["audit", "--rule", "near-clone"]).findings.length;
  assert.equal(count(), 0);
  repo.stage({ "main.js": `import * as sums from "./index.js";\nstart(sums);\n` });
  assert.equal(count(), 1);
});
