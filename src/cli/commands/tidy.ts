import { UserError } from "../../base/errors";
import { pathUnder } from "../../base/paths";
import { shellWord } from "../../base/terminal-text";
import { t, type Text } from "../../base/text";
import type { Change } from "../../core/change/change";
import type { Analysis } from "../../core/engine/finding";
import { readMessages, rewordHead } from "../../features/tidy/messages";
import { linesOfTurn } from "../../integrations/agents/own-lines";
import { findBranchBase, type BranchBase } from "../../repo/git/branch-base";
import { mergeBase } from "../../repo/git/revisions";
import { namePaths } from "../../repo/source/whole-files";
import { workSince } from "../../repo/source/working";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { atMostOne } from "../arguments";
import { CLEANING_FLAGS, cleanWork } from "../clean-work";
import type { Command } from "../command";
import type { Invocation } from "../invocation";
import { present } from "../present";
import { commandFromAnywhere } from "../program";
import { commandUnderPolicy, policyFlags, withPreset } from "../repeat-command";
import { namedPaths } from "../work-source";

const NO_DEFAULT_BRANCH = t(
  'No default branch was found, so only uncommitted work was read. Name one with "--base".',
  '未找到默认分支，因此只读取了未提交的改动。可用 "--base" 指定。',
);
const BEFORE_A_MERGE = t(
  "No rebase is offered for the messages up to the branch's last merge, since it would make that merge again.",
  "分支最后一次合并及其之前的提交信息不提供变基命令，因为变基会重做那次合并。",
);

function narrowed(change: Change, invocation: Invocation, root: string): Change {
  const paths = namedPaths(invocation);
  const wanted = namePaths(invocation.cwd, paths).map(({ absolute }, index) => {
    const path = pathUnder(root, absolute);
    if (path === undefined) throw new UserError(t(`"${paths[index]}" is outside the repository.`, `"${paths[index]}" 不在仓库内。`));
    return path;
  });
  const isWanted = ({ path }: { path: string }): boolean => wanted.some((each) => each === "" || `${path}/`.startsWith(`${each}/`));
  const { files, skipped, newPaths, withOthersLines } = change;
  return {
    ...change,
    files: files.filter(isWanted),
    skipped: skipped.filter(isWanted),
    newPaths: newPaths?.filter(isWanted),
    withOthersLines: withOthersLines && narrowed(withOthersLines, invocation, root),
  };
}

async function addMessages(invocation: Invocation, { repo, policy }: RepoWorkspace, base: string, analysis: Analysis): Promise<Text[]> {
  const { findings, rebaseFrom, areSomeOutOfReach } = await readMessages(repo, policy, base);
  analysis.findings.push(...findings);
  if (areSomeOutOfReach) analysis.notes.push(BEFORE_A_MERGE);
  if (!rebaseFrom) return [];
  const reword = commandFromAnywhere("tidy", "--reword", ...policyFlags(invocation, true));
  const rebase = ["git", "rebase", "--autostash", "--no-autosquash", "--exec", reword, rebaseFrom.slice(0, 12)].map(shellWord).join(" ");
  return [t(`To clean the messages, which rewrites those commits: ${rebase}`, `清理提交信息（会改写这些提交）：${rebase}`)];
}

async function reword(invocation: Invocation, workspace: RepoWorkspace): Promise<number> {
  const findings = await rewordHead(workspace.repo, workspace.policy, invocation.flags["dry-run"] === true);
  const analysis = { findings, fixes: [], skipped: [], notes: [], read: { files: 0, addedLines: 0 } };
  return present(invocation, workspace, analysis, { title: t("the last commit's message", "最后一个提交的信息") });
}

async function baseOf({ flags: { base, turn } }: Invocation, { repo }: RepoWorkspace): Promise<BranchBase> {
  if (turn !== undefined) return { name: turn };
  return base === undefined ? findBranchBase(repo) : { name: base, commit: await mergeBase(repo, base) };
}

export const tidy: Command = {
  name: "tidy",
  operands: "[PATH...]",
  maxOperands: Infinity,
  summary: t(
    "Cleans all that the branch adds, needless comments and chatter too, and lists what is left.",
    "清理分支新增的全部内容（包括多余的注释和闲话），并列出余下的问题。",
  ),
  flags: [...CLEANING_FLAGS, "turn", "reword"],
  async run(invocation) {
    const { flags } = invocation;
    const paths = namedPaths(invocation);
    atMostOne({ "--base": flags.base, "--turn": flags.turn, "--reword": flags.reword });
    atMostOne({ "--reword": flags.reword, "--path": paths.length });
    atMostOne({ "--reword": flags.reword, "--turn": flags.turn, "--commit": flags.commit });
    const opened = await invocation.openRepo();
    const workspace = { ...opened, policy: opened.policy.with({ preset: flags.preset ?? "tidy" }) };
    const { repo } = workspace;
    repo.requireWorkTree();
    if (flags.reword) return reword(invocation, workspace);

    const { name, commit } = await baseOf(invocation, workspace);
    const { change: whole, untracked } = await workSince(repo, commit ?? (await repo.headOrEmptyTree()));
    const change = flags.turn === undefined ? whole : linesOfTurn(repo, flags.turn, whole);
    const since = commit === undefined ? [] : ["--base", flags.base ?? commit.slice(0, 12)];
    return cleanWork(invocation, {
      name: "tidy",
      workspace,
      change: paths.length > 0 ? narrowed(change, invocation, repo.root) : change,
      title: commit === undefined ? t("uncommitted changes", "未提交的改动") : t(`changes since ${name}`, `自 ${name} 以来的改动`),
      mode: "work",
      // As for bare `deslop`, a person who names a path means its untracked files too.
      untracked: paths.length > 0 || flags.turn !== undefined ? new Set() : untracked,
      review: commandUnderPolicy(withPreset(invocation, workspace.policy.preset), "review", ...since),
      async addTo(analysis) {
        if (name === undefined && repo.head) analysis.notes.push(NO_DEFAULT_BRANCH);
        return commit === undefined || paths.length > 0 ? [] : addMessages(invocation, workspace, commit, analysis);
      },
    });
  },
};
