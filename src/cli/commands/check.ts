import { buffer } from "node:stream/consumers";
import { posix } from "node:path";
import { t, type Text } from "../../base/text";
import type { Change } from "../../core/change/change";
import { analyse } from "../../core/engine/analyse";
import type { Analysis } from "../../core/engine/finding";
import { analyseRange } from "../../features/replay/range";
import { branchChange } from "../../repo/source/committed";
import { givenTextChange } from "../../repo/source/given-text";
import { stagedChange } from "../../repo/source/staged";
import { namePaths, wholeFiles } from "../../repo/source/whole-files";
import type { Workspace } from "../../repo/workspace/workspace";
import { fixAdvice } from "../advice";
import { atMostOne } from "../arguments";
import type { Command } from "../command";
import { ENGINE_FLAGS } from "../flags";
import type { Invocation } from "../invocation";
import { present } from "../present";
import { repeatCommand } from "../repeat-command";
import { namedPaths, titleOfPaths } from "../work-source";

interface Checked {
  workspace: Workspace;
  analysis: Analysis;
  title: Text;
}

async function analyseSource(invocation: Invocation): Promise<Checked> {
  const { staged, base, range, messages, stdin } = invocation.flags;
  const paths = namedPaths(invocation);
  atMostOne({ "--staged": staged, "--base": base, "--range": range, "--messages": messages, "--stdin": stdin, "--path": paths.length });
  const checked = async (workspace: Workspace, change: Change, title: Text): Promise<Checked> => ({
    workspace,
    analysis: await analyse(change, workspace.policy),
    title,
  });

  if (stdin !== undefined) {
    const workspace = await invocation.open();
    return checked(
      workspace,
      givenTextChange(workspace, posix.normalize(stdin), await buffer(process.stdin)),
      t("standard input", "标准输入"),
    );
  }
  if (paths.length > 0) {
    const named = namePaths(invocation.cwd, paths);
    const workspace = await invocation.open(named);
    return checked(workspace, await wholeFiles(workspace.root, workspace.repo, named), titleOfPaths(paths));
  }
  const workspace = await invocation.openRepo();
  const { repo, policy } = workspace;
  if (range !== undefined)
    return { workspace, analysis: await analyseRange(repo, policy, range), title: t(`commits in ${range}`, `${range} 中的提交`) };
  if (messages !== undefined)
    return {
      workspace,
      analysis: await analyseRange(repo, policy, messages, true),
      title: t(`messages in ${messages}`, `${messages} 中的提交信息`),
    };
  if (base !== undefined) return checked(workspace, await branchChange(repo, base), t(`commits since ${base}`, `自 ${base} 以来的提交`));
  if (staged) return checked(workspace, (await stagedChange(repo)).change, t("staged changes", "已暂存的改动"));
  repo.requireWorkTree();
  return checked(workspace, await wholeFiles(repo.root, repo, []), titleOfPaths([]));
}

export const check: Command = {
  name: "check",
  operands: "[PATH...]",
  maxOperands: Infinity,
  summary: t(
    "Reports and edits nothing. With no source, it reads all tracked files.",
    "只报告，不修改。未指定来源时读取所有已跟踪的文件。",
  ),
  flags: ["staged", "base", "range", "messages", "stdin", "path", "dry-run", ...ENGINE_FLAGS],
  async run(invocation) {
    const { workspace, analysis, title } = await analyseSource(invocation);
    const { staged, base, range, messages, stdin } = invocation.flags;
    const readsAll = !staged && base === undefined && namedPaths(invocation).length === 0;
    const fixing = repeatCommand(invocation, "", readsAll ? ["--path=."] : []);
    const canFix = analysis.fixes.length > 0 && range === undefined && messages === undefined && stdin === undefined;
    const source = Object.entries({ range, messages }).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}=${value}`]));
    const listAll = (): string => repeatCommand(invocation, "check", ["--all", ...(staged ? ["--staged"] : source)]);
    return present(invocation, workspace, analysis, {
      title,
      cures: [canFix && fixAdvice(fixing)],
      listAll: stdin === undefined ? listAll : undefined,
    });
  },
};
