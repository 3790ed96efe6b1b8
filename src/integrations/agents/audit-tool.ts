// The MCP tool that answers "how healthy is this, and where should I take care?".
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import { assessHealth } from "../../features/audit/health";
import { readBaseline } from "../../features/audit/ratchet/baseline";
import { toSummaryJson } from "../../features/audit/report/for-programs";
import { findingsByRule } from "../../features/audit/report/wording";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import { pathInside } from "../../features/checks/paths";
import type { RepoWorkspace } from "../../repo/workspace/workspace";

/** A longer list would crowd out the agent's work. */
const MAX_LISTED = 10;

const inputSchema = z.strictObject({
  path: z.string().optional().describe("A folder or file to score alone, from the repository's root."),
});

export const auditTool = {
  description:
    "Summarises the health of the repository's tracked files: a score from 0 to 1000, its axes, the hotspots where more code makes things worse, and what got worse since the team's baseline. It reads the whole tree, which can take some seconds.",
  inputSchema,
  outputSchema: z.looseObject({
    version: z.literal(1),
    score: z.number(),
    axes: z.record(z.string(), z.object({ score: z.number(), faults: z.number(), opportunities: z.number() })),
    hotspots: z.array(z.looseObject({ path: z.string(), commits: z.number(), lines: z.number() })),
    findingsByRule: z.record(z.string(), z.number()),
    baseline: z.looseObject({ worse: z.array(z.looseObject({ rule: z.string(), path: z.string(), line: z.number() })) }).optional(),
    notes: z.array(z.string()).optional(),
  }),
};

export async function answerAudit(workspace: RepoWorkspace, { path = "." }: z.output<typeof inputSchema>): Promise<CallToolResult> {
  const inside = pathInside(workspace.root, path);
  if (inside === undefined) throw new UserError(t(`"${path}" is not inside the repository.`, `"${path}" 不在仓库内。`));
  const health = await assessHealth(workspace, { paths: [inside], baseline: readBaseline(workspace) });
  const counts = findingsByRule(health).map(([rule, { length }]) => [rule, length]);
  const summary = { ...toSummaryJson(health, MAX_LISTED), findingsByRule: Object.fromEntries(counts) };
  return { content: [{ type: "text", text: JSON.stringify(summary) }], structuredContent: summary };
}
