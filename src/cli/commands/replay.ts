import { basename } from "node:path";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import { listCommits } from "../../repo/git/history";
import { analyseCommits } from "../../features/replay/range";
import { Tally } from "../../features/replay/tally";
import { formatJson } from "../../report/json";
import { toReplayJson } from "../../report/replay/json";
import { formatReplayPage } from "../../report/replay/page";
import type { ReplaySummary } from "../../report/replay/summary";
import { formatReplayText } from "../../report/replay/text";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import type { Command } from "../command";
import { ALL, countOf } from "../count-flag";
import type { Invocation } from "../invocation";
import { pageWriter } from "../page-file";
import { Progress } from "../progress";

const DEFAULT_COMMITS = 300;
const DEFAULT_SAMPLES = 3;

async function summarise(invocation: Invocation, { repo, policy }: RepoWorkspace): Promise<ReplaySummary> {
  const [range] = invocation.operands;
  const limit = countOf(invocation, "max-count", 1) ?? (range === undefined ? DEFAULT_COMMITS : ALL);
  const tally = new Tally(policy, countOf(invocation, "samples", 0) ?? DEFAULT_SAMPLES);
  if (range === undefined && !repo.head)
    throw new UserError(t("HEAD has no commits to replay. Name a branch that has.", "HEAD 没有可回放的提交。请指定一个有提交的分支。"));
  const commits = await listCommits(repo, range ?? "HEAD", limit);
  const progress = new Progress();
  let done = 0;
  try {
    for await (const replayed of analyseCommits(repo, policy, commits)) {
      tally.add(replayed);
      done++;
      progress.show(t(`Replayed ${done} of ${commits.length} commits`, `已回放 ${done}/${commits.length} 个提交`)[invocation.lang]);
    }
  } finally {
    progress.clear();
  }
  return tally.summary(range ?? "HEAD");
}

export const replay: Command = {
  name: "replay",
  operands: "[RANGE]",
  maxOperands: 1,
  summary: t("Shows what deslop would have done to past commits, and edits nothing.", "显示 deslop 会对过去的提交做些什么，不做任何修改。"),
  flags: ["max-count", "samples", "html", "phase", "rule", "skip-low", "max-warnings", "preset", "config", "format"],
  async run(invocation) {
    const { format = "text" } = invocation.flags;
    if (format !== "text" && format !== "json") {
      throw new UserError(
        t(
          `"deslop replay" prints text or json. For ${format}, use "deslop check --range".`,
          `"deslop replay" 只输出 text 或 json。如需 ${format}，请使用 "deslop check --range"。`,
        ),
      );
    }
    const writePage = pageWriter(invocation);
    const workspace = await invocation.openRepo();
    const summary = await summarise(invocation, workspace);
    invocation.write(format === "json" ? formatJson(toReplayJson(summary)) : formatReplayText(summary, invocation.lang));
    writePage?.(formatReplayPage(summary, basename(workspace.root.replace(/[\\/]?\.git$/, "")), invocation.lang));
    return 0;
  },
};
