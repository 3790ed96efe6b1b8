import { isInFolder } from "../../base/folders";
import { shellWord } from "../../base/terminal-text";
import { t, type Text } from "../../base/text";
import type { Change } from "../../core/change/change";
import type { Analysis } from "../../core/engine/finding";
import { readMessages, rewordHead } from "../../features/tidy/messages";
import { linesOfTurn } from "../../integrations/agents/own-lines";
import { findBranchBase, type BranchBase } from "../../repo/git/branch-base";
import type { Repo } from "../../repo/git/repo";
import { mergeBase } from "../../repo/git/revisions";
import { workSince } from "../../repo/source/working";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { atMostOne } from "../arguments";
import { CLEANING_FLAGS, cleanWork } from "../clean-work";
import type { Flags } from "../flags";
import type { Command, Invocation } from "../invocation";
import { present } from "../present";
import { commandFromAnywhere, policyFlags } from "../program";
import { pathsFromRoot, titleOfWork } from "../work-source";

const NO_DEFAULT_BRANCH = t(
  'No default branch was found, so only uncommitted work was read. Name one with "--base".',
  '未找到默认分支，因此只读取了未提交的改动。可用 "--base" 指定。',
);
const BEFORE_A_MERGE = t(
  "No rebase is offered for the messages up to the branch's last merge, since it would make that merge again.",
  "分支最后一次合并及其之前的提交信息不提供变基命令，因为变基会重做那次合并。",
);

function narrowed(change: Change, wanted: readonly string[]): Change {
  const isWanted = ({ path }: { path: string }): boolean => wanted.some((each) => each === path || isInFolder(each, path));
  const { files, skipped, newPaths, withOthersLines } = change;
  return {
    ...change,
    files: files.filter(isWanted),
    skipped: skipped.filter(isWanted),
    newPaths: newPaths?.filter(isWanted),
    withOthersLines: withOthersLines && narrowed(withOthersLines, wanted),
  };
}

async function addMessages(flags: Flags, { repo, policy }: RepoWorkspace, base: string, analysis: Analysis): Promise<Text[]> {
  const { findings, rebaseFrom, areSomeOutOfReach } = await readMessages(repo, policy, base);
  analysis.findings.push(...findings);
  if (areSomeOutOfReach) analysis.notes.push(BEFORE_A_MERGE);
  if (!rebaseFrom) return [];
  const reword = commandFromAnywhere("tidy", "--reword", ...policyFlags(flags, true));
  const rebase = ["git", "rebase", "--autostash", "--no-autosquash", "--exec", reword, rebaseFrom.slice(0, 12)].map(shellWord).join(" ");
  return [t(`To clean the messages, which rewrites those commits: ${rebase}`, `清理提交信息（会改写这些提交）：${rebase}`)];
}

async function reword(invocation: Invocation, workspace: RepoWorkspace): Promise<number> {
  const findings = await rewordHead(workspace.repo, workspace.policy, invocation.flags["dry-run"] === true);
  const analysis = { findings, fixes: [], skipped: [], notes: [], read: { files: 0, addedLines: 0 } };
  return present(invocation, workspace, analysis, { title: t("the last commit's message", "最后一个提交的信息") });
}

async function baseOf({ base, turn }: Flags, repo: Repo): Promise<BranchBase> {
  if (turn) return { name: turn };
  return base ? { name: base, commit: await mergeBase(repo, base) } : findBranchBase(repo);
}

export const tidy: Command = {
  operands: "[PATH...]",
  summary: t(
    "Cleans all that the branch adds, needless comments and chatter too, and lists what is left.",
    "清理分支新增的全部内容（包括多余的注释和闲话），并列出余下的问题。",
  ),
  flags: [...CLEANING_FLAGS, "turn", "reword"],
  async run(invocation) {
    const { flags } = invocation;
    atMostOne(flags, "base", "turn", "reword");
    atMostOne(flags, "reword", "path");
    atMostOne(flags, "reword", "turn", "commit");
    const opened = await invocation.openRepo();
    const workspace = { ...opened, policy: opened.policy.with({ preset: flags.preset ?? "tidy" }) };
    const { repo } = workspace;
    repo.requireWorkTree();
    if (flags.reword) return reword(invocation, workspace);

    const { name, commit } = await baseOf(flags, repo);
    const { change: whole, untracked } = await workSince(repo, commit ?? (await repo.headOrEmptyTree()));
    const change = flags.turn ? linesOfTurn(repo, flags.turn, whole) : whole;
    return cleanWork(invocation, {
      name: "tidy",
      workspace,
      change: flags.path ? narrowed(change, pathsFromRoot(invocation.cwd, repo.root, flags.path)) : change,
      title: titleOfWork(commit && name),
      mode: "work",
      // As for bare `deslop`, a person who names a path means its untracked files too.
      untracked: flags.path || flags.turn ? undefined : untracked,
      base: flags.base,
      reviewFlags: {
        preset: workspace.policy.preset,
        path: undefined,
        turn: undefined,
        ...(!flags.base && { base: commit?.slice(0, 12) }),
      },
      async addTo(analysis) {
        if (name === undefined && repo.head) analysis.notes.push(NO_DEFAULT_BRANCH);
        return !commit || flags.path ? [] : addMessages(flags, workspace, commit, analysis);
      },
    });
  },
};
