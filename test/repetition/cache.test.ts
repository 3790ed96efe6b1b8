import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { promisify } from "node:util";
import { analyse } from "../../src/core/engine/analyse";
import { changedBlobs } from "../../src/repo/git/changed-blobs";
import { Repo } from "../../src/repo/git/repo";
import { Policy } from "../../src/core/policy/policy";
import { FINGERPRINT_VERSION } from "../../src/core/facts/fingerprints/fingerprints";
import { INDEXERS } from "../../src/repo/index/file-fingerprints";
import { fingerprintIndexOf, hurryCopyCache } from "../../src/repo/index/fingerprint-index";
import { checksum } from "../../src/repo/index/table";
import { stagedChange } from "../../src/repo/source/staged";
import { seeded } from "../support/random";
import { BIN, ENV, Sandbox } from "../support/sandbox";
import { ENDINGS, someFunction, someWords } from "./programs";
import { ONLY_OURS, summarise } from "./support";

const CACHE = ".git/deslop/prints";
const source = (seed, variant = 0) => [0, 1, 2, 3].map((part) => someFunction(4 * seed + part, variant)).join("");
/** Enough files that the cache needs a table, and that the table is probed and not loaded. */
const LIBRARY = Object.fromEntries(Array.from({ length: 200 }, (_, seed) => [`lib/${seed % 7}/f${seed}.js`, source(seed)]));
const originalsIn = (findings) => summarise(findings).map((line) => line.replace(/:[\d-]+/g, ""));

async function within(sandbox, work) {
  const repo = await Repo.open(sandbox.dir);
  try {
    return await work(repo);
  } finally {
    repo.close();
  }
}

const checkStaged = async (repo) => analyse((await stagedChange(repo)).change, new Policy({ preset: "strict", rules: ONLY_OURS }));
const staged = async (sandbox) => originalsIn((await within(sandbox, checkStaged)).findings);

/** How many blobs a fill of the default's index has to read. */
async function fill(sandbox) {
  let reads = 0;
  await within(sandbox, (repo) =>
    fingerprintIndexOf(repo)(INDEXERS.copies).find({ base: repo.head, changes: new Map() }, new Set(), new Map(), () => reads++),
  );
  return reads;
}

test("fingerprints do not change without their version", () => {
  const texts = [...ENDINGS.map((ending) => [`a.${ending}`, someFunction(1, 1, ending, 200)]), ["a.md", someWords(1, 80).join(" ")]];
  assert.deepEqual(
    [FINGERPRINT_VERSION, texts.reduce((sum, [path, text]) => checksum(INDEXERS.copies.fingerprintsOf(path, text), sum), 0)],
    [10, -2013524889],
  );
});

test("every command finds the same copy", () => {
  const sandbox = Sandbox.repo({ "a.js": source(1), "made.js": `// @generated\n${source(2)}` }).stage({
    "b.js": source(1, 2),
    "c.js": source(2),
  });
  const found = (args, options?) => originalsIn(sandbox.json([...args, "--preset=strict"], options).findings);
  for (const args of [["pre-commit"], ["check", "--staged"], ["--dry-run"], ["check", "b.js"], ["check"]])
    assert.deepEqual(found(args), ["b.js <- a.js"], args.join(" "));
  assert.deepEqual(found(["check", "--stdin", "d.js"], { input: source(1, 4) }), ["d.js <- a.js"]);
  sandbox.commit({}).git("clone", "-q", "--bare", ".", "bare.git");
  assert.deepEqual(found(["check", "--base", "HEAD~1"]), ["b.js <- a.js"]);
  assert.deepEqual(found(["check", "--range", "HEAD"], { cwd: "bare.git" }), ["b.js <- a.js"]);
  assert.ok(!existsSync(sandbox.path("bare.git/deslop")));
  const plain = new Sandbox().write({ "a.js": source(1), "b.js": source(1, 2) });
  assert.deepEqual(originalsIn(plain.json(["check", ".", "--preset=strict"]).findings), ["b.js <- a.js"]);
});

test("the hook sees the index, and a named file sees the working tree", () => {
  const sandbox = Sandbox.repo({ "a.js": source(1) })
    .write({ "a.js": source(2), "untracked.js": source(3) })
    .stage({ "b.js": source(1), "c.js": source(2), "d.js": source(3) });
  assert.deepEqual(originalsIn(sandbox.json(["pre-commit", "--preset=strict"]).findings), ["b.js <- a.js"]);
  assert.deepEqual(originalsIn(sandbox.json(["check", "b.js", "c.js", "d.js", "--preset=strict"]).findings), [
    "c.js <- a.js",
    "d.js <- untracked.js",
  ]);
});

test("a commit pays only for what changed, and a small one for nothing", async () => {
  const sandbox = Sandbox.repo(LIBRARY).stage({ "small.js": "start();\n" });
  await staged(sandbox);
  assert.ok(!existsSync(sandbox.path(CACHE)));
  assert.equal(await fill(sandbox.commit({})), 201);
  assert.equal(await fill(sandbox), 0);
  assert.equal(await fill(sandbox.commit({ "unchecked.js": source(300) })), 1);
  await staged(sandbox.stage({ "checked.js": source(301) }));
  assert.equal(await fill(sandbox.commit({})), 0);
  sandbox.git("worktree", "add", "-q", "side", "HEAD");
  assert.equal(await fill(new Sandbox(sandbox.path("side"))), 0);
});

test("comments are only indexed for the preset that compares them", () => {
  const comment = `// ${someWords(1, 40).join(" ")}\n`;
  const sandbox = Sandbox.repo({ "a.js": comment }).stage({ "b.js": comment + source(1) });
  const check = (...flags) =>
    originalsIn(sandbox.json(["check", "--staged", "--rule", "clone", "--rule", "duplicate-prose", ...flags]).findings);
  assert.deepEqual([check(), existsSync(sandbox.path(".git/deslop/prose"))], [[], false]);
  assert.deepEqual([check("--preset", "strict"), existsSync(sandbox.path(".git/deslop/prose"))], [["b.js <- a.js"], true]);
});

test("install fills the cache", async () => {
  const sandbox = Sandbox.repo({ "a.js": source(1) });
  assert.equal(sandbox.deslop(["install"]).status, 0);
  assert.equal(await fill(sandbox), 0);
});

test("through edits, renames, resets and abandoned commits, the cache follows the tree and stays bounded", async () => {
  const random = seeded(7);
  const sandbox = Sandbox.repo(LIBRARY);
  let next = 1000;
  for (let step = 0; step < 20; step++) {
    const paths = () => sandbox.git("ls-files").trim().split("\n");
    const before = paths();
    random.pick([
      () => sandbox.commit(Object.fromEntries(random.times(1 + random.below(40), () => [random.pick(before), source(next++)]))),
      () => sandbox.commit({ [random.pick(before)]: null, [`new/${next}/f.js`]: source(next++) }),
      () => sandbox.git("mv", random.pick(before), `moved${next++}.js`) + sandbox.commit({}),
      () => sandbox.git("reset", "-q", "--hard", random.pick(sandbox.git("rev-list", "HEAD").trim().split("\n"))),
    ])();
    const [copied, edited] = [random.pick(paths()), random.pick(paths())];
    sandbox.stage({ "copy.js": sandbox.read(copied), ...(edited !== copied && { [edited]: source(next++) }) });
    assert.deepEqual(await staged(sandbox), [`copy.js <- ${copied}`], `step ${step}`);
    sandbox.git("reset", "-q", "--hard");
    sandbox.stage({ "copy.js": sandbox.read(edited) });
    assert.deepEqual(await staged(sandbox), [`copy.js <- ${edited}`], `step ${step}, after the reset`);
    sandbox.git("reset", "-q", "--hard");
  }
  assert.equal(readdirSync(sandbox.path(CACHE)).length, 2);
});

test("the cache follows edits in large files, and a copy of any part of them is found", async () => {
  const random = seeded(11);
  let next = 2000;
  const files = Object.fromEntries(["a.js", "b.js", "c.js"].map((path) => [path, random.times(40, () => next++)]));
  const textOf = (seeds) => seeds.map((seed) => someFunction(seed)).join("");
  const sandbox = Sandbox.repo({ ...LIBRARY, ...Object.fromEntries(Object.entries(files).map(([path, seeds]) => [path, textOf(seeds)])) });
  await fill(sandbox);
  const written = [];
  for (let step = 0; step < 8; step++) {
    const [path, other] = [random.pick(Object.keys(files)), random.pick(Object.keys(files))];
    files[path].splice(random.below(40), 0, next);
    written.push([path, next++]);
    assert.deepEqual(await staged(sandbox.stage({ [path]: textOf(files[path]) })), [], `step ${step}`);
    assert.equal(await fill(sandbox.commit({})), 0);
    // This many new files have the table written again.
    if (step % 4 === 2) await fill(sandbox.commit(Object.fromEntries(random.times(150, () => [`more/${next}.js`, source(next++)]))));
    for (const [home, seed] of [random.pick(written), [other, files[other][1]]]) {
      const edited = { [home]: `${textOf(files[home])}start();\n`, [other]: textOf([...files[other], seed]) };
      assert.deepEqual(await staged(sandbox.stage(edited)), [`${other} <- ${home}`], `step ${step}`);
      sandbox.git("reset", "-q", "--hard");
    }
  }
});

test("a damaged, missing, stale or unwritable cache changes no result", async () => {
  const random = seeded(3);
  const sandbox = Sandbox.repo(LIBRARY).stage({ "copy.js": someFunction(20) });
  const expected = ["copy.js <- lib/5/f5.js"];
  const damages = [
    (file) => rmSync(file),
    (file) => writeFileSync(file, ""),
    (file) => writeFileSync(file, Buffer.alloc(statSync(file).size)),
    (file) => writeFileSync(file, readFileSync(file).subarray(0, statSync(file).size - 2001)),
    (file) =>
      writeFileSync(
        file,
        readFileSync(file).map((byte) => (random.chance(0.02) ? byte ^ 4 : byte)),
      ),
  ];
  assert.deepEqual(await staged(sandbox), expected);
  for (const [index, damage] of damages.entries()) {
    for (const prefix of ["recent", "table"]) {
      const folder = sandbox.path(CACHE);
      const newest = readdirSync(folder)
        .filter((name) => name.startsWith(prefix))
        .sort((a, b) => statSync(`${folder}/${b}`).mtimeMs - statSync(`${folder}/${a}`).mtimeMs)[0];
      damage(`${folder}/${newest}`);
      assert.deepEqual(await staged(sandbox), expected, `${prefix}, damage ${index}`);
    }
  }

  sandbox.git("reset", "-q");
  sandbox.git("commit", "-q", "--amend", "-m", "Other");
  sandbox.git("reflog", "expire", "--expire=now", "--all");
  sandbox.git("prune");
  assert.deepEqual(await staged(sandbox.stage({ "copy.js": someFunction(20) })), expected, "its commit is pruned");

  rmSync(sandbox.path(CACHE), { recursive: true });
  assert.deepEqual(await staged(sandbox.write({ [CACHE]: "in the way" })), expected, "it cannot be written");
});

test("runs at once agree, and leave a cache that works", async () => {
  const sandbox = Sandbox.repo(LIBRARY).stage({ "copy.js": source(5) });
  const run = () => promisify(execFile)(process.execPath, [BIN, "check", "--staged", "--format", "json"], { cwd: sandbox.dir, env: ENV });
  for (const { stdout } of await Promise.all([run(), run(), run(), run()]))
    assert.deepEqual(originalsIn(JSON.parse(stdout).findings), ["copy.js <- lib/5/f5.js"]);
  assert.equal(await fill(sandbox), 0);
});

test("a hook that runs out of time says so, and the next one goes on", async (t) => {
  const sandbox = Sandbox.repo(LIBRARY).stage({ "copy.js": source(6) });
  let now = Date.now();
  t.mock.method(Date, "now", () => (now += 2));
  const runs = [];
  do runs.push(await within(sandbox, (repo) => (hurryCopyCache(repo), checkStaged(repo))));
  while (runs.at(-1).notes.length > 0 && runs.length < 20);
  assert.match(runs[0].notes[0].en, /partial/);
  assert.deepEqual([runs.at(-1).notes, originalsIn(runs.at(-1).findings)], [[], ["copy.js <- lib/6/f6.js"]]);
});

test("changed blobs are those that git lists, with odd names, links and folders that become files", async () => {
  for (const format of ["sha1", "sha256"]) {
    const sandbox = new Sandbox();
    sandbox.git("init", "-q", `--object-format=${format}`);
    sandbox.commit({ "a/b/c.js": "1", "a/same.js": "2", "d/e.js": "3", f: "4", "link.js": "5", "é\n x.js": "6" });
    const from = sandbox.git("rev-parse", "HEAD").trim();
    sandbox.git("rm", "-rq", "d", "f", "link.js");
    sandbox.run(["ln", "-s", "a/same.js", "link.js"]);
    sandbox.git("add", "link.js");
    sandbox.commit({ "a/b/c.js": "7", d: "8", "f/g.js": "9", "é\n x.js": "10" });
    const blob = (path) => [path, sandbox.git("rev-parse", `HEAD:${path}`).trim()];
    const expected = new Map([
      ...["a/b/c.js", "d", "f/g.js", "é\n x.js"].map(blob),
      ...["d/e.js", "f", "link.js"].map((path) => [path, undefined]),
    ]);
    assert.deepEqual(await within(sandbox, (repo) => changedBlobs(repo, from, repo.head)), expected);
  }
});
