// The shapes that no real program here can send, taken from their makers' documentation, and every agent's faults.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BREAKPOINT, CLEAN, ELIDED, patternConfig, toolUse } from "../integrations/support";
import { Sandbox, text } from "../support/sandbox";
import { answerOf, listed } from "./support";
import { cursor } from "../../src/integrations/agents/adapters";

const ELISION = "// ... rest of the file unchanged";

test("Cursor always gets JSON, through its own hooks or Claude Code's, and one follow-up for a turn that it completed", () => {
  for (const hook of ["cursor", "claude"]) {
    const repo = Sandbox.repo({ "a.js": CLEAN });
    const event = (name, more) => ({ hook_event_name: name, conversation_id: "c", workspace_roots: [repo.dir], ...more });
    const send = (name, more) => answerOf(repo, hook, event(name, more), { cwd: ".." });
    const write = (content) => ({ tool_name: "Write", tool_input: { file_path: repo.path("a.js"), content } });
    assert.deepEqual(send("beforeSubmitPrompt"), { continue: true });
    assert.deepEqual(send("preToolUse", write(BREAKPOINT)), { permission: "allow" });
    const { permission, agent_message: reason } = send("preToolUse", write(ELIDED));
    assert.deepEqual([permission, listed(reason)], ["deny", ["a.js:2 [elided-code]"]]);
    repo.write({ "a.js": BREAKPOINT });
    assert.deepEqual([send("stop", { status: "aborted", loop_count: 0 }), send("stop", { status: "completed", loop_count: 1 })], [{}, {}]);
    assert.deepEqual(listed(send("stop", { status: "completed", loop_count: 0 }).followup_message), ["a.js:2 [debugger]"]);
    const unknown = repo.deslop(["hook", hook], { input: JSON.stringify(event("preToolUse", { tool_name: "Write", tool_input: {} })) });
    assert.deepEqual([unknown.status, JSON.parse(unknown.stdout)], [0, { permission: "allow" }]);
  }
});

test("Copilot is understood in camel case and in VS Code", () => {
  const repo = Sandbox.repo({ "a.js": CLEAN });
  const replacement = { filePath: repo.path("a.js"), oldString: "return items.length;", newString: ELISION };
  const inEditor = (name, input) => ({ hookEventName: "PreToolUse", tool_name: name, tool_input: input });
  for (const event of [
    { toolName: "create", toolArgs: { path: "a.js", file_text: ELIDED } },
    { toolName: "edit", toolArgs: JSON.stringify({ path: "a.js", old_str: "return items.length;", new_str: ELISION }) },
    inEditor("create_file", { filePath: repo.path("a.js"), content: ELIDED }),
    inEditor("replace_string_in_file", replacement),
    inEditor("multi_replace_string_in_file", { replacements: [replacement] }),
  ])
    assert.deepEqual(listed(answerOf(repo, "copilot", event).permissionDecisionReason), ["a.js:2 [elided-code]"]);
  assert.equal(answerOf(repo, "claude", inEditor("read_file", { filePath: "a.js" })), undefined);
  const stop = answerOf(repo.write({ "a.js": BREAKPOINT }), "copilot", { sessionId: "s", stopReason: "end_turn" });
  assert.deepEqual(listed(stop.reason), ["a.js:2 [debugger]"]);
});

test("a line that one patch moves is not new, with its file or without", () => {
  const repo = Sandbox.repo({ ".deslop.json": patternConfig(), "a.js": text("run();", "// Kept per slack.") });
  const refusal = (...lines) =>
    answerOf(repo, "codex", toolUse("apply_patch", { command: text("*** Begin Patch", ...lines, "*** End Patch") }));
  const adding = ["*** Add File: b.js", "+// Kept per slack."];
  assert.deepEqual(listed(refusal(...adding).hookSpecificOutput.permissionDecisionReason), ["b.js:1 [ticket-chat]"]);
  assert.equal(refusal(...adding, "*** Delete File: a.js"), undefined);
  assert.equal(refusal("*** Update File: a.js", "*** Move to: b.js", "@@", "-run();", "+go();"), undefined);
});

test("bad input, a bad flag or a broken config is exit code 0 for every agent but Claude Code", () => {
  const repo = Sandbox.repo({ ".deslop.json": "{" });
  const goesOn = (args, input, env = {}) => {
    const { status, stdout, stderr } = repo.deslop(["hook", ...args], { input, env });
    assert.deepEqual([status, stdout.replace(/\s/g, ""), stderr.split("\n").length], [0, args[0] === "cursor" ? "{}" : "", 2], stderr);
  };
  for (const agent of ["codex", "gemini", "copilot", "cursor", "opencode"]) goesOn([agent], "nonsense");
  goesOn(["gemini", "--nope"], "{}");
  goesOn(["claude", "--nope"], "{}", { COPILOT_CLI: "1" });
  goesOn(["claude"], JSON.stringify(toolUse("Write", { path: "a.js", file_text: CLEAN })));
  goesOn(["claude"], JSON.stringify(toolUse("Edit", { command: "view" })));

  const { status, stdout } = repo.deslop(["hook", "claude"], { input: '{"hook_event_name": "UserPromptSubmit"}' });
  assert.equal(status, 0);
  assert.match(JSON.parse(stdout).systemMessage, /^deslop: \.deslop\.json.*not valid JSON/);
});

test("Cursor's /c:/ paths are read as Windows spells them", () => {
  const tool_input = { file_path: "/C:/shop/a.js", content: "" };
  const { cwd, writes } = cursor.read({ hook_event_name: "preToolUse", workspace_roots: ["/c:/shop"], tool_name: "Write", tool_input });
  assert.deepEqual([cwd, writes[0].file], ["c:/shop", "C:/shop/a.js"]);
});
