import { requireBudget } from "../../base/budget";
import { compareStrings } from "../../base/collections";
import { findAddedLines, type Versions } from "./added-lines";
import type { ChangedFile, Skipped } from "./change";
import { decodeSettings, isUtf16, losslessText } from "./encoding";
import { readContent, type Content } from "./readable";

export interface FileInput {
  path: string;
  oldPath?: string;
  /** Absent for a deleted file. */
  content?: Content;
  /** The content in each parent, first parent first. */
  parents: (Content | undefined)[];
}

/** A line stays old when its file is converted, even from a form that deslop does not edit. */
export function parentText(content: Content | undefined): string | undefined {
  if (!Buffer.isBuffer(content)) return undefined;
  const text = decodeSettings(content);
  return text.includes("\n") ? text : text.replaceAll("\r", "\n");
}

const losslessOf = (content: Content | undefined): string | undefined =>
  Buffer.isBuffer(content) && !isUtf16(content) ? losslessText(content) : undefined;

/**
 * Decodes the files of a change and works out their added lines. Files that deslop does not read are left out.
 * What each of `elsewhere` loses counts as moved, wherever it turns up.
 */
export function buildFiles(
  inputs: readonly FileInput[],
  elsewhere: readonly Versions[] = [],
): { files: ChangedFile[]; skipped: Skipped[] } {
  const skipped: Skipped[] = [];
  const readable = inputs
    .toSorted((first, second) => compareStrings(first.path, second.path))
    .flatMap(({ path, oldPath, content, parents }) => {
      requireBudget();
      const reading = readContent(path, content ?? parents[0] ?? Buffer.alloc(0));
      // Without its old text, every line of a file would look added.
      const reason = reading.skipped ?? (parents.includes("too-large") ? readContent(path, "too-large").skipped : undefined);
      if (reason && content) skipped.push({ path, reason });
      if (reason || reading.text === undefined) return [];
      const bytes = Buffer.isBuffer(content) ? content : undefined;
      const file = { path, text: bytes && reading.text, bytes, losslessText: losslessOf(bytes) };
      const oldTexts = parents.map(parentText);
      const compared = { text: file.losslessText ?? file.text, parents: parents.map((each, index) => losslessOf(each) ?? oldTexts[index]) };
      const [oldText] = oldTexts;
      return [{ file: { ...file, oldText, oldPath: oldText === undefined ? undefined : (oldPath ?? path) }, compared }];
    });
  const added = findAddedLines([...readable.map(({ compared }) => compared), ...elsewhere]);
  return { files: readable.map(({ file }, index) => ({ ...file, added: added[index]! })), skipped };
}
