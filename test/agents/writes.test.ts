import assert from "node:assert/strict";
import { test } from "node:test";
import { structuredPatch } from "diff";
import { writesOf } from "../../src/integrations/agents/writes/tool-input";
import { seeded } from "../support/random";
import { text } from "../support/sandbox";

const patch = (...lines) => text("*** Begin Patch", ...lines, "*** End Patch");
const update = (old, ...hunks) => writesOf(patch("*** Update File: a.js", ...hunks))[0].textAfter(old);
const edit = (old, from, to, more = {}) => writesOf({ file_path: "a.js", old_string: from, new_string: to, ...more })[0].textAfter(old);

test("a patch made from any two texts turns the first into the second", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { pick, chance } = seeded(seed);
    const old = Array.from({ length: 30 }, (_, index) => `${pick(["", "  ", "+", "-", "@@ ", "*** "])}line${index}`);
    const next = old.flatMap((line, index) => (chance(0.1) ? pick([[], [""], [`new${index}`], [line, "*** End Patch"]]) : [line]));
    const { hunks } = structuredPatch("a", "b", text(...old), text(...next), "", "", { context: pick([1, 3]) });
    assert.equal(update(text(...old), ...hunks.flatMap(({ lines }) => ["@@", ...lines])), text(...next), `seed ${seed}`);
  }
});

test("a hunk finds its place by its anchor, by the end of the file, and despite white space", () => {
  const old = text("a() {", "  x;", "}", "b() {", "  x;", "}");
  const second = text("a() {", "  x;", "}", "b() {", "  y;", "}");
  assert.equal(update(old, "@@ b() {", "-  x;", "+  y;"), second);
  assert.equal(update(old, "@@ a() {", "@@ b() {", "-  x;", "+  y;", ""), second);
  assert.equal(update(old, "@@", "-  x;", "+  y;", " }", "*** End of File"), second);
  assert.equal(update(old, "    b() {", "-x;", "+  y;"), second);
  assert.equal(update(old, "@@", "+c();"), `${old}c();\n`);
  for (const misfit of [
    ["@@ c() {", "-  x;"],
    ["@@", "-z;"],
  ])
    assert.equal(update(old, ...misfit), undefined);
});

test("one patch adds, moves and deletes files", () => {
  const sections = [
    "*** Add File: new one.js",
    "+n;",
    "*** Update File: a.js",
    "*** Move to: b.js",
    "@@",
    "-x;",
    "+y;",
    "*** Delete File: c.js",
  ];
  for (const given of [patch(...sections), { command: patch(...sections).replaceAll("\n", "\r\n") }])
    assert.deepEqual(
      writesOf(given).map(({ file, movedFrom, textAfter }) => [file, movedFrom, textAfter("x;\n")]),
      [
        ["new one.js", undefined, "n;\n"],
        ["b.js", "a.js", "y;\n"],
        ["c.js", undefined, ""],
      ],
    );
});

test("a replacement forgives straight quotes and indentation, and an exact match comes first", () => {
  assert.equal(edit("// It’s “old”.\nx;\n", `// It's "old".\nx;`, `// It's "old".\ny;`), "// It’s “old”.\ny;\n");
  assert.equal(edit("‘a’ 'a'\n", "'a'", "b"), "‘a’ b\n");
  assert.equal(edit("f {\n\tx;\n\ty;\n}\n", "  x;\n  y;\n", "  z;"), "f {\n  z;\n}\n");
  assert.equal(edit("‘a’ ‘a’\n", "'a'", "b"), undefined);
  assert.equal(edit("‘a’ ‘a’\n", "'a'", "b", { allow_multiple: true }), "b b\n");
});
