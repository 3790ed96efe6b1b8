// The MCP tool that answers "does this already exist?".
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import { DEFAULT_MATCHES, findSimilar, toSimilarJson } from "../../features/similar/search";
import type { RepoWorkspace } from "../../repo/workspace/workspace";

const MAX_MATCHES = 50;

const shown = z.object({
  path: z.string(),
  line: z.number(),
  endLine: z.number(),
  name: z.string(),
  signature: z.string(),
  doc: z.string(),
});

const inputSchema = z.strictObject({
  query: z
    .string()
    .describe('What the function would do or be called, such as "retry with backoff", or PATH:LINE of a function, from the root.'),
  limit: z.int().min(1).max(MAX_MATCHES).default(DEFAULT_MATCHES),
});

export const similarTool = {
  description:
    "Lists the repository's functions that may already do a job, best first. Ask before you write a helper, and read a match before you call it. The list is empty where nothing is close.",
  inputSchema,
  outputSchema: z.looseObject({
    version: z.literal(1),
    example: shown.optional().describe("The function at PATH:LINE."),
    matches: z.array(shown.extend({ score: z.number() })),
    notes: z.array(z.string()),
  }),
};

export async function answerSimilar(workspace: RepoWorkspace, question: z.output<typeof inputSchema>): Promise<CallToolResult> {
  const report = toSimilarJson(await findSimilar(workspace, { ...question, cwd: workspace.root }));
  return { content: [{ type: "text", text: JSON.stringify(report) }], structuredContent: { ...report } };
}
