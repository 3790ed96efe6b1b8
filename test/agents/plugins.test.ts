import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { version } from "../../package.json";
import { BREAKPOINT, CLEAN, ELIDED, STOP } from "../integrations/support";
import { BIN, PROJECT, Sandbox } from "../support/sandbox";
import { pathWithoutDeslop } from "./support";

const PLUGIN = join(PROJECT, JSON.parse(readFileSync(join(PROJECT, ".claude-plugin/marketplace.json"), "utf8")).plugins[0].source);
const inPlugin = (path) => readFileSync(join(PLUGIN, path), "utf8");

test("Claude Code's plugin runs the project's deslop or the machine's, and without either lets the agent go on", () => {
  assert.equal(JSON.parse(inPlugin(".claude-plugin/plugin.json")).version, version);
  const repo = Sandbox.repo({ "a.js": CLEAN }).write({ "a.js": BREAKPOINT });
  const { command } = JSON.parse(inPlugin("hooks/hooks.json")).hooks.Stop[0].hooks[0];
  const stop = (env) =>
    repo.run(["sh", "-c", command], {
      input: JSON.stringify(STOP),
      env: { CLAUDE_PLUGIN_ROOT: PLUGIN, CLAUDE_PROJECT_DIR: repo.dir, ...env },
    });
  assert.match(stop({}).stdout, /\[debugger\]/);
  const missing = stop({ PATH: pathWithoutDeslop() });
  assert.deepEqual([missing.status, missing.stdout], [0, ""]);
  mkdirSync(repo.path("node_modules/.bin"), { recursive: true });
  symlinkSync(BIN, repo.path("node_modules/.bin/deslop"));
  assert.match(stop({ PATH: pathWithoutDeslop() }).stdout, /\[debugger\]/);
});

test("the skill's commands tidy, and then list what is left", () => {
  const repo = Sandbox.repo({ "a.js": CLEAN }).write({ "a.js": BREAKPOINT });
  const commands = [...inPlugin("skills/deslop/SKILL.md").matchAll(/deslop tidy SCOPE ([^`\n]+)/g)].map(([, flags]) => [
    "tidy",
    ...flags.split(" "),
  ]);
  assert.deepEqual(
    commands.map((flags) => [repo.deslop(flags).status, repo.read("a.js")]),
    [
      [0, CLEAN],
      [0, CLEAN],
    ],
  );
});

test("OpenCode's plugin throws to refuse, adds findings to a tool's output, and is silent with no deslop", () => {
  const repo = Sandbox.repo({ "a.js": CLEAN });
  repo.deslop(["install", "--agent", "opencode"]);
  const script = `${repo.read(".opencode/plugins/deslop.js")}
    const hooks = await Deslop({ directory: process.cwd(), worktree: process.cwd() });
    const args = { filePath: "b.js", content: ${JSON.stringify(ELIDED)} };
    const refusal = await hooks["tool.execute.before"]({ tool: "write" }, { args }).catch(({ message }) => message);
    const result = { output: "Ran." };
    await hooks["tool.execute.after"]({ tool: "bash" }, result);
    process.stdout.write(JSON.stringify([refusal, result.output]));`;
  const run = (env) => JSON.parse(repo.run([process.execPath, "--input-type=module", "-e", script], { env }).stdout);
  repo.write({ "a.js": BREAKPOINT });
  const [refusal, output] = run({});
  assert.match(refusal, /b\.js:2 \[elided-code\]/);
  assert.match(output, /^Ran\.\n\n[^]*a\.js:2 \[debugger\]/);
  assert.deepEqual(run({ PATH: pathWithoutDeslop() }), [null, "Ran."]);
});
