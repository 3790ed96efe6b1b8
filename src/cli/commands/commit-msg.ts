import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fixMessageFile, keepMessage } from "../../repo/apply/message-file";
import { withinBudget } from "../../base/budget";
import { unreadable } from "../../base/disk";
import { UserError } from "../../base/errors";
import { shellWord } from "../../base/terminal-text";
import { t, type Text } from "../../base/text";
import { decode } from "../../core/change/encoding";
import { applyLineEdits, BYTES_AT_RISK, keepsBytes } from "../../core/change/line-edits";
import { isEmptyMessage } from "../../core/change/message";
import { readContent } from "../../core/change/readable";
import { analyse } from "../../core/engine/analyse";
import { obstaclesOf } from "../../core/engine/warning-limit";
import type { Repo } from "../../repo/git/repo";
import { isAmend, shapingArguments } from "../../repo/git/running-commit";
import { patchesOf } from "../../report/patch";
import { hasCommentLikeLine, messageChange, ownLines, readMessage } from "../../repo/source/commit-message";
import { hasFixed, undoAdvice, unfinishedNotes } from "../advice";
import type { Command } from "../command";
import { ENGINE_FLAGS } from "../flags";
import { present } from "../present";
import { commandUnderPolicy } from "../repeat-command";

const WOULD_BE_EMPTY = t(
  "The fixes would leave the message empty, so it was not edited. Say what the commit does.",
  "修复后提交信息会变空，因此未做修改。请说明这次提交做了什么。",
);

function readMessageFile(file: string, spelled: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw unreadable(spelled, error);
  }
}

/** Saves the user's own lines, and says how to use them again. */
async function keepForReuse(repo: Repo, bytes: Buffer, message: string): Promise<Text> {
  const file = keepMessage(repo, await ownLines(repo, bytes));
  // Git runs hooks at the top, and the user may be in a folder below it.
  const path = process.env.GIT_PREFIX ? file : relative(repo.root, file);
  const shaping = shapingArguments();
  const cleanup = (await hasCommentLikeLine(repo, message)) ? ["--cleanup=scissors"] : [];
  const command = ["git", "commit", "-e", "-F", path, ...cleanup, ...(shaping ?? ((await isAmend(repo)) ? ["--amend"] : []))]
    .map(shellWord)
    .join(" ");
  // `-a` and named paths commit from an index that git throws away now.
  if (!shaping && repo.indexFile.endsWith(".lock"))
    return t(
      `Your message is kept. To edit it and commit, add your "-a" or paths to: ${command}`,
      `你的提交信息已保留。修改后提交（请补上原来的 "-a" 或路径）：${command}`,
    );
  return t(`Your message is kept. To edit it and commit: ${command}`, `你的提交信息已保留。修改后提交：${command}`);
}

export const commitMsg: Command = {
  name: "commit-msg",
  operands: "FILE",
  maxOperands: 1,
  summary: t("The hook that cleans and gates the commit message.", "清理并把关提交信息的钩子。"),
  flags: ["dry-run", ...ENGINE_FLAGS],
  isHook: true,
  async run(invocation) {
    const [spelled] = invocation.operands;
    if (spelled === undefined)
      throw new UserError(t('"deslop commit-msg" needs the message file.', '"deslop commit-msg" 需要提交信息文件。'));
    const file = resolve(invocation.cwd, spelled);
    const bytes = readMessageFile(file, spelled);
    const workspace = await invocation.openRepo();
    const message = await readMessage(workspace.repo, bytes);
    const { skipped } = readContent(spelled, Buffer.from(message));
    const change = await messageChange(workspace.repo, skipped ? "" : message, !skipped && workspace.policy.needsFilesFor(message));
    const analysis = await withinBudget(() => analyse(change, workspace.policy));
    analysis.notes.push(...unfinishedNotes(analysis, () => commandUnderPolicy(invocation, "check", "--range", "HEAD^!")));
    if (skipped) analysis.skipped.push({ path: spelled, reason: skipped });

    const [fix] = analysis.fixes;
    const isDry = invocation.flags["dry-run"] === true;
    if (fix && isEmptyMessage(decode(applyLineEdits(Buffer.from(message), fix.edits)))) {
      // With no edit, such a message must not be committed.
      for (const finding of fix.findings) {
        const [, action] = workspace.policy.actionsFor(workspace.policy.ruleNamed(finding.rule), "forbidden", finding.path);
        Object.assign(finding, { action, edit: undefined });
      }
      analysis.notes.push(WOULD_BE_EMPTY);
    } else if (fix && !keepsBytes(bytes, fix.edits)) {
      analysis.notes.push(t(`The message was not edited: ${BYTES_AT_RISK.en}.`, `提交信息未被修改：${BYTES_AT_RISK.zh}。`));
    } else if (fix && !isDry) await fixMessageFile(workspace.repo, file, bytes, fix, (each) => ownLines(workspace.repo, each));
    if (!isDry && obstaclesOf(analysis).length > 0) analysis.notes.push(await keepForReuse(workspace.repo, bytes, message));
    return present(invocation, workspace, analysis, {
      title: t("commit message", "提交信息"),
      advice: [hasFixed(analysis) && undoAdvice()],
      listAll: () => commandUnderPolicy(invocation, "commit-msg", "--dry-run", "--all", file),
      patches: isDry ? patchesOf(change, analysis.fixes) : undefined,
    });
  },
};
