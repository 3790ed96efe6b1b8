import assert from "node:assert/strict";
import { test } from "node:test";
import { findAddedLines } from "../../src/core/change/added-lines";
import { seeded } from "../support/random";

function added(oldText, text) {
  const [lines] = findAddedLines([{ text, parents: [oldText] }]);
  return text.split("\n").filter((_, index) => lines.has(index + 1));
}

const REWRAPPED = {
  "a chain": ["text.trim().parse().unwrap()", "text.trim()\n    .parse()\n    .unwrap()"],
  "arguments, with other quotes, a trailing comma and a semicolon": ["console.log('a', b)", 'console.log(\n  "a",\n  b,\n);'],
  "parentheses for a backslash": ["total = a \\\n    * b", "total = (\n    a * b\n)"],
  "a parameter in parentheses": ["list.map(x => log(x))", "list.map((x) =>\n  log(x),\n);"],
  "a line comment": ["// one two three\n// four five", "// one two\n// three four\n// five"],
  "a block comment": ["/** One two three. */", "/**\n * One two\n * three.\n */"],
  "a Chinese comment": ["# 先读取配置\n# 再启动", "# 先读取\n# 配置再启动"],
  "a quotation": ["> one two\n> three", "> one\n> two three"],
};
for (const [name, [first, second]] of Object.entries(REWRAPPED))
  test(`rewrapping adds no line: ${name}`, () => assert.deepEqual([added(first, second), added(second, first)], [[], []]));

test("a rewrapped statement is old among changed ones, and excuses one copy only", () => {
  assert.deepEqual(added("a(1);\nlog(x, y);\nb(1);", "a(2);\nlog(\n  x,\n  y,\n);\nb(2);"), ["a(2);", "b(2);"]);
  assert.deepEqual(added("log(x, y);", "log(x,\n  y);\nlog(\n  x, y);"), ["log(", "  x, y);"]);
});

test("a second copy of a line that stayed is new", () => {
  assert.deepEqual(added("log(x);\nfirst();", "log(x);\nsecond();\nlog(x);\nthird();"), ["second();", "log(x);", "third();"]);
});

test("what a formatter would not do is new", () => {
  for (const [oldText, text] of [
    ["// log(x);", "log(x);"],
    ["log(x, y);", "// log(x,\n// y);"],
    ["if (debug) log(x);", "log(x);"],
    ['log("x");', "log(x);"],
    ["breakpoint", "breakpoint()"],
    ["log(x, y);", "log(x,\n  z);"],
  ])
    assert.deepEqual(added(oldText, text), text.split("\n"));
});

test("however a file is wrapped, only the statement that it gains is new", () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seeded(seed);
    const statements = random.times(1 + random.below(30), (index) => ["call(", ...random.times(4, (at) => `v${index}_${at},`), ");"]);
    const wrap = (words) => words.reduce((text, word) => text + (random.chance(0.3) ? "\n  " : " ") + word);
    const text = statements.map(wrap).toSpliced(random.below(statements.length), 0, "call(fresh);").join("\n");
    const words = added(statements.map(wrap).join("\n"), text).filter((line) => /\w/.test(line));
    assert.deepEqual(words, ["call(fresh);"], `seed ${seed}`);
  }
});
