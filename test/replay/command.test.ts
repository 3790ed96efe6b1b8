import assert from "node:assert/strict";
import { existsSync, lstatSync, rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { missing, Sandbox, text } from "../support/sandbox";
import { commitOn, history } from "./history";

const { repo, ids } = history();
const report = repo.json(["replay"]);
const ruleOf = ({ rules }, name) => rules.find(({ rule }) => rule === name);

function cloned(...flags) {
  const clone = new Sandbox();
  clone.git("clone", "-q", ...flags, pathToFileURL(repo.dir).href, ".");
  return clone;
}

test("it counts the commits that would be edited, blocked and warned, and exits 0", () => {
  assert.equal(report.status, 0);
  assert.equal(report.version, 1);
  assert.deepEqual(report.commits, { read: 8, edited: 2, blocked: 1, warned: 2, clean: 4, unreadable: 0 });
  assert.deepEqual(report.shares, { edited: 0.25, blocked: 0.125, warned: 0.25, clean: 0.5 });
  assert.deepEqual(report.findings, { fix: 2, block: 1, warn: 4 });
  assert.deepEqual(
    report.rules.slice(0, 3).map(({ rule, commits }) => [rule, commits]),
    [
      ["warner", 2],
      ["debugger", 2],
      ["stopper", 1],
    ],
  );
  assert.deepEqual(
    report.worstFiles.map(({ path, findings }) => [path, findings]),
    [
      ["src/worst.js", 3],
      ["src/second.js", 2],
      ["src/first.js", 1],
    ],
  );
  assert.deepEqual(
    report.periods.find(({ from }) => from === "2024-03-15"),
    { from: "2024-03-15", to: "2024-03-15", commits: 1, addedLines: 4, findings: 2, rate: 500 },
  );
});

test("a sample has its commit and line, in a root commit and in a message too", () => {
  const places = (name) => ruleOf(report, name).samples.map(({ commit, path, line }) => [commit, path, line]);
  assert.deepEqual(places("debugger"), [
    [ids[0], "src/first.js", 2],
    [ids[2], "src/second.js", 2],
  ]);
  assert.deepEqual(places("stopper"), [[ids[3], "COMMIT_EDITMSG", 3]]);
  assert.equal(places("warner").length, 3);
});

test("with every sample, it shows what check --range finds", () => {
  const byId = (findings) => findings.toSorted((a, b) => a.id.localeCompare(b.id));
  const samples = repo.json(["replay", "--samples", "all"]).rules.flatMap((rule) => rule.samples);
  assert.deepEqual(byId(samples), byId(repo.json(["check", "--range", "HEAD"]).findings));
  assert.deepEqual(
    repo.json(["replay", "--samples", "0"]).rules.flatMap((rule) => rule.samples),
    [],
  );
});

test("a range, a count, a preset and a config choose what is replayed", () => {
  assert.equal(repo.json(["replay", `${ids[1]}..${ids[3]}`]).commits.read, 2);
  assert.deepEqual(repo.json(["replay", "-n", "4"]).findings, { fix: 0, block: 0, warn: 3 });
  assert.deepEqual(repo.json(["replay", "--preset", "gentle"]).findings, { fix: 0, block: 0, warn: 7 });
  const config = new Sandbox().write({ "other.json": '{ "rules": { "debugger": "block" } }' }).path("other.json");
  assert.deepEqual(repo.json(["replay", "--config", config]).findings, { fix: 0, block: 2, warn: 0 });
  const empty = repo.json(["replay", "HEAD..HEAD"]);
  assert.deepEqual([empty.status, empty.commits.read, empty.shares.clean, empty.trend], [0, 0, 0, null]);
});

test("only the default range stops at 300 commits", () => {
  const long = Sandbox.repo();
  const input = Array.from({ length: 302 }, (_, time) =>
    text("commit refs/heads/main", `committer T <t@test.invalid> ${time} +0000`, "data 5", "Step"),
  ).join("");
  long.run(["git", "fast-import", "--quiet"], { input });
  assert.deepEqual(
    [[], ["main"], ["-n", "all"]].map((args) => long.json(["replay", ...args]).commits.read),
    [300, 302, 302],
  );
});

test("a bare clone in another time zone and language gives the same bytes", () => {
  const args = ["replay", "--format", "json"];
  assert.equal(cloned("--bare").deslop([...args, "--lang", "zh"], { env: { TZ: "Pacific/Kiritimati" } }).stdout, repo.deslop(args).stdout);
});

test("the edge of a shallow clone is counted and named", () => {
  const shallow = cloned("--depth", "4");
  const { status, commits, unreadable } = shallow.json(["replay"]);
  assert.deepEqual([status, commits.read, commits.unreadable, commits.warned], [0, 3, 1, 0]);
  assert.deepEqual(unreadable, [{ commit: ids[4], reason: "its parent is beyond the edge of this shallow clone" }]);
  assert.match(shallow.deslop(["replay"]).stdout, new RegExp(`1 commit could not be read.*\nCannot read ${ids[4].slice(0, 9)}`));
});

test("a commit with a missing blob or tree is named, and the rest are read", () => {
  const damaged = history();
  for (const name of [`${damaged.ids[7]}:src/g.js`, `${damaged.ids[0]}:src`]) {
    const id = damaged.repo.git("rev-parse", name).trim();
    rmSync(damaged.repo.path(".git/objects", id.slice(0, 2), id.slice(2)));
  }
  const { status, commits, unreadable } = damaged.repo.json(["replay"]);
  assert.deepEqual(
    unreadable.map(({ commit }) => damaged.ids.indexOf(commit)),
    [0, 1, 7],
  );
  assert.deepEqual([status, commits.read, commits.blocked], [0, 5, 1]);
});

test("it leaves the working tree, the index and the git folder alone", () => {
  const own = cloned().stage({ "src/new.js": text("debugger;", "run();") });
  const state = () => [
    own.read("src/new.js"),
    own.read("src/first.js"),
    own.read(".git/index", "latin1"),
    existsSync(own.path(".git/deslop")),
  ];
  const before = state();
  assert.equal(own.deslop(["replay", "--preset", "strict"]).status, 0);
  assert.deepEqual(state(), before);
});

test("the text report has the shares, the rules and the samples, in either language", () => {
  const { stdout, stderr } = repo.deslop(["replay"]);
  assert.equal(stderr, "");
  assert.match(stdout, /Blocked +1 +12\.5%/);
  assert.match(stdout, /warner +2 \(25\.0%\) +0 +0 +4\n/);
  assert.match(stdout, /warner 3 of 4\n/);
  assert.ok(stdout.includes(`fix src/first.js:2 (${ids[0].slice(0, 9)})\n      - debugger;`), stdout);
  assert.match(repo.deslop(["replay", "--lang", "zh"]).stdout, /被阻止 +1 +12\.5%/);
});

test("source text and file names cannot steer the terminal", () => {
  const own = cloned();
  commitOn(own, 9, { "src/\u001b[31m.js": text("export const h = 8; // WARNER \u001b[2J") });
  const { stdout } = own.deslop(["replay", "-n", "1"]);
  assert.ok(stdout.includes("WARNER \\x1b[2J") && !stdout.includes("\u001b"), stdout);
});

test("a terminal gets progress on standard error, which is then cleared", { skip: missing("script") }, () => {
  const own = cloned();
  const { stdout } = own.run(["script", "-qec", "deslop replay --format json > report.json", "/dev/null"], { env: { TERM: "xterm" } });
  assert.ok(stdout.startsWith("\r\u001b[KReplayed 1 of 8 commits") && stdout.endsWith("\r\u001b[K"), JSON.stringify(stdout));
  assert.equal(JSON.parse(own.read("report.json")).commits.read, 8);
});

test("bad arguments are exit 2, and name the cause", () => {
  const cases = [
    [["nowhere"], /Unknown revision "nowhere"/],
    [["nowhere..HEAD"], /Unknown revision "nowhere..HEAD"/],
    [["-n", "0"], /-n must be/],
    [["--samples", "1.5"], /--samples must be/],
    [["--format", "sarif"], /one of text, json, not "sarif"/],
    [["--html", "src"], /Cannot write src: it is not a regular file/],
    [["--html", "src/a.js/page.html"], /Cannot write src\/a.js\/page.html/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = repo.deslop(["replay", ...args]);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, cause);
  }
  assert.match(Sandbox.repo().deslop(["replay"]).stderr, /HEAD has no commits/);
  assert.match(new Sandbox().deslop(["replay"]).stderr, /No git repository/);
});

test("--html writes through a symbolic link, and leaves JSON as the only output", () => {
  const folder = new Sandbox().write({ "real.html": "old" });
  symlinkSync("real.html", folder.path("link.html"));
  assert.deepEqual(repo.json(["replay", "--html", folder.path("link.html")]), report);
  assert.ok(lstatSync(folder.path("link.html")).isSymbolicLink());
  assert.match(folder.read("real.html"), /^<!doctype html>/);
});
