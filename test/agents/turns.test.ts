import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, utimesSync } from "node:fs";
import { test } from "node:test";
import { promisify } from "node:util";
import { BREAKPOINT, claudeHook, CLEAN, ELIDED, patternConfig, STOP, toolUse } from "../integrations/support";
import { BIN, ENV, Sandbox, text } from "../support/sandbox";
import { answerOf, listed } from "./support";

const PROMPT = { hook_event_name: "UserPromptSubmit", prompt: "Go on." };
const warned = (...names) => text(...names.map((name) => `${name}(); // per slack`));
const repoWarning = (more = {}) =>
  Sandbox.repo({ ".deslop.json": patternConfig({ action: "warn" }, more), "a.js": "run();\n", "b.js": "run();\n" });
const toldAtStop = (repo, more = {}) => listed(claudeHook(repo, { ...STOP, ...more })?.reason);

test("an agent hears once of what it wrote, and never of what the user wrote before or between its turns", () => {
  const repo = repoWarning().write({ "a.js": warned("user") });
  claudeHook(repo, PROMPT);
  const { reason } = claudeHook(repo.write({ "a.js": warned("agent", "user") }), STOP);
  assert.deepEqual(listed(reason), ["a.js:1 [ticket-chat]"]);
  assert.match(reason, /finish that work, or tell the user .* Never just delete/);
  assert.equal(toldAtStop(repo), undefined);
  claudeHook(repo.write({ "b.js": warned("between") }), PROMPT);
  assert.deepEqual(toldAtStop(repo.write({ "a.js": warned("agent", "user", "later") })), ["a.js:3 [ticket-chat]"]);
  assert.equal(toldAtStop(repo, { session_id: "another" }).length, 4);
});

test("past its budget the hook says so, and the user's unchecked lines are not taken for the agent's", () => {
  const repo = repoWarning().write({ "a.js": warned("user") });
  const hurried = (event) => {
    const input = JSON.stringify({ session_id: "s", cwd: repo.dir, ...event });
    return repo.deslop(["hook", "claude"], { input, env: { DESLOP_TIME_LIMIT: "0.001" } });
  };
  for (const event of [PROMPT, toolUse("Write", { file_path: repo.path("b.js"), content: ELIDED })]) {
    const { status, stdout, stderr } = hurried(event);
    assert.deepEqual([status, stdout], [0, ""]);
    assert.match(stderr, /not fully checked: the hook's 0\.001 seconds ran out\. "deslop --dry-run"/);
  }
  assert.equal(toldAtStop(repo, { session_id: "s" }), undefined);
  claudeHook(repo, { ...PROMPT, session_id: "s" });
  assert.deepEqual(toldAtStop(repo.write({ "b.js": warned("agent") }), { session_id: "s" }), ["b.js:1 [ticket-chat]"]);
});

test("an agent that writes the twin of a user's line is sent after its own", () => {
  const [top, bottom] = [text("first();", "second();"), text("third();", "fourth();")];
  const repo = repoWarning().write({ "a.js": top + bottom + warned("twin") });
  claudeHook(repo, PROMPT);
  assert.deepEqual(toldAtStop(repo.write({ "a.js": top + warned("twin") + bottom + warned("twin") })), ["a.js:3 [ticket-chat]"]);
});

test("with no hook on the prompt, the turn begins at its first write, and a file older than the conversation is the user's", () => {
  const repo = repoWarning().write({ "a.js": warned("user") });
  claudeHook(repo, toolUse("Write", { file_path: repo.path("a.js"), content: warned("user", "agent") }));
  assert.deepEqual(toldAtStop(repo.write({ "a.js": warned("user", "agent") })), ["a.js:2 [ticket-chat]"]);

  const transcript = new Sandbox().write({ "t.jsonl": "" }).path("t.jsonl");
  utimesSync(repo.path("a.js"), 1, 1);
  utimesSync(repo.write({ "b.js": warned("shell") }).path("b.js"), 4e9, 4e9);
  assert.deepEqual(toldAtStop(repo, { session_id: "another", transcript_path: transcript }), ["b.js:1 [ticket-chat]"]);
});

test("agentWarnings: false keeps back the warnings alone", () => {
  const repo = repoWarning({ agentWarnings: false }).write({ "a.js": warned("agent"), "b.js": BREAKPOINT });
  assert.deepEqual(toldAtStop(repo), ["b.js:2 [debugger]"]);
});

test("a flood of one rule's warnings does not hide another's", () => {
  const flood = warned(...Array.from({ length: 300 }, (_, index) => `step${index}`));
  const stub = text("export function refund(order) {", '  throw new Error("Not implemented");', "}");
  const { reason } = claudeHook(repoWarning().write({ "a.js": flood + "debugger;\nrun();\n".repeat(300), "b.js": stub }), STOP);
  assert.match(reason, /^b\.js:\S+ \[stub-function\]/m);
  assert.ok(reason.length < 10_000);
});

test("two configs that run at once answer a stop once", async () => {
  const repo = repoWarning().write({ "a.js": warned("agent") });
  const input = JSON.stringify({ ...STOP, session_id: "s", timestamp: "now", cwd: repo.dir });
  const runs = ["claude", "copilot"].map((agent) => promisify(execFile)(process.execPath, [BIN, "hook", agent], { env: ENV }));
  for (const { child } of runs) child.stdin.end(input);
  assert.equal((await Promise.all(runs)).filter(({ stdout }) => stdout !== "").length, 1);
});

test("of two configs one refuses a write, and does so at every try", () => {
  const repo = Sandbox.repo({ "a.js": CLEAN });
  const write = { ...toolUse("Write", { path: "a.js", file_text: ELIDED }), session_id: "s", cwd: repo.dir };
  const decisions = ["copilot", "claude", "copilot"].map((agent) => answerOf(repo, agent, write)?.permissionDecision);
  assert.deepEqual(decisions, ["deny", undefined, "deny"]);
});

test("a log of format 1 is read, one that is damaged or cannot be written costs no check, and old ones go", () => {
  const repo = repoWarning().write({ "a.js": warned("user", "told", "new") });
  const [user, told] = repo.json(["--dry-run"]).findings.map(({ id }) => id);
  claudeHook(repo, PROMPT);
  const log = `.git/deslop/turns/${readdirSync(repo.path(".git/deslop/turns"))[0]}`;
  const stored = text(
    `{"version":1,"kind":"began","snapshot":[{"path":"a.js","lines":"0a1b2c","findings":[{"id":"${user}","rule":"ticket-chat","line":1}]}]}`,
    `{"version":1,"kind":"claimed","keys":["${told}"],"by":"1-1"}`,
    "{",
  );
  assert.deepEqual(toldAtStop(repo.write({ [log]: stored })), ["a.js:3 [ticket-chat]"]);
  utimesSync(repo.path(log), 1, 1);
  claudeHook(repo, { ...PROMPT, session_id: "another" });
  assert.ok(!existsSync(repo.path(log)));
  assert.deepEqual(toldAtStop(repoWarning().write({ ".git/deslop/turns": "", "a.js": warned("agent") })), ["a.js:1 [ticket-chat]"]);
});
