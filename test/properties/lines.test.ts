import assert from "node:assert/strict";
import { test } from "node:test";
import { restore } from "../../src/repo/apply/restore";
import { applyLineEdits } from "../../src/core/change/line-edits";
import { matchLines, UNMATCHED } from "../../src/core/change/match-lines";
import { seeded } from "../support/random";

const COMMON = ["", "}", "  }", "  work();", "  debugger;", "if (x) {"];
const someLines = (random, count, uniqueShare) =>
  random.times(count, () => (random.chance(uniqueShare) ? `line${random.below(1e9)}();` : random.pick(COMMON)));

function matchedPairs(oldLines, newLines, seed) {
  const pairs = [...matchLines(oldLines, newLines)].map((from, to) => [from, to]).filter(([from]) => from !== UNMATCHED);
  assert.ok(
    pairs.every(([from, to], index) => oldLines[from] === newLines[to] && from > (pairs[index - 1]?.[0] ?? -1)),
    `seed ${seed}`,
  );
  return pairs;
}

function longestCommon(first, second) {
  let row = Array(second.length + 1).fill(0);
  for (const line of first)
    row = second.reduce((next, other, at) => [...next, line === other ? row[at] + 1 : Math.max(next[at], row[at + 1])], [0]);
  return row.at(-1);
}

test("matchLines pairs equal lines in order, and as many as can be paired", () => {
  for (let seed = 0; seed < 1000; seed++) {
    const random = seeded(seed);
    const oldLines = someLines(random, random.below(20), 0.3);
    const newLines = oldLines.flatMap((line) => [
      ...someLines(random, random.chance(0.3) ? random.below(4) : 0, 0.2),
      ...(random.chance(0.8) ? [line] : []),
    ]);
    assert.equal(matchedPairs(oldLines, newLines, seed).length, longestCommon(oldLines, newLines), `seed ${seed}`);
  }
});

test("matchLines keeps every line of the shorter side when lines were only added or only removed, however many", () => {
  for (const [seed, uniqueShare] of [0, 0.01, 0.5].entries()) {
    const random = seeded(seed);
    const longer = someLines(random, 4000, uniqueShare);
    const shorter = longer.filter(() => random.chance(0.6));
    assert.equal(matchedPairs(shorter, longer, seed).length, shorter.length);
    assert.equal(matchedPairs(longer, shorter, seed).length, shorter.length);
  }
});

test("matchLines takes a new function for new, though it has its neighbours' body", () => {
  const block = (name) => [`function ${name}() {`, "  work();", "  debugger;", "}"];
  for (let place = 0; place <= 3; place++) {
    for (const [top, bottom] of [
      ["top();", "end();"],
      ["other();", "end();"],
      ["top();", "other();"],
      ["other();", "other(2);"],
    ]) {
      const oldLines = ["top();", "", ...["a", "b", "c"].flatMap(block), "", "end();"];
      const newLines = [top, "", ...["a", "b", "c"].toSpliced(place, 0, "added").flatMap(block), "", bottom];
      assert.deepEqual(
        newLines.filter((_, index) => matchLines(oldLines, newLines)[index] === UNMATCHED).filter((line) => !line.startsWith("other")),
        block("added"),
      );
      assert.equal(matchLines(oldLines, newLines)[2 + place * 4 + 2], UNMATCHED);
    }
  }
});

/** A file as lines with their endings, edits of it, and the lines that should result. */
function editedFile(random) {
  const encoding = random.pick(["utf8", "latin1"]);
  const endings = random.pick([["\n"], ["\r\n"], ["\n", "\r\n"]]);
  const lines = random.times(2 + random.below(12), (index) => ({ text: `caf\xe9 ${index}`, ending: random.pick(endings) }));
  const edits = [];
  const result = lines.flatMap(({ text, ending }, index) => {
    if (index === 0 || random.chance(0.7)) return [{ text, ending }];
    const inserted = random.times(random.below(3), (part) => `new ${index}.${part}`);
    edits.push({ line: index + 1, removed: [text], inserted });
    return inserted.map((each, part) => ({ text: each, ending: part === 0 || part === inserted.length - 1 ? ending : lines[0].ending }));
  });
  const [bom, isOpen] = [encoding === "utf8" && random.chance(0.3) ? "\ufeff" : "", endings.length === 1 && random.chance(0.3)];
  const bytesOf = (all) =>
    Buffer.from(bom + all.map(({ text, ending }, index) => text + (isOpen && index === all.length - 1 ? "" : ending)).join(""), encoding);
  return { lines, result, edits, bytesOf };
}

test("line edits keep every other byte, and restoring them keeps a later edit", () => {
  for (let seed = 0; seed < 1000; seed++) {
    const { lines, result, edits, bytesOf } = editedFile(seeded(seed));
    const [before, after] = [bytesOf(lines), bytesOf(result)];
    assert.deepEqual(applyLineEdits(before, edits), after, `seed ${seed}`);
    const later = { ...lines[0], text: "typed since" };
    const { bytes, lost } = restore("a.txt", before, after, edits, bytesOf([later, ...result]));
    assert.deepEqual([bytes.toString("latin1"), lost], [bytesOf([later, ...lines]).toString("latin1"), []], `seed ${seed}`);
  }
});
