import assert from "node:assert/strict";
import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { test } from "node:test";
import { t } from "../../src/base/text";
import { formatText } from "../../src/report/text";
import { commit, hooked, SLOPPY } from "../support/hooked";
import { seeded } from "../support/random";
import { BIN, ENV, Sandbox, text } from "../support/sandbox";

const CONFIG = JSON.stringify({
  rules: { "dead-file": "off" },
  patterns: [
    { name: "ticket-chat", match: "per slack", action: "warn", message: "Link the decision." },
    { name: "do-not-ship", match: "do not ship", action: "block", message: "Finish it first." },
  ],
});
const STUB = text("export function refund() {", '  throw new Error("not implemented");', "}");
const NOISY = text(...Array.from({ length: 60 }, (_, index) => `limit(${index}); // per slack`));
const linesOf = (output) => output.trimEnd().split("\n");
const shell = (repo, command, options?) => repo.run(["sh", "-c", command], options);

test("removals come first, then warnings with likely bugs on top, then what blocks, its cure and the totals", () => {
  const repo = Sandbox.repo({ ".deslop.json": CONFIG }).stage({
    "a.js": text("ship(); // do not ship", "cap(); // per slack", "debugger;"),
    "pay.ts": STUB,
  });
  const { stdout, status } = repo.deslop(["pre-commit"]);
  assert.equal(status, 1);
  assert.deepEqual(
    linesOf(stdout).filter((line) => !line.startsWith("    ")),
    [
      "deslop report: staged changes",
      "━━━━━━━━━━━━━━━━━━━━━━━━━━━━━",
      "Removed: 1 leftover",
      "  ✓ debugger at a.js:3",
      "Worth a look: stub-function, 1 warning",
      '  ⚠ refund() only throws "not implemented" at pay.ts:1-3',
      "Worth a look: ticket-chat, 1 warning",
      "  ⚠ ticket-chat at a.js:2",
      "",
      "To put the removed text back: deslop undo",
      "To go through the warnings: deslop review",
      "",
      "Stops the commit: 1 finding",
      "  ✗ do-not-ship at a.js:1",
      "",
      'Change what is marked ✗ as its message says. A line that is right as it is can end with a "deslop:ignore" comment.',
      "For the reasons: deslop explain do-not-ship",
      "Total: 1 removed, 2 warnings, 1 blocking.",
    ],
  );
  assert.match(stdout, /a\.js:3\n {6}- debugger;\n[^]*\| cap\(\); \/\/ per slack\n {6}Link the decision\. \[ticket-chat\]\n/);
});

for (const [name, args, blocked, status] of [
  ["lands", [], "", 0],
  ["is stopped", [], "// do not ship\n", 1],
  ["is stopped under -a", ["-a"], "// do not ship\n", 1],
]) {
  test(`many warnings fit a screen, and the printed command lists them all, when the commit ${name}`, () => {
    const repo = hooked({ ".deslop.json": CONFIG, "src/a.js": "", "src/z.ts": "" });
    repo[args.length > 0 ? "write" : "stage"]({ "src/a.js": NOISY + blocked, "src/z.ts": STUB });
    const { output } = commit(repo, args, { status, cwd: "src" });
    assert.ok(linesOf(output).length <= 40, output);
    assert.match(output, /refund\(\)[^]*ticket-chat, 60 warnings, 5 shown/);
    assert.doesNotMatch(output, /DESLOP=0|no-verify|awaiting/);
    assert.equal(shell(repo, /To list them all: (.*)/.exec(output)[1], { cwd: "src" }).stdout.match(/\[ticket-chat\]/g).length, 60);
  });
}

test("whatever the rules, counts and width, warnings fit 40 rows, and every removal and block is shown", () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = seeded(seed);
    const finding = (rule, line, fields) => ({
      ...{ rule, line, endLine: line, path: "src/a.js", certainty: random.pick(["high", "medium", "low"]), action: "warn", fixed: false },
      ...{ text: "x".repeat(random.below(200)), label: t(rule, rule), message: t(`Mend ${line}.`, "修改。"), ...fields },
    });
    const rules = random.times(1 + random.below(60), (index) => ({ name: `rule-${index}`, mayBeBug: index === 0 }));
    const warnings = rules.flatMap(({ name }) => random.times(1 + random.below(40), (line) => finding(name, line + 1, {})));
    const skipped = random.times(random.below(50), (index) => ({ path: `${index}.js`, reason: t("minified", "已压缩") }));
    const columns = random.pick([80, 120, undefined]);
    const options = {
      title: t("all", "全部"),
      lang: "en",
      locate: String,
      rules,
      columns,
      advice: [],
      cures: [],
      listAll: () => t("All.", "全部。"),
    };
    const report = (findings) => linesOf(formatText({ findings, skipped, notes: [] }, options));

    const lines = report(warnings);
    assert.ok(lines.reduce((rows, line) => rows + (Math.ceil(line.length / (columns ?? Infinity)) || 1), 0) <= 40, `seed ${seed}`);
    assert.match(lines[3], /rule-0 at/, `seed ${seed}`);
    assert.ok(lines.at(-1).startsWith(`Total: ${warnings.length} warning`), `seed ${seed}`);
    const others = random.times(50, (line) =>
      finding("other", line + 1, random.pick([{ action: "fix", fixed: true }, { action: "block" }])),
    );
    assert.equal(report([...warnings, ...others]).filter((line) => / other at /.test(line)).length, 50, `seed ${seed}`);
  }
});

const WITHOUT_DESLOP = [dirname(process.execPath), ...ENV.PATH.split(delimiter).slice(1)].join(delimiter);

for (const [route, folder, spelled] of [
  ["a package of the project", "node_modules/.bin", "../node_modules/.bin/deslop undo"],
  ["the framework's own environment", ".git/cache/node_env-default/bin", `node ${BIN} undo`],
]) {
  test(`as ${route}, which only the hook has on its PATH, the suggested command works from the reader's folder`, () => {
    const repo = Sandbox.repo().stage({ "src/a.js": SLOPPY });
    mkdirSync(repo.path(folder), { recursive: true });
    symlinkSync(BIN, repo.path(folder, "deslop"));
    repo.write({ ".git/hooks/pre-commit": `#!/bin/sh\nPATH="$PWD/${folder}:$PATH" exec deslop pre-commit\n` });
    chmodSync(repo.path(".git/hooks/pre-commit"), 0o755);
    const options = { cwd: "src", env: { PATH: WITHOUT_DESLOP } };
    const [, command] = /text back: (.*)/.exec(commit(repo, [], options).output);
    assert.deepEqual([command, shell(repo, command, options).status, repo.read("src/a.js")], [spelled, 0, SLOPPY]);
  });
}

test("what is left describes the file as the fixes leave it, while JSON keeps the lines from before", () => {
  const config = JSON.stringify({ ...JSON.parse(CONFIG), maxLines: 3, rules: { "dead-file": "off", "file-budget": "block" } });
  const staged = (...more) =>
    Sandbox.repo({ ".deslop.json": config }).stage({ "a.js": text("debugger;", "run();", "debugger;", "cap(); // per slack", ...more) });
  const { stdout, status } = staged().deslop(["pre-commit"]);
  assert.deepEqual([status, /ticket-chat at (\S+)/.exec(stdout)[1]], [0, "a.js:2"]);
  assert.match(staged("a();", "b();").deslop(["pre-commit"]).stdout, /The file has 4 lines/);
  assert.equal(staged().json(["pre-commit"]).findings.at(-1).line, 4);
});

test("why nothing was edited is said once, and no line opens with a file's name that is a workflow command", () => {
  const repo = Sandbox.repo({ "base.txt": "" }).stage({ "a.js": text("debugger;", "debugger;", "run(;"), "::error::x.js": SLOPPY });
  chmodSync(repo.path("::error::x.js"), 0o444);
  const { stdout } = repo.deslop([]);
  assert.equal(stdout.match(/Not edited/g).length, 1);
  assert.match(stdout, /::error::x\.js was left alone/);
  assert.doesNotMatch(stdout, /^\s*::/m);
});
