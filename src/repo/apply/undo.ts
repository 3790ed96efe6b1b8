import { lstatSync } from "node:fs";
import { join } from "node:path";
import { onDisk, readRegularFile } from "../../base/disk";
import { errorCode, errorMessage, UserError } from "../../base/errors";
import { GrammarError } from "../../base/grammars";
import { t, verbatim, type Text } from "../../base/text";
import { foldersAround } from "../../base/folders";
import type { LineEdit } from "../../core/change/line-edits";
import type { Repo } from "../git/repo";
import { revive } from "./apply-erasure";
import { Draft } from "./atomic-file";
import { Journal, type DeletedFile, type JournalFile, type JournalRun } from "./journal";
import { withWriteLock } from "./locks";
import { recoverMessage, type RecoveredMessage } from "./message-file";
import { restore } from "./restore";
import { CHANGED_MEANWHILE, isReadOnly, READ_ONLY } from "./rewrite";
import { isOnOtherBranch, successorOf, wasTakenBack } from "./whereabouts";

interface UndoneFile {
  /** The file's absolute path, as it is called now. */
  file: string;
  /** What stood in the way, if anything did. */
  obstacle?: Text;
}

interface EditedFile extends UndoneFile {
  restored: LineEdit[];
  lost: LineEdit[];
}

interface Restored {
  files: EditedFile[];
  /** The files that the run deleted, less those that were already back. */
  deleted: UndoneFile[];
}

export interface Undone extends Restored {
  number: number;
  message?: RecoveredMessage;
  /** Set when nothing was tried, because the run belongs to that branch. `null` is a detached HEAD. */
  otherBranch?: string | null;
}

const NO_PLACE = t("the code has changed, and the text has no safe place in it", "代码已改动，其中没有可安全放回该文本的位置");
const NEVER_ON_DISK = t("that text was only in the index", "该文本只存在于索引中");
const GONE = t("the file is gone", "文件已不存在");
const TAKEN_BACK = t(
  "the rest of that work is not in the file, as after a stash or a reset",
  "文件中没有那次改动的其余内容（例如已被贮藏或重置）",
);
const NAME_TAKEN = t("another file has its name; move that away first", "已有另一个同名文件，请先将其移走");
const ELSEWHERE = t("that work is not checked out", "那次改动当前未被检出");

/** Makes a change on disk, or declines to, and gives what stood in the way. `change` gives false if the file is no longer as it was. */
type Write = (change: (scratch: string) => boolean) => Text | undefined;

/** A full disk or a file that cannot be read must not keep users from seeing their text. */
function obstacleFrom(error: unknown): Text {
  if (!(error instanceof UserError || error instanceof GrammarError || errorCode(error))) throw error;
  return verbatim(errorMessage(error).replace(/\.$/, ""));
}

const allLost = (file: string, { edits, indexOnlyEdits }: JournalFile, obstacle: Text): EditedFile => ({
  file,
  restored: [],
  lost: [...edits, ...indexOnlyEdits],
  obstacle,
});

async function restoreFile(repo: Repo | undefined, run: JournalRun, entry: JournalFile, write: Write): Promise<EditedFile> {
  const { root } = run;
  const { before, after, edits, indexOnlyEdits } = entry;
  if (before === undefined || after === undefined) return allLost(join(root, entry.path), entry, NEVER_ON_DISK);
  const path = (repo && !readRegularFile(root, entry.path) && (await successorOf(repo, run, entry))) || entry.path;
  const file = join(root, path);
  const current = readRegularFile(root, path);
  if (!Buffer.isBuffer(current)) return allLost(file, entry, current ? NO_PLACE : GONE);
  const { bytes, restored, lost } = restore(path, Buffer.from(before, "base64"), Buffer.from(after, "base64"), edits, current);
  if (restored.length > 0) {
    if (repo && (await wasTakenBack(repo, run, entry, current))) return allLost(file, entry, TAKEN_BACK);
    const obstacle = isReadOnly(root, path) ? READ_ONLY : write((scratch) => new Draft(file, bytes, scratch).commit(current));
    if (obstacle) return allLost(file, entry, obstacle);
  }
  return { file, restored, lost: [...lost, ...indexOnlyEdits], obstacle: lost.length > 0 ? NO_PLACE : NEVER_ON_DISK };
}

/** It never replaces what has taken the file's name since. */
function restoreDeleted(root: string, entry: DeletedFile, write: Write): UndoneFile[] {
  const file = join(root, entry.path);
  const statOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(onDisk(root, path), { throwIfNoEntry: false });
  try {
    const current = readRegularFile(root, entry.path);
    if (Buffer.isBuffer(current) && current.toString("base64") === entry.content) return [];
    // From the root down, because nothing can be asked of a path that leads through a file.
    const blocked = foldersAround(entry.path).findLast((folder) => folder !== "" && statOf(folder)?.isDirectory() === false);
    if (blocked) return [{ file, obstacle: t(`${blocked} is no longer a folder`, `${blocked} 已不再是文件夹`) }];
    return [{ file, obstacle: statOf(entry.path) ? NAME_TAKEN : write(() => revive(root, entry)) }];
  } catch (error) {
    return [{ file, obstacle: obstacleFrom(error) }];
  }
}

async function restoreAll(repo: Repo | undefined, run: JournalRun, write: Write): Promise<Restored> {
  const files: EditedFile[] = [];
  for (const entry of run.files)
    files.push(
      await restoreFile(repo, run, entry, write).catch((error) => allLost(join(run.root, entry.path), entry, obstacleFrom(error))),
    );
  return { files, deleted: (run.deleted ?? []).flatMap((entry) => restoreDeleted(run.root, entry, write)) };
}

export function outcomeOf({ files, deleted }: Restored): { hasRestored: boolean; hasLost: boolean } {
  return {
    hasRestored: files.some(({ restored }) => restored.length > 0) || deleted.some(({ obstacle }) => !obstacle),
    hasLost: files.some(({ lost }) => lost.length > 0) || deleted.some(({ obstacle }) => obstacle),
  };
}

/** The newest run that is not known to be undone, of those before `limit`. */
export function nextToUndo(journal: Journal, limit = Infinity): number | undefined {
  return journal.numbers().find((each) => each < limit && !("undone" in journal.tryToRead(each)));
}

/** Undoes one run in the working files. A run of which nothing came back can be tried again. */
export async function undoRun(repo: Repo | undefined, number: number, dryRun: boolean): Promise<Undone> {
  const journal = new Journal(repo);
  const stored = journal.read(number);
  // A repository may have been moved since the run.
  const run = { ...stored, root: repo?.root ?? stored.root };
  if (repo && (await isOnOtherBranch(repo, run))) {
    const files = run.files.map((entry) => allLost(join(run.root, entry.path), entry, ELSEWHERE));
    const { deleted } = await restoreAll(repo, { ...run, files: [] }, () => ELSEWHERE);
    return { number, files, deleted, otherBranch: run.branch };
  }
  const message = repo && run.message && (await recoverMessage(repo, run.message, dryRun));
  if (dryRun) return { number, ...(await restoreAll(repo, run, () => undefined)), message };
  let result: Restored | undefined;
  try {
    await withWriteLock(repo, async (scratch) => {
      result = await restoreAll(repo, run, (change) => (change(scratch) ? undefined : CHANGED_MEANWHILE));
      const { hasRestored, hasLost } = outcomeOf(result);
      if (hasRestored || !hasLost) journal.write(number, { ...stored, undone: true });
    });
  } catch (error) {
    if (!errorCode(error)) throw error;
    result ??= await restoreAll(repo, run, () => obstacleFrom(error));
  }
  return { number, ...result!, message };
}
