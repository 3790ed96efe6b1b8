import type { Session } from "../../integrations/agents/session";
import { t } from "../../base/text";
import { AGENT_FLAGS, agentSession } from "../agent-session";
import type { Command, Listed } from "../command";

export const MCP: Listed = {
  name: "mcp",
  summary: t("Serves read-only checks to an agent, over standard input and output.", "通过标准输入输出向智能体提供只读检查。"),
};

/** The server is handed in, so that the main bundle can list this command without holding the SDK. */
export const mcp = (serve: (session: Session) => Promise<void>): Command => ({
  ...MCP,
  flags: AGENT_FLAGS,
  async run(invocation) {
    await serve(agentSession(invocation));
    return 0;
  },
});
