import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { format } from "prettier";
import { BASELINE_FILE, formatBaseline, parseBaseline } from "../../src/features/audit/ratchet/baseline";
import { verdictOf } from "../../src/features/audit/report/verdict";
import { seeded } from "../support/random";
import { PROJECT, Sandbox, text } from "../support/sandbox";
import { BREAKPOINT, LIMITS, calls, copied, healthOf, save, tangled, worseIn } from "./health-support";

const DEBTS = {
  ...LIMITS,
  "a.js": copied("rank"),
  "b.js": copied("best"),
  "knot.js": tangled("route", 17),
  "long.js": calls(40),
  "stop.js": BREAKPOINT,
};
const saved = (files = DEBTS) => save(Sandbox.repo(files));
const saidOf = async (repo) =>
  verdictOf((await healthOf(repo)).comparison)
    .map(({ en }) => en)
    .join(" ");
const editBaseline = (repo, from, to) => repo.write({ [BASELINE_FILE]: repo.read(BASELINE_FILE).replace(from, to) });

/** What is worse with these files changed. They are put back afterwards. */
async function worseWith(repo, files) {
  const worse = await worseIn(repo.stage(files));
  repo.git("reset", "-q", "--hard");
  return worse;
}

test("only what got worse is named", async () => {
  const repo = await saved();
  assert.deepEqual(await worseIn(repo), []);
  assert.deepEqual(await worseWith(repo, { "stop.js": `${BREAKPOINT}debugger;\n` }), ["debugger stop.js:4"]);
  assert.deepEqual(await worseWith(repo, { "stop.js": text("start();", "// ... rest of the code remains the same", "finish();") }), [
    "elided-code stop.js:2",
  ]);
  assert.deepEqual(await worseWith(repo, { "knot.js": tangled("route", 18).replace("{\n", "{") }), ["complex-function knot.js:1"]);
  assert.deepEqual(await worseWith(repo, { "c.js": copied("top") }), ["clone c.js:1"]);
  assert.deepEqual(await worseWith(repo, { "other.js": calls(21) }), ["file-budget other.js:21"]);
});

test("a size may grow by 10 lines or 2%, and saving does not let it creep", async () => {
  const repo = await saved({ ...LIMITS, "long.js": calls(40), "huge.js": calls(1000, "stage") });
  assert.deepEqual(await worseWith(repo, { "long.js": calls(51), "huge.js": calls(1021, "stage") }), [
    "file-budget huge.js:21",
    "file-budget long.js:21",
  ]);
  assert.deepEqual(await worseIn(repo.write({ "long.js": calls(50), "huge.js": calls(1020, "stage") })), []);
  assert.deepEqual(await worseWith(await save(repo), { "long.js": calls(51) }), ["file-budget long.js:21"]);
});

test("what improves is tightened at the next save", async () => {
  const repo = (await saved()).write({ "stop.js": calls(2), "long.js": calls(25) });
  assert.match(await saidOf(repo), /0 worse, 2 better/);
  await save(repo);
  assert.deepEqual(await worseWith(repo, DEBTS), ["file-budget long.js:21", "debugger stop.js:2"]);
});

test("moved lines, renames and small edits are no change", async () => {
  const repo = await saved();
  const renamed = (prefixOf) =>
    Object.fromEntries(
      Object.entries(DEBTS).flatMap(([path, content]) =>
        path.endsWith(".js")
          ? [
              [path, null],
              [prefixOf(path) + path, content],
            ]
          : [],
      ),
    );
  const changes = [
    { "stop.js": text("prepare();", "if (ready) {", "    debugger", "}"), "b.js": `\n\n${copied("best")}` },
    { "stop.js": calls(2), "other.js": BREAKPOINT },
    renamed(() => "lib/new-"),
    renamed((path) => (path === "a.js" ? "z" : "y")),
    { "long.js": null, "lib/steps.js": calls(45), "knot.js": tangled("dispatch", 17) },
    { "knot.js": null, "lib/router.js": tangled("dispatch", 16) },
    { "b.js": copied("best", "  if (totals.size === 0) return [];") },
    { "a.js": null, "z.js": copied("ranking") },
  ];
  for (const change of changes) assert.deepEqual(await worseWith(repo, change), [], Object.keys(change).join());
});

test("unused names and files never fail a run", async () => {
  const repo = await saved({
    "package.json": '{ "private": true, "main": "index.js" }',
    "index.js": text('import "./a.js";'),
    "a.js": calls(1),
    "README.md": "# Shop\n",
  });
  repo.stage({
    "a.js": text("export function forgotten() { return 1; }"),
    "orphan.js": text("export const lost = 1;"),
    "docs/unlinked-page.md": "# Unlinked\n",
  });
  const { findings, comparison } = await healthOf(repo);
  assert.deepEqual([findings.map(({ rule }) => rule), comparison.worse], [["unused-export", "dead-file", "unused-export"], []]);
});

test("the baseline is no use of the files that it names", async () => {
  const repo = Sandbox.repo({
    "package.json": '{ "private": true, "main": "index.js" }',
    "index.js": text('import "./a.js";'),
    "a.js": calls(1),
    "src/lost-part.js": text("export function lost() {", "  debugger;", "  work();", "}"),
    "FIX_SUMMARY.md": "# Fixed\n",
  });
  const found = async () => (await healthOf(repo)).findings.map(({ rule, message }) => `${rule} ${message.en}`);
  const before = await found();
  assert.match(before.join(), /stray-file.*unused-export/);
  await save(repo);
  assert.deepEqual(await found(), before);
});

test("a changed config is named, and hides nothing that it did not cause", async () => {
  const repo = await saved({ ...DEBTS, "mid.js": calls(18) });
  repo.write({ ".deslop.json": '{ "maxLines": 16, "maxComplexity": 15, "lang": "en", "rules": { "debugger": "off" } }' });
  assert.match(
    await saidOf(repo),
    /config changed \(maxLines, rules\.debugger\)\. With that 2 findings came and 1 went.*Nothing got worse/,
  );
  assert.deepEqual(await worseIn(repo.stage({ "c.js": text("// ... rest of the code remains the same", "pay();") })), [
    "elided-code c.js:1",
  ]);
  repo.git("reset", "-q", "--hard");
  repo.stage({ "lab/.deslop.json": '{ "patterns": [{ "name": "no-pay", "code": "pay()" }] }', "lab/a.js": text("pay();") });
  assert.match(await saidOf(repo), /\(patterns \(lab\/\)\)\. With that 1 finding came/);
});

test("a new rule and another formula are named, and fail nothing", async () => {
  const repo = (await saved()).stage({ "c.js": BREAKPOINT });
  editBaseline(repo, " debugger ", " ");
  assert.match(await saidOf(repo), /new rules \(debugger\)\. With that 1 finding came.*Nothing got worse/);
  editBaseline(repo, /"formula": \d+/, '"formula": 0');
  assert.match(await saidOf(repo), /saved under formula 0 .* nothing was compared\. Save it again/);
});

test("what comes to count as other people's code, or ceases to, is neither better nor worse", async () => {
  const repo = await saved({ ...DEBTS, "lib/pad.js": BREAKPOINT + text("pad();") });
  repo.write({ ".gitattributes": "lib/** linguist-vendored\n" });
  assert.match(
    await saidOf(repo),
    /other people's code changed \(lib\/pad\.js\)\. With that 0 findings came and 1 went.*Nothing got worse/,
  );
  assert.match(await saidOf(await save(repo)), /^Nothing got worse/);
  repo.stage({ ".gitattributes": "", "c.js": text("debugger;", "pay();") });
  assert.match(await saidOf(repo), /With that 1 finding came and 0 went/);
  assert.deepEqual(await worseIn(repo), ["debugger c.js:1"]);
});

test("the debts of a file that cannot be read are kept", async () => {
  const repo = (await saved()).write({ "stop.js": Buffer.from(`\ufeff${BREAKPOINT}`, "utf16le") });
  assert.match(await saidOf(repo), /^Nothing got worse/);
  assert.deepEqual(await worseWith(await save(repo), DEBTS), []);
});

/** Two branches each change the tree and save. It gives the merged repository. */
async function merged(ours, theirs, { hasDriver }) {
  const repo = await saved({ ...DEBTS, "stop2.js": BREAKPOINT });
  if (!hasDriver) repo.write({ ".git/info/attributes": "baseline.json merge=text\n" });
  repo.git("checkout", "-q", "-b", "theirs");
  await save(repo.stage(theirs));
  repo.git("checkout", "-q", "main");
  await save(repo.stage(ours));
  repo.git("merge", "-q", "--no-edit", "theirs");
  return repo;
}

test("branches that clean neighbouring files merge with no driver, and both gains hold", async () => {
  const repo = await merged(
    { "stop.js": calls(2), "knot.js": calls(1) },
    { "stop2.js": calls(3), "long.js": calls(25) },
    { hasDriver: false },
  );
  assert.match(await saidOf(repo), /^Nothing got worse/);
  assert.deepEqual(await worseWith(repo, { "stop.js": BREAKPOINT, "stop2.js": BREAKPOINT }), ["debugger stop.js:2", "debugger stop2.js:2"]);
});

test("branches that change the same lines of the baseline merge too", async () => {
  const [head, tail] = [calls(40).split("\n").slice(5).join("\n"), calls(32)];
  const repo = await merged({ "long.js": head, "y.js": BREAKPOINT }, { "long.js": tail, "z.js": BREAKPOINT }, { hasDriver: true });
  assert.match(await saidOf(repo), /0 worse, 1 better/);
  assert.deepEqual((await save(repo)).read(BASELINE_FILE).match(/file-budget file =\d+/g), ["file-budget file =27"]);
});

test("any baseline reads back as it was written, also after a formatter or a merge has been at it", async () => {
  const random = seeded(5);
  const paths = ["a.js", "a b :: c 1.js", 'q"\\.js', "line\nbreak.py", "中文.go", "\udcff.rs", "end"];
  for (let round = 0; round < 30; round++) {
    const debts = random.times(random.below(12), () => ({
      path: random.pick(paths),
      rule: random.pick(["clone", "my_rule"]),
      key: random.pick(["file", "0a1b"]),
      ...random.pick([{}, { measure: random.below(30) }, { measure: 9, origin: "ff00" }]),
    }));
    const written = formatBaseline({ formula: 1, rules: ["clone"], settings: { configs: [] }, files: [random.pick(paths)], debts });
    assert.equal(parseBaseline(written).debts.length, debts.length);
    for (const stored of [written, await format(written, { parser: "json" }), written.replace(/^ {4}".*,\n/gm, "$&$&")])
      assert.equal(formatBaseline(parseBaseline(stored)), written);
  }
});

test("a baseline of version 1 still holds its tree", async () => {
  const repo = Sandbox.repo({ ...DEBTS, [BASELINE_FILE]: readFileSync(join(PROJECT, "test/stored/baseline-1/baseline.json")) });
  const { comparison } = await healthOf(repo);
  assert.deepEqual([comparison.isKnownFormula, comparison.worse, comparison.better, comparison.changedKeys], [true, [], [], []]);
  assert.match(await saidOf(repo), /a newer formula \(clone, near-clone, complex-function, …\)/);
  assert.deepEqual(await worseWith(repo, { "long.js": calls(51) }), ["file-budget long.js:21"]);
});
