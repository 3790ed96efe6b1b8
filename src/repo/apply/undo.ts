import { join } from "node:path";
import { readRegularFile } from "../../base/disk";
import { errorCode, errorMessage, UserError } from "../../base/errors";
import { GrammarError } from "../../base/grammars";
import { t, verbatim, type Text } from "../../base/text";
import type { LineEdit } from "../../core/change/line-edits";
import type { Repo } from "../git/repo";
import { Draft } from "./atomic-file";
import { obstacleToReviving, revive } from "./deleted-files";
import { Journal, type DeletedFile, type JournalFile, type JournalRun } from "./journal";
import { withWriteLock } from "./locks";
import { recoverMessage, type RecoveredMessage } from "./message-file";
import { restore } from "./restore";
import { CHANGED_MEANWHILE, isReadOnly, READ_ONLY } from "./rewrite";
import { stateFolder } from "./state-folder";
import { isOnOtherBranch, newcomers, successorOf, wasTakenBack } from "./whereabouts";

export interface UndoneFile {
  /** The file's absolute path, as it is called now. */
  file: string;
  restored: LineEdit[];
  lost: LineEdit[];
  /** Why, if anything is lost. */
  obstacle?: Text;
}

export interface UndeletedFile {
  /** The file's absolute path. */
  file: string;
  /** Why it did not come back, if it did not. */
  obstacle?: Text;
}

export interface Undone {
  number: number;
  files: UndoneFile[];
  /** The files that the run deleted, less those that were already back. */
  deleted: UndeletedFile[];
  message?: RecoveredMessage;
  /** Set when nothing was tried, because the run belongs to that branch. `null` is a detached HEAD. */
  otherBranch?: string | null;
  /** The next `undo` goes on to an older run. */
  isSpent: boolean;
}

const NO_PLACE = t("the code has changed, and the text has no safe place in it", "代码已改动，其中没有可安全放回该文本的位置");
const NEVER_ON_DISK = t("that text was only in the index", "该文本只存在于索引中");
const GONE = t("the file is gone", "文件已不存在");
const TAKEN_BACK = t(
  "the rest of that work is not in the file, as after a stash or a reset",
  "文件中没有那次改动的其余内容（例如已被贮藏或重置）",
);
const ELSEWHERE = t("that work is not checked out", "那次改动当前未被检出");

interface Undoing {
  repo?: Repo;
  root: string;
  run: JournalRun;
  /** Gives what stood in the way, if anything did. */
  write(file: string, bytes: Buffer, expected: Buffer): Text | undefined;
  newcomers?: Promise<string[]>;
}

function allLost(file: string, { edits, indexOnlyEdits }: JournalFile, obstacle: Text): UndoneFile {
  return { file, restored: [], lost: [...edits, ...indexOnlyEdits], obstacle };
}

async function pathNow(undoing: Undoing, entry: JournalFile): Promise<string> {
  const { repo, root, run } = undoing;
  if (!repo || readRegularFile(root, entry.path)) return entry.path;
  return successorOf(root, entry, await (undoing.newcomers ??= newcomers(repo, run))) ?? entry.path;
}

async function restoreFile(undoing: Undoing, entry: JournalFile): Promise<UndoneFile> {
  const { repo, root, run, write } = undoing;
  const { before, after, edits, indexOnlyEdits } = entry;
  if (before === undefined || after === undefined) return allLost(join(root, entry.path), entry, NEVER_ON_DISK);
  const path = await pathNow(undoing, entry);
  const file = join(root, path);
  const current = readRegularFile(root, path);
  if (!Buffer.isBuffer(current)) return allLost(file, entry, current ? NO_PLACE : GONE);
  const { bytes, restored, lost } = restore(path, Buffer.from(before, "base64"), Buffer.from(after, "base64"), edits, current);
  if (restored.length > 0) {
    if (repo && (await wasTakenBack(repo, run, entry, current))) return allLost(file, entry, TAKEN_BACK);
    const obstacle = isReadOnly(root, path) ? READ_ONLY : write(file, bytes, current);
    if (obstacle) return allLost(file, entry, obstacle);
  }
  return { file, restored, lost: [...lost, ...indexOnlyEdits], obstacle: lost.length > 0 ? NO_PLACE : NEVER_ON_DISK };
}

/** A full disk or a file that cannot be read must not keep users from seeing their text. */
function obstacleFrom(error: unknown): Text {
  if (!(error instanceof UserError || error instanceof GrammarError || errorCode(error))) throw error;
  return verbatim(errorMessage(error).replace(/\.$/, ""));
}

async function undoFiles(undoing: Undoing): Promise<UndoneFile[]> {
  const files: UndoneFile[] = [];
  for (const entry of undoing.run.files) {
    try {
      files.push(await restoreFile(undoing, entry));
    } catch (error) {
      files.push(allLost(join(undoing.root, entry.path), entry, obstacleFrom(error)));
    }
  }
  return files;
}

/** `bringBack` gives what stood in the way, if anything did. */
function undoDeletions(root: string, { deleted = [] }: JournalRun, bringBack: (entry: DeletedFile) => Text | undefined): UndeletedFile[] {
  return deleted.flatMap((entry) => {
    const file = join(root, entry.path);
    try {
      const current = readRegularFile(root, entry.path);
      if (Buffer.isBuffer(current) && current.toString("base64") === entry.content) return [];
      return { file, obstacle: obstacleToReviving(root, entry) ?? bringBack(entry) };
    } catch (error) {
      return { file, obstacle: obstacleFrom(error) };
    }
  });
}

export function outcomeOf({ files, deleted }: Pick<Undone, "files" | "deleted">): { hasRestored: boolean; hasLost: boolean } {
  return {
    hasRestored: files.some(({ restored }) => restored.length > 0) || deleted.some(({ obstacle }) => !obstacle),
    hasLost: files.some(({ lost }) => lost.length > 0) || deleted.some(({ obstacle }) => obstacle),
  };
}

/** The newest run that is not undone yet, of those before `limit`. */
export function nextToUndo(journal: Journal, limit = Infinity): number | undefined {
  return journal.numbers().find((each) => each < limit && !journal.read(each).undone);
}

/** Undoes one run in the working files. A run of which nothing came back can be tried again. */
export async function undoRun(repo: Repo | undefined, number: number, dryRun: boolean): Promise<Undone> {
  const journal = new Journal(stateFolder(repo));
  const run = journal.read(number);
  // A repository may have been moved since the run.
  const root = repo?.root ?? run.root;
  if (repo && (await isOnOtherBranch(repo, run))) {
    const files = run.files.map((entry) => allLost(join(root, entry.path), entry, ELSEWHERE));
    return { number, files, deleted: undoDeletions(root, run, () => ELSEWHERE), otherBranch: run.branch, isSpent: false };
  }
  const message = repo && run.message && (await recoverMessage(repo, run.message, dryRun));
  const undoWith = (write: Undoing["write"]): Promise<UndoneFile[]> => undoFiles({ repo, root, run, write });
  if (dryRun)
    return { number, files: await undoWith(() => undefined), deleted: undoDeletions(root, run, () => undefined), message, isSpent: false };

  let files: UndoneFile[] | undefined;
  let deleted: UndeletedFile[] | undefined;
  let isSpent = false;
  try {
    await withWriteLock(stateFolder(repo), async (scratch) => {
      files = await undoWith((file, bytes, expected) => (new Draft(file, bytes, scratch).commit(expected) ? undefined : CHANGED_MEANWHILE));
      deleted = undoDeletions(root, run, (entry) => (revive(root, entry) ? undefined : CHANGED_MEANWHILE));
      const { hasRestored, hasLost } = outcomeOf({ files, deleted });
      if (hasLost && !hasRestored) return;
      journal.write(number, { ...run, undone: true });
      isSpent = true;
    });
  } catch (error) {
    if (!errorCode(error)) throw error;
    files ??= await undoWith(() => verbatim(errorMessage(error)));
    deleted ??= undoDeletions(root, run, () => verbatim(errorMessage(error)));
  }
  return { number, files: files!, deleted: deleted!, message, isSpent };
}
