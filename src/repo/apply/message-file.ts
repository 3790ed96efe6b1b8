// Edits a commit message, and keeps what its author wrote.
import { join } from "node:path";
import { unlessRefused } from "../../base/disk";
import { UserError } from "../../base/errors";
import { applyLineEdits, type LineEdit } from "../../core/change/line-edits";
import type { FileFix } from "../../core/engine/finding";
import type { Repo } from "../git/repo";
import { ownLines } from "../source/commit-message";
import { Draft, writeAtomically } from "./atomic-file";
import { Journal, type JournalMessage } from "./journal";
import { withWriteLock } from "./locks";
import { stateFolder } from "./state-folder";

function record(repo: Repo, message: JournalMessage): Promise<void> {
  const journal = new Journal(repo);
  return withWriteLock(repo, async () => {
    const [newest = 0] = journal.numbers();
    const run = journal.tryToRead(newest);
    // It joins the run of this commit's other hook, so that one `undo` gives back both the code and the message.
    const isOpen = !(run instanceof UserError) && run.command === "pre-commit" && run.branch !== undefined && !run.undone && !run.message;
    if (isOpen && run.head === repo.head) journal.write(newest, { ...run, message });
    else journal.add({ command: "commit-msg", root: repo.root, files: [], message });
    journal.prune();
  });
}

export async function fixMessageFile(repo: Repo, file: string, before: Buffer, { edits, findings }: FileFix): Promise<void> {
  const after = applyLineEdits(before, edits);
  const [original, fixed] = [await ownLines(repo, before), await ownLines(repo, after)];
  await record(repo, { before: original.toString("base64"), after: fixed.toString("base64"), edits });
  if (!new Draft(file, after).commit(before)) return;
  for (const finding of findings) finding.fixed = true;
}

/** Saves a message beyond the next `git commit`, which overwrites git's own copy. It gives the file's path. */
export function keepMessage(repo: Repo, name: "REFUSED_MESSAGE" | "ORIGINAL_MESSAGE", message: Buffer): string {
  const file = join(stateFolder(repo), name);
  writeAtomically(file, message);
  return file;
}

export interface RecoveredMessage {
  edits: LineEdit[];
  /** Holds the message as its author wrote it. Absent if it was not written. */
  file?: string;
  /** The last commit has the edited message and nothing more, so an amend can replace it. */
  isInHead: boolean;
}

const withoutSpaces = (bytes: Buffer): string => bytes.toString("latin1").replace(/[ \t\r\n]/g, "");

/** Undo rewrites no commit. It saves the original for its author to use. */
export async function recoverMessage(repo: Repo, { before, after, edits }: JournalMessage, dryRun: boolean): Promise<RecoveredMessage> {
  const commit = repo.head && (await repo.objects.read(repo.head, "commit"));
  const isInHead =
    Buffer.isBuffer(commit) && withoutSpaces(commit.subarray(commit.indexOf("\n\n"))) === withoutSpaces(Buffer.from(after, "base64"));
  const file = dryRun ? undefined : unlessRefused(() => keepMessage(repo, "ORIGINAL_MESSAGE", Buffer.from(before, "base64")));
  return { edits, file, isInHead };
}
