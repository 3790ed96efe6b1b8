// An adapter turns one agent's hook input into an event, and words the answers as that agent wants them.
import type { AgentName } from "../../base/agent-names";
import { isRecord } from "../../base/json";
import type { Write } from "./writes/edits";
import { badInput, nativePath, writesOf } from "./writes/tool-input";

type Payload = Record<string, unknown>;

type Moment =
  /** A turn begins. What is uncommitted now is not the agent's. */
  | { kind: "start" }
  | { kind: "write"; writes: Write[] }
  /** A tool has run, and its result can carry findings. */
  | { kind: "written" }
  /** The agent wants to end its turn, and can be sent back. */
  | { kind: "stop" }
  /** The turn is over. */
  | { kind: "end" };

export interface Origin {
  cwd?: string;
  /** The agent's id for the conversation. */
  conversation?: string;
  /** A file that the agent made when the conversation began. */
  transcript?: string;
}

export type AgentEvent = Moment & Origin;

interface Adapter {
  /** It is `undefined` for an event that is none of our business. */
  read(payload: Payload): AgentEvent | undefined;
  refuse(reason: string): object;
  tell(reason: string): object;
  /** Lets the work go on, for an agent that takes silence as a fault. The others get no "allow": it would skip the user's own prompt. */
  pass?(payload: Payload): object;
  /** Shows the user a line, and lets the work go on. */
  notify?(message: string): object;
}

const optionalString = (value: unknown): string | undefined => (typeof value === "string" && value !== "" ? value : undefined);

function originOf(...fields: [cwd: unknown, conversation: unknown, transcript?: unknown]): Origin {
  const [cwd, conversation, transcript] = fields.map(optionalString);
  return { cwd, conversation, transcript };
}

function beforeTool(origin: Origin, writingTools: readonly string[], name: unknown, input: unknown): AgentEvent | undefined {
  if (typeof name !== "string") throw badInput("tool_name");
  return writingTools.includes(name) ? { ...origin, kind: "write", writes: writesOf(input) } : undefined;
}

export const CLAUDES_EVENTS = { prompt: "UserPromptSubmit", beforeTool: "PreToolUse", stop: "Stop" };
export const GEMINIS_EVENTS = { prompt: "BeforeAgent", beforeTool: "BeforeTool", stop: "AfterAgent" };
export const CURSORS_EVENTS = { prompt: "beforeSubmitPrompt", beforeTool: "preToolUse", stop: "stop" };
const CLAUDES_TOOLS = ["Write", "Edit", "MultiEdit", "NotebookEdit"];

/** Claude Code's protocol, which Codex, Gemini and Copilot follow with other names. */
function readLikeClaude(payload: Payload, writingTools: readonly string[], events = CLAUDES_EVENTS): AgentEvent | undefined {
  const name = payload.hook_event_name;
  if (typeof name !== "string") throw badInput("hook_event_name");
  const origin = originOf(payload.cwd, payload.session_id, payload.transcript_path);
  // Compaction starts a session again in the middle of a turn.
  if (name === events.prompt || (name === "SessionStart" && payload.source !== "compact")) return { ...origin, kind: "start" };
  if (name === events.beforeTool) return beforeTool(origin, writingTools, payload.tool_name, payload.tool_input);
  // An agent that was sent back once would loop, and one that is planning may not edit.
  return name === events.stop
    ? { ...origin, kind: payload.stop_hook_active || payload.permission_mode === "plan" ? "end" : "stop" }
    : undefined;
}

const claude: Adapter = {
  read: (payload) => readLikeClaude(payload, CLAUDES_TOOLS),
  refuse: (reason) => ({
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
  }),
  tell: (reason) => ({ decision: "block", reason }),
  notify: (systemMessage) => ({ systemMessage }),
};

const codex: Adapter = {
  ...claude,
  // A file on another machine cannot be read here.
  read: (payload) => (payload.tool_target_is_remote ? undefined : readLikeClaude(payload, ["apply_patch"])),
};

const deny = (reason: string): object => ({ decision: "deny", reason });
const gemini: Adapter = {
  ...claude,
  read: (payload) => readLikeClaude(payload, ["write_file", "replace"], GEMINIS_EVENTS),
  refuse: deny,
  tell: deny,
};

const COPILOTS_TERMINAL_TOOLS = ["create", "edit", "apply_patch"];
const COPILOTS_EDITOR_TOOLS = ["create_file", "replace_string_in_file", "multi_replace_string_in_file"];

/** A hook that is configured in camel case gets no event name, so a field that only that event has stands for it. */
function impliedEvent(payload: Payload): string | undefined {
  if ("toolName" in payload) return "toolResult" in payload || "error" in payload ? "PostToolUse" : CLAUDES_EVENTS.beforeTool;
  if ("stopReason" in payload) return "agentName" in payload ? "SubagentStop" : CLAUDES_EVENTS.stop;
  return "prompt" in payload || "source" in payload ? CLAUDES_EVENTS.prompt : undefined;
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
function isFromCopilot(payload: Payload): boolean {
  if (process.env.COPILOT_CLI || "timestamp" in payload || "hookEventName" in payload || "toolName" in payload) return true;
  return (
    "tool_input" in payload &&
    !(isRecord(payload.tool_input) && ("file_path" in payload.tool_input || "notebook_path" in payload.tool_input))
  );
}

/** Copilot in a terminal reads an answer's top level, and in VS Code its nested copy. */
const copilot: Adapter = {
  ...claude,
  read: (payload) => readLikeClaude(inSnakeCase(payload), [...CLAUDES_TOOLS, ...COPILOTS_TERMINAL_TOOLS, ...COPILOTS_EDITOR_TOOLS]),
  refuse: (reason) => atBothLevels(CLAUDES_EVENTS.beforeTool, { permissionDecision: "deny", permissionDecisionReason: reason }),
  tell: (reason) => atBothLevels(CLAUDES_EVENTS.stop, { decision: "block", reason }),
};

const isFromCursor = (payload: Payload): boolean => "cursor_version" in payload || "workspace_roots" in payload;

/** Written from Cursor's documentation and others' reports. It has not been run in Cursor. */
export const cursor: Adapter = {
  read(payload) {
    const { hook_event_name: name, status, loop_count: timesSentBack } = payload;
    const [root] = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
    const [cwd, transcript] = [payload.cwd || root, payload.transcript_path].map(optionalString).map((path) => path && nativePath(path));
    const origin = originOf(cwd, payload.conversation_id, transcript);
    if (name === CURSORS_EVENTS.prompt) return { ...origin, kind: "start" };
    if (name === CURSORS_EVENTS.beforeTool)
      return beforeTool(origin, ["Write", "Edit", "StrReplace", "ApplyPatch"], payload.tool_name, payload.tool_input);
    // A follow-up would start an agent again that the user has just stopped.
    return name === CURSORS_EVENTS.stop ? { ...origin, kind: status === "completed" && !timesSentBack ? "stop" : "end" } : undefined;
  },
  refuse: (reason) => ({ permission: "deny", agent_message: reason, user_message: reason }),
  tell: (reason) => ({ followup_message: reason }),
  pass({ hook_event_name: name }) {
    if (name === CURSORS_EVENTS.beforeTool) return { permission: "allow" };
    return name === CURSORS_EVENTS.prompt ? { continue: true } : {};
  },
};

/** OpenCode has plugins in place of hooks. The one that `install` writes passes its calls on as these events. */
const opencode: Adapter = {
  read({ event, tool, args, cwd, sessionID }) {
    const origin = originOf(cwd, sessionID);
    if (event === "chat.message") return { ...origin, kind: "start" };
    if (event === "tool.execute.before") return beforeTool(origin, ["write", "edit", "multiedit", "apply_patch"], tool, args);
    // Nothing can hold back the end of a turn.
    return event === "tool.execute.after" ? { ...origin, kind: "written" } : undefined;
  },
  refuse: (reason) => ({ reason }),
  tell: (reason) => ({ reason }),
};

export const ADAPTERS: Readonly<Record<AgentName, Adapter>> = { claude, codex, gemini, copilot, cursor, opencode };

/** Who called the hook of this name. Cursor and Copilot also run Claude Code's settings. */
export function callerOf(hook: AgentName, payload: Payload): AgentName {
  if (hook !== "claude") return hook;
  if (isFromCursor(payload)) return "cursor";
  return isFromCopilot(payload) ? "copilot" : "claude";
}
