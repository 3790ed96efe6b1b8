// Written from Cursor's documentation and others' reports. It has not been run in Cursor.
import { nativePath } from "../writes/tool-input";
import { beforeTool, optionalString, type Adapter, type Moment, type Payload } from "./adapter";

const WRITING_TOOLS = ["Write", "Edit", "StrReplace", "ApplyPatch"];

function momentOf(payload: Payload): Moment | undefined {
  const { hook_event_name: name, status, loop_count: timesSentBack } = payload;
  if (name === "beforeSubmitPrompt") return { kind: "start" };
  if (name === "preToolUse") return beforeTool(WRITING_TOOLS, payload.tool_name, payload.tool_input);
  // A follow-up would start an agent again that the user has just stopped.
  return name === "stop" ? { kind: status === "completed" && !timesSentBack ? "stop" : "end" } : undefined;
}

export const isFromCursor = (payload: Payload): boolean => "cursor_version" in payload || "workspace_roots" in payload;

export const cursor: Adapter = {
  read(payload) {
    const moment = momentOf(payload);
    const [root] = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
    const [cwd, transcript] = [payload.cwd || root, payload.transcript_path].map(optionalString).map((path) => path && nativePath(path));
    return moment && { ...moment, cwd, conversation: optionalString(payload.conversation_id), transcript };
  },
  refuse: (reason) => ({ permission: "deny", agent_message: reason, user_message: reason }),
  tell: (reason) => ({ followup_message: reason }),
  pass({ hook_event_name: name }) {
    if (name === "preToolUse") return { permission: "allow" };
    return name === "beforeSubmitPrompt" ? { continue: true } : {};
  },
};
