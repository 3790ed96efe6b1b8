// What `install`, `uninstall` and `doctor` do for coding agents.
import { join } from "node:path";
import type { AgentName } from "../../../base/agent-names";
import { foldersAround } from "../../../base/folders";
import { findOnPath } from "../../../base/paths";
import { joinTexts, t, type Text } from "../../../base/text";
import { CLAUDES_EVENTS, CURSORS_EVENTS, GEMINIS_EVENTS } from "../../agents/adapters";
import { Actions } from "../actions";
import { isThere, readBytes } from "../files";
import { isOurCopy, PACKAGE } from "../runner";
import { commandHooks, hasLocalCopy, LOCAL_BIN, notChanged, type Wiring } from "./command-hooks";

const PLUGIN = ".opencode/plugins/deslop.js";

/** OpenCode loads a copy of hooks/opencode.mjs as a plugin. */
const opencode: Wiring = {
  title: "OpenCode",
  file: PLUGIN,
  install(actions, root) {
    const path = join(root, PLUGIN);
    if (isThere(path) && !isOurCopy(path)) throw notChanged(t(`${PLUGIN} is not deslop's own`, `${PLUGIN} 不是 deslop 写入的`));
    actions.write(path, readBytes(join(PACKAGE, "hooks/opencode.mjs")));
  },
  uninstall(actions, root) {
    if (isOurCopy(join(root, PLUGIN))) actions.remove(join(root, PLUGIN));
  },
  inspect: (root) => (isOurCopy(join(root, PLUGIN)) ? { command: hasLocalCopy(root) ? LOCAL_BIN : "deslop hook" } : undefined),
};

const WIRINGS: Readonly<Record<AgentName, Wiring>> = {
  claude: commandHooks("claude", {
    title: "Claude Code",
    file: ".claude/settings.json",
    events: CLAUDES_EVENTS,
    matcher: "Write|Edit|MultiEdit|NotebookEdit",
    // Copilot runs this file too, on Windows in PowerShell, which cannot parse a line that opens with a quoted path.
    localProgram: `env "$CLAUDE_PROJECT_DIR/${LOCAL_BIN}"`,
    failsClosed: true,
    offSwitch: ["disableAllHooks", true],
  }),
  codex: commandHooks("codex", {
    title: "Codex",
    file: ".codex/hooks.json",
    events: CLAUDES_EVENTS,
    matcher: "apply_patch",
    localProgram: `"$(git rev-parse --show-toplevel)/${LOCAL_BIN}"`,
    lastStep: t(
      "Codex runs these hooks only once each user has approved them, with /hooks.",
      "每位用户都需先用 /hooks 批准这些钩子，Codex 才会运行它们。",
    ),
  }),
  gemini: commandHooks("gemini", {
    title: "Gemini CLI",
    file: ".gemini/settings.json",
    events: GEMINIS_EVENTS,
    matcher: "^(write_file|replace)$",
    allowsComments: true,
    failsClosed: true,
    offSwitch: ["hooksConfig.enabled", false],
  }),
  copilot: commandHooks("copilot", {
    title: "Copilot",
    file: ".github/hooks/deslop.json",
    events: CLAUDES_EVENTS,
    matcher: "Write|Edit",
    isFlat: true,
    failsClosed: true,
    offSwitch: ["disableAllHooks", true],
  }),
  cursor: commandHooks("cursor", {
    title: "Cursor",
    file: ".cursor/hooks.json",
    events: CURSORS_EVENTS,
    matcher: "Write",
    isFlat: true,
    allowsComments: true,
  }),
  opencode,
};

function whyNotFound(root: string, command = ""): Text | undefined {
  if (command.includes(LOCAL_BIN) && !hasLocalCopy(root))
    return t(`${LOCAL_BIN} is missing. Install the project's dependencies.`, `缺少 ${LOCAL_BIN}。请安装项目依赖。`);
  if (!command.startsWith("deslop ") || findOnPath("deslop")) return undefined;
  return t('"deslop" is not on the PATH. Install it globally.', '"deslop" 不在 PATH 中。请全局安装。');
}

/** It is `undefined` for an agent that is not set up to run deslop. */
export function diagnoseAgent(root: string, name: AgentName): { ok: boolean; text: Text } | undefined {
  const { title, file, lastStep, inspect, install } = WIRINGS[name];
  const wired = inspect(root);
  if (!wired) return undefined;
  const fault = whyNotFound(root, wired.command) ?? wired.fault;
  if (fault) return { ok: false, text: t(`${title}: ${fault.en}`, `${title}：${fault.zh}`) };
  const trial = new Actions(true);
  install(trial, root);
  const update = t(`"deslop install --agent ${name}" brings it up to date.`, `可用 "deslop install --agent ${name}" 更新它。`);
  const remark = trial.written.size > 0 ? update : lastStep;
  const summary = t(`${title} runs deslop through ${file}.`, `${title} 通过 ${file} 运行 deslop。`);
  return { ok: true, text: remark ? joinTexts(summary, remark) : summary };
}

export function installAgents(actions: Actions, root: string, names: readonly AgentName[]): void {
  // A dry run first, so that one agent's broken settings stop the run before another's are changed.
  for (const name of names) WIRINGS[name].install(new Actions(true), root);
  for (const name of names) {
    WIRINGS[name].install(actions, root);
    if (!actions.isDry) actions.note(diagnoseAgent(root, name)!.text);
  }
}

export function uninstallAgents(actions: Actions, root: string): void {
  for (const wiring of Object.values(WIRINGS)) {
    wiring.uninstall(actions, root);
    if (!actions.removed.has(join(root, wiring.file))) continue;
    for (const folder of foldersAround(wiring.file).filter(Boolean)) actions.removeIfEmpty(join(root, folder));
  }
}
