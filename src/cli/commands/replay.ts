import { basename } from "node:path";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import { analyseCommits } from "../../features/replay/range";
import { Tally } from "../../features/replay/tally";
import { listCommits } from "../../repo/git/history";
import { formatJson } from "../../report/json";
import { formatReplayPage } from "../../report/replay/page";
import { formatReplayText } from "../../report/replay/text";
import { ALL } from "../arguments";
import { POLICY_FLAGS } from "../flags";
import type { Command } from "../invocation";
import { pageWriter } from "../page-file";
import { toReplayJson } from "../../report/replay/summary";

const DEFAULT_COMMITS = 300;
const DEFAULT_SAMPLES = 3;

export const replay: Command = {
  operands: "[RANGE]",
  summary: t("Shows what deslop would have done to past commits, and edits nothing.", "显示 deslop 会对过去的提交做些什么，不做任何修改。"),
  flags: ["max-count", "samples", "html", ...POLICY_FLAGS, "max-warnings", "format"],
  isTextOrJson: true,
  async run(invocation) {
    const [range] = invocation.operands;
    const { format, samples = DEFAULT_SAMPLES, "max-count": limit = range === undefined ? DEFAULT_COMMITS : ALL } = invocation.flags;
    const writePage = pageWriter(invocation);
    const { root, repo, policy } = await invocation.openRepo();
    if (range === undefined && !repo.head)
      throw new UserError(t("HEAD has no commits to replay. Name a branch that has.", "HEAD 没有可回放的提交。请指定一个有提交的分支。"));
    const commits = await listCommits(repo, range ?? "HEAD", limit);
    const tally = new Tally(policy, samples);
    let done = 0;
    for await (const replayed of analyseCommits(repo, policy, commits)) {
      tally.add(replayed);
      done++;
      invocation.showProgress(t(`Replayed ${done} of ${commits.length} commits`, `已回放 ${done}/${commits.length} 个提交`));
    }
    const summary = tally.summary(range ?? "HEAD");
    invocation.write(format === "json" ? formatJson(toReplayJson(summary)) : formatReplayText(summary, invocation.lang));
    writePage?.(formatReplayPage(summary, basename(root.replace(/[\\/]?\.git$/, "")), invocation.lang));
  },
};
