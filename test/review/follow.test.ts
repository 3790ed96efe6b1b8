import assert from "node:assert/strict";
import { test } from "node:test";
import { follow } from "../../src/features/review/follow";
import { seeded } from "../support/random";
import { text } from "../support/sandbox";

test("a finding is followed to its own line among twins, through removals and new lines on top", () => {
  const random = seeded(11);
  const versionOf = (rows) => ({
    text: text(...rows.map((row) => row.text)),
    findings: rows.flatMap((row, index) => (row.text === "debugger;" ? [{ rule: "debugger", line: index + 1, row }] : [])),
  });
  for (let round = 0; round < 300; round++) {
    const rows = random.times(12, (index) => ({ text: random.chance(0.6) ? "debugger;" : `step${index}();`, goes: random.chance(0.3) }));
    const edits = rows.flatMap((row, index) => (row.goes ? [{ line: index + 1, removed: [row.text], inserted: [] }] : []));
    const after = versionOf([...random.times(random.below(3), () => ({ text: "mine();" })), ...rows.filter(({ goes }) => !goes)]);
    const pairs = follow(versionOf(rows), edits, after);
    assert.equal(pairs.length, after.findings.length);
    for (const [old, found] of pairs) assert.equal(found.row, old.row);
  }
});
