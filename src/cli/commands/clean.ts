// Bare `deslop`.
import { existsSync } from "node:fs";
import { version } from "../../../package.json";
import { applyFixes, type Applied } from "../../repo/apply/apply-fixes";
import { UserError } from "../../base/errors";
import { didYouMean } from "../../base/nearest";
import { counted, joinTexts, t, type Text } from "../../base/text";
import { analyse } from "../../core/engine/analyse";
import type { Analysis } from "../../core/engine/finding";
import { currentOperation } from "../../repo/git/operation";
import type { Repo } from "../../repo/git/repo";
import { findCommit } from "../../repo/git/revisions";
import { patchesOf } from "../../report/patch";
import { ROOT } from "../../repo/source/working";
import { findRepo, type RepoWorkspace, type Workspace } from "../../repo/workspace/workspace";
import { fixAdvice, hasFixed, hasWarning, reviewAdvice, undoAdvice } from "../advice";
import type { Command } from "../command";
import { consultJudge } from "../consult-judge";
import { ENGINE_FLAGS } from "../flags";
import { present } from "../present";
import { deslopCommand } from "../program";
import { namedPaths, readWork } from "../work-source";
import { repeatCommand } from "../repeat-command";

const COMMIT_MESSAGE = "chore: deslop AI artifacts";
const MAX_FILES_WITHOUT_FIX = 20;

async function baseForCommit({ repo }: RepoWorkspace): Promise<string | undefined> {
  for (const ref of ["@{upstream}", "HEAD~1"]) if (await findCommit(repo, ref)) return ref;
  return repo.head && ROOT;
}

async function requireCommittable(repo: Repo | undefined): Promise<void> {
  if (!repo) throw new UserError(t("--commit needs a git repository.", "--commit 需要一个 git 仓库。"));
  const { otherParents, hasUnknownSource } = await currentOperation(repo);
  if (otherParents.length > 0 || hasUnknownSource)
    throw new UserError(
      t(
        "--commit cannot run in the middle of a merge, rebase, cherry-pick or revert.",
        "合并、变基、拣选或还原进行中时不能使用 --commit。",
      ),
    );
}

function commitNotes({ commit, notes }: Applied, { findings }: Analysis): Text[] {
  const id = commit?.id.slice(0, 9);
  const left = findings.filter(({ fixed }) => fixed).length - (commit?.findings.length ?? 0);
  const noCommit =
    notes.length > 0
      ? t("No commit was made.", "未创建提交。")
      : t("No committed line needed a fix, so no commit was made.", "没有已提交的行需要修复，因此未创建提交。");
  return [
    commit ? t(`Committed ${id} "${COMMIT_MESSAGE}".`, `已提交 ${id} "${COMMIT_MESSAGE}"。`) : noCommit,
    ...(left > 0
      ? [t(`Fixes to lines that were never committed stay uncommitted: ${left}.`, `对从未提交过的行所做的修复仍未提交：${left} 处。`)]
      : []),
  ];
}

/** A run on paths elsewhere is in the journal of that place. */
async function undoAdviceFrom(cwd: string, { root, repo }: Workspace): Promise<Text> {
  const isHere = cwd === root || (await findRepo(cwd))?.gitDir === repo?.gitDir;
  const command = deslopCommand("undo");
  return isHere
    ? undoAdvice()
    : t(`To put the removed text back, run in ${root}: ${command}`, `恢复被删除的文本，请在 ${root} 中运行：${command}`);
}

/** A first word that is neither a command nor a path is most likely a mistyped command. */
function refuseMistypedCommand([first]: string[], commands: readonly string[]): void {
  if (first === undefined || !/^[a-z-]+$/.test(first) || existsSync(first)) return;
  throw new UserError(
    joinTexts(t(`"${first}" is neither a command nor a path.`, `"${first}" 既不是命令也不是路径。`), didYouMean(first, commands)),
  );
}

export const clean = (commands: readonly string[]): Command => ({
  name: "",
  operands: "[PATH...]",
  maxOperands: Infinity,
  summary: t("Cleans AI leftovers out of your uncommitted work, or out of whole files.", "清理未提交的改动或完整文件中的 AI 残留。"),
  flags: ["path", "base", "dry-run", "fix", "commit", ...ENGINE_FLAGS, "version"],
  async run(invocation) {
    const { "dry-run": isDry, fix, commit, version: asksVersion, format = "text" } = invocation.flags;
    if (asksVersion) {
      invocation.write(`${version}\n`);
      return 0;
    }
    refuseMistypedCommand(invocation.operands, commands);
    const { workspace, change, title, mode, untracked } = await readWork(invocation, commit && baseForCommit);
    if (commit) await requireCommittable(workspace.repo);
    const analysis = await analyse(change, workspace.policy);
    await consultJudge(invocation, workspace, change, analysis.findings);

    const isTooMany = !fix && namedPaths(invocation).length > 0 && analysis.fixes.length > MAX_FILES_WITHOUT_FIX;
    const held = new Set(analysis.fixes.filter(({ path }) => isDry || isTooMany || (!fix && untracked.has(path))));
    const fixes = analysis.fixes.filter((each) => !held.has(each));
    const applied = await applyFixes({
      ...workspace,
      change,
      fixes,
      command: "deslop",
      mode: commit ? "work" : mode,
      commitMessage: commit && COMMIT_MESSAGE,
    });
    analysis.notes.push(...applied.notes, ...(commit && !isDry && !isTooMany ? commitNotes(applied, analysis) : []));

    const again = repeatCommand(invocation, "", ["--fix"]);
    const review = repeatCommand(invocation, "review");
    const whyHeld = isTooMany
      ? t(`That would edit ${counted(held.size, "file")}.`, `这将修改 ${held.size} 个文件。`)
      : t("Untracked files were not edited, because git has no copy of them.", "未跟踪的文件没有被修改，因为 git 没有它们的副本。");
    const isSilent = analysis.findings.length + analysis.notes.length === 0 && format === "text" && process.stdout.isTTY;
    return present(invocation, workspace, analysis, {
      title,
      patches: isDry || isTooMany ? patchesOf(change, analysis.fixes) : undefined,
      advice: [
        isSilent && t(`Nothing to clean in ${title.en}.`, `${title.zh}中没有需要清理的内容。`),
        hasFixed(analysis) && (await undoAdviceFrom(invocation.cwd, workspace)),
        hasWarning(analysis) && reviewAdvice(review),
      ],
      cures: [held.size > 0 && !isDry && joinTexts(whyHeld, fixAdvice(again))],
      listAll: () => repeatCommand(invocation, "", ["--dry-run", "--all"]),
    });
  },
});
