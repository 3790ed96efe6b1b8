import type { AgentName } from "../../../base/agent-names";
import { t } from "../../../base/text";
import { commandHooks, LOCAL_BIN, type Wiring } from "./command-hooks";
import { opencode } from "./opencode";

const CLAUDES_EVENTS = { prompt: "UserPromptSubmit", beforeTool: "PreToolUse", stop: "Stop" };

export const WIRINGS: Readonly<Record<AgentName, Wiring>> = {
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
    events: { prompt: "BeforeAgent", beforeTool: "BeforeTool", stop: "AfterAgent" },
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
    events: { prompt: "beforeSubmitPrompt", beforeTool: "preToolUse", stop: "stop" },
    matcher: "Write",
    isFlat: true,
    allowsComments: true,
  }),
  opencode,
};
