import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox";
import { BREAKPOINT, CLEAN, mcpClient, patternConfig } from "./support";

async function found(client, name, args) {
  const { structuredContent, content, isError } = await client.callTool({ name, arguments: args });
  assert.ok(!isError, content[0].text);
  assert.deepEqual(JSON.parse(content[0].text), structuredContent);
  return structuredContent.findings.map(({ path, line, rule }) => `${path}:${line} ${rule}`);
}

async function refusal(client, name, args) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  assert.equal(isError, true);
  return content[0].text;
}

test("read-only tools check changes, texts and messages, and explain rules", async (context) => {
  const repo = Sandbox.repo({ ".deslop.json": patternConfig() }).commit({ "src/committed.js": "a();\ndebugger;\n" }, "Add it per slack");
  repo.stage({ "staged.js": "b();\ndebugger;\n" }).write({ "untracked.js": "c();\ndebugger;\n" });
  const before = repo.git("status", "--porcelain") + repo.git("diff", "HEAD");
  const client = await mcpClient(context, repo, { cwd: "src" });
  const { tools } = await client.listTools();
  assert.deepEqual(
    tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]),
    ["check_change", "check_text", "check_message", "explain_rule", "find_similar", "audit_summary"].map((name) => [name, true]),
  );

  const calls = [
    ["check_change", {}, ["staged.js:2 debugger", "untracked.js:2 debugger"]],
    ["check_change", undefined, ["staged.js:2 debugger", "untracked.js:2 debugger"]],
    ["check_change", { staged: true }, ["staged.js:2 debugger"]],
    ["check_change", { base: "HEAD~1" }, ["src/committed.js:2 debugger"]],
    ["check_change", { range: "HEAD~1..HEAD" }, ["COMMIT_EDITMSG:1 ticket-chat", "src/committed.js:2 debugger"]],
    ["check_text", { path: repo.path("new/a.js"), text: BREAKPOINT }, ["new/a.js:2 debugger"]],
    ["check_text", { path: "a.js", text: BREAKPOINT, oldText: BREAKPOINT }, []],
    ["check_message", { message: "Add it\r\n\r\nDone per slack." }, ["COMMIT_EDITMSG:3 ticket-chat"]],
  ];
  assert.deepEqual(
    await Promise.all(calls.map(([name, args]) => found(client, name, args))),
    calls.map(([, , expected]) => expected),
  );
  const { content } = await client.callTool({ name: "explain_rule", arguments: { rule: "debugger" } });
  assert.equal(content[0].text, repo.deslop(["explain", "debugger"]).stdout);
  assert.equal(repo.git("status", "--porcelain") + repo.git("diff", "HEAD"), before);
});

test("bad input and a bad config are errors that the server outlives", async (context) => {
  const repo = Sandbox.repo({ "a.js": CLEAN });
  const client = await mcpClient(context, repo);
  assert.match(await refusal(client, "explain_rule", { rule: "debuger" }), /Did you mean "debugger"/);
  assert.match(await refusal(client, "check_change", { staged: true, base: "HEAD" }), /at most one/);
  assert.match(await refusal(client, "check_change", { cwd: ".." }), /cwd/);
  assert.match(await refusal(client, "check_text", { path: "a.js" }), /text/);
  for (const source of [{ base: "--all" }, { range: "--all" }, { base: "" }, { range: "" }])
    assert.match(await refusal(client, "check_change", source), /Unknown revision/);
  repo.write({ ".deslop.json": "{" });
  assert.match(await refusal(client, "check_change", {}), /not valid JSON/);
  repo.write({ ".deslop.json": patternConfig() });
  assert.deepEqual(await found(client, "check_text", { path: "pr.md", text: "Done per slack." }), ["pr.md:1 ticket-chat"]);
});

test("nothing outside the repository is read", async (context) => {
  const outside = new Sandbox().write({ "a.js": BREAKPOINT, "settings.json": '{"outside-key": 1}' });
  const repo = Sandbox.repo({ "kept.js": CLEAN });
  symlinkSync(outside.dir, repo.path("folder"));
  symlinkSync(outside.path("a.js"), repo.path("file.js"));
  const client = await mcpClient(context, repo);
  for (const path of ["../a.js", outside.path("a.js"), "folder/a.js", "file.js", "", "a\0.js"])
    assert.match(await refusal(client, "check_text", { path, text: CLEAN }), /not a file inside/);
  assert.deepEqual(await found(client, "check_change", {}), []);
  symlinkSync(outside.path("settings.json"), repo.path(".deslop.json"));
  assert.match(await refusal(client, "check_change", {}), /^\.deslop\.json is a link that leads out/);
});

test("outside a repository, only a change cannot be checked", async (context) => {
  const client = await mcpClient(context, new Sandbox().write({ "own.json": patternConfig() }), { args: ["--config", "own.json"] });
  assert.match(await refusal(client, "check_change", {}), /No git repository/);
  assert.deepEqual(await found(client, "check_message", { message: "Done per slack" }), ["COMMIT_EDITMSG:1 ticket-chat"]);
});

test("a long list loses its warnings first, and says so", async (context) => {
  const client = await mcpClient(context, new Sandbox().write({ ".deslop.json": patternConfig({ action: "warn" }) }));
  const { structuredContent: report } = await client.callTool({
    name: "check_text",
    arguments: { path: "a.js", text: `${"run(); // per slack\n".repeat(120)}debugger;\n` },
  });
  assert.deepEqual(
    [report.findings.length, report.findings[0].rule, report.notes],
    [100, "debugger", ["21 more findings are left out, warnings first."]],
  );
});

test("it answers what was asked before its input closed, and then exits", () => {
  const messages = [
    {
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } },
    },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "check_change", arguments: {} } },
  ];
  const input = ["not JSON", ...messages.map((message) => JSON.stringify({ jsonrpc: "2.0", ...message })), ""].join("\n");
  const { status, stdout } = Sandbox.repo({ "a.js": CLEAN }).write({ "a.js": BREAKPOINT }).deslop(["mcp"], { input, timeout: 60_000 });
  const answers = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual([status, answers.map(({ id }) => id), answers[1].result.structuredContent.findings.length], [0, [1, 2], 1]);
});

test("the help lists it", () => {
  assert.match(new Sandbox().deslop(["--help"]).stdout, /^ {2}mcp +Serves/m);
  assert.match(new Sandbox().deslop(["mcp", "--help"]).stdout, /^Usage: deslop mcp/);
});
