import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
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
import { fixMessageFile, keepMessage } from "../../repo/apply/message-file";
import type { Repo } from "../../repo/git/repo";
import { isAmend, shapingArguments } from "../../repo/git/running-commit";
import { hasCommentLikeLine, messageChange, ownLines, readMessage } from "../../repo/source/commit-message";
import { patchesOf } from "../../report/patch";
import { hasFixed, undoAdvice, unfinishedNotes } from "../advice";
import { ENGINE_FLAGS } from "../flags";
import type { Command } from "../invocation";
import { present } from "../present";
import { commandUnderPolicy } from "../program";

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
  const file = keepMessage(repo, "REFUSED_MESSAGE", await ownLines(repo, bytes));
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
  operands: "FILE",
  summary: t("The hook that cleans and gates the commit message.", "清理并把关提交信息的钩子。"),
  flags: ["dry-run", ...ENGINE_FLAGS],
  isHook: true,
  async run(invocation) {
    const {
      flags,
      operands: [spelled],
    } = invocation;
    if (spelled === undefined)
      throw new UserError(t('"deslop commit-msg" needs the message file.', '"deslop commit-msg" 需要提交信息文件。'));
    const file = resolve(invocation.cwd, spelled);
    const bytes = readMessageFile(file, spelled);
    const workspace = await invocation.openRepo();
    const { repo, policy } = workspace;
    const message = await readMessage(repo, bytes);
    const { skipped } = readContent(spelled, Buffer.from(message));
    const change = await messageChange(repo, skipped ? "" : message, !skipped && policy.needsFilesFor(message));
    const analysis = await withinBudget(() => analyse(change, policy));
    analysis.notes.push(...unfinishedNotes(analysis, () => commandUnderPolicy(flags, "check", "--range", "HEAD^!")));
    if (skipped) analysis.skipped.push({ path: spelled, reason: skipped });

    const [fix] = analysis.fixes;
    const isDry = flags["dry-run"] === true;
    if (fix && isEmptyMessage(decode(applyLineEdits(Buffer.from(message), fix.edits)))) {
      // With no edit, such a message must not be committed.
      for (const finding of fix.findings) {
        const [, action] = policy.actionsFor(policy.ruleNamed(finding.rule), "forbidden", finding.path);
        Object.assign(finding, { action, edit: undefined });
      }
      analysis.notes.push(WOULD_BE_EMPTY);
    } else if (fix && !keepsBytes(bytes, fix.edits)) {
      analysis.notes.push(t(`The message was not edited: ${BYTES_AT_RISK.en}.`, `提交信息未被修改：${BYTES_AT_RISK.zh}。`));
    } else if (fix && !isDry) await fixMessageFile(repo, file, bytes, fix);
    if (!isDry && obstaclesOf(analysis).length > 0) analysis.notes.push(await keepForReuse(repo, bytes, message));
    return present(invocation, workspace, analysis, {
      title: t("commit message", "提交信息"),
      advice: [hasFixed(analysis) && undoAdvice()],
      listAll: () => commandUnderPolicy(flags, "commit-msg", "--dry-run", "--all", file),
      patches: isDry ? patchesOf(change, analysis.fixes) : undefined,
    });
  },
};
