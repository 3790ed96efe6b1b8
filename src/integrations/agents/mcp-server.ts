// The MCP server. Its tools edit nothing, and none takes a folder: the repository is the one where it was started.
import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import { version } from "../../../package.json";
import { errorMessage, UserError } from "../../base/errors";
import { t } from "../../base/text";
import type { Analysis } from "../../core/engine/finding";
import { CONFIG_FILE } from "../../core/policy/config";
import { VERDICTS_FILE } from "../../core/policy/verdicts";
import { assessHealth } from "../../features/audit/health";
import { BASELINE_FILE, readBaseline } from "../../features/audit/ratchet/baseline";
import { toSummaryJson } from "../../features/audit/report/for-programs";
import { findingsByRule } from "../../features/audit/report/wording";
import { pathInside, realPath } from "../../features/checks/paths";
import { analyseChange, analyseMessage, analyseText } from "../../features/checks/requests";
import { toSimilarJson } from "../../features/similar/report";
import { DEFAULT_MATCHES, findSimilar } from "../../features/similar/search";
import { findRepo, findRule, readPolicy, within, type RepoWorkspace, type Workspace } from "../../repo/workspace/workspace";
import { toJsonReport, type JsonReport } from "../../report/json";
import { explainRule } from "../../report/rule-docs";
import type { Session } from "./session";

/** Longer lists would crowd out the agent's work. */
const MAX_FINDINGS = 100;
const MAX_MATCHES = 50;
const MAX_IN_SUMMARY = 10;

const annotations = { readOnlyHint: true, openWorldHint: false };

const outputSchema = z.looseObject({
  version: z.literal(1),
  findings: z.array(
    z.looseObject({
      id: z.string(),
      rule: z.string(),
      certainty: z.enum(["high", "medium", "low"]),
      action: z.enum(["fix", "block", "warn"]).describe("A commit removes a fix, is stopped by a block and goes through with a warn."),
      path: z.string(),
      line: z.number(),
      endLine: z.number(),
      text: z.string().describe("The first source line."),
      message: z.string(),
    }),
  ),
  skipped: z.array(z.object({ path: z.string(), reason: z.string() })),
  notes: z.array(z.string()).optional(),
});

const shownFunction = z.object({
  path: z.string(),
  line: z.number(),
  endLine: z.number(),
  name: z.string(),
  signature: z.string(),
  doc: z.string(),
});

function reportOf({ findings, skipped, notes }: Analysis): JsonReport {
  const left = findings.length - MAX_FINDINGS;
  if (left <= 0) return toJsonReport({ findings, skipped, notes });
  const shown = findings.toSorted((a, b) => Number(a.action === "warn") - Number(b.action === "warn")).slice(0, MAX_FINDINGS);
  const cut = t(`${left} more findings are left out, warnings first.`, `另有 ${left} 项发现未列出，优先略去警告。`);
  return toJsonReport({ findings: shown, skipped, notes: [...notes, cut] });
}

async function auditSummary(workspace: RepoWorkspace, path = "."): Promise<object> {
  const inside = pathInside(workspace.root, path);
  if (inside === undefined) throw new UserError(t(`"${path}" is not inside the repository.`, `"${path}" 不在仓库内。`));
  const health = await assessHealth(workspace, { paths: [inside], baseline: readBaseline(workspace) });
  const counts = findingsByRule(health).map(([rule, { length }]) => [rule, length]);
  return { ...toSummaryJson(health, MAX_IN_SUMMARY), findingsByRule: Object.fromEntries(counts) };
}

/** Settings are the only files that deslop reads through a link, and an error would quote them. */
async function openConfined({ options }: Session): Promise<Workspace> {
  const repo = await findRepo(options.cwd);
  const root = repo?.root ?? realPath(options.cwd);
  const settings = [VERDICTS_FILE, BASELINE_FILE, ...(options.configFile === undefined ? [CONFIG_FILE, "package.json"] : [])];
  const link = settings.find((name) => !pathInside(root, name));
  if (link)
    throw new UserError(
      t(`${link} is a link that leads out of the repository, so it was not read.`, `${link} 是指向仓库之外的链接，因此未被读取。`),
    );
  return { root, repo, policy: await readPolicy(root, repo, options) };
}

function inRepo({ root, repo, policy }: Workspace): RepoWorkspace {
  if (!repo) throw new UserError(t(`No git repository at ${root}.`, `${root} 处没有 git 仓库。`));
  return { root, repo, policy };
}

const textResult = (text: string): CallToolResult => ({ content: [{ type: "text", text }] });

function createServer(session: Session): McpServer {
  const server = new McpServer({ name: "deslop", version });
  const answer = async (use: (workspace: Workspace) => Promise<string | object>): Promise<CallToolResult> => {
    let opened: Workspace | undefined;
    try {
      const result = await within(openConfined(session), (workspace) => use((opened = workspace)));
      return typeof result === "string" ? textResult(result) : { ...textResult(JSON.stringify(result)), structuredContent: { ...result } };
    } catch (error) {
      return { isError: true, ...textResult(error instanceof UserError ? error.text[session.langIn(opened)] : errorMessage(error)) };
    }
  };

  server.registerTool(
    "check_change",
    {
      description:
        "Finds AI leftovers (debug lines, elided code, chat filler, dead code) in the lines that a change adds. With no arguments it reads all uncommitted work. Give at most one argument.",
      inputSchema: z.strictObject({
        staged: z.boolean().optional().describe("Read the index."),
        base: z.string().optional().describe("Read the commits since the merge base with this ref."),
        range: z.string().optional().describe("Read each commit of this range, such as main..HEAD, and its message."),
      }),
      outputSchema,
      annotations,
    },
    (source) => answer(async (workspace) => reportOf(await analyseChange(inRepo(workspace), source))),
  );
  server.registerTool(
    "check_text",
    {
      description:
        "Finds AI leftovers in a text, as if it were a file of the repository. Use it before a write, or on a pull request's description as pr.md.",
      inputSchema: z.strictObject({
        path: z
          .string()
          .describe("The file that the text stands for, from the repository's root. It gives the language and need not exist."),
        text: z.string(),
        oldText: z.string().optional().describe("The file's text before. With it, only what the text adds counts."),
      }),
      outputSchema,
      annotations,
    },
    ({ path, text, oldText }) => answer(async (workspace) => reportOf(await analyseText(workspace, path, text, oldText))),
  );
  server.registerTool(
    "check_message",
    {
      description: "Checks a commit message against what is staged, as the commit-msg hook would.",
      inputSchema: z.strictObject({ message: z.string() }),
      outputSchema,
      annotations,
    },
    ({ message }) => answer(async (workspace) => reportOf(await analyseMessage(workspace, message))),
  );
  server.registerTool(
    "explain_rule",
    {
      description: "Explains the rule of a finding: why it matters and what to write instead, with examples.",
      inputSchema: z.strictObject({ rule: z.string() }),
      annotations,
    },
    ({ rule }) => answer(async (workspace) => explainRule(await findRule(workspace, rule), session.langIn(workspace))),
  );
  server.registerTool(
    "find_similar",
    {
      description:
        "Lists the repository's functions that may already do a job, best first. Ask before you write a helper, and read a match before you call it. The list is empty where nothing is close.",
      inputSchema: z.strictObject({
        query: z
          .string()
          .describe('What the function would do or be called, such as "retry with backoff", or PATH:LINE of a function, from the root.'),
        limit: z.int().min(1).max(MAX_MATCHES).default(DEFAULT_MATCHES),
      }),
      outputSchema: z.looseObject({
        version: z.literal(1),
        example: shownFunction.optional().describe("The function at PATH:LINE."),
        matches: z.array(shownFunction.extend({ score: z.number() })),
        notes: z.array(z.string()),
      }),
      annotations,
    },
    (question) => answer(async (workspace) => toSimilarJson(await findSimilar(inRepo(workspace), { ...question, cwd: workspace.root }))),
  );
  server.registerTool(
    "audit_summary",
    {
      description:
        "Summarises the health of the repository's tracked files: a score from 0 to 1000, its axes, the hotspots where more code makes things worse, and what got worse since the team's baseline. It reads the whole tree, which can take some seconds.",
      inputSchema: z.strictObject({ path: z.string().optional().describe("A folder or file to score alone, from the repository's root.") }),
      outputSchema: z.looseObject({
        version: z.literal(1),
        score: z.number(),
        axes: z.record(z.string(), z.object({ score: z.number(), faults: z.number(), opportunities: z.number() })),
        hotspots: z.array(z.looseObject({ path: z.string(), commits: z.number(), lines: z.number() })),
        findingsByRule: z.record(z.string(), z.number()),
        baseline: z.looseObject({ worse: z.array(z.looseObject({ rule: z.string(), path: z.string(), line: z.number() })) }).optional(),
        notes: z.array(z.string()).optional(),
      }),
      annotations,
    },
    ({ path }) => answer((workspace) => auditSummary(inRepo(workspace), path)),
  );
  return server;
}

/** Serves until the client has closed standard input and every request has its answer. */
export async function serveMcp(session: Session): Promise<void> {
  // A client that has gone cannot be told anything.
  process.stdout.on("error", () => process.stdin.destroy());
  await createServer(session).connect(new StdioServerTransport());
  await once(process, "beforeExit");
}
