// A changed file as its fixes leave it.
import { AddedLines } from "./added-lines";
import type { ChangedFile } from "./change";
import { joinLines, splitLines } from "./encoding";
import type { LineEdit } from "./line-edits";

export function editedLines(text: string, edits: readonly LineEdit[]): string[] {
  const lines = splitLines(text);
  for (const { line, removed, inserted } of edits.toReversed()) lines.splice(line - 1, removed.length, ...inserted);
  return lines;
}

export const editedText = (text: string, edits: readonly LineEdit[]): string => joinLines(editedLines(text, edits));

/** What an edit puts in counts as added. */
export function editedFile({ path, oldPath, text, oldText, added }: ChangedFile, edits: readonly LineEdit[]): ChangedFile {
  const flags = splitLines(text!).map((_, index) => Number(added.has(index + 1)));
  for (const { line, removed, inserted } of edits.toReversed()) flags.splice(line - 1, removed.length, ...inserted.map(() => 1));
  return { path, oldPath, oldText, text: editedText(text!, edits), added: new AddedLines(flags) };
}

/** Where lines from `first` to `last` are after the edits, unless they are all gone. */
export function linesAfter(edits: readonly LineEdit[], first: number, last: number): [first: number, last: number] | undefined {
  const linesLeftUpTo = (end: number): number =>
    edits.reduce((left, { line, removed, inserted }) => {
      const reached = Math.min(removed.length, end - line + 1);
      return reached <= 0 ? left : left - reached + (reached === removed.length ? inserted.length : Math.min(reached, inserted.length));
    }, end);
  const [before, through] = [linesLeftUpTo(first - 1), linesLeftUpTo(last)];
  return through > before ? [before + 1, through] : undefined;
}
