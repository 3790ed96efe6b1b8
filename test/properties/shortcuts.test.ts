// What a quick path says agrees with the slow one that it spares.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hasWordsFor } from "../../src/base/needed-words";
import { differingParts } from "../../src/core/change/differing-parts";
import { shapeFaultOf } from "../../src/core/change/readable";
import { Document } from "../../src/core/facts/document";
import { seeded } from "../support/random";

const several = (random, most, make) => Array.from({ length: 1 + random.below(most) }, make);

function somePattern(random, depth = 0) {
  const atom = () =>
    depth < 2 && random.below(3) === 0
      ? `(${random.pick(["", "?:"])}${somePattern(random, depth + 1)})`
      : random.pick(["ab", "Ba", "c", "abc", "[ab|(]", "\\w", "\\u0061", "\\(", " "]);
  const item = () =>
    random.below(8) === 0
      ? `(${random.pick(["?!", "?=", "?<!"])}${atom()})`
      : atom() + random.pick(["", "", "", "?", "*", "+", "{0,2}", "{2}"]);
  return several(random, 2, () => several(random, 3, item).join("")).join("|");
}

test("a text that a pattern matches has the words for it", () => {
  const random = seeded("needed words");
  let turnedAway = 0;
  for (let round = 0; round < 5000; round++) {
    const [source, text] = [somePattern(random), several(random, 8, () => random.pick([..."abcAB ("])).join("")];
    if (hasWordsFor(source)(text)) continue;
    turnedAway++;
    assert.doesNotMatch(text, new RegExp(source, "i"));
  }
  assert.ok(turnedAway > 500);
});

test("the differing parts are whole lines, and all around them is shared", () => {
  const random = seeded("differing parts");
  let trimmed = 0;
  for (let round = 0; round < 300; round++) {
    const lines = several(random, 1200, () => random.pick(["a", "b", "", "ab"]));
    const texts = [lines, lines.toSpliced(random.below(lines.length), random.below(3), random.pick(["a", "x"]))].map((each) =>
      each.join("\n"),
    );
    const { skipped, parts } = differingParts(texts);
    const [first, second] = texts.map((text, index) => {
      const head = text.split(/(?<=\n)/, skipped).join("");
      assert.ok(text.startsWith(parts[index], head.length));
      const tail = text.slice(head.length + parts[index].length);
      assert.ok(tail === "" || parts[index].endsWith("\n"));
      return { head, tail };
    });
    assert.deepEqual(first, second);
    if (first.head && first.tail) trimmed++;
  }
  assert.ok(trimmed > 10);
});

test("a part of the code is the same whether or not the rest was blanked", () => {
  const random = seeded("code in");
  const text = several(random, 400, () => random.pick(["a = 1;\n", '"b // c";', "// d\n", "/* e\nf */", "`g\n${h}`;"])).join("");
  const { code } = Document.of({ path: "a.js", text });
  const unread = Document.of({ path: "a.js", text });
  for (let start = 0; start < text.length; start += 7)
    assert.equal(unread.codeIn({ start, end: start + 30 }), code.slice(start, start + 30));
});

test("brackets are too deep past 200, whatever stands before them", () => {
  for (const before of ["", "))) (a)\n", "[".repeat(30) + "]".repeat(30), "f(x);\n".repeat(5000)]) {
    const nested = (depth) => shapeFaultOf("a.ts", `${before}${"(\n".repeat(depth)}${")\n".repeat(depth)}`)?.en;
    assert.deepEqual([nested(200), nested(201)], [undefined, "nested more than 200 deep"]);
  }
});
