import type { AgentName } from "../../../base/agent-names";
import type { Adapter, Payload } from "./adapter";
import { claude } from "./claude";
import { codex } from "./codex";
import { copilot, isFromCopilot } from "./copilot";
import { cursor, isFromCursor } from "./cursor";
import { gemini } from "./gemini";
import { opencode } from "./opencode";

export const ADAPTERS: Readonly<Record<AgentName, Adapter>> = { claude, codex, gemini, copilot, cursor, opencode };

/** Who called the hook of this name. Cursor and Copilot also run Claude Code's settings. */
export function callerOf(hook: AgentName, payload: Payload): AgentName {
  if (hook !== "claude") return hook;
  if (isFromCursor(payload)) return "cursor";
  return isFromCopilot(payload) ? "copilot" : "claude";
}
