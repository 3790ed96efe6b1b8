// What bare `deslop` and `deslop tidy` do once they know what to read.
import { UserError } from "../base/errors";
import { counted, joinTexts, t, type Text } from "../base/text";
import { afterFixes, appliedFixes } from "../core/engine/after-fixes";
import { analyse } from "../core/engine/analyse";
import { cleanUpOf } from "../core/engine/clean-up";
import type { Analysis } from "../core/engine/finding";
import { applyFixes, type Applied } from "../repo/apply/apply-fixes";
import { currentOperation } from "../repo/git/operation";
import type { Repo } from "../repo/git/repo";
import { findCommit } from "../repo/git/revisions";
import { findRepo, type Workspace } from "../repo/workspace/workspace";
import { patchesOf } from "../report/patch";
import { fixAdvice, hasFixed, hasWarning, reviewAdvice, tidyAdvice, undoAdvice } from "./advice";
import { ENGINE_FLAGS, type FlagName, type Flags } from "./flags";
import type { Invocation } from "./invocation";
import { present } from "./present";
import { deslopCommand, repeatCommand } from "./program";
import { consultJudge, type WorkSource } from "./work-source";

export const CLEANING_FLAGS: readonly FlagName[] = ["path", "base", "dry-run", "fix", "commit", ...ENGINE_FLAGS];

const COMMIT_MESSAGE = "chore: deslop AI artifacts";
const MAX_FILES_WITHOUT_FIX = 20;

interface Cleaning extends WorkSource {
  /** The command's name. It is empty for bare `deslop`. */
  name: string;
  /** What `deslop review` must be told otherwise, to read the same work. */
  reviewFlags?: Flags;
  /** Adds what else the command found, once the files are edited. It gives the cures for that. */
  addTo?(analysis: Analysis): Promise<Text[]>;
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

function commitNotes({ commit, notes: obstacles }: Applied, { findings }: Analysis): Text[] {
  const id = commit?.id.slice(0, 9);
  const left = findings.filter(({ fixed }) => fixed).length - (commit?.findings.length ?? 0);
  const noCommit =
    obstacles.length > 0
      ? t("No commit was made.", "未创建提交。")
      : t("No committed line needed a fix, so no commit was made.", "没有已提交的行需要修复，因此未创建提交。");
  const notes = [commit ? t(`Committed ${id} "${COMMIT_MESSAGE}".`, `已提交 ${id} "${COMMIT_MESSAGE}"。`) : noCommit];
  if (left > 0)
    notes.push(
      t(`Fixes to lines that were never committed stay uncommitted: ${left}.`, `对从未提交过的行所做的修复仍未提交：${left} 处。`),
    );
  return notes;
}

/** A run on paths elsewhere is in the journal of that place. */
async function undoAdviceFrom(cwd: string, { root, repo }: Workspace): Promise<Text> {
  const isHere = cwd === root || (await findRepo(cwd))?.gitDir === repo?.gitDir;
  const command = deslopCommand("undo");
  return isHere
    ? undoAdvice()
    : t(`To put the removed text back, run in ${root}: ${command}`, `恢复被删除的文本，请在 ${root} 中运行：${command}`);
}

export async function cleanWork(invocation: Invocation, cleaning: Cleaning): Promise<number> {
  const { name, workspace, change, title, mode, untracked, base, reviewFlags } = cleaning;
  const flags = { ...invocation.flags };
  const { "dry-run": isDry, fix, commit, format = "text" } = flags;
  if (commit) await requireCommittable(workspace.repo);
  // The new commit changes what `HEAD~1` means, so the advice names the base by its id.
  if (commit && base) flags.base = (await findCommit(workspace.repo!, base))?.slice(0, 12);
  const found = await analyse(change, workspace.policy);
  await consultJudge(invocation, workspace, change, found.findings);

  const isTooMany = !fix && mode === "disk" && found.fixes.length > MAX_FILES_WITHOUT_FIX;
  const held = new Set(found.fixes.filter(({ path }) => isDry || isTooMany || (!fix && untracked?.has(path))));
  const applied = await applyFixes({
    ...workspace,
    change,
    fixes: found.fixes.filter((each) => !held.has(each)),
    command: name || "deslop",
    mode: commit ? "work" : mode,
    commitMessage: commit && COMMIT_MESSAGE,
  });
  const analysis = await afterFixes(found, change, workspace.policy);
  analysis.notes.push(...applied.notes, ...(commit && !isDry && !isTooMany ? commitNotes(applied, analysis) : []));
  const otherCures = (await cleaning.addTo?.(analysis)) ?? [];

  const again = (...more: string[]): string => repeatCommand(flags, ...(name ? [name] : []), ...more, ...(commit ? ["--commit"] : []));
  const whyHeld = isTooMany
    ? t(`That would edit ${counted(held.size, "file")}.`, `这将修改 ${held.size} 个文件。`)
    : t("Untracked files were not edited, because git has no copy of them.", "未跟踪的文件没有被修改，因为 git 没有它们的副本。");
  const isSilent = analysis.findings.length + analysis.notes.length === 0 && format === "text" && (process.stdout.isTTY || name !== "");
  return present(invocation, workspace, analysis, {
    title,
    cleanUp: workspace.policy.isCleanUp() && format === "text" ? cleanUpOf(change, appliedFixes(analysis)) : undefined,
    patches: isDry || isTooMany ? patchesOf(change, analysis.fixes) : undefined,
    advice: [
      isSilent && t(`Nothing to clean in ${title.en}.`, `${title.zh}中没有需要清理的内容。`),
      hasFixed(analysis) && (await undoAdviceFrom(invocation.cwd, workspace)),
      name === "" && tidyAdvice(analysis, flags),
      hasWarning(analysis) && reviewAdvice({ ...flags, ...reviewFlags }),
    ],
    cures: [held.size > 0 && !isDry && joinTexts(whyHeld, fixAdvice(again("--fix"))), ...otherCures],
    listAll: () => again("--dry-run", "--all"),
  });
}
