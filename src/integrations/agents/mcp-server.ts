// The MCP server. Its tools edit nothing, and none takes a folder: the repository is the one where it was started.
import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import { version } from "../../../package.json";
import { BASELINE_FILE } from "../../features/audit/ratchet/baseline";
import { errorMessage, UserError } from "../../base/errors";
import { t, type Lang } from "../../base/text";
import type { Analysis } from "../../core/engine/finding";
import { analyseChange, analyseMessage, analyseText } from "../../features/checks/requests";
import { pathInside, realPath } from "../../features/checks/paths";
import { CONFIG_FILE } from "../../core/policy/config";
import { VERDICTS_FILE } from "../../core/policy/verdicts";
import { toJsonReport } from "../../report/json";
import { explainRule } from "../../report/rule-docs";
import { findRepo, findRule, readPolicy, within, type RepoWorkspace, type Workspace } from "../../repo/workspace/workspace";
import { answerAudit, auditTool } from "./audit-tool";
import type { Session } from "./session";
import { answerSimilar, similarTool } from "./similar-tool";

/** A longer list would crowd out the agent's work. */
const MAX_FINDINGS = 100;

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

function reportResult({ findings, skipped, notes }: Analysis): CallToolResult {
  const left = findings.length - MAX_FINDINGS;
  const shown =
    left > 0 ? findings.toSorted((a, b) => Number(a.action === "warn") - Number(b.action === "warn")).slice(0, MAX_FINDINGS) : findings;
  const cut = left > 0 ? [t(`${left} more findings are left out, warnings first.`, `另有 ${left} 项发现未列出，优先略去警告。`)] : [];
  const report = toJsonReport({ findings: shown, skipped, notes: [...notes, ...cut] });
  return { content: [{ type: "text", text: JSON.stringify(report) }], structuredContent: { ...report } };
}

async function explanation(workspace: Workspace, name: string, lang: Lang): Promise<CallToolResult> {
  return { content: [{ type: "text", text: explainRule(await findRule(workspace, name), lang) }] };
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

function createServer(session: Session): McpServer {
  const server = new McpServer({ name: "deslop", version });
  const answer = async (use: (workspace: Workspace) => CallToolResult | Promise<CallToolResult>): Promise<CallToolResult> => {
    let opened: Workspace | undefined;
    try {
      return await within(openConfined(session), (workspace) => use((opened = workspace)));
    } catch (error) {
      return {
        isError: true,
        content: [{ type: "text", text: error instanceof UserError ? error.text[session.langIn(opened)] : errorMessage(error) }],
      };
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
    (source) => answer(async (workspace) => reportResult(await analyseChange(inRepo(workspace), source))),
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
    ({ path, text, oldText }) => answer(async (workspace) => reportResult(await analyseText(workspace, path, text, oldText))),
  );
  server.registerTool(
    "check_message",
    {
      description: "Checks a commit message against what is staged, as the commit-msg hook would.",
      inputSchema: z.strictObject({ message: z.string() }),
      outputSchema,
      annotations,
    },
    ({ message }) => answer(async (workspace) => reportResult(await analyseMessage(workspace, message))),
  );
  server.registerTool(
    "explain_rule",
    {
      description: "Explains the rule of a finding: why it matters and what to write instead, with examples.",
      inputSchema: z.strictObject({ rule: z.string() }),
      annotations,
    },
    ({ rule }) => answer((workspace) => explanation(workspace, rule, session.langIn(workspace))),
  );
  server.registerTool("find_similar", { ...similarTool, annotations }, (question) =>
    answer((workspace) => answerSimilar(inRepo(workspace), question)),
  );
  server.registerTool("audit_summary", { ...auditTool, annotations }, (question) =>
    answer((workspace) => answerAudit(inRepo(workspace), question)),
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
