import assert from "node:assert/strict";
import { existsSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { Sandbox, text } from "../support/sandbox";
import { BREAKPOINT, claudeHook, CLEAN, ELIDED, patternConfig, STOP, toolUse } from "../integrations/support";
import { listed } from "./support";

/** What a write is denied for, or `undefined` if it passes. */
function denied(sandbox, tool, path, input, options?) {
  const answer = claudeHook(sandbox, toolUse(tool, { file_path: path.startsWith("/") ? path : sandbox.path(path), ...input }), options);
  if (!answer) return undefined;
  const { permissionDecisionReason: reason } = answer.hookSpecificOutput;
  assert.deepEqual(answer, {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
  });
  return listed(reason);
}

const edit = (from, to, more = {}) => ({ old_string: from, new_string: to, ...more });

test("elided code is denied, whichever tool writes it, and nothing is edited", () => {
  const repo = Sandbox.repo({ "a.js": CLEAN });
  const elision = "// ... rest of the file unchanged";
  assert.deepEqual(denied(repo, "Write", "new/folder/b.js", { content: ELIDED }), ["new/folder/b.js:2 [elided-code]"]);
  assert.deepEqual(denied(repo, "Edit", "b.js", edit("", ELIDED)), ["b.js:2 [elided-code]"]);
  assert.deepEqual(denied(repo, "Edit", "a.js", edit("return items.length;", elision)), ["a.js:2 [elided-code]"]);
  assert.deepEqual(
    denied(repo, "MultiEdit", "a.js", { edits: [edit("return items.length;", "first();\n  MARK"), edit("MARK", elision)] }),
    ["a.js:3 [elided-code]"],
  );
  assert.equal(
    denied(repo, "MultiEdit", "a.js", { edits: [edit("return items.length;", elision), edit(elision, "return 0;")] }),
    undefined,
  );
  assert.equal(repo.git("status", "--porcelain"), "");
  assert.ok(!existsSync(repo.path("new")));
});

test("only what the write adds to the file on disk counts", () => {
  const old = text("run();", "// Kept per slack.", "stop();");
  const repo = Sandbox.repo({ ".deslop.json": patternConfig() }).write({ "a.js": old, "crlf.js": `\uFEFF${old.replaceAll("\n", "\r\n")}` });
  symlinkSync("a.js", repo.path("link.js"));
  for (const path of ["a.js", "crlf.js", "link.js"]) assert.equal(denied(repo, "Write", path, { content: `start();\n${old}` }), undefined);
  assert.deepEqual(denied(repo, "Edit", "crlf.js", edit("slack.\nstop();", "slack.\nstop(); // New per slack.")), [
    "crlf.js:3 [ticket-chat]",
  ]);
});

test("an edit is applied as the tool would apply it", () => {
  const repo = Sandbox.repo({ ".deslop.json": patternConfig(), "a.js": text("a(); // X", "b(); // X", "c(); // slack") });
  assert.deepEqual(denied(repo, "Edit", "a.js", edit("X", "per slack", { replace_all: true })), [
    "a.js:1 [ticket-chat]",
    "a.js:2 [ticket-chat]",
  ]);
  assert.equal(denied(repo, "Edit", "a.js", edit("slack", "per $&")), undefined);
  for (const refused of ["X", "absent", ""]) assert.equal(denied(repo, "Edit", "a.js", edit(refused, "// per slack")), undefined);
});

test("debug lines pass a write even where the config blocks them, and Stop asks for them to go", () => {
  const repo = Sandbox.repo({ ".deslop.json": '{"rules": {"debugger": "block", "debug-print": "block"}, "agentWarnings": false}' });
  const content = text("export function total(items) {", "  debugger;", '  console.log("DEBUG", items.pop());', "}");
  assert.equal(denied(repo, "Write", "a.js", { content }), undefined);
  assert.deepEqual(listed(claudeHook(repo.write({ "a.js": content }), STOP).reason), ["a.js:2 [debugger]", "a.js:3 [debug-print]"]);
});

test("a clone, a file over budget and a tombstone are denied only where the config says block", () => {
  const steps = (name) =>
    text(
      `export function ${name}(order, rates) {`,
      "  let due = 0;",
      "  for (const line of order.lines) {",
      "    if (line.isTaxed && rates[line.region] > 0) due += line.price * (1 + rates[line.region]);",
      "    else due += line.price - line.discount;",
      "  }",
      "  return Math.max(0, Math.ceil(due));",
      "}",
    );
  const legacy = text("export function fetchLegacy() {", "  return 1;", "}");
  const repo = Sandbox.repo({ "a.js": steps("price"), "api.js": legacy });
  const writes = {
    clone: ["b.js", steps("quote")],
    "file-budget": ["long.js", text(...Array.from({ length: 40 }, (_, index) => `export const value${index} = ${index};`))],
    tombstone: ["api.js", text("// fetchLegacy is no longer used.", "export const version = 2;")],
  };
  for (const [rule, [path, content]] of Object.entries(writes)) {
    assert.equal(denied(repo.write({ ".deslop.json": '{"maxLines": 30}' }), "Write", path, { content }), undefined);
    const found = denied(repo.write({ ".deslop.json": JSON.stringify({ maxLines: 30, rules: { [rule]: "block" } }) }), "Write", path, {
      content,
    });
    assert.match(String(found), new RegExp(`^${path}:[\\d-]+ \\[${rule}\\]$`));
  }
});

test("a file that no commit would check passes", () => {
  const repo = Sandbox.repo({
    ".gitignore": "scratch/\n",
    ".gitattributes": "gen/* linguist-generated\n",
    ".deslop.json": patternConfig({}, { ignore: ["notes/**"] }),
  });
  repo.write({ "wide.js": Buffer.from("\uFEFFrun();\n", "utf16le") });
  const content = "// Done per slack.\n";
  for (const path of [
    "scratch/a.js",
    "gen/a.js",
    "notes/a.js",
    "vendor/a.js",
    "env/lib/site-packages/a.js",
    ".git/a.js",
    "a.unknown",
    "wide.js",
    new Sandbox().path("plan.js"),
  ]) {
    assert.equal(denied(repo, "Write", path, { content }), undefined, path);
  }
  assert.deepEqual(denied(repo, "Write", ":(odd)*.js", { content }), [":(odd)*.js:1 [ticket-chat]"]);
});

test("the config is that of the file's repository, or else of the project", () => {
  const content = "// Done per slack.\n";
  const outer = Sandbox.repo({ "a.js": CLEAN });
  outer.git("init", "-q", "inner");
  assert.deepEqual(denied(outer.write({ "inner/.deslop.json": patternConfig() }), "Write", "inner/a.js", { content }), [
    "a.js:1 [ticket-chat]",
  ]);
  const plain = new Sandbox().write({ ".deslop.json": patternConfig() });
  assert.deepEqual(denied(plain, "Write", "src/a.js", { content }, { cwd: outer.dir }), ["src/a.js:1 [ticket-chat]"]);
  assert.equal(claudeHook(plain.write({ "a.js": BREAKPOINT }), STOP), undefined);
});

test("Stop lists staged, unstaged and untracked leftovers once, and edits nothing", () => {
  const repo = Sandbox.repo({
    ".deslop.json": patternConfig({ action: "warn" }, { agentWarnings: false }),
    "old.js": "old();\ndebugger;\n",
    "src/a.js": CLEAN,
  });
  assert.equal(claudeHook(repo.write({ "warned.js": "// Done per slack.\n" }), STOP), undefined);
  repo.stage({ "staged.js": "staged();\ndebugger;\n" }).write({ "src/a.js": BREAKPOINT, "untracked.js": "untracked();\ndebugger;\n" });
  const before = repo.git("status", "--porcelain", "-vv") + repo.git("diff");
  const { decision, reason, ...rest } = claudeHook(repo, { ...STOP, cwd: repo.path("src") }, { env: { NO_COLOR: "", FORCE_COLOR: "1" } });
  assert.deepEqual(
    [decision, rest, listed(reason)],
    ["block", {}, ["src/a.js:2 [debugger]", "staged.js:2 [debugger]", "untracked.js:2 [debugger]"]],
  );
  assert.match(reason, /^ {4}- debugger;$/m);
  assert.equal(repo.git("status", "--porcelain", "-vv") + repo.git("diff"), before);
  const untold = { ...STOP, session_id: "another" };
  assert.equal(claudeHook(repo, { ...untold, stop_hook_active: true }), undefined);
  assert.equal(claudeHook(repo, { ...untold, permission_mode: "plan" }), undefined);
  assert.equal(claudeHook(repo, untold, { env: { DESLOP: "0" } }), undefined);
});

test("a long list is cut to what Claude Code passes on, and counts the rest", () => {
  const { reason } = claudeHook(
    Sandbox.repo({ ".deslop.json": '{"agentWarnings": false}' }).write({ "a.js": "run();\ndebugger;\n".repeat(400) }),
    STOP,
  );
  assert.ok(reason.length < 10_000);
  assert.equal(listed(reason).length + Number(/… and (\d+) more\./.exec(reason)[1]), 400);
});

test("other events and tools pass", () => {
  const repo = Sandbox.repo().write({ "a.js": BREAKPOINT });
  for (const event of [toolUse("Bash", { command: "ls" }), { hook_event_name: "Notification" }])
    assert.equal(claudeHook(repo, event), undefined);
});

test("its own trouble is one line and exit code 1, which does not block", () => {
  const repo = Sandbox.repo({ "a.js": CLEAN });
  const write = JSON.stringify(toolUse("Write", { file_path: repo.path("a.js"), content: ELIDED }));
  const fails = (args, input, cause) => {
    const { status, stdout, stderr } = repo.deslop(["hook", ...args], { input });
    assert.deepEqual([status, stdout, stderr.split("\n").length], [1, "", 2], stderr);
    assert.match(stderr, cause);
  };
  for (const input of ["", "null", Buffer.of(0xff, 0)]) fails(["claude"], input, /not a JSON object/);
  fails(["claude"], "{}", /"hook_event_name"/);
  fails(["claude"], JSON.stringify(toolUse("Write", { file_path: "a.js", content: 1 })), /"content"/);
  fails(["claude"], JSON.stringify(toolUse("MultiEdit", { file_path: "a.js", edits: [null] })), /"old_string"/);
  fails(["claude"], JSON.stringify({ ...STOP, cwd: repo.path("gone") }), /gone/);
  fails([], write, /deslop hook claude/);
  fails(["claude", "extra"], write, /does not take/);
  fails(["claude", "--nope"], write, /Unknown flag/);
  fails(["claude", "--config", "absent.json"], write, /absent\.json/);
  repo.write({ ".deslop.json": "{" });
  fails(["claude"], write, /not valid JSON/);
  fails(["claude"], JSON.stringify(STOP), /not valid JSON/);
  assert.equal(repo.deslop(["hook", "claude"], { input: write, env: { DESLOP: "0" } }).status, 0);
});

test("a NotebookEdit is checked as any write is, and only the cell that it changes", () => {
  const elision = "# ... rest of the code unchanged";
  const cell = (id, source) => ({ id, cell_type: "code", metadata: {}, outputs: [], execution_count: null, source });
  const notebook = { nbformat: 4, metadata: {}, cells: [cell("old", `load()\n${elision}`), cell("b", ["plot()"])] };
  const repo = Sandbox.repo({ "a.ipynb": JSON.stringify(notebook) });
  const refusals = (input) => {
    const answer = claudeHook(repo, toolUse("NotebookEdit", { notebook_path: repo.path("a.ipynb"), ...input }));
    if (answer) assert.deepEqual(Object.keys(answer), ["hookSpecificOutput"]);
    return answer?.hookSpecificOutput.permissionDecisionReason.match(/\[elided-code\]/g).length ?? 0;
  };
  const elided = "def total():\n    # ... rest of the function unchanged\n    pass\n";
  for (const [input, expected] of [
    [{ cell_id: "b", new_source: elided }, 1],
    [{ cell_id: "cell-1", new_source: elided, edit_mode: "replace" }, 1],
    [{ new_source: elided, edit_mode: "insert", cell_type: "code" }, 1],
    [{ cell_id: "b", new_source: "plot(1)" }, 0],
    [{ cell_id: "b", new_source: elided, edit_mode: "delete" }, 0],
    [{ cell_id: "absent", new_source: elided }, 0],
  ])
    assert.equal(refusals(input), expected, JSON.stringify(input));
});
