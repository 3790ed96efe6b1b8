// Claude Code's protocol, which Codex, Gemini and Copilot follow with other names.
import { badInput } from "../writes/tool-input";
import { beforeTool, optionalString, type Adapter, type AgentEvent, type Moment, type Payload } from "./adapter";

export interface Vocabulary {
  prompt: string;
  beforeTool: string;
  stop: string;
  writingTools: readonly string[];
}

export const CLAUDES_WORDS: Vocabulary = {
  prompt: "UserPromptSubmit",
  beforeTool: "PreToolUse",
  stop: "Stop",
  writingTools: ["Write", "Edit", "MultiEdit", "NotebookEdit"],
};

function momentOf(payload: Payload, words: Vocabulary): Moment | undefined {
  const name = payload.hook_event_name;
  if (typeof name !== "string") throw badInput("hook_event_name");
  // Compaction starts a session again in the middle of a turn.
  if (name === words.prompt || (name === "SessionStart" && payload.source !== "compact")) return { kind: "start" };
  if (name === words.beforeTool) return beforeTool(words.writingTools, payload.tool_name, payload.tool_input);
  // An agent that was sent back once would loop, and one that is planning may not edit.
  if (name === words.stop) return { kind: payload.stop_hook_active || payload.permission_mode === "plan" ? "end" : "stop" };
  return undefined;
}

export function readLikeClaude(payload: Payload, words: Vocabulary): AgentEvent | undefined {
  const moment = momentOf(payload, words);
  const [cwd, conversation, transcript] = [payload.cwd, payload.session_id, payload.transcript_path].map(optionalString);
  return moment && { ...moment, cwd, conversation, transcript };
}

export const claude: Adapter = {
  read: (payload) => readLikeClaude(payload, CLAUDES_WORDS),
  refuse: (reason) => ({
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
  }),
  tell: (reason) => ({ decision: "block", reason }),
  notify: (systemMessage) => ({ systemMessage }),
};
