// Deletes files and cuts functions: the journal first, and then all of it or none, since what stays may need what goes with it.
import { mkdirSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { onDisk, readRegularFile, statRegularFile } from "../../base/disk";
import { errorCode, errorMessage, UserError } from "../../base/errors";
import { t, verbatim, type Text } from "../../base/text";
import { foldersAround } from "../../base/folders";
import { applyLineEdits, type LineEdit } from "../../core/change/line-edits";
import type { Repo } from "../git/repo";
import { currentBranch } from "../git/revisions";
import { Draft } from "./atomic-file";
import { Journal, type DeletedFile, type JournalFile } from "./journal";
import { withWriteLock } from "./locks";
import { CHANGED_MEANWHILE } from "./rewrite";

export interface Erasure {
  path: string;
  /** The bytes that were judged. */
  before: Buffer;
  /** Absent where the whole file goes. */
  edits?: LineEdit[];
}

const notErased = (path: string, why: Text): UserError =>
  new UserError(t(`Nothing was erased, because of ${path}: ${why.en}.`, `未删除任何内容，原因在于 ${path}：${why.zh}。`));

function requireUnchanged(root: string, { path, before }: Erasure): void {
  const now = readRegularFile(root, path);
  if (!Buffer.isBuffer(now) || !now.equals(before)) throw notErased(path, CHANGED_MEANWHILE);
}

const asDeleted = (root: string, { path, before }: Erasure): DeletedFile => ({
  path,
  content: before.toString("base64"),
  mode: statRegularFile(root, path)!.mode & 0o7777,
});

function asEdited({ path, before, edits = [] }: Erasure): JournalFile {
  return { path, before: before.toString("base64"), after: applyLineEdits(before, edits).toString("base64"), edits, indexOnlyEdits: [] };
}

/** Brings back a deleted file. False if its name is taken. */
export function revive(root: string, { path, content, mode }: DeletedFile): boolean {
  mkdirSync(onDisk(root, dirname(path)), { recursive: true });
  return new Draft(join(root, path), Buffer.from(content, "base64")).create(mode);
}

/** Does one erasure, and gives the means to take it back. */
function erase(root: string, erasure: Erasure, scratch: string): () => void {
  const { path, before, edits } = erasure;
  requireUnchanged(root, erasure);
  if (!edits) {
    const deleted = asDeleted(root, erasure);
    unlinkSync(onDisk(root, path));
    return () => revive(root, deleted);
  }
  const after = applyLineEdits(before, edits);
  if (!new Draft(join(root, path), after, scratch).commit(before)) throw notErased(path, CHANGED_MEANWHILE);
  return () => new Draft(join(root, path), before, scratch).commit(after);
}

/** As git does, except for the folder that the user is in. */
function removeEmptyFolders(root: string, path: string): void {
  for (const folder of foldersAround(path).slice(0, -1)) {
    try {
      if (join(root, folder) === process.cwd() || readdirSync(onDisk(root, folder)).length > 0) return;
      rmdirSync(onDisk(root, folder));
    } catch {
      // It went with another file, or it stays. An empty folder does no harm.
      return;
    }
  }
}

/** Only working files change. Gives the number of the run. */
export async function applyErasures(repo: Repo, erasures: readonly Erasure[]): Promise<number> {
  const { root, head } = repo;
  const journal = new Journal(repo);
  const branch = await currentBranch(repo);
  return withWriteLock(repo, async (scratch) => {
    for (const erasure of erasures) requireUnchanged(root, erasure);
    const deleted = erasures.filter(({ edits }) => !edits).map((erasure) => asDeleted(root, erasure));
    const files = erasures.filter(({ edits }) => edits).map(asEdited);
    const run = journal.add({ command: "erase", root, branch, head, files, deleted: deleted.length > 0 ? deleted : undefined });
    const reversals: (() => void)[] = [];
    try {
      for (const erasure of erasures) reversals.push(erase(root, erasure, scratch));
    } catch (error) {
      // If taking it back fails too, the run stays in the journal for `undo`.
      for (const reverse of reversals) reverse();
      journal.remove(run);
      throw errorCode(error) ? notErased(erasures[reversals.length]!.path, verbatim(errorMessage(error))) : error;
    }
    for (const { path } of deleted) removeEmptyFolders(root, path);
    journal.prune();
    return run;
  });
}
