import { relative } from "node:path";
import { UserError } from "../../base/errors";
import { shellWord } from "../../base/terminal-text";
import { counted, t, verbatim, type Text } from "../../base/text";
import { MESSAGE_PATH } from "../../core/change/change";
import type { LineEdit } from "../../core/change/line-edits";
import { Journal } from "../../repo/apply/journal";
import { nextToUndo, outcomeOf, undoRun, type Undone } from "../../repo/apply/undo";
import { findRepo } from "../../repo/workspace/workspace";
import type { Command, Invocation, Lines } from "../invocation";
import { deslopCommand } from "../program";

const MAX_LISTED = 5;

function listed(files: readonly { path: string }[]): string {
  const paths = files.slice(0, MAX_LISTED).map(({ path }) => path);
  return [...paths, ...(files.length > MAX_LISTED ? ["…"] : [])].join(", ");
}

function describeRun(journal: Journal, number: number): Text {
  const run = journal.tryToRead(number);
  if (run instanceof UserError) return run.text;
  const { time, command, undone, message, deleted = [], files: edited } = run;
  const files = [...edited, ...(message ? [{ path: MESSAGE_PATH, edits: message.edits, indexOnlyEdits: [] }] : [])];
  const edits = files.reduce((sum, file) => sum + file.edits.length + file.indexOnlyEdits.length, 0);
  const parts = [
    ...(files.length > 0 ? [t(`${counted(edits, "edit")} in ${listed(files)}`, `${edits} 处修改：${listed(files)}`)] : []),
    ...(deleted.length > 0 ? [t(`deleted ${listed(deleted)}`, `已删除：${listed(deleted)}`)] : []),
  ];
  const head = `${number}  ${time.replace(/\.\d+Z$/, "Z")}  ${command}`;
  return t(
    `${head}  ${parts.map(({ en }) => en).join("; ")}${undone ? "  (undone)" : ""}`,
    `${head}  ${parts.map(({ zh }) => zh).join("；")}${undone ? "（已撤销）" : ""}`,
  );
}

function showEdit(invocation: Invocation, headline: Text, { removed }: LineEdit): void {
  invocation.say(headline);
  for (const line of removed) invocation.say(verbatim(`    ${line}`));
}

function showFiles(invocation: Invocation, { files, deleted }: Undone): void {
  const restoredAt = (place: string): Text =>
    invocation.flags["dry-run"] ? t(`Would restore ${place}`, `将恢复 ${place}`) : t(`Restored ${place}`, `已恢复 ${place}`);
  for (const { file, restored, lost, obstacle } of files) {
    const path = relative(invocation.cwd, file);
    for (const edit of restored) showEdit(invocation, restoredAt(`${path}:${edit.line}`), edit);
    for (const edit of lost)
      showEdit(invocation, t(`Could not put this back at ${path}:${edit.line}:`, `无法把以下内容放回 ${path}:${edit.line}：`), edit);
    if (obstacle && lost.length > 0) invocation.say(t(`  Why: ${obstacle.en}.`, `  原因：${obstacle.zh}。`));
  }
  for (const { file, obstacle } of deleted) {
    const path = relative(invocation.cwd, file);
    invocation.say(obstacle ? t(`Could not bring back ${path}: ${obstacle.en}.`, `无法恢复 ${path}：${obstacle.zh}。`) : restoredAt(path));
  }
}

function showMessage(invocation: Invocation, { edits, file, isInHead }: NonNullable<Undone["message"]>): void {
  for (const edit of edits)
    showEdit(invocation, t(`The commit message had, on line ${edit.line}:`, `提交信息的第 ${edit.line} 行原为：`), edit);
  if (!file) return;
  const path = relative(invocation.cwd, file);
  // The hook would edit the message again, and --only leaves out what has been staged since.
  const amend = `DESLOP=0 git commit --amend --only --allow-empty --cleanup=whitespace -F ${shellWord(path)}`;
  invocation.say(
    isInHead
      ? t(`To give the last commit its original message: ${amend}`, `恢复上一个提交的原始提交信息：${amend}`)
      : t(`The original message is in ${path}`, `原始提交信息保存在 ${path}`),
  );
}

function closingLines(undone: Undone, journal: Journal): Lines {
  const { number, files, deleted, message, otherBranch } = undone;
  const { hasRestored, hasLost } = outcomeOf(undone);
  const again = deslopCommand("undo", String(number));
  const older = hasLost && !hasRestored ? nextToUndo(journal, number) : undefined;
  const earlier = deslopCommand("undo", String(older));
  return [
    !hasRestored && !hasLost && !message && t("The text of that run is already back.", "该次运行删除的文本已经在原处。"),
    deleted.some(({ obstacle }) => !obstacle) &&
      t(
        'To keep a file from being erased again, put a "deslop:ignore" comment in it.',
        '要防止某个文件再次被删除，请在其中加上 "deslop:ignore" 注释。',
      ),
    files.some(({ restored }) => restored.length > 0) &&
      t(
        'To keep a line from being removed again, end it with a "deslop:ignore" comment.',
        '要防止某行再次被删除，请在行尾加上 "deslop:ignore" 注释。',
      ),
    otherBranch === null && t("That run was made on a detached HEAD.", "该次运行发生在分离的 HEAD 上。"),
    typeof otherBranch === "string" &&
      t(
        `That run was made on the branch "${otherBranch}". Switch to it first.`,
        `该次运行发生在分支 "${otherBranch}" 上。请先切换到该分支。`,
      ),
    hasLost && t(`The text stays in the journal. To try again: ${again}`, `文本仍保留在日志中。重试：${again}`),
    older !== undefined && t(`To undo the run before it: ${earlier}`, `撤销更早的一次运行：${earlier}`),
  ];
}

export const undo: Command = {
  operands: "[NUMBER]",
  summary: t("Puts back the text and the files that the last run removed.", "恢复上一次运行删除的文本和文件。"),
  flags: ["list", "dry-run"],
  async run(invocation) {
    // A broken config must not stand between a user and their text.
    await invocation.learnLang();
    const repo = await findRepo(invocation.cwd);
    const journal = new Journal(repo);
    const [wanted] = invocation.operands;
    const numbers = journal.numbers();
    if (wanted !== undefined && !numbers.includes(Number(wanted)))
      throw new UserError(
        t(
          `There is no run "${wanted}". "deslop undo --list" shows them.`,
          `没有编号为 "${wanted}" 的运行。"deslop undo --list" 可列出各次运行。`,
        ),
      );
    if (invocation.flags.list)
      return invocation.say(
        ...numbers.map((number) => describeRun(journal, number)),
        numbers.length === 0 && t("The journal has no runs.", "日志中没有运行记录。"),
      );
    const number = wanted === undefined ? nextToUndo(journal) : Number(wanted);
    if (number === undefined) return invocation.say(t("Nothing to undo.", "没有可撤销的内容。"));
    const undone = await undoRun(repo, number, invocation.flags["dry-run"] === true);
    showFiles(invocation, undone);
    if (undone.message) showMessage(invocation, undone.message);
    invocation.say(...closingLines(undone, journal));
    return outcomeOf(undone).hasLost ? 1 : 0;
  },
};
