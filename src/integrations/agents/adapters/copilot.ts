// Copilot in a terminal and in VS Code. The first reads an answer's top level and the second its nested copy.
import { isRecord } from "../../../base/json";
import type { Adapter, Payload } from "./adapter";
import { claude, CLAUDES_WORDS, readLikeClaude } from "./claude";

const TERMINAL_TOOLS = ["create", "edit", "apply_patch"];
const EDITOR_TOOLS = ["create_file", "replace_string_in_file", "multi_replace_string_in_file"];
const WORDS = { ...CLAUDES_WORDS, writingTools: [...CLAUDES_WORDS.writingTools, ...TERMINAL_TOOLS, ...EDITOR_TOOLS] };

/** A hook that is configured in camel case gets no event name, so a field that only that event has stands for it. */
function impliedEvent(payload: Payload): string | undefined {
  if ("toolName" in payload) return "toolResult" in payload || "error" in payload ? "PostToolUse" : WORDS.beforeTool;
  if ("stopReason" in payload) return "agentName" in payload ? "SubagentStop" : WORDS.stop;
  return "prompt" in payload || "source" in payload ? WORDS.prompt : undefined;
}

const inSnakeCase = (payload: Payload): Payload => ({
  hook_event_name: payload.hookEventName ?? impliedEvent(payload),
  session_id: payload.sessionId,
  transcript_path: payload.transcriptPath,
  tool_name: payload.toolName,
  tool_input: payload.toolArgs,
  ...payload,
});

const atBothLevels = (hookEventName: string, answer: object): object => ({ ...answer, hookSpecificOutput: { hookEventName, ...answer } });

/** Claude Code sends no time, and names the file of every write `file_path` or `notebook_path`. */
export function isFromCopilot(payload: Payload): boolean {
  if (process.env.COPILOT_CLI || "timestamp" in payload || "hookEventName" in payload || "toolName" in payload) return true;
  return (
    "tool_input" in payload &&
    !(isRecord(payload.tool_input) && ("file_path" in payload.tool_input || "notebook_path" in payload.tool_input))
  );
}

export const copilot: Adapter = {
  ...claude,
  read: (payload) => readLikeClaude(inSnakeCase(payload), WORDS),
  refuse: (reason) => atBothLevels(WORDS.beforeTool, { permissionDecision: "deny", permissionDecisionReason: reason }),
  tell: (reason) => atBothLevels(WORDS.stop, { decision: "block", reason }),
};
