// Generated programs run before and after a fix. Their prints hide effects, and all but the removed output must be the same.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../support/random";
import { missing, Sandbox, text } from "../support/sandbox";

const seed = Number(process.env.DESLOP_TEST_SEED ?? 0);
const FUNCTIONS = 120;
const LOOK_ALIKES = ["join", "trim", "keys", "values", "strip", "slice", "toFixed", "get", "size", "length", "len", "format"];

// Each function makes fresh values, prints an expression of them, and gives what became of them.
// An agent's blocks get `work` in and between them, and a local from `feed`.
// `harmless` expressions may go. Each of `effects` changes that result, and each of `wrappers` hides another expression.
const LANGUAGES = {
  mjs: {
    harmless: ["n", "row.id", "rows[0]", "n ** 2", "typeof n", "name.trim()", "new Date(0).toISOString()", "JSON.stringify(row, null, 2)"],
    effects: [
      ...LOOK_ALIKES.map((method) => `spy.${method}()`),
      ...["n++", "(n += 2)", "rows.pop()", "[...stream]", "delete row.id", "tag`x`", "new Spy()", "JSON.stringify(row, tag)", "String(1)"],
      "({ [tag()]: 1 })",
    ],
    wrappers: [(inner) => `[${inner}]`, (inner) => `({ a: ${inner} })`, (inner) => `\`\${${inner}}\``, (inner) => `(n ? ${inner} : 0)`],
    print: (value) => `console.log("DEBUG", ${value});`,
    comment: "//",
    work: [
      "rows.push(7);",
      "n = 9;",
      "const saved = rows.pop();",
      "if (n) return [n];",
      "seen = 5;",
      "for (const each of stream) {}",
      "spy.get(n);",
    ],
    feed: (value, print) => ["{", `const fed = ${value};`, print("fed"), "}"],
    failing: ["row.absent.id", "JSON.stringify(1n)"],
    guard: (print) => [`try { ${print} seen = "passed"; } catch { seen = "caught"; }`],
    program: (bodies) => [
      "let calls = 0;",
      "const tag = () => ++calls;",
      "class Spy { constructor() { tag(); } }",
      `const spy = Object.fromEntries(${JSON.stringify(LOOK_ALIKES)}.map((name) => [name, tag]));`,
      ...bodies.flatMap((body, id) => [
        `function f${id}(String) {`,
        'let n = 1, seen = "";',
        'const name = "a", rows = [1, 2], row = { id: 1 }, stream = [1, 2].values();',
        ...body,
        "return [n, seen, name, rows, row, [...stream], calls];",
        "}",
        `process.stdout.write(JSON.stringify(f${id}(tag)) + "\\n");`,
      ]),
    ],
    run: (path) => [[process.execPath, path]],
  },
  py: {
    harmless: ["n", "rows[0]", "n ** 2", "len(rows)", "type(n)", "name.strip()", "not n", "rows[0:1]"],
    effects: [
      ...LOOK_ALIKES.map((method) => `spy.${method}()`),
      ...["(n := 5)", "rows.pop()", "list(stream)", "sum(stream)", "2 in stream", "[*stream]", "[x for x in stream]", "repr(1)"],
      ...["','.join(map(str, stream))", "json.dumps(spy, default=tag)", "next(stream)"],
    ],
    wrappers: [
      (inner) => `[${inner}]`,
      (inner) => `str(${inner})`,
      (inner) => `f"""{(${inner})}"""`,
      (inner) => `((${inner}) if n else 0)`,
    ],
    print: (value) => `print("DEBUG", ${value})`,
    comment: "#",
    work: [
      "rows.append(7)",
      "n = 9",
      "n += 1",
      "saved = rows.pop()",
      "if n: return [n]",
      "for each in stream: pass",
      "for n in [4]: pass",
      "del rows[0]",
    ],
    feed: (value, print) => [`fed = ${value}`, print("fed")],
    failing: ["rows[9]", "name.absent", "n / 0", "int(name)"],
    guard: (print) => ["try:", `    ${print}`, '    seen = "passed"', "except Exception:", '    seen = "caught"'],
    program: (bodies) => [
      "import json, sys, types",
      "calls = []",
      "def tag(*_):",
      "    return calls.append(1)",
      `spy = types.SimpleNamespace(**dict.fromkeys(${JSON.stringify(LOOK_ALIKES)}, tag))`,
      ...bodies.flatMap((body, id) => [
        `def f${id}(repr):`,
        ...["n = 1", 'seen = ""', 'name = "a"', "rows = [1, 2]", "stream = iter([1, 2, 3])", ...body].map((line) => `    ${line}`),
        "    return [n, seen, name, rows, list(stream), len(calls)]",
        `sys.stdout.write(json.dumps(f${id}(tag)) + "\\n")`,
      ]),
    ],
    run: (path) => [["python3", path]],
    needs: ["python3"],
  },
  go: {
    harmless: ["n", "rows[0]", "len(rows)", "n * 2", "fmt.Sprint(n)"],
    effects: ["spy{}.len()", "spy{}.Format()", "<-stream", "cap(rows)", "copy(rows, rows[1:])", "func() int { n++; return n }()"],
    wrappers: [(inner) => `(${inner})`, (inner) => `fmt.Sprint(${inner})`],
    print: (value) => `fmt.Println("DEBUG", ${value})`,
    comment: "//",
    work: ["n = 9", "n++", "rows[0] = 7", "spy{}.len()", "defer spy{}.len()", "if n > 0 { calls++ }"],
    program: (bodies) => [
      "package main",
      'import "fmt"',
      'import "os"',
      "var calls int",
      "type spy struct{}",
      "func (spy) len() int { calls++; return 0 }",
      "func (spy) Format() int { calls++; return 0 }",
      "func cap([]int) int { calls++; return 0 }",
      ...bodies.flatMap((body, id) => [
        `func f${id}() {`,
        "n, rows, stream := 1, []int{1, 2}, make(chan int, 1)",
        "stream <- 1",
        ...body,
        "fmt.Fprintln(os.Stdout, n, rows, len(stream), calls)",
        "}",
      ]),
      `func main() { ${bodies.map((_, id) => `f${id}()`).join("; ")} }`,
    ],
    run: (path) => [["go", "run", path]],
    needs: ["go", "version"],
  },
  rs: {
    harmless: ["n", "rows[0]", "rows.len()", "n * 2", "&rows"],
    effects: ["spy.len()", "spy.trim()", "rows.pop()", "stream.next()", "{ n += 1; n }", "std::mem::take(&mut rows)"],
    wrappers: [(inner) => `(${inner}, 1)`, (inner) => `format!("{:?}", ${inner})`],
    print: (value) => `println!("DEBUG {:?}", ${value});`,
    comment: "//",
    work: ["n = 9;", "rows.push(7);", "let n = 3;", "let moved = shared;", "drop(shared);"],
    whole: ["dbg!(shared);", "dbg!((shared, n));"],
    program: (bodies) => [
      "#![allow(unused)]",
      "use std::io::Write;",
      "struct Spy(u8);",
      "impl Spy { fn len(&mut self) -> u8 { self.0 += 1; 0 } fn trim(&mut self) -> u8 { self.0 += 1; 0 } }",
      ...bodies.flatMap((body, id) => [
        `fn f${id}() {`,
        "let (mut n, mut spy, mut stream, owner) = (1, Spy(0), 0..3, std::rc::Rc::new(1));",
        "let mut rows: Vec<u8> = vec![1, 2];",
        "let shared = owner.clone();",
        ...body,
        'writeln!(std::io::stdout(), "{:?}", (n, spy.0, stream, &rows, std::rc::Rc::strong_count(&owner)));',
        "}",
      ]),
      `fn main() { ${bodies.map((_, id) => `f${id}();`).join(" ")} }`,
    ],
    run: (path) => [["rustc", "--edition=2021", "-o", "program", path], ["./program"]],
    needs: ["rustc"],
  },
  java: {
    harmless: ["n", "rows.size()", "(n * 2)", "String.valueOf(n)", "rows.isEmpty()"],
    effects: ["spy.size()", "spy.trim()", "rows.poll()", "n++", "(n = 4)", "new Spy()"],
    wrappers: [(inner) => `(${inner})`, (inner) => `String.valueOf(${inner})`, (inner) => `(n > 0 ? ${inner} : 0)`],
    print: (value) => `System.out.println("DEBUG " + ${value});`,
    comment: "//",
    work: ["n = 9;", "rows.add(7);", "int saved = rows.poll();", "if (n > 0) calls++;"],
    failing: ["(1 / (n - 1))", "absent[0]"],
    guard: (print) => [`try { ${print} n = 7; } catch (RuntimeException error) { n = 8; }`],
    program: (bodies) => [
      "import java.util.*;",
      "class Program {",
      "static int calls;",
      "static class Spy { Spy() { calls++; } int size() { return calls++; } int trim() { return calls++; } public String toString() { return null; } }",
      ...bodies.flatMap((body, id) => [
        `static String f${id}(Spy spy, int[] absent) {`,
        "int n = 1;",
        "Queue<Integer> rows = new LinkedList<>(List.of(1, 2));",
        ...body,
        'return n + " " + rows + calls + "\\n";',
        "}",
      ]),
      `public static void main(String[] args) { ${bodies.map((_, id) => `System.out.append(f${id}(new Spy(), null));`).join(" ")} }`,
      "}",
    ],
    run: (path) => [["java", path]],
    needs: ["javac", "-version"],
  },
};

function generate(random, { harmless, effects, wrappers, print, failing, guard, whole = [], comment, work, feed, program }) {
  const wrapped = (inner) => (random.chance(0.5) ? random.pick(wrappers)(inner) : inner);
  const [open, close] = [`${comment} #region agent log`, `${comment} #endregion`];
  const log = () => (feed && random.chance(0.5) ? feed(random.pick(harmless), print) : [print(random.pick(harmless))]);
  const probes = work.flatMap((statement) => [
    [open, ...log(), statement, close],
    [open, ...log(), close, statement, open, ...log(), close],
    [open, ...log(), statement, open, ...log(), close],
  ]);
  const traps = [
    ...probes,
    ...random.times(5, () => [open, print(wrapped(random.pick(effects))), close]),
    ...effects.map((effect) => [print(wrapped(effect))]),
    ...(failing ?? []).map((lookUp) => guard(print(wrapped(lookUp)))),
    ...whole.map((statement) => [statement]),
  ];
  const mixed = random.times(FUNCTIONS - traps.length, () => [
    print(wrapped(random.pick(harmless))),
    print(wrapped(random.pick(random.chance(0.5) ? effects : harmless))),
  ]);
  return text(...program([...traps, ...mixed]));
}

for (const [extension, language] of Object.entries(LANGUAGES)) {
  test(
    `a fixed .${extension} program does all that it did, but for the prints`,
    { skip: language.needs && missing(...language.needs) },
    () => {
      const path = `program.${extension}`;
      const source = generate(seeded(seed), language);
      const project = new Sandbox().write({ [path]: source });
      const probesIn = (code) => code.split("#region").length;
      const run = () => {
        const results = language.run(path).map((command) => project.run(command));
        for (const { status, output } of results) assert.equal(status, 0, output);
        // A value that is printed on several lines goes on with an indent or a bracket.
        const lines = results.at(-1).stdout.split(/\n(?![ }])/);
        return { prints: lines.filter((line) => line.startsWith("DEBUG")).length, rest: lines.filter((line) => !line.startsWith("DEBUG")) };
      };
      const before = run();
      project.json(["--preset", "strict", "--rule", "debug-print", "--fix", path]);
      const after = run();
      assert.deepEqual(after.rest, before.rest);
      assert.equal(before.rest.length, FUNCTIONS + 1);
      assert.ok(before.prints - after.prints > FUNCTIONS / 2, `only ${before.prints - after.prints} prints went`);
      assert.ok(probesIn(source) - probesIn(project.read(path)) >= language.work.length * 3, "the blocks that only log must go");
    },
  );
}
