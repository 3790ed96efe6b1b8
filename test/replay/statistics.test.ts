import assert from "node:assert/strict";
import { test } from "node:test";
import { toPeriods, trendOf } from "../../src/features/replay/trend";
import { day, percent } from "../../src/report/figures";
import { seeded } from "../support/random";
import { Sample } from "../../src/features/replay/tally";

function sampled(size, findings) {
  const sample = new Sample(size);
  for (const finding of findings) sample.offer(finding);
  return sample.findings().map(({ id }) => id);
}

const stream = (length, commit = "c") => Array.from({ length }, (_, id) => ({ commit, id }));

test("a sample gives every part of the stream the same chance", () => {
  const tenths = Array(10).fill(0);
  for (let run = 0; run < 400; run++) for (const id of sampled(5, stream(100, `commit ${run}`))) tenths[Math.floor(id / 10)]++;
  // 200 are expected in each, with a standard deviation of 13.
  for (const count of tenths) assert.ok(count > 150 && count < 250, tenths.join(" "));
});

test("a sample does not depend on the order of the stream, and a larger one holds a smaller", () => {
  const findings = stream(500);
  for (const size of [0, 1, 2, 7, 499, 500, 900]) {
    const ids = sampled(size, findings);
    assert.equal(ids.length, Math.min(size, 500));
    assert.deepEqual(sampled(size, findings.toReversed()).reverse(), ids);
    assert.deepEqual(
      sampled(size + 3, findings).filter((id) => ids.includes(id)),
      ids,
    );
  }
});

test("periods share the commits evenly, in order of time, and lose nothing", () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = seeded(seed);
    const readings = random.times(random.pick([1, 5, 70, 9000]), () => ({
      time: random.below(1000),
      addedLines: 1 + random.below(50),
      findings: random.below(3),
    }));
    const periods = toPeriods(readings);
    const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);
    assert.ok(periods.length <= 60);
    assert.deepEqual(
      [sum(periods, "commits"), sum(periods, "addedLines"), sum(periods, "findings")],
      [readings.length, sum(readings, "addedLines"), sum(readings, "findings")],
    );
    assert.ok(
      periods.every(({ commits, from }, index) => Math.abs(commits - periods[0].commits) <= 1 && from >= (periods[index - 1]?.to ?? 0)),
    );
  }
});

test("one wild commit, wherever it is, does not move the trend", () => {
  for (const length of [5, 6, 7, 8]) {
    for (let wild = 0; wild < length; wild++) {
      const readings = Array.from({ length }, (_, index) => ({
        time: 64 * index,
        addedLines: 1000,
        findings: index === wild ? 5000 : 3 + 2 * index,
      }));
      assert.deepEqual(trendOf(toPeriods(readings)), { start: 3, end: 3 + 2 * (length - 1) });
    }
  }
});

test("there is no trend without five different times", () => {
  const at = (...times) => trendOf(toPeriods(times.map((time) => ({ time, addedLines: 10, findings: 1 }))));
  assert.deepEqual([at(), at(1, 2, 3, 4), at(7, 7, 7, 7, 7, 7, 7)], [undefined, undefined, undefined]);
  assert.deepEqual(at(1, 2, 3, 3, 4, 5), { start: 100, end: 100 });
});

test("a share is never rounded to none or all, and any time has a day", () => {
  assert.deepEqual(
    [percent(0, 0), percent(1, 5000), percent(1, 3), percent(4999, 5000), percent(3, 3)],
    ["0%", "<0.1%", "33.3%", ">99.9%", "100%"],
  );
  assert.deepEqual([day(0), day(1e18)], ["1970-01-01", "9999-12-31"]);
});
