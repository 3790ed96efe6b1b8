// What a report tells its reader to do next. Each command is spelled so that it works in their shell.
import { counted, t, type Text } from "../base/text";
import type { Analysis } from "../core/engine/finding";
import type { Flags } from "./flags";
import { deslopCommand, repeatCommand } from "./program";

export const hasFixed = ({ findings }: Analysis): boolean => findings.some(({ fixed }) => fixed);
export const hasWarning = ({ findings }: Analysis): boolean => findings.some(({ action }) => action === "warn");

export const fixAdvice = (command: string): Text => t(`To apply the fixes: ${command}`, `应用修复：${command}`);

export function reviewAdvice(flags: Flags): Text {
  const command = repeatCommand(flags, "review");
  return t(`To go through the warnings: ${command}`, `逐条审阅警告：${command}`);
}

export function tidyAdvice({ findings }: Analysis, flags: Flags): Text | false {
  const count = findings.filter(({ isTidyable }) => isTidyable).length;
  if (count === 0) return false;
  // `deslop tidy PATH` reads a branch's lines, and `deslop PATH` whole files.
  const command = flags.path ? repeatCommand({ ...flags, preset: "tidy" }) : repeatCommand({ ...flags, preset: undefined }, "tidy");
  return t(
    `To remove what ${counted(count, "warning")} ${count === 1 ? "is" : "are"} about: ${command}`,
    `清除其中 ${count} 条警告所指的内容：${command}`,
  );
}

/** What a hook's budget left out, and the command that checks it. The files are among the skipped ones. */
export function unfinishedNotes({ skipped, unfinished }: Analysis, command: () => string): Text[] {
  const notes: Text[] = [];
  if (unfinished) {
    const { rules, reason } = unfinished;
    notes.push(t(`Did not run ${rules.join(", ")}: ${reason.en}.`, `未运行 ${rules.join("、")}：${reason.zh}。`));
  }
  if (unfinished || skipped.some(({ isOverBudget }) => isOverBudget))
    notes.push(t(`To check it all: ${command()}`, `检查全部内容：${command()}`));
  return notes;
}

export function undoAdvice(): Text {
  const command = deslopCommand("undo");
  return t(`To put the removed text back: ${command}`, `恢复被删除的文本：${command}`);
}
