import assert from "node:assert/strict";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { AGENT_NAMES } from "../../src/base/agent-names";
import { Actions } from "../../src/integrations/install/actions";
import { diagnoseAgent, installAgents, uninstallAgents } from "../../src/integrations/install/agents";
import { seeded } from "../support/random";
import { BIN, Sandbox } from "../support/sandbox";
import { BREAKPOINT, STOP } from "../integrations/support";
import { pathWithoutDeslop } from "./support";

const SETTINGS = ".claude/settings.json";
const handler = (command) => ({ type: "command", command });
const OURS = [handler("deslop hook claude; exit 0")];
const EXPECTED = {
  hooks: {
    PreToolUse: [{ matcher: "Write|Edit|MultiEdit|NotebookEdit", hooks: OURS }],
    Stop: [{ hooks: OURS }],
    UserPromptSubmit: [{ hooks: OURS }],
  },
};

const [install, uninstall] = [installAgents, uninstallAgents].map((change) => (root, agents = ["claude"]) => {
  const actions = new Actions(false);
  change(actions, root, agents);
  return actions.notes;
});

function runStopHook(sandbox, env = {}) {
  const { command } = JSON.parse(sandbox.read(SETTINGS)).hooks.Stop[0].hooks[0];
  const input = JSON.stringify({ ...STOP, cwd: sandbox.dir });
  return JSON.parse(sandbox.write({ "src/a.js": BREAKPOINT }).run(["sh", "-c", command], { cwd: "src", input, env }).stdout).decision;
}

test("install --claude writes the hooks, which work, and uninstall leaves nothing", () => {
  const repo = Sandbox.repo({ "src/keep.txt": "" });
  assert.equal(repo.deslop(["install"]).status, 0);
  assert.equal(repo.deslop(["install", "--claude", "--dry-run"]).status, 0);
  assert.ok(!existsSync(repo.path(".claude")));
  assert.match(repo.deslop(["install", "--claude"], { cwd: "src" }).stdout, /git add \.\.\/\.claude\/settings\.json/);
  assert.equal(repo.read(SETTINGS), `${JSON.stringify(EXPECTED, null, 2)}\n`);
  assert.equal(runStopHook(repo), "block");
  assert.match(repo.deslop(["uninstall"]).stdout, /Removed \.claude\/settings\.json/);
  assert.ok(!existsSync(repo.path(".claude")));
});

test("a project's own copy is found from any folder, wherever the project is moved", () => {
  const repo = Sandbox.repo();
  mkdirSync(repo.path("node_modules/.bin"), { recursive: true });
  symlinkSync(BIN, repo.path("node_modules/.bin/deslop"));
  install(repo.dir);
  assert.match(repo.read(SETTINGS), /node_modules/);
  const moved = new Sandbox(`${repo.dir} moved`);
  renameSync(repo.dir, moved.dir);
  assert.equal(runStopHook(moved, { CLAUDE_PROJECT_DIR: moved.dir }), "block");
  uninstall(moved.dir);
  assert.ok(!existsSync(moved.path(SETTINGS)));
});

test("other settings are kept, a second install changes nothing, and uninstall restores every byte", () => {
  const sandbox = new Sandbox();
  for (let seed = 0; seed < 120; seed++) {
    const { pick, chance } = seeded(seed);
    const theirs = () => [{ matcher: "Bash", hooks: [handler("lint 新")] }];
    const hooks = Object.fromEntries(["Stop", "SessionStart", "PreToolUse"].filter(() => chance(0.5)).map((event) => [event, theirs()]));
    const settings = {
      permissions: { allow: ["Bash(ls)"] },
      ...(Object.keys(hooks).length > 0 && { hooks }),
      ...(chance(0.5) && { model: "x" }),
    };
    const before =
      pick(["", "\uFEFF"]) +
      (JSON.stringify(settings, null, pick([0, 2, 4, "\t"])) + pick(["", "\n"])).replaceAll("\n", pick(["\n", "\r\n"]));
    install(sandbox.write({ [SETTINGS]: before }).dir);
    const after = sandbox.read(SETTINGS);
    const added = Object.entries(EXPECTED.hooks).map(([event, groups]) => [event, [...(hooks[event] ?? []), ...groups]]);
    assert.deepEqual(JSON.parse(after.trim()), { ...settings, hooks: { ...hooks, ...Object.fromEntries(added) } }, `seed ${seed}`);
    if (before.includes("\r")) assert.doesNotMatch(after, /[^\r]\n/);
    install(sandbox.dir);
    assert.equal(sandbox.read(SETTINGS), after);
    uninstall(sandbox.dir);
    assert.equal(sandbox.read(SETTINGS), before, `seed ${seed}`);
  }
});

test("a user's flags survive install, and their own commands survive uninstall", () => {
  const [ours, chained] = [handler("npx git-deslop hook claude --preset strict; exit 0"), handler("lint && deslop hook claude")];
  const before = JSON.stringify({ hooks: { PreToolUse: [{ hooks: [ours, handler("lint")] }], Stop: [{ hooks: [chained] }] } });
  const sandbox = new Sandbox().write({ [SETTINGS]: before });
  install(sandbox.dir);
  assert.deepEqual(JSON.parse(sandbox.read(SETTINGS)).hooks, { ...JSON.parse(before).hooks, UserPromptSubmit: [{ hooks: [ours] }] });
  assert.match(uninstall(sandbox.dir).at(-1).en, /still runs deslop/);
  assert.deepEqual(JSON.parse(sandbox.read(SETTINGS)), {
    hooks: { PreToolUse: [{ hooks: [handler("lint")] }], Stop: [{ hooks: [chained] }] },
  });
});

test("settings that are a link stay one", () => {
  const sandbox = new Sandbox().write({ "dotfiles/claude.json": "{}\n", ".claude/keep": "" });
  symlinkSync("../dotfiles/claude.json", sandbox.path(SETTINGS));
  install(sandbox.dir);
  assert.deepEqual(JSON.parse(sandbox.read("dotfiles/claude.json")), EXPECTED);
  uninstall(sandbox.dir);
  assert.deepEqual([lstatSync(sandbox.path(SETTINGS)).isSymbolicLink(), sandbox.read(SETTINGS)], [true, "{}\n"]);
});

test("settings that are broken are named and left alone", () => {
  for (const broken of ["{", "[]", "null", '{"hooks": []}', '{"hooks": {"Stop": {}}}', '{"a": "\xe9"}']) {
    const sandbox = new Sandbox().write({ [SETTINGS]: Buffer.from(broken, "latin1") });
    assert.throws(() => install(sandbox.dir), /settings\.json.*was not changed/);
    assert.deepEqual([uninstall(sandbox.dir), sandbox.read(SETTINGS, "latin1")], [[], broken]);
  }
});

const EVERY_AGENT = AGENT_NAMES.flatMap((name) => ["--agent", name]);
const agentLines = ({ stdout }) => stdout.match(/^. (?:Claude Code|Codex|Gemini CLI|Copilot|Cursor|OpenCode)\b.*/gm);

test("every agent is installed, seen by doctor and taken out again, and deslop finds nothing in its own files", () => {
  const repo = Sandbox.repo({ "keep.txt": "" });
  assert.equal(repo.deslop(["install", ...EVERY_AGENT]).status, 0);
  assert.deepEqual(repo.json(["--dry-run"]).findings, []);
  assert.deepEqual(
    agentLines(repo.deslop(["doctor"])).map((line) => line[0]),
    Array(6).fill("✓"),
  );
  const lost = agentLines(repo.deslop(["doctor"], { env: { PATH: pathWithoutDeslop() } }));
  assert.deepEqual(
    lost.map((line) => /^✗.*not on the PATH/.test(line)),
    Array(6).fill(true),
  );
  assert.equal(repo.deslop(["uninstall"]).status, 0);
  assert.deepEqual(readdirSync(repo.dir), [".git", "keep.txt"]);
  assert.match(repo.deslop(["install", "--agent", "vim"]).stderr, /must be one of claude, codex/);
});

test("where a failed hook would refuse a write, the command succeeds with no deslop", () => {
  const sandbox = new Sandbox();
  install(sandbox.dir, ["claude", "gemini", "copilot"]);
  for (const file of [SETTINGS, ".gemini/settings.json", ".github/hooks/deslop.json"]) {
    const commands = [...sandbox.read(file).matchAll(/"command": (".*")/g)].map(([, command]) => JSON.parse(command));
    assert.deepEqual(
      commands.map((command) => sandbox.run(["sh", "-c", command], { env: { PATH: pathWithoutDeslop() } }).status),
      [0, 0, 0],
    );
  }
});

test("the settings of 0.1.0 still work, and are brought up to date or taken out", () => {
  const stored = readFileSync(join(__dirname, "claude-settings-0.1.0.json"), "utf8");
  const repo = Sandbox.repo({ [SETTINGS]: stored });
  assert.equal(runStopHook(repo), "block");
  assert.match(agentLines(repo.deslop(["doctor"]))[0], /^✓.*brings it up to date/);
  install(repo.dir);
  assert.deepEqual(JSON.parse(repo.read(SETTINGS)), EXPECTED);
  install(
    repo.write({ [SETTINGS]: stored.replaceAll("deslop hook", String.raw`\"$CLAUDE_PROJECT_DIR\"/node_modules/.bin/deslop hook`) }).dir,
  );
  assert.equal(
    JSON.parse(repo.read(SETTINGS)).hooks.Stop[0].hooks[0].command,
    'env "$CLAUDE_PROJECT_DIR/node_modules/.bin/deslop" hook claude; exit 0',
  );
  uninstall(repo.write({ [SETTINGS]: stored }).dir);
  assert.ok(!existsSync(repo.path(SETTINGS)));
});

test("doctor names a hook that is missing or turned off", () => {
  const sandbox = new Sandbox().write({ "node_modules/.bin/deslop": "" });
  install(sandbox.dir);
  const installed = sandbox.read(SETTINGS);
  const faultWith = (settings) => {
    const { ok, text } = diagnoseAgent(sandbox.write({ [SETTINGS]: settings }).dir, "claude");
    return ok ? undefined : text.en;
  };
  assert.equal(faultWith(installed), undefined);
  assert.match(faultWith(installed.replace('"Stop"', '"SessionEnd"')), /does not run deslop at Stop/);
  assert.match(faultWith(installed.replace("{", '{"disableAllHooks": true,')), /"disableAllHooks".*turns its hooks off/);
  sandbox.write({ "node_modules/.bin/deslop": null });
  assert.match(faultWith(installed), /Install the project's dependencies/);
});

test("comments and others' hooks survive, where an agent's settings may have them", () => {
  const files = {
    ".gemini/settings.json": ["{\n  // None yet, a/b.\n}\n", '// Ours.\n{\n  "ui": {} /* a, b */ // c\n}\n'],
    ".cursor/hooks.json": ['{"version": 1, "hooks": {"stop": [{"command": "lint"}]}}'],
  };
  for (const [file, before] of Object.entries(files).flatMap(([name, texts]) => texts.map((each) => [name, each]))) {
    const sandbox = new Sandbox().write({ [file]: before });
    install(sandbox.dir, ["gemini", "cursor"]);
    assert.equal(sandbox.read(file).match(/deslop hook/g).length, 3);
    uninstall(sandbox.dir);
    assert.equal(sandbox.read(file), before);
  }
});

test("a file that is in one agent's way stops the install before any is changed", () => {
  const sandbox = new Sandbox().write({ ".opencode/plugins/deslop.js": "export {};\n" });
  assert.throws(() => install(sandbox.dir, AGENT_NAMES), /deslop\.js is not deslop's own/);
  uninstall(sandbox.dir);
  assert.deepEqual([readdirSync(sandbox.dir), sandbox.read(".opencode/plugins/deslop.js")], [[".opencode"], "export {};\n"]);
});

test("the settings of the second release gain the tool for notebooks, and a matcher of the user's own does not", () => {
  const theirs = { matcher: "Write|Edit|MultiEdit", hooks: [handler("lint")] };
  const settingsWith = (ours) => JSON.stringify({ hooks: { ...EXPECTED.hooks, PreToolUse: [theirs, ours] } }, null, 2);
  const sandbox = new Sandbox().write({ [SETTINGS]: settingsWith({ matcher: theirs.matcher, hooks: OURS }) });
  install(sandbox.dir);
  assert.equal(sandbox.read(SETTINGS), settingsWith(EXPECTED.hooks.PreToolUse[0]));
});
