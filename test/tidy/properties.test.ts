import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../support/random";
import { Sandbox } from "../support/sandbox";

const WORDS = [
  "Save the order",
  "Step 2: Send the receipt",
  "===== Orders =====",
  "----------------------------",
  "Added",
  "NEW: receipts",
  "⚠️ The bank counts a day from 06:00.",
  "✅ Send the receipt",
  "save(order);",
  "Mail goes last, or a crash would mail twice.",
  "保存订单",
];

const braces = (open, string, more = {}) => ({ mark: "//", hasBlocks: true, open, close: "}", end: ";", string, ...more });
/** `string` gives a statement whose string holds a line that looks like a comment. */
const LANGUAGES = {
  ts: braces("function NAME(order: Order) {", (line) => `show(\`\n${line}\n\`);`),
  go: braces("func NAME(order Order) {", (line) => `show(\`\n${line}\n\`)`, { top: "package shop", end: "" }),
  rs: braces("fn NAME(order: Order) {", (line) => `show(r#"\n${line}\n"#);`),
  java: braces("void NAME(Order order) {", (line) => `show("""\n${line}\n""");`, { top: "class Shop {", bottom: "}" }),
  cs: braces("void NAME(Order order) {", (line) => `Show(@"\n${line}\n");`, { top: "class Shop {", bottom: "}" }),
  kt: braces("fun NAME(order: Order) {", (line) => `show("""\n${line}\n""")`, { end: "" }),
  cpp: braces("void NAME(Order order) {", (line) => `show(R"(\n${line}\n)");`),
  py: { mark: "#", open: "def NAME(order):", end: "", string: (line) => `show("""\n${line}\n""")` },
  rb: { mark: "#", open: "def NAME(order)", close: "end", end: "", string: (line) => `show(<<~TEXT)\n${line}\nTEXT`, endsLine: true },
  sh: {
    mark: "#",
    open: "NAME() {",
    close: "}",
    end: "",
    string: (line) => `cat <<TEXT\n${line}\nTEXT`,
    endsLine: true,
    call: (name) => `${name} "$1"`,
  },
};

/** A file's text, and its code: the pieces that must be left as they are. */
function generate(random, language) {
  const { mark, hasBlocks, top, bottom, open, close, end, string, endsLine, call = (name) => `${name}(order)` } = language;
  const comment = () => (hasBlocks && random.chance(0.2) ? `/* ${random.pick(WORDS)} */` : `${mark} ${random.pick(WORDS)}`);
  const lines = [];
  const code = [];
  const add = (piece, indent = "", mayTrail = true) => {
    if (!piece) return;
    if (random.chance(0.25)) lines.push("");
    random.times(random.pick([0, 0, 1, 1, 2, 3]), () => lines.push(indent + comment()));
    lines.push(indent + piece + (mayTrail && random.chance(0.2) ? ` ${comment()}` : ""));
    code.push(indent + piece);
  };
  add(top);
  random.times(1 + random.below(3), (index) => {
    add(open.replace("NAME", `step${index}`));
    random.times(1 + random.below(4), () =>
      random.chance(0.2) ? add(string(`  ${comment()}`), "    ", !endsLine) : add(call(random.pick(["save", "sendReceipt"])) + end, "    "),
    );
    add(close);
  });
  add(bottom);
  return { text: lines.join("\n"), code };
}

/** What a text has besides these pieces of code, each of which must open a line, in order. */
function besides(text, code) {
  let rest = `\n${text}`;
  return code
    .map((piece) => {
      const at = rest.indexOf(`\n${piece}`);
      assert.ok(at >= 0, `${JSON.stringify(piece)} is gone from\n${text}`);
      const before = rest.slice(0, at);
      rest = rest.slice(at + piece.length + 1);
      return before;
    })
    .concat(rest)
    .flatMap((gap) => gap.split("\n"));
}

test("for any file, tidy keeps the tokens, is settled after one run, and is undone byte for byte", () => {
  const files = Object.entries(LANGUAGES).flatMap(([ending, language]) =>
    Array.from({ length: 20 }, (_, seed) => {
      const random = seeded(seed);
      const { text, code } = generate(random, language);
      const lineBreak = ending !== "sh" && random.chance(0.3) ? "\r\n" : "\n";
      const bytes = (random.chance(0.15) ? "\uFEFF" : "") + (text + (random.chance(0.8) ? "\n" : "")).replaceAll("\n", lineBreak);
      return { path: `shop/part${seed}.${ending}`, bytes, code, language };
    }),
  );
  const repo = Sandbox.repo({ ".deslop.json": '{ "rules": { "clone": "off", "duplicate-prose": "off", "dead-file": "off" } }' });
  repo.git("checkout", "-q", "-b", "feature");
  repo.commit(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])));

  const edited = new Set(repo.json(["tidy"]).findings.flatMap(({ fixed, path }) => (fixed ? [path.split(".")[1]] : [])));
  assert.deepEqual([...edited].sort(), Object.keys(LANGUAGES).sort());
  for (const { path, code, language } of files) {
    const text = repo
      .read(path)
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
    const isComment = (line) => line === "" || line.startsWith(language.mark) || /^\/\*.*\*\/$/.test(line);
    assert.deepEqual(
      besides(text, code).filter((line) => !isComment(line.trim())),
      [],
      path,
    );
  }
  const again = repo.json(["tidy", "--dry-run"]).findings.filter(({ action }) => action === "fix");
  assert.deepEqual(
    again.map(({ path, line, rule, text }) => `${path}:${line} ${rule} ${text}`),
    [],
  );
  repo.deslop(["undo"]);
  for (const { path, bytes } of files) assert.equal(repo.read(path), bytes, path);
});
