import { t } from "../../base/text";
import { byteLines, lineBreakOf, fromByteString, withoutLineBreak } from "./encoding";
import { insertedBytes } from "./undecoded-bytes";

/** Whole lines, without their endings, that replace others from `line` (counted from 1) on. */
export interface LineEdit {
  line: number;
  removed: string[];
  inserted: string[];
}

export const BYTES_AT_RISK = t("an edit would lose bytes that are not UTF-8", "修改会丢失非 UTF-8 的字节");

const replacedBy = ({ line, removed }: LineEdit, lines: string[]): string[] => lines.slice(line - 1, line - 1 + removed.length);

/** Whether the edits can be applied: on a line that is not UTF-8, it must be plain which bytes they keep. */
export function keepsBytes(bytes: Buffer, edits: readonly LineEdit[]): boolean {
  const { lines } = byteLines(bytes);
  return edits.every((edit) => insertedBytes(replacedBy(edit, lines).map(withoutLineBreak), edit.inserted));
}

/**
 * Applies edits, in order of line, to a file's bytes. Every byte outside them is kept.
 * A file with no final newline still has none when its last line goes, unless `keepsLastBreak`.
 */
export function applyLineEdits(bytes: Buffer, edits: readonly LineEdit[], keepsLastBreak = false): Buffer {
  const { bom, lines: old } = byteLines(bytes);
  const lines: string[] = [];
  const usualEnding = lineBreakOf(old[0]) || "\n";
  let next = 0;
  for (const edit of edits) {
    while (next < edit.line - 1) lines.push(old[next++]!);
    const replaced = replacedBy(edit, old);
    const inserted = insertedBytes(replaced.map(withoutLineBreak), edit.inserted);
    if (!inserted) throw new Error(BYTES_AT_RISK.en);
    inserted.forEach((text, index) =>
      lines.push(text + (lineBreakOf(replaced.at(index === inserted.length - 1 ? -1 : index)) || usualEnding)),
    );
    next += edit.removed.length;
  }
  while (next < old.length) lines.push(old[next++]!);
  const last = lines.at(-1);
  const losesLastLine = edits.some(({ line, removed, inserted }) => inserted.length === 0 && line + removed.length > old.length);
  if (last && !(keepsLastBreak && losesLastLine) && !lineBreakOf(old.at(-1) ?? "\n")) lines[lines.length - 1] = withoutLineBreak(last);
  return fromByteString(bom + lines.join(""));
}
