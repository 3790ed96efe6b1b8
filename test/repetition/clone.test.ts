import assert from "node:assert/strict";
import { test } from "node:test";
import { analyseTexts } from "../support/engine";
import { seeded } from "../support/random";
import { text } from "../support/sandbox";
import { ENDINGS, randomFunction, render, someFunction } from "./programs";
import { copiesIn, linesIn, ONLY_OURS } from "./support";

const [original, renamed] = [someFunction(1), someFunction(1, 2)];
const ALL = `1-${linesIn(original)}`;
const rows = (count, row) => Array.from({ length: count }, (_, index) => `${row(index)}\n`).join("");

test("no planted copy of 50 tokens is missed, exact or with other names and literals", async () => {
  for (let seed = 0; seed < 600; seed++) {
    const random = seeded(seed);
    const ending = ENDINGS[seed % ENDINGS.length];
    const filler = () =>
      random.times(random.below(3), () => render(randomFunction(random, ending, 55 + random.below(40)), ending, 4)).join("\n");
    const planted = randomFunction(random, ending, 50);
    const [before, after, source] = [filler(), filler(), filler() + render(planted, ending, 0) + filler()];
    const copy = render(planted, ending, random.pick([0, 2, 3]));
    const [target, origin] = [`src/b.${ending}`, `src/a.${ending}`];
    const [files, others, first] = random.pick([
      [{ [target]: { oldText: before + after, text: before + copy + after } }, { [origin]: source }, linesIn(before)],
      [{ [origin]: source, [target]: before + copy + after }, {}, linesIn(before)],
      [{ [target]: { oldText: source + after, text: source + copy + after } }, {}, linesIn(source)],
    ]);
    const { findings } = await analyseTexts(files, { others, config: { preset: "strict", rules: ONLY_OURS } });
    const covering = findings.filter(
      ({ path, line, endLine }) => path === target && line <= first + 2 && endLine >= first + linesIn(copy) - 1,
    );
    assert.equal(covering.length, 1, `seed ${seed}\n${copy}`);
  }
});

test("49 tokens with other literals are not a copy, and unrelated functions are not", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const ending = ENDINGS[seed % ENDINGS.length];
    const short = someFunction(seed, 0, ending, 49);
    assert.deepEqual(await copiesIn({ [`b.${ending}`]: short }, { [`a.${ending}`]: someFunction(seed, 1, ending, 49) }), []);
    assert.deepEqual(
      await copiesIn({ [`b.${ending}`]: someFunction(seed, 0, ending) }, { [`a.${ending}`]: someFunction(seed + 100, 0, ending) }),
      [],
    );
  }
});

test("the message names the original's path and lines", async () => {
  assert.deepEqual(await copiesIn({ "b.ts": renamed }, { "a.js": `// One.\n// Two.\n${original}` }), [
    `b.ts:${ALL} <- a.js:3-${linesIn(original) + 2}`,
  ]);
});

test("it warns, and blocks under strict", async () => {
  for (const [preset, action] of [
    ["recommended", "warn"],
    ["strict", "block"],
  ]) {
    const { findings, fixes } = await analyseTexts(
      { "b.js": someFunction(1, 0, "js", 150) },
      { others: { "a.js": someFunction(1, 0, "js", 150) }, config: { preset, rules: ONLY_OURS } },
    );
    assert.deepEqual([findings.map((finding) => finding.action), fixes], [[action], []]);
  }
});

test("names must be changed consistently", async () => {
  let count = 0;
  assert.deepEqual(await copiesIn({ "b.js": original.replace(/\b\wv0/g, () => `n${count++}`) }, { "a.js": original }), []);
});

test("a local may be renamed where a property of the same name stays", async () => {
  const pick = (local) =>
    text(
      `function pick(rows, ${local}) {`,
      `  const found = rows.filter((row) => row.name === ${local});`,
      `  if (found.length > 1) warn({ name: ${local} });`,
      `  return found[0] ?? make(${local}, rows);`,
      "}",
    );
  assert.equal((await copiesIn({ "b.js": pick("title") }, { "a.js": pick("name") })).length, 1);
});

test("a copy with an edit in the middle is one finding", async () => {
  const lines = someFunction(5, 0, "js", 260).split("\n");
  const edited = lines.toSpliced(lines.length >> 1, 0, "    await pause();").join("\n");
  assert.deepEqual(await copiesIn({ "b.js": edited }, { "a.js": lines.join("\n") }), [
    `b.js:1-${lines.length} <- a.js:1-${lines.length - 1}`,
  ]);
});

test("of two new stretches the later is the copy, and an old stretch never is", async () => {
  assert.deepEqual(await copiesIn({ "a.js": original, "b.js": renamed }), [`b.js:${ALL} <- a.js:${ALL}`]);
  assert.deepEqual(await copiesIn({ "a.js": renamed, "b.js": { oldText: original, text: `${original}start();\n` } }), [
    `a.js:${ALL} <- b.js:${ALL}`,
  ]);
});

test("only new duplication counts", async () => {
  const other = someFunction(2);
  const withStep = (source) => source.replace("\n", "\n    prepare(av0);\n");
  const cases = {
    "a move": { "b.js": { oldText: original }, "c.js": original },
    "a move with a rename": { "b.js": { oldText: original }, "c.js": renamed },
    "a split": { "b.js": { oldText: original + other }, "c.js": original, "d.js": other },
    "a rename in place": { "b.js": { oldText: original, text: renamed } },
    "a new layout": { "b.js": { oldText: original, text: original.replaceAll(" ( ", " (\n") } },
    "an edit inside an old copy": { "b.js": { oldText: withStep(original), text: original } },
    "one edit to both copies": {
      "a.js": { oldText: original, text: withStep(original) },
      "b.js": { oldText: original, text: withStep(original) },
    },
    "one function added to both copies": Object.fromEntries(
      ["a.js", "b.js"].map((path) => [path, { oldText: original + other, text: original + someFunction(3) + other }]),
    ),
  };
  for (const [name, files] of Object.entries(cases)) assert.deepEqual(await copiesIn(files, { "a.js": original }), [], name);
});

test("code that moves to two places is one new copy", async () => {
  assert.equal((await copiesIn({ "a.js": { oldText: original }, "b.js": original, "c.js": original })).length, 1);
});

test("boilerplate is no clone", async () => {
  const cases = {
    "imports.ts": rows(12, (n) => (n % 3 ? `import { a${n}, type B${n} as C${n} } from "m${n}";` : `import * as d${n} from "d${n}";`)),
    "imports.py": `from pkg.things import (\n${rows(40, (n) => `    name${n},`)})\n`,
    "imports.rs": rows(9, (n) => (n % 2 ? `use std::a${n}::{B${n}, c::{D, E${n}}};` : `pub use crate::f${n}::*;`)),
    "requires.js": rows(12, (n) => (n % 2 ? `const { a${n}, b${n} } = require("m${n}");` : `const c${n} = require("n${n}").d(${n});`)),
    "table.js": `const rates = [\n${rows(12, (n) => `  { code: "c${n}", rate: -${n}, tags: [${"A.b, ".repeat(n % 4)}], unit: unit("u") },`)}];\n`,
    "row.py": `PRIMES = [${rows(60, (n) => `(${n}, "${n}"),`).replaceAll("\n", " ")}]\n`,
    "fields.ts": `interface Options {\n${rows(16, (n) => `  f${n}${["?: string", ": Map<A, B[]>", ": { a: 1 | 2 }", ": readonly C[]"][n % 4]};`)}}\n`,
    "fields.py": `class Point:\n    def __init__(self):\n${rows(16, (n) => `        self.f${n} = ${["f", "[]", "a.b", "{}"][n % 4]}`)}`,
    "constants.py": rows(12, (n) => `C${n} = ${['re.compile("a", re.I)', "Path(ROOT).parent", "frozenset({1, 2})"][n % 3]}`),
    "accessors.py": text(
      "class A:",
      "    @property",
      "    def size(self) -> dict[str, Any]:",
      "        return self.state.size",
      "    @size.setter",
      "    def size(self, value: dict[str, Any]) -> None:",
      "        self.state.size = value",
      "    @property",
      "    def name(self) -> str:",
      "        return str(self)",
    ),
    "flags.go": `func init() {\n${rows(12, (n) => `\tflags.StringVar(&v${n}, "v${n}", "", "help")`)}}\n`,
  };
  for (const [path, source] of Object.entries(cases))
    assert.deepEqual(await copiesIn({ [`b/${path}`]: source }, { [`a/${path}`]: source }), [], path);
});

test("the end of one function and the signature of the next are no copy", async () => {
  const pair = (first, last) =>
    text(
      "def one(a):",
      `    ${first}`,
      "    if a.ready and not a.done:",
      "        a.finish(now())",
      "    return a.result",
      "",
      "def two(self, path: Path, limit: int | None = None, *rest: str) -> list[tuple[str, int]]:",
      "    found = scan(path)",
      `    ${last}`,
    );
  assert.deepEqual(await copiesIn({ "b.py": pair("x = [1]", "return found") }, { "a.py": pair("run(a)", "yield from found") }), []);
});

test("part of a function with other strings is a copy if it has logic, and a table of calls if it has none", async () => {
  const inside = (name, ...lines) =>
    text(
      `function ${name}(app) {`,
      name === "a" ? "  start();" : "  let done = 0;",
      ...lines,
      name === "a" ? "  return app;" : "  throw done;",
      "}",
    );
  const calls = (word) => [
    `  app.route("/${word}").get(list, { cache: "${word}" });`,
    `  log.info(bold("${word}") + dim(app.name), [app.port, "${word}s"]);`,
    `  app.menu.add(new Item("${word}", icons["${word}"]));`,
  ];
  const logic = (word) => [
    `  for (const row of app.rows("${word}")) {`,
    `    if (!row.has("${word}") || row.age > app.limit) continue;`,
    `    app.send(row.id, { kind: "${word}", at: now() - row.age });`,
    "  }",
  ];
  assert.deepEqual(await copiesIn({ "b.js": inside("b", ...calls("cat")) }, { "a.js": inside("a", ...calls("dog")) }), []);
  assert.equal((await copiesIn({ "b.js": inside("b", ...calls("dog")) }, { "a.js": inside("a", ...calls("dog")) })).length, 1);
  assert.equal((await copiesIn({ "b.js": inside("b", ...logic("cat")) }, { "a.js": inside("a", ...logic("dog")) })).length, 1);
});

test("tests, ignored, generated and standalone files are neither copies nor originals", async () => {
  const config = { ignore: ["old/**"] };
  for (const path of ["test/a.js", "a.test.js", "old/a.js", "examples/a.js"]) {
    assert.deepEqual(await copiesIn({ "b.js": original }, { [path]: original }, { config }), [], path);
    assert.deepEqual(await copiesIn({ [path]: original }, { "b.js": original }, { config }), [], path);
  }
  const rust = someFunction(1, 0, "rs");
  assert.deepEqual(await copiesIn({ "b.rs": rust }, { "a.rs": `#[cfg(test)]\nmod tests {\n${rust}}\n` }), []);
  assert.equal((await copiesIn({ "b.rs": rust }, { "a.rs": `#[cfg(test)]\nmod tests {\n}\n${rust}` })).length, 1);
});

test("a page's scripts are code", async () => {
  assert.deepEqual(await copiesIn({ "b.js": renamed }, { "a.vue": `<p title="a">It's here</p>\n<script>\n${original}</script>\n` }), [
    `b.js:${ALL} <- a.vue:3-${linesIn(original) + 2}`,
  ]);
});

test("a marker silences a copy", async () => {
  assert.deepEqual(await copiesIn({ "b.js": `// deslop:ignore-next-line clone\n${renamed}` }, { "a.js": original }), []);
});

test("an audit reports each group once, and so does a change that pastes one stretch many times", async () => {
  const files = { "a.js": original, "b.js": renamed, "c.js": original };
  assert.deepEqual(await copiesIn(files, {}, { scope: "tree" }), [`b.js:${ALL} <- a.js:${ALL} c.js:${ALL}`]);
  assert.equal((await copiesIn(files)).length, 2);
  assert.equal((await copiesIn({ ...files, "d.js": original, "e.js": original })).length, 1);
});

test("a file that repeats itself from end to end is one finding", async () => {
  assert.equal((await copiesIn({ "a.js": original.repeat(300) })).length, 1);
});

test("by default a kit's components, a tool's scripts and a row of checks are no copies", async () => {
  const byDefault = async (folder, source) =>
    (
      await copiesIn(
        { [`${folder}/b.js`]: source },
        { [`${folder}/a.js`]: source.replace("b[0]", "b[9]") },
        { config: { preset: "recommended" } },
      )
    ).length;
  const checked = (onFault) => `function read(a, b) {\n${rows(3, (n) => `  if (!a.has(b[${n}], a.mode)) {\n    ${onFault};\n  }`)}}\n`;
  const logic = checked("a.add(b, b.size)");
  assert.deepEqual(
    [await byDefault("src", logic), await byDefault("components/ui", logic), await byDefault(".claude/hooks", logic)],
    [1, 0, 0],
  );
  assert.equal(await byDefault("src", checked("throw fault(b, b.size)")), 0);
});
