// Works out the new bytes of each copy of a file. Nothing here writes.
import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { onDisk, readRegularFile, statRegularFile } from "../../base/disk";
import { errorCode } from "../../base/errors";
import { t, type Text } from "../../base/text";
import type { ChangedFile } from "../../core/change/change";
import { decode, losslessText, splitLines } from "../../core/change/encoding";
import { applyLineEdits, keepsBytes, type LineEdit } from "../../core/change/line-edits";
import { readContent, type Content } from "../../core/change/readable";
import type { FileFix } from "../../core/engine/finding";
import type { Refix } from "../../core/engine/refix";

export interface Rewrite extends FileFix {
  before: Buffer;
  after: Buffer;
}

/** One file's verified fix, and the means to carry it to that file's other copies. */
export interface Subject {
  file: ChangedFile;
  fix: FileFix;
  refix: Refix;
}

export const READ_ONLY = t("it is read-only", "它是只读的");
export const CHANGED_MEANWHILE = t("it changed while deslop ran", "它在 deslop 运行期间被改动");

export function holdsJudgedText({ file }: Subject, content: Content | undefined): boolean {
  return Buffer.isBuffer(content) && decode(content) === file.text && losslessText(content) === file.losslessText;
}

/** Lines are carried to another copy by their decoded text, so one that is not UTF-8 could be taken for its neighbour. */
function editsOtherBytes({ file }: Subject, copy: Buffer, edits: readonly LineEdit[]): boolean {
  const text = file.losslessText && losslessText(copy);
  if (!text) return false;
  const [judged, lines] = [splitLines(file.losslessText!), splitLines(text)];
  const added = new Set(judged.filter((_, index) => file.added.has(index + 1)));
  return edits.some(({ line, removed }) =>
    removed.some((old, step) => old !== lines[line - 1 + step] && !added.has(lines[line - 1 + step]!)),
  );
}

/** The fix, or those parts of it that are safe, on any copy of the file. */
export async function rewriteCopy(
  subject: Subject,
  before: Content | undefined,
  findings = subject.fix.findings,
): Promise<Rewrite | undefined> {
  const { file, fix, refix } = subject;
  if (!Buffer.isBuffer(before) || findings.length === 0) return undefined;
  const isWhole = findings.length === fix.findings.length && holdsJudgedText(subject, before);
  const text = isWhole ? undefined : readContent(file.path, before).text;
  const carried = isWhole ? fix : text === undefined ? undefined : await refix(findings, text);
  if (!carried?.edits.length || !keepsBytes(before, carried.edits) || (!isWhole && editsOtherBytes(subject, before, carried.edits)))
    return undefined;
  return { ...carried, before, after: applyLineEdits(before, carried.edits, file.oldText?.endsWith("\n")) };
}

function isAllowed(root: string, path: string, access: number): boolean {
  try {
    accessSync(onDisk(root, path), access);
    return true;
  } catch (error) {
    return !["EACCES", "EPERM", "EROFS"].includes(errorCode(error) ?? "");
  }
}

/** Root may write anything, but the mode still says what the user wants. A rename also writes the folder. */
export function isReadOnly(root: string, path: string): boolean {
  const stats = statRegularFile(root, path);
  return (
    stats !== undefined && ((stats.mode & 0o222) === 0 || ![path, dirname(path)].every((each) => isAllowed(root, each, constants.W_OK)))
  );
}

/** The working file's rewrite, or why it is left alone. `isJudged` says that the findings came from this copy. */
export async function rewriteWorkingFile(
  root: string,
  subject: Subject,
  isJudged: boolean,
): Promise<{ rewrite?: Rewrite; obstacle?: Text }> {
  const { path } = subject.file;
  if (!isAllowed(root, path, constants.R_OK)) return { obstacle: t("it cannot be read", "无法读取它") };
  const stats = statRegularFile(root, path);
  const content = readRegularFile(root, path);
  const isUnchanged = holdsJudgedText(subject, content);
  const wasJustSaved = stats !== undefined && stats.ctimeMs > Date.now() - process.uptime() * 1000 && stats.ctimeMs <= Date.now();
  if (!isUnchanged && (isJudged || wasJustSaved)) return { obstacle: CHANGED_MEANWHILE };
  if (isReadOnly(root, path)) return { obstacle: READ_ONLY };
  return { rewrite: await rewriteCopy(subject, content) };
}
