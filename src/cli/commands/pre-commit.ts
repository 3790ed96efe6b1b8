import { withinBudget } from "../../base/budget";
import { t } from "../../base/text";
import { afterFixes } from "../../core/engine/after-fixes";
import { analyse } from "../../core/engine/analyse";
import { prepareRules } from "../../core/engine/run-rules";
import { obstaclesOf } from "../../core/engine/warning-limit";
import { applyFixes, type Applied } from "../../repo/apply/apply-fixes";
import { diffIndex } from "../../repo/git/diffs";
import { pathsWithHiddenEdits } from "../../repo/git/hidden-edits";
import { readCommit } from "../../repo/git/history";
import type { Repo } from "../../repo/git/repo";
import { isAmend } from "../../repo/git/running-commit";
import { hurryCopyCache } from "../../repo/index/fingerprint-index";
import { branchChange } from "../../repo/source/committed";
import { stagedChange, type Staged } from "../../repo/source/staged";
import { wholeFiles } from "../../repo/source/whole-files";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { patchesOf } from "../../report/patch";
import { fixAdvice, hasFixed, hasWarning, reviewAdvice, tidyAdvice, undoAdvice, unfinishedNotes } from "../advice";
import { ENGINE_FLAGS, type Flags } from "../flags";
import type { Command, Invocation } from "../invocation";
import { present } from "../present";
import { commandUnderPolicy } from "../program";

const READ_EVERY_LINE = t(
  "Nothing is staged, so every tracked file was checked, old lines too. To check only what a branch adds: pre-commit run --from-ref BASE --to-ref HEAD",
  "没有已暂存的内容，因此检查了所有已跟踪的文件，包括旧行。只检查分支新增的内容：pre-commit run --from-ref BASE --to-ref HEAD",
);
const STAGE_AND_RETRY = t(
  'The fixes are in the working files: "git add" them and commit again. If pre-commit rolls them back because an unstaged edit is next to one, run "deslop" and commit again.',
  '修复已写入工作区文件：请 "git add" 后重新提交。若因旁边有未暂存的改动而被 pre-commit 回滚，请运行 "deslop" 后再提交。',
);
const EDITS_ARE_HIDDEN = t(
  'Partly staged files were not fixed, because the hook manager has put their unstaged edits aside. Run "deslop", or stage them whole, and commit again.',
  '部分暂存的文件未被修复，因为钩子管理器已把其中未暂存的改动移开。请运行 "deslop" 或完整暂存这些文件，然后重新提交。',
);
const NOTHING_LEFT = t("The fixes left nothing to commit, so the commit was stopped.", "修复后已没有可提交的内容，因此提交已中止。");

function leavesNothing({ entries, operation }: Staged, applied: Applied): boolean {
  const fixed = new Map(applied.entries.map((entry) => [entry.path, entry]));
  const isUndone = ({ path, oldPath, parents: [old] }: Staged["entries"][number]): boolean =>
    !oldPath && old !== undefined && fixed.get(path)?.oid === old.oid && fixed.get(path)?.mode === old.mode;
  return fixed.size > 0 && !operation.isMerge && entries.every(isUndone);
}

/** The flags that name the commit once it has landed. One with no parent has no base, so they name its whole files. */
async function landedSource(repo: Repo): Promise<Flags> {
  const isRoot = !repo.head || ((await readCommit(repo, repo.head))?.parents.length === 0 && (await isAmend(repo)));
  return isRoot ? { path: [process.env.GIT_PREFIX ? repo.root : "."] } : { base: "HEAD~1" };
}

/** Where the findings are once the hook has ended. `-a` and named paths stage into an index that a stopped commit throws away. */
function sourceAfterHook(repo: Repo, willLand: boolean): string[] {
  if (willLand) return ["check", "--range", "HEAD^!"];
  return repo.indexFile.endsWith(".lock") ? ["--dry-run"] : ["check", "--staged"];
}

async function checkFrameworkRange(invocation: Invocation, workspace: RepoWorkspace, from: string, to: string): Promise<number> {
  const analysis = await analyse(await branchChange(workspace.repo, from, to), workspace.policy);
  return present(invocation, workspace, analysis, {
    title: t(`changes from ${from} to ${to}`, `从 ${from} 到 ${to} 的改动`),
    listAll: () => commandUnderPolicy(invocation.flags, "check", "--range", `${from}..${to}`, "--all"),
  });
}

/** `pre-commit run --all-files`, as in a CI job. It edits nothing, because the lines are not the committer's. */
async function checkFrameworkFiles(invocation: Invocation, workspace: RepoWorkspace): Promise<number> {
  const analysis = await analyse(await wholeFiles(workspace.root, workspace.repo, []), workspace.policy);
  if (analysis.findings.length > 0) analysis.notes.push(READ_EVERY_LINE);
  return present(invocation, workspace, analysis, {
    title: t("all tracked files", "所有已跟踪的文件"),
    cures: [analysis.fixes.length > 0 && fixAdvice(commandUnderPolicy(invocation.flags, "--path=."))],
    listAll: () => commandUnderPolicy(invocation.flags, "check", "--all"),
  });
}

export const preCommit: Command = {
  // lint-staged appends the staged files' names. They change nothing: the hook always judges the whole commit.
  operands: "[FILE...]",
  summary: t("The hook that cleans what is staged.", "清理已暂存内容的钩子。"),
  flags: ["dry-run", ...ENGINE_FLAGS],
  isHook: true,
  async run(invocation) {
    const workspace = await invocation.openRepo();
    const { repo, policy } = workspace;
    const { PRE_COMMIT, PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to } = process.env;
    if (from && to) return checkFrameworkRange(invocation, workspace, from, to);

    // The framework restores unstaged edits on top of the index. If the index changes under it, they can all be lost.
    const isFramework = PRE_COMMIT === "1";
    // Git sets GIT_INDEX_FILE for its hooks. Run by hand, there is no commit to stop.
    const isCommitting = process.env.GIT_INDEX_FILE !== undefined;
    if (isFramework && !isCommitting && (await diffIndex(repo)).length === 0) return checkFrameworkFiles(invocation, workspace);
    const isDry = invocation.flags["dry-run"] === true;
    hurryCopyCache(repo);
    const { staged, found } = await withinBudget(async () => {
      const staging = stagedChange(repo);
      prepareRules(policy);
      const staged = await staging;
      return { staged, found: await analyse(staged.change, policy) };
    });
    const wanted = isDry ? [] : found.fixes;
    const hidden = wanted.length > 0 ? await pathsWithHiddenEdits(repo) : undefined;
    const fixes = wanted.filter(({ path }) => !hidden?.has(path));
    const applied = await applyFixes({
      ...workspace,
      change: staged.change,
      fixes,
      command: "pre-commit",
      mode: isFramework ? "framework" : "index",
    });
    const analysis = await afterFixes(found, staged.change, policy);

    const isEmptied = isCommitting && leavesNothing(staged, applied) && !(await isAmend(repo));
    const mustRetry = isFramework && hasFixed(analysis);
    const notes = [mustRetry && STAGE_AND_RETRY, fixes.length < wanted.length && EDITS_ARE_HIDDEN, isEmptied && NOTHING_LEFT];
    analysis.notes.push(...applied.notes, ...notes.filter((note) => note !== false));
    const isStopped = isEmptied || mustRetry || obstaclesOf(analysis).length > 0;
    const willLand = isCommitting && !isStopped;
    const checkAll = (): string => commandUnderPolicy(invocation.flags, ...sourceAfterHook(repo, willLand), "--all");
    analysis.notes.push(...unfinishedNotes(analysis, checkAll));
    const offersReview = hasWarning(analysis) && !isDry && !staged.change.uncertainAuthorship;
    const reviewed = offersReview && { ...invocation.flags, ...(willLand && (await landedSource(repo))) };
    present(invocation, workspace, analysis, {
      title: t("staged changes", "已暂存的改动"),
      patches: isDry ? patchesOf(staged.change, analysis.fixes) : undefined,
      advice: [hasFixed(analysis) && undoAdvice(), reviewed && tidyAdvice(analysis, reviewed), reviewed && reviewAdvice(reviewed)],
      listAll: checkAll,
    });
    return isStopped ? 1 : 0;
  },
};
