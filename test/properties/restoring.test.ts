// Undo into a file that was edited since. Python itself says whether the result compiles, and which block holds each statement.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { format } from "prettier";
import { restore } from "../../src/repo/apply/restore";
import { applyLineEdits } from "../../src/core/change/line-edits";
import { seeded } from "../support/random";
import { missing, text } from "../support/sandbox";

/** The run removed each line that says DEBUG. */
function undo(path, original, current) {
  const edits = original.flatMap((line, index) => (line.includes("DEBUG") ? [{ line: index + 1, removed: [line], inserted: [] }] : []));
  const before = Buffer.from(text(...original));
  return restore(path, before, applyLineEdits(before, edits), edits, Buffer.from(text(...current))).bytes.toString();
}

// A line marked "-" was removed by the run and comes back, "!" was removed and has no place, "+" is new and "~" was deleted since.
const CASES = {
  "after a loop that has grown": ["a.py", " for x in xs:", "     one(x)", "+    two(x)", '-print("DEBUG")', " end()"],
  "after an if that has gained an else": ["a.py", " if a:", "     one()", "+else:", "+    two()", '-print("DEBUG")', " end()"],
  "below a new docstring": ["a.py", " def f():", '+    """Why."""', '-    print("DEBUG")', "     one()"],
  "in a function whose header was edited": ["a.js", "~function f() {", "+export function f(a) {", '-  log("DEBUG");', "   one();", " }"],
  "above a new if without braces": ["a.js", " one();", '-log("DEBUG");', "+if (a)", " two();"],
  "after a call that has become a chain": ["a.js", " one()", "+  .then(two)", '-log("DEBUG")', " end()"],
  "not as the body of an if": ["a.js", "~one();", "+if (a)", '!log("DEBUG");', " two();"],
  "not where it would be called": ["a.js", " one();", '!log("DEBUG")', "~two();", "+(two)();"],
  "not into another function": [
    "a.go",
    " package a",
    " func a() {",
    "~\tone()",
    "+}",
    "+func b() {",
    '!\tprintln("DEBUG")',
    " \ttwo()",
    " }",
  ],
  "not into a string": ["a.js", "+say(`", " one();", '!log("DEBUG");', " two();", "+`);"],
  "not out of line": ["a.py", " def f():", '!    print("DEBUG")', "~    one()", "+  two()"],
  "in a method, below a new one": ["a.js", " class A {", "+  b() {", "+  }", "   a() {", '-    log("DEBUG");', "     one();", "   }", " }"],
  "no comment into a heredoc": ["a.sh", "+cat <<END", " one", "!# DEBUG", " two", "+END"],
  "no comment into a continued line": ["a.sh", "~one", "+one \\", "!# DEBUG", " two"],
};
for (const [name, [path, ...lines]] of Object.entries(CASES)) {
  test(`a line goes back ${name}`, () => {
    const side = (marks) => lines.filter((line) => marks.includes(line[0])).map((line) => line.slice(1));
    assert.equal(undo(path, side(" -!~"), side(" +")), text(...side(" -+")));
  });
}

const SCRIPT = `export class Cart {

  total(items, discount, currency) {
    log("DEBUG 1");
    const prices = items.filter(item => item.isInStock).map(item => item.price * discount);
    log("DEBUG 2");

    if (prices.length === 0 && currency !== 'EUR' && currency !== 'USD') {
      report({ items, discount });
      log("DEBUG 3");
    } else {
      // DEBUG 4
      watch(() => {
        save(prices, discount, currency, 'a long argument');
        log("DEBUG 5");
      }, [prices]);
    }

    log("DEBUG 6");

    return prices;
  }
}`;

for (const options of [{ tabWidth: 4 }, { semi: false }, { printWidth: 40, useTabs: true }, { printWidth: 160, singleQuote: true }]) {
  test(`every line goes back after prettier with ${JSON.stringify(options)}`, async () => {
    const formatted = (source) => format(source, { parser: "babel", ...options });
    const dense = async (source) => (await formatted(source)).replace(/\n+/g, "\n");
    const current = await formatted(SCRIPT.replace(/.*DEBUG.*\n/g, ""));
    assert.equal(await dense(undo("a.js", SCRIPT.split("\n"), current.trimEnd().split("\n"))), await dense(SCRIPT));
  });
}

test("a line takes its block's new indentation, and a string in it keeps its own", () => {
  const original = ["def f(a):", '  print("""DEBUG', '  DEBUG""")', "  return g(a, 'b')"];
  const current = ["def f(a):", "    return g(", "        a,", '        "b",', "    )"];
  assert.equal(undo("a.py", original, current), text(current[0], `  ${original[1]}`, original[2], ...current.slice(1)));
});

test("a line that was formatted gets back the comment at its end, and is not put back as it was", () => {
  const back = (removed, inserted, now) =>
    restore(
      "a.js",
      Buffer.from(text(removed)),
      Buffer.from(text(inserted)),
      [{ line: 1, removed: [removed], inserted: [inserted] }],
      Buffer.from(now),
    ).bytes.toString();
  assert.equal(back("say('a') // TODO", "say('a')", 'say("a");\n'), 'say("a"); // TODO\n');
  assert.equal(back("say('a') // ✅ Greets", "say('a') // Greets", 'say("a"); // Greets\n'), 'say("a"); // ✅ Greets\n');
  assert.equal(back("debugger; say('a b')", "say('a b')", "say('ab')\n"), "say('ab')\n");
});

/** A block of statements, each with a name of its own. Some are prints, some came later, and some were deleted since. */
function block(random, depth, name) {
  const indent = "    ".repeat(depth);
  const statement = (when) => ({ when, line: `${indent}s${name()}()` });
  return [
    ...random.times(1 + random.below(3), () => {
      const when = random.pick(["always", "always", "later", "earlier"]);
      if (random.chance(0.35)) return [{ when: "earlier", line: `${indent}print("DEBUG ${name()}")` }];
      if (depth > 2 || random.chance(0.5)) return [statement(when)];
      return [`if c${name()}:`, ...(random.chance(0.4) ? ["else:"] : [])].flatMap((header, index) => {
        const own = index > 0 && when === "always" ? random.pick(["always", "later", "earlier"]) : when;
        const body = block(random, depth + 1, name).filter((each) => own === "always" || each.when === "always" || each.when === own);
        return [{ line: indent + header }, ...body].map((each) => ({ ...each, when: own === "always" ? (each.when ?? own) : own }));
      });
    }),
    [statement("always")],
  ]
    .map((lines) => ({ lines, order: random.below(100) }))
    .sort((a, b) => a.order - b.order)
    .flatMap(({ lines }) => lines);
}

const HOMES = `
import ast, json, sys
def homes(body, path):
    for node in body:
        if isinstance(node, ast.If):
            yield node.test.id, path
            yield from homes(node.body, path + "/" + node.test.id)
            yield from homes(node.orelse, path + "/not " + node.test.id)
        else:
            yield ast.unparse(node), path
print(json.dumps([[dict(homes(ast.parse(text).body, "")) for text in texts] for texts in json.load(sys.stdin)]))
`;

test("generated Python compiles after undo, and every statement is in the block that it had", { skip: missing("python3") }, () => {
  const programs = Array.from({ length: 400 }, (_, seed) => {
    let count = 0;
    const lines = block(seeded(seed), 0, () => count++);
    const [original, current] = ["later", "earlier"].map((absent) => lines.filter(({ when }) => when !== absent).map(({ line }) => line));
    return [text(...original), text(...current), undo("a.py", original, current)];
  });
  const { stdout, stderr } = spawnSync("python3", ["-c", HOMES], { input: JSON.stringify(programs), encoding: "utf8" });
  assert.equal(stderr, "");
  JSON.parse(stdout).forEach(([original, current, restored], seed) => {
    const prints = Object.keys(restored).filter((statement) => statement.includes("DEBUG"));
    assert.deepEqual(restored, { ...current, ...Object.fromEntries(prints.map((print) => [print, original[print]])) }, `seed ${seed}`);
  });
  const [removed, restored] = [0, 2].map((side) => programs.flatMap((texts) => texts[side].match(/DEBUG/g) ?? []).length);
  assert.ok(restored > removed / 2, `${restored} of ${removed}`);
});
