// The only bundle that holds the MCP SDK.
import { serveMcp } from "../integrations/agents/mcp-server";
import { mcp } from "./commands/mcp";
import { main } from "./main";

void main([mcp(serveMcp)]);
