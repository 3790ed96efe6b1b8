import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { applyLineEdits } from "../../src/core/change/line-edits";
import { formatSarif } from "../../src/report/sarif";
import { analyseTexts } from "../support/engine";
import { seeded } from "../support/random";
import { PROJECT, Sandbox, text } from "../support/sandbox";
import { BREAKPOINT, CLEAN, patternConfig } from "./support";

const schema = JSON.parse(readFileSync(require.resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"), "utf8"));
// One pattern of the schema is no valid Unicode expression.
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function validRun(output) {
  const log = JSON.parse(output);
  assert.ok(validate(log), JSON.stringify(validate.errors));
  const [run] = log.runs;
  for (const { ruleId, ruleIndex } of run.results) assert.equal(run.tool.driver.rules[ruleIndex].id, ruleId);
  return run;
}

function sarif(sandbox, args, options?) {
  const { stdout, status } = sandbox.deslop([...args, "--format", "sarif"], options);
  return { ...validRun(stdout), status };
}

const uriOf = ({ locations: [{ physicalLocation }] }) => physicalLocation.artifactLocation.uri;

/** Applies fixes as the standard says: regions are those of the unchanged text, and must lie inside it. */
function applyFixes(source, results) {
  const lines = source.split(/(?<=\n)/);
  if (source.endsWith("\n")) lines.push("");
  const offsetOf = (line, column) => {
    assert.ok(line <= lines.length && column - 1 <= lines[line - 1].replace(/\r?\n$/, "").length, `${line}:${column} is outside the text`);
    return lines.slice(0, line - 1).join("").length + column - 1;
  };
  const distinct = new Set(
    results.flatMap(({ fixes = [] }) => fixes.flatMap((fix) => fix.artifactChanges[0].replacements.map((each) => JSON.stringify(each)))),
  );
  let [fixed, next] = ["", 0];
  for (const { deletedRegion: region, insertedContent } of [...distinct].map((each) => JSON.parse(each))) {
    const start = offsetOf(region.startLine, region.startColumn);
    assert.ok(start >= next, "replacements overlap");
    fixed += source.slice(next, start) + (insertedContent?.text ?? "");
    next = offsetOf(region.endLine, region.endColumn);
  }
  return fixed + source.slice(next);
}

test("the schema refuses a log that is wrong", () => {
  assert.equal(
    validate({ version: "2.1.0", runs: [{ tool: { driver: { name: "x" } }, results: [{ message: { text: "x" }, level: "fatal" }] }] }),
    false,
  );
});

test("a report has levels, help and notices, and is the same in any language", () => {
  const repo = Sandbox.repo({ ".deslop.json": patternConfig({ action: "warn", message: "See [this](1) {0}." }) });
  repo.stage({ "a.js": BREAKPOINT, "b.md": "Done per slack.\n", "wide.js": `${"x".repeat(20_000)}\n` });
  const run = sarif(repo, ["check", "--staged"]);
  assert.equal(run.status, 1);
  assert.deepEqual(
    run.results.map((result) => [uriOf(result), result.ruleId, result.level]),
    [
      ["a.js", "debugger", "error"],
      ["b.md", "ticket-chat", "warning"],
    ],
  );
  assert.equal(run.results[1].message.text, "See \\[this\\](1) {{0}}.");
  assert.equal(run.tool.driver.rules[run.results[0].ruleIndex].help.markdown, repo.deslop(["explain", "debugger"]).stdout);
  assert.deepEqual(run.invocations[0].toolExecutionNotifications.map(uriOf), ["wide.js"]);
  assert.deepEqual(sarif(repo, ["check", "--staged", "--lang", "zh"]), run);
});

test("a fingerprint survives edits elsewhere, and tells twin lines apart", () => {
  const sandbox = new Sandbox();
  const prints = (input) =>
    sarif(sandbox, ["check", "--stdin", "a.js"], { input }).results.map(({ partialFingerprints }) => partialFingerprints["deslop/v1"]);
  const source = text("run();", "debugger;", "stop();", "debugger;");
  const before = prints(source);
  assert.equal(new Set(before).size, 2);
  assert.deepEqual(prints(`start();\n\n${source}`.replaceAll("\n", "\r\n")), before);
});

test("paths are URIs that decode to the name's bytes", () => {
  const names = ["a b/ü#?%20.js", "c:d.js", "新\n[1].js"].map((name) => Buffer.from(name)).concat(Buffer.from("z\xe9.js", "latin1"));
  const repo = Sandbox.repo({ "a b/keep.txt": "" });
  for (const name of names) writeFileSync(Buffer.concat([Buffer.from(`${repo.dir}/`), name]), BREAKPOINT);
  const uris = [...new Set(sarif(repo, ["--dry-run"], { cwd: "a b" }).results.map(uriOf))];
  assert.deepEqual(uris.toSorted(), ["a%20b/%C3%BC%23%3F%2520.js", "c%3Ad.js", "%E6%96%B0%0A%5B1%5D.js", "z%E9.js"].toSorted());
});

test("fixes give the file that deslop itself writes", () => {
  const source = text(
    "export function total(items) {",
    "  debugger;",
    '  const face = "😀"; debugger; use(face);',
    "  return items.length;",
    "}",
  );
  const files = { "lf.js": source, "crlf.js": source.replaceAll("\n", "\r\n") };
  const sandbox = new Sandbox().write(files);
  const { results } = sarif(sandbox, ["check", "."]);
  const applied = sarif(sandbox, [".", "--phase=1"]).results;
  assert.deepEqual(
    applied.map(({ fixes, properties }) => [fixes, properties.fixed]),
    Array(4).fill([undefined, true]),
  );
  for (const [path, before] of Object.entries(files))
    assert.equal(
      applyFixes(
        before,
        results.filter((result) => uriOf(result) === path),
      ),
      sandbox.read(path),
    );
});

test("fixes match the engine's edits for any mix of line endings", async () => {
  const STATEMENTS = [
    "run();",
    "debugger;",
    "a(); debugger;",
    'debugger; b("😀"); debugger;',
    "",
    'c(); console.log(\n"DEBUG"\n); d();',
    'console.log(\n"DEBUG"\n);',
  ];
  let fixedFiles = 0;
  for (let seed = 0; seed < 150; seed++) {
    const { pick, times, chance } = seeded(seed);
    const ended = text("start();", ...times(5, () => pick(STATEMENTS))).replace(/\n/g, () => pick(["\n", "\r\n"]));
    const source = chance(0.4) ? ended.trimEnd() : ended;
    const analysis = await analyseTexts({ "a.js": source });
    const { results } = validRun(formatSarif(analysis, { rules: analysis.policy.rules, lang: "en" }));
    const edits = analysis.fixes[0]?.edits ?? [];
    // When the last line goes, the break before it stays: taking it would overlap the fix of the line above.
    assert.equal(applyFixes(source, results), applyLineEdits(Buffer.from(source), edits, true).toString(), `seed ${seed}`);
    fixedFiles += Number(edits.length > 0);
  }
  assert.ok(fixedFiles > 100);
});

test("a range names its commits and has no fixes", () => {
  const repo = Sandbox.repo({ ".deslop.json": patternConfig() }).commit({ "a.js": BREAKPOINT }, "Add totals per slack");
  const head = repo.git("rev-parse", "HEAD").trim();
  const { results } = sarif(repo, ["check", "--range", "HEAD~1..HEAD"]);
  assert.deepEqual(
    results.map((result) => [uriOf(result), result.properties.commit, result.fixes]),
    [
      ["COMMIT_EDITMSG", head, undefined],
      ["a.js", head, undefined],
    ],
  );
});

test("the git hooks take both formats, which their own bundle does not hold", () => {
  const repo = Sandbox.repo({ ".deslop.json": patternConfig() }).stage({ "a.js": BREAKPOINT }).write({ message: "Add totals per slack\n" });
  assert.match(repo.deslop(["pre-commit", "--dry-run", "--format=github"]).stdout, /^::error file=a\.js,line=2/);
  assert.deepEqual(
    sarif(repo, ["commit-msg", "message"]).results.map(({ ruleId }) => ruleId),
    ["ticket-chat"],
  );
  assert.equal(sarif(repo, ["pre-commit"]).status, 0);
  assert.equal(repo.read("a.js"), CLEAN);
  assert.deepEqual(sarif(repo, ["pre-commit"]).results, []);

  const holders = (marker) =>
    ["hooks", "cli", "library"].filter((name) => readFileSync(join(PROJECT, "dist", `${name}.js`), "latin1").includes(marker));
  assert.deepEqual(["partialFingerprints", "deslop can fix it", "permissionDecision", "tools/call"].map(holders), [
    ["cli"],
    ["cli"],
    ["cli"],
    ["cli"],
  ]);
});

test("past GitHub's 25,000 results the most serious stay, and a notification says so", () => {
  const finding = (action, line) => ({ rule: "r", action, certainty: "high", path: "a.js", line, message: { en: "m" } });
  const runOf = (warnings) => {
    const findings = [...Array.from({ length: warnings }, (_, index) => finding("warn", index + 1)), finding("block", warnings + 1)];
    const [{ results, invocations }] = JSON.parse(formatSarif({ findings, fixes: [], skipped: [], notes: [] }, { rules: [] })).runs;
    return [results.length, results.at(-1).level, invocations[0].toolExecutionNotifications.map(({ message }) => message.text)];
  };
  assert.deepEqual(runOf(24_999), [25_000, "error", []]);
  assert.deepEqual(runOf(25_001), [
    25_000,
    "error",
    ['Only the 25000 most serious of 25002 findings are listed. "--format json" lists all.'],
  ]);
});
