import assert from "node:assert/strict";
import { test } from "node:test";
import { shapeOf } from "../../src/core/facts/flow/outline";
import { bagOf, EDIT, leastDistance, treeDistance } from "../../src/core/rules/audit/near-clone/tree-distance";
import { seeded } from "../support/random";

function randomTree(random, count) {
  const [labels, sizes, forest] = [[], [], []];
  for (let node = 0; node < count; node++) {
    const children = forest.splice(node === count - 1 ? 0 : Math.max(0, forest.length - random.pick([0, 0, 1, 2, 3])));
    forest.push(children.reduce((sum, size) => sum + size, 1));
    sizes.push(forest.at(-1));
    labels.push(random.below(8));
  }
  return { labels: Int32Array.from(labels), sizes: Int32Array.from(sizes) };
}

/** The definition: the last root of one forest is dropped, or that of the other, or they are paired. */
function plainDistance(first, second) {
  const known = new Map();
  function between(from, to, otherFrom, otherTo) {
    if (from === to || otherFrom === otherTo) return (to - from + otherTo - otherFrom) * EDIT;
    const key = `${from} ${to} ${otherFrom} ${otherTo}`;
    if (known.has(key)) return known.get(key);
    const [start, otherStart] = [to - first.sizes[to - 1], otherTo - second.sizes[otherTo - 1]];
    const [label, other] = [first.labels[to - 1], second.labels[otherTo - 1]];
    const relabel = label === other ? 0 : shapeOf(label) === shapeOf(other) ? EDIT / 2 : EDIT;
    const paired = between(from, start, otherFrom, otherStart) + between(start, to - 1, otherStart, otherTo - 1) + relabel;
    known.set(key, Math.min(paired, between(from, to - 1, otherFrom, otherTo) + EDIT, between(from, to, otherFrom, otherTo - 1) + EDIT));
    return known.get(key);
  }
  return between(0, first.labels.length, 0, second.labels.length);
}

test("the banded distance is the true one within its limit, and none past it", () => {
  for (let seed = 0; seed < 400; seed++) {
    const random = seeded(seed);
    const [first, second] = random.times(2, () => randomTree(random, 1 + random.below(24)));
    const distance = plainDistance(first, second);
    assert.equal(treeDistance(first, second, distance), distance, `seed ${seed}`);
    assert.equal(treeDistance(first, second, distance + random.below(40)), distance, `seed ${seed}`);
    assert.equal(treeDistance(first, second, distance - 1), undefined, `seed ${seed}`);
    assert.ok(leastDistance(bagOf(first), bagOf(second)) <= distance, `seed ${seed}`);
  }
});
