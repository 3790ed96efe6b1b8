// The scanner and the parser must find the same comments and strings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "../../src/base/grammars";
import { Document } from "../../src/core/facts/document";
import { lexiconWithJsx } from "../../src/core/languages/javascript/lexicon";
import { scan } from "../../src/core/syntax/scanner";
import { seeded } from "../support/random";

const BAIT = ["// TODO", "/* TODO", "*/", " # TODO", "#", "/", "(", ")", "]", ":", "x", " ", "é😀"];

/** Bait, and pieces that only this kind of literal may hold. A function among them makes a piece. */
const body = (random, ...own) =>
  random
    .times(random.below(5), () => random.pick(random.chance(0.5) ? own : BAIT))
    .map((piece) => (typeof piece === "function" ? piece() : piece))
    .join("");
const quoted = (random, quote, ...own) => `${quote}${body(random, "\\\\", `\\${quote[0]}`, ...own)}${quote}`;
const slashComments = (random) => [`// ${body(random, '"', "'", "`", "${")}\n`, `/* ${random.pick(['"', "'", "`", "//", "\n"])} */`];

function scriptLiteral(random, depth = 0) {
  const hole = () => (depth > 2 ? "x" : `\${f({ a: ${scriptLiteral(random, depth + 1)} }${random.pick(["", " /* ` */", " // }\n"])})}`);
  return random.pick([
    () => quoted(random, '"', "'", "`", "${", "\\\n"),
    () => quoted(random, "'", '"', "`"),
    () => quoted(random, "`", '"', "'", "\n", "\\${", "{", hole, hole),
    () => `/a${random.pick(["[/*]", "\\/\\/", '"', "`", "['/]"])}/g`,
    () => "a / b / c",
  ])();
}

function pythonLiteral(random, depth = 0) {
  const quote = random.pick(['"', "'", '"""', "'''"]);
  const own = [quote[0] === '"' ? "'" : '"', quote.length === 3 ? "\n" : "x"];
  if (depth > 2 || random.chance(0.4)) return random.pick(["", "r", "b", "u"]) + quoted(random, quote, "{", "}", ...own);
  const hole = () => `{d[${pythonLiteral(random, depth + 1)}]${random.pick(["", "!r", ":#x", ":>{w}", "="])}}`;
  return random.pick(["f", "F", "rf", "fR", "t"]) + quoted(random, quote, "{{", "}}", hole, hole, ...own);
}

const script = (parser) => ({
  parser,
  comments: ["comment"],
  strings: ["string", "template_string"],
  literal: scriptLiteral,
  remarks: slashComments,
  file: (values) => `f(${values});\n`,
  hard: ["a = b++ / 2; // it's\nc = '/';", "a = `${`${'}'}`}`; // b", "a = b.in / 2; c = '/'; // d", "a = /* b */ /'/; // '"],
});

function element(random, depth = 0) {
  const code = () =>
    `{${random.pick(["/* it's } */ ", ""])}${depth < 2 && random.chance(0.4) ? `a < b && ${element(random, depth + 1)}` : scriptLiteral(random)}}`;
  const attribute = () => random.pick([' a="\\"', " b='//\n\"'", " c-d", " // it's\n", ` e=${code()}`, " {...f}"]);
  const child = () =>
    depth < 2 && random.chance(0.3) ? element(random, depth + 1) : random.pick(["it's", '"', "// a", "/*", "`", "\n ", code()]);
  const [name, attributes] = [random.pick(["p", "A.B"]), random.times(random.below(3), attribute).join("")];
  return random.chance(0.3)
    ? `<${name}${attributes} />`
    : `<${name}${attributes}>${random.times(random.below(4), child).join("")}</${name}>`;
}

const scriptWithJsx = (parser, ...hard) => ({
  ...script(parser),
  literal: (random) => (random.chance(0.5) ? element(random) : scriptLiteral(random)),
  hard: [...script(parser).hard, "a = b\n  <c; d = '>'; // e", "a = <>it's</>; // b", "a.replace(/>/g, '\"'); // b", ...hard],
});

const LANGUAGES = {
  "a.js": scriptWithJsx("JavaScript"),
  "a.ts": script("TypeScript"),
  "a.tsx": scriptWithJsx("Tsx", "a = <T,>(b: T) => '</'; // c", "type A = <T>(b: B<T>) => 'c'; // d", "a = <B<C> d='e' />; // f"),
  "a.py": {
    parser: "python",
    comments: ["comment"],
    strings: ["string"],
    literal: pythonLiteral,
    remarks: (random) => [`# ${body(random, '"', "'''", "{")}\n`],
    file: (values) => `f(${values})\n`,
    hard: ['a = f"{b.get("# c")}" # d', `a = f"{b:'^9}" # '`, 'a = f"""{\nb # }"""\n}""" # c', 'a = f"{(lambda: "#")()}{b[1:"#"]}" # c'],
  },
  "a.rs": {
    parser: "rust",
    comments: ["line_comment", "block_comment"],
    strings: ["string_literal", "raw_string_literal"],
    literal: (random) =>
      random.pick([quoted(random, '"', "'", "\n"), `r##"${body(random, '"x', '"#x', "\\", "\n")}"##`, `r"\\"`, `'"'`, `'\\''`, `b'"'`]),
    remarks: (random) => [`// ${body(random, '"', "'")}\n`, '/* " /* a */ " */'],
    file: (values) => `fn f<'a>(x: &'a str) { g(${values}); }\n`,
    hard: ["fn f() { 'a: loop { break 'a; } } // '", 'fn r#fn() {} // "', "/**/ fn f() {} /***/"],
  },
  "a.go": {
    parser: "go",
    comments: ["comment"],
    strings: ["interpreted_string_literal", "raw_string_literal"],
    literal: (random) => random.pick([quoted(random, '"', "'", "`"), `\`${body(random, '"', "\\", "\n")}\``, `'"'`, "'`'", `'\\''`]),
    remarks: slashComments,
    file: (values) => `package a\nvar b = f(${values})\n`,
    hard: ["package a\nvar b = `\\` // `\n"],
  },
  "A.java": {
    parser: "java",
    comments: ["line_comment", "block_comment"],
    strings: ["string_literal"],
    literal: (random) =>
      random.pick([quoted(random, '"', "'"), `"""\n${body(random, '"x', '\\"""x', "\\\\", "\n").replaceAll("/", "")}"""`, `'"'`, `'\\''`]),
    remarks: slashComments,
    file: (values) => `class A { Object b = f(${values}); }\n`,
    hard: ["class A { char b = '\\u0022'; } // \""],
  },
};

function parsedTokens({ parser, comments, strings }, text) {
  const root = parse(parser, text);
  if (root.find({ rule: { kind: "ERROR" } })) return undefined;
  const tokens = [];
  let end = 0;
  for (const node of root.findAll({ rule: { any: [...comments, ...strings].map((kind) => ({ kind })) } })) {
    if (node.range().start.index < end || !node.isNamed()) continue;
    end = node.range().end.index;
    tokens.push([comments.includes(node.kind()) ? "comment" : "string", node.text().trimEnd()]);
  }
  return tokens;
}

const scannedTokens = (path, text) =>
  Document.of({ path, text })
    .regions.filter(({ kind }) => kind !== "data")
    .map(({ kind, start, end }) => [kind === "comment" ? kind : "string", text.slice(start, end).trimEnd()]);

for (const [path, language] of Object.entries(LANGUAGES)) {
  test(`the scanner reads the hard cases of ${path} as the parser does`, () => {
    for (const text of language.hard) assert.deepEqual(scannedTokens(path, text), parsedTokens(language, text), text);
  });

  test(`the scanner reads generated literals of ${path} as the parser does`, () => {
    let compared = 0;
    for (let seed = 0; seed < 300; seed++) {
      const random = seeded(seed);
      const values = random.times(4, () => random.pick(["", ...language.remarks(random)]) + language.literal(random));
      const text = language.file(values.join(", "));
      const parsed = parsedTokens(language, text);
      if (!parsed) continue;
      compared++;
      assert.deepEqual(scannedTokens(path, text), parsed, text);
    }
    assert.ok(compared > 250, `only ${compared} programs parse`);
  });
}

test("the scanner follows JSX with no help from the parser, and says when it cannot", () => {
  const isSure = (text) => scan(text, lexiconWithJsx).regions.every(({ sure }) => sure);
  assert.ok(isSure("a = <p b='c'>it's {d.map((e) => <E key={e} />)}</p>; // f"));
  assert.ok(isSure("a = [ // b\n  // c\n  /'/, /* d */ <p>it's</p>];"));
  for (const broken of ["a = <p>it's</b>;", "a = <p>{b</p>;", `a = ${"<p b={".repeat(500)}`]) assert.ok(!isSure(broken), broken);
});
