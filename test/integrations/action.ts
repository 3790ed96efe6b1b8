// The GitHub action's steps, and a history to run them on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";
import { PROJECT, Sandbox } from "../support/sandbox";
import { BREAKPOINT, patternConfig, workflowCommands } from "./support";

export const ACTION = readFileSync(join(PROJECT, "action.yml"), "utf8");
export const {
  inputs: INPUTS,
  runs: {
    steps: [BUILD, CHECK],
  },
} = parse(ACTION);
// A name that git allows, and that a shell would expand if it were pasted into a script.
export const BASE = "main-$(pwd)";

/** A branch that adds one breakpoint and one bad message, while its base gains a breakpoint of its own. */
export const origin = Sandbox.repo({ ".deslop.json": patternConfig(), "old.js": BREAKPOINT });
export const idOf = (ref) => origin.git("rev-parse", ref).trim();
origin.git("branch", "-m", BASE);
origin.git("checkout", "-q", "-b", "tidy");
origin.commit({ "passing.js": "run();\ndebugger;\n" }, "Add a runner").commit({ "passing.js": "run();\n" }, "Finish the runner");
origin.git("checkout", "-q", "-b", "topic");
origin.commit({ "new.js": "start();\ndebugger;\n" }, "Add a start per slack");
origin.git("checkout", "-q", BASE);
origin.commit({ "theirs.js": "theirs();\ndebugger;\n" }, "Add theirs per slack");
origin.git("checkout", "-q", "-b", "merged");
origin.git("merge", "-q", "--no-edit", "topic");

export function checkout(branch, ...flags) {
  const clone = new Sandbox();
  clone.git("clone", "-q", "--branch", branch, ...flags, pathToFileURL(origin.dir).href, ".");
  return clone;
}

export const pullRequest = (branch) => ({ pull_request: { base: { ref: BASE, sha: idOf(`${BASE}~1`) }, head: { sha: idOf(branch) } } });

/** Runs a step as the runner does. Its expressions are plain look-ups. */
export function runStep(step, clone, { event = {}, inputs = {}, actionPath = PROJECT, env = {} }) {
  const defaults = Object.fromEntries(Object.entries(INPUTS).map(([name, input]) => [name, input.default]));
  const contexts = { github: { event, action_path: actionPath }, inputs: { ...defaults, ...inputs } };
  const evaluate = (value) =>
    value.replace(/\$\{\{ (\S+) \}\}/g, (_, path) => path.split(".").reduce((at, key) => at?.[key], contexts) ?? "");
  const own = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, evaluate(value)]));
  const result = clone.run([step.shell, "--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
    cwd: evaluate(step["working-directory"]),
    env: { ...own, ...env },
  });
  return {
    ...result,
    found: workflowCommands(result.output).map(({ name, properties: { title, file = "" } }) => `${name} ${title} ${file}`.trim()),
  };
}

export const BOTH = ["error deslop: debugger new.js", "error deslop: ticket-chat"];
