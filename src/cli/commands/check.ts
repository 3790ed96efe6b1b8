import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { t, type Text } from "../../base/text";
import { analyse } from "../../core/engine/analyse";
import type { Analysis } from "../../core/engine/finding";
import { analyseChange } from "../../features/checks/requests";
import { analyseRange } from "../../features/replay/range";
import { givenTextChange } from "../../repo/source/given-text";
import { wholeFiles } from "../../repo/source/whole-files";
import type { Workspace } from "../../repo/workspace/workspace";
import { fixAdvice } from "../advice";
import { atMostOne } from "../arguments";
import { ENGINE_FLAGS } from "../flags";
import type { Command, Invocation } from "../invocation";
import { present } from "../present";
import { repeatCommand } from "../program";
import { readWork } from "../work-source";

async function analyseSource(invocation: Invocation): Promise<[Workspace, Analysis, title: Text]> {
  const { flags } = invocation;
  const { staged, base, range, messages, stdin, path } = flags;
  atMostOne(flags, "staged", "base", "range", "messages", "stdin", "path");
  if (path) {
    const { workspace, change, title } = await readWork(invocation);
    return [workspace, await analyse(change, workspace.policy), title];
  }
  if (stdin) {
    const workspace = await invocation.open();
    const change = givenTextChange(workspace, posix.normalize(stdin), await buffer(process.stdin));
    return [workspace, await analyse(change, workspace.policy), t("standard input", "标准输入")];
  }
  const workspace = await invocation.openRepo();
  const { repo, policy } = workspace;
  if (messages)
    return [workspace, await analyseRange(repo, policy, messages, true), t(`messages in ${messages}`, `${messages} 中的提交信息`)];
  const title = range
    ? t(`commits in ${range}`, `${range} 中的提交`)
    : base
      ? t(`commits since ${base}`, `自 ${base} 以来的提交`)
      : staged && t("staged changes", "已暂存的改动");
  if (title) return [workspace, await analyseChange(workspace, flags), title];
  repo.requireWorkTree();
  return [workspace, await analyse(await wholeFiles(repo.root, repo, []), policy), t("all tracked files", "所有已跟踪的文件")];
}

export const check: Command = {
  operands: "[PATH...]",
  summary: t(
    "Reports and edits nothing. With no source, it reads all tracked files.",
    "只报告，不修改。未指定来源时读取所有已跟踪的文件。",
  ),
  flags: ["staged", "base", "range", "messages", "stdin", "path", "dry-run", ...ENGINE_FLAGS],
  async run(invocation) {
    const [workspace, analysis, title] = await analyseSource(invocation);
    const { flags } = invocation;
    const { staged, base, range, messages, stdin, path } = flags;
    const canFix = analysis.fixes.length > 0 && !(range ?? messages ?? stdin);
    const source = staged ? ["--staged"] : range ? [`--range=${range}`] : messages ? [`--messages=${messages}`] : [];
    return present(invocation, workspace, analysis, {
      title,
      cures: [canFix && fixAdvice(repeatCommand({ ...flags, path: staged || base ? [] : (path ?? [invocation.locate("") || "."]) }))],
      listAll: stdin ? undefined : () => repeatCommand(flags, "check", "--all", ...source),
    });
  },
};
