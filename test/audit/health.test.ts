import assert from "node:assert/strict";
import { test } from "node:test";
import { chargesBy, scoreOf } from "../../src/features/audit/score";
import { toJsonFinding } from "../../src/report/json";
import { AUDIT_RULES } from "../../src/core/rules/audit";
import { seeded } from "../support/random";
import { Sandbox, text } from "../support/sandbox";
import { BREAKPOINT, calls, copied, healthOf, LIMITS, tangled } from "./health-support";
import { gapsOf } from "../../src/features/audit/report/wording";

const PARAGRAPH =
  "The importer reads every statement that the bank sends overnight, matches each line against open invoices, and leaves whatever it cannot place in a queue for the accountant to settle by hand.";

const SLOPPY = {
  ...LIMITS,
  "package.json": '{ "private": true, "main": "src/index.js" }',
  "README.md": text("# Shop", "", PARAGRAPH, "", PARAGRAPH),
  "src/index.js": text('import "./a.js";', 'import "./b.js";', 'import "./long.js";', 'import "./knot.js";', 'import "./stop.js";'),
  "src/a.js": text('import { b } from "./b.js";', "export const a = b();") + copied("rank"),
  "src/b.js": text('import { a } from "./a.js";', "export const b = () => a;") + copied("best"),
  "src/long.js": calls(40),
  "src/knot.js": tangled("route", 17),
  "src/stop.js": BREAKPOINT,
  "src/orphan.js": text("export const forgotten = 1;"),
};

const axesOf = ({ axes }) => Object.fromEntries(axes.map(({ axis, score }) => [axis, score]));
const gapsIn = async (repo) =>
  gapsOf(await healthOf(repo))
    .map(({ en }) => en)
    .join("\n");

test("each kind of fault costs its own axis, and a clean tree has full marks", async () => {
  const { axes, score } = await healthOf(Sandbox.repo(SLOPPY));
  assert.deepEqual(
    axes.filter((each) => each.faults > 0 && each.score < 1000).map(({ axis }) => axis),
    ["leftovers", "size", "complexity", "clones", "prose", "deadCode", "cycles"],
  );
  assert.ok(score > 0 && score < 500);
  const one = await healthOf(Sandbox.repo({ "index.js": tangled("route", 80) }));
  assert.deepEqual(
    one.axes.filter((each) => each.score < 1000).map(({ axis }) => axis),
    ["complexity"],
  );
  assert.equal((await healthOf(Sandbox.repo({ "index.js": calls(3) }))).score, 1000);
});

test("the hook's rules find what `check` finds", async () => {
  const repo = Sandbox.repo({
    ...SLOPPY,
    "src/c.js": copied("top"),
    "src/shapes.ts": text("interface Shape {", "  area(): number;", "}", "interface Drawn {", "  draw(): void;", "}"),
    "src/canvas.ts": text("declare const drawn: Drawn;"),
    "src/index.js.bak": "old",
    "docs/unlinked-page.md": text("# Unlinked"),
    "lab.ipynb": JSON.stringify(
      { nbformat: 4, metadata: { language_info: { name: "python" } }, cells: [{ cell_type: "code", source: ["breakpoint()"] }] },
      null,
      1,
    ),
  });
  const isOfHook = ({ rule, path }) => !AUDIT_RULES.some(({ name }) => name === rule) && !(rule === "dead-file" && path.startsWith("src/"));
  const checked = repo.json(["check", "--preset", "strict"]).findings.filter(isOfHook);
  assert.deepEqual((await healthOf(repo, { preset: "strict" })).findings.filter(isOfHook).map(toJsonFinding), checked);
  for (const rule of ["debugger", "clone", "duplicate-prose", "file-budget", "stray-file", "dead-file", "speculative-abstraction"])
    assert.ok(
      checked.some((finding) => finding.rule === rule),
      rule,
    );
});

test("blank lines, comments, line breaks and moves gain nothing", async () => {
  const repo = Sandbox.repo({
    ...SLOPPY,
    "src/longer.js": calls(60, "stage"),
    "src/index.js": `${SLOPPY["src/index.js"]}import "./longer.js";\n`,
  });
  const before = axesOf(await healthOf(repo));
  repo.write({ "src/long.js": calls(30), "src/longer.js": calls(70, "stage") });
  assert.deepEqual(axesOf(await healthOf(repo)), before);
  repo.write({ "src/stop.js": text("start(", ");", "", "", "// The bank closes at five.", "debugger;", "", "finish", "(", ");") });
  assert.deepEqual(axesOf(await healthOf(repo)), before);
});

test("more faults never raise the score, and a tree twice the size scores the same", () => {
  const random = seeded(17);
  for (let round = 0; round < 200; round++) {
    const charges = chargesBy(() => ({}));
    for (const charge of Object.values(charges)) Object.assign(charge, { faults: random.below(50), opportunities: random.below(2000) });
    const { score } = scoreOf(charges);
    assert.ok(Number.isInteger(score) && score >= 0 && score <= 1000);
    for (const charge of Object.values(charges))
      Object.assign(charge, { faults: 2 * charge.faults, opportunities: 2 * charge.opportunities });
    assert.equal(scoreOf(charges).score, score);
    random.pick(Object.values(charges)).faults++;
    assert.ok(scoreOf(charges).score <= score);
  }
});

test("a path is scored alone, with its copies of what lies outside, and an axis that is off is left out", async () => {
  const repo = Sandbox.repo({ "a/index.js": copied("rank") + BREAKPOINT, "b/index.js": copied("best"), "bb/index.js": BREAKPOINT });
  const health = await healthOf(repo, { paths: ["b"] });
  assert.deepEqual([...new Set(health.findings.map(({ path }) => path))], ["b/index.js"]);
  assert.deepEqual([axesOf(health).leftovers, axesOf(health).clones < 1000], [1000, true]);
  assert.deepEqual(Object.keys(axesOf(await healthOf(repo, { only: ["debugger"] }))), ["leftovers"]);
  repo.write({ ".deslop.json": '{ "rules": { "complex-function": "off" } }' });
  assert.equal(axesOf(await healthOf(repo)).complexity, undefined);
});

test("of two like files the one that changes more is the hotspot, through a rename too", async () => {
  const repo = Sandbox.repo({ "calm.js": tangled("calm", 80), "old.js": tangled("busy", 80), "tidy.js": calls(1) });
  for (const count of [1, 2]) repo.commit({ "old.js": tangled("busy", 80) + calls(count), "tidy.js": calls(count + 1) });
  repo.commit({ "old.js": null, "new.js": tangled("busy", 80) + calls(3) });
  const { hotspots } = await healthOf(repo);
  assert.deepEqual(
    hotspots.map(({ file, commits }) => [file.path, commits]),
    [
      ["new.js", 4],
      ["calm.js", 1],
    ],
  );
});

test("a past commit gets the score that it had when it was checked out", async () => {
  const repo = Sandbox.repo(SLOPPY);
  const first = await healthOf(repo);
  repo.commit({ "src/stop.js": calls(2), "src/knot.js": tangled("route", 3) });
  const { history, score } = await healthOf(repo, { pastCommits: () => 5 });
  assert.deepEqual(history.map(axesOf)[0], axesOf(first));
  assert.deepEqual(
    history.map((past) => past.score),
    [first.score, score],
  );
  assert.ok(score > first.score);
});

test("an empty repository, a shallow clone, a syntax error and a deleted file each say what is missing", async () => {
  assert.match(await gapsIn(Sandbox.repo()), /no tracked file[^]*no commits yet/);
  const origin = Sandbox.repo(SLOPPY).commit({ "src/stop.js": calls(2) });
  assert.equal(await gapsIn(origin), "");
  const shallow = new Sandbox();
  shallow.git("clone", "-q", "--depth=1", `file://${origin.dir}`, ".");
  assert.match(await gapsIn(shallow), /shallow, so hotspots and history rest on 1 commit\./);
  assert.equal((await healthOf(shallow)).score, (await healthOf(origin)).score);
  origin.write({ "src/stop.js": text("start();", "debugger;", "function open( {"), "src/long.js": null });
  assert.match(await gapsIn(origin), /parse 1 file \(src\/stop\.js:3\)[^]*disk lacks \(src\/long\.js\)/);
  assert.ok((await healthOf(origin)).findings.some(({ rule }) => rule === "debugger"));
});

test("untracked files and the file's line ends change nothing", async () => {
  const repo = Sandbox.repo(SLOPPY);
  const said = async () => {
    const { axes, findings } = await healthOf(repo);
    return [axes, findings.map(toJsonFinding)];
  };
  const before = await said();
  repo.write({
    "src/uses.js": text('import "./orphan.js";', "debugger;"),
    "src/b.js": `\ufeff${SLOPPY["src/b.js"].replaceAll("\n", "\r\n")}`,
  });
  assert.deepEqual(await said(), before);
});
