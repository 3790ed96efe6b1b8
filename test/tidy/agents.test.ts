import assert from "node:assert/strict";
import { test } from "node:test";
import { claudeHook, STOP } from "../integrations/support";
import { Sandbox, text } from "../support/sandbox";

const PROMPT = { hook_event_name: "UserPromptSubmit", prompt: "Go on." };
const code = (name, ...more) => text(`export function ${name}(order) {`, ...more, `  return save(order, ${name});`, "}");
const narrated = (name) => code(name, "  // Save the order");
const commandIn = (answer) => /deslop tidy --turn .*/.exec(answer?.reason)?.[0];

function turn(before, after, config = {}) {
  const repo = Sandbox.repo({ ".deslop.json": JSON.stringify(config), "a.js": code("first"), "b.js": code("second") }).write(before);
  claudeHook(repo, PROMPT);
  return { repo, answer: claudeHook(repo.write(after), STOP) };
}

test("an agent gets one command, once, which removes its own narration and none of the user's, even in a later turn", () => {
  const user = code("first") + narrated("user");
  const { repo, answer } = turn({ "a.js": user }, { "a.js": user + narrated("agent"), "new.js": narrated("fresh") });
  assert.match(answer.reason, /can remove 2 leftovers/);
  assert.equal(claudeHook(repo, STOP), undefined);
  claudeHook(repo.write({ "a.js": narrated("later") + user + narrated("agent"), "b.js": narrated("second") }), PROMPT);
  repo.run(["sh", "-c", commandIn(answer)]);
  assert.deepEqual(
    ["a.js", "b.js", "new.js"].map((path) => repo.read(path)),
    [narrated("later") + user + code("agent"), narrated("second"), code("fresh")],
  );
});

test("a comment of the user's stays theirs when the agent moves it, or writes the code that it narrates", () => {
  const moved = turn({ "mine.js": narrated("user") }, { "mine.js": null, "b.js": code("second") + narrated("user") });
  assert.equal(commandIn(moved.answer), undefined);
  const outline = text("export function user(order) {", "  // Save the order", "}");
  assert.equal(commandIn(turn({ "b.js": outline }, { "b.js": narrated("user") }).answer), undefined);
});

test("gentle and agentWarnings: false turn it off", () => {
  const after = { "a.js": narrated("first") };
  assert.ok(commandIn(turn({}, after, { preset: "strict" }).answer));
  for (const config of [{ preset: "gentle" }, { agentWarnings: false }, { overrides: [{ files: ["a.js"], preset: "gentle" }] }])
    assert.equal(commandIn(turn({}, after, config).answer), undefined);
});

test("a turn that is not on record is an error, and edits nothing", () => {
  const { repo } = turn({}, { "a.js": narrated("first") });
  for (const id of ["0123456789ab", "../x"]) assert.match(repo.deslop(["tidy", "--turn", id]).stderr, /no record of the turn/);
  assert.equal(repo.read("a.js"), narrated("first"));
});

test("a turn's lines of format 1 are read", () => {
  const stored = '{"version":1,"files":[{"path":"a.js","lines":"0277c4 744726 d1c1a3 2d99bd 050c5d","own":[[2,2]]}]}';
  const repo = Sandbox.repo({ "a.js": code("first") }).write({
    "a.js": narrated("first"),
    ".git/deslop/turns/lines-bc44610d6ebd.json": stored,
  });
  repo.deslop(["tidy", "--turn", "bc44610d6ebd"]);
  assert.equal(repo.read("a.js"), code("first"));
});
