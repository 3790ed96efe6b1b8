// OpenCode has plugins in place of hooks. The one that `install` writes passes its calls on as these events.
import { beforeTool, optionalString, type Adapter, type Moment, type Payload } from "./adapter";

const WRITING_TOOLS = ["write", "edit", "multiedit", "apply_patch"];

function momentOf({ event, tool, args }: Payload): Moment | undefined {
  if (event === "chat.message") return { kind: "start" };
  if (event === "tool.execute.before") return beforeTool(WRITING_TOOLS, tool, args);
  // Nothing can hold back the end of a turn.
  if (event === "tool.execute.after") return { kind: "written" };
  return undefined;
}

const withReason = (reason: string): object => ({ reason });

export const opencode: Adapter = {
  read(payload) {
    const moment = momentOf(payload);
    return moment && { ...moment, cwd: optionalString(payload.cwd), conversation: optionalString(payload.sessionID) };
  },
  refuse: withReason,
  tell: withReason,
};
