import { t } from "../../base/text";
import { serveMcp } from "../../integrations/agents/mcp-server";
import type { Command } from "../invocation";
import { AGENT_FLAGS, agentSession } from "./hook";

export const mcp: Command = {
  summary: t("Serves read-only checks to an agent, over standard input and output.", "通过标准输入输出向智能体提供只读检查。"),
  flags: AGENT_FLAGS,
  run: (invocation) => serveMcp(agentSession(invocation)),
};
