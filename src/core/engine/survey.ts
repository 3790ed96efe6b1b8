// Shows each file of a tree to a reader while its syntax tree is at hand, so that a file is parsed once.
import type { ChangedFile, Repository, Skipped } from "../change/change";
import { Document } from "../facts/document";
import { withUsableGrammars } from "../facts/usable-grammars";
import type { SurveyedTree } from "../rules/audit/tree-check";
import { doneWith } from "./turns";

/** So many files are parsed on other threads while the reader is at work on one. */
const FILES_AHEAD = 4;

export interface LoadedTree extends SurveyedTree {
  /** All that deslop can read, ignored or not. */
  files: ChangedFile[];
  skipped: Skipped[];
  repository: Repository;
}

export type OnProgress = (done: number, total: number) => void;

/** What `read` gives for each file that has a document. `needsTree` says which to parse ahead. */
export async function survey<Summary>(
  files: readonly ChangedFile[],
  read: (document: Document) => Summary | Promise<Summary>,
  { needsTree, onProgress }: { needsTree?(document: Document): boolean; onProgress?: OnProgress },
): Promise<Map<string, Summary>> {
  async function parsed(file: ChangedFile): Promise<Document | undefined> {
    const document = Document.of(file);
    if (document && needsTree?.(document)) await document.parseAhead();
    return document;
  }
  // A grammar's failure is met again where the tree is asked for.
  const start = (file: ChangedFile): Promise<Document | undefined> => parsed(file).catch(() => undefined);
  const ahead = files.slice(0, FILES_AHEAD).map(start);
  const summaries = new Map<string, Summary>();
  for (const [index, file] of files.entries()) {
    if (files[index + FILES_AHEAD]) ahead.push(start(files[index + FILES_AHEAD]!));
    const ready = [await ahead.shift()];
    await withUsableGrammars(async () => {
      const document = ready.pop() ?? Document.of(file);
      if (document) summaries.set(file.path, await read(document));
      document?.release();
    });
    await doneWith(file.text!);
    onProgress?.(index + 1, files.length);
  }
  return summaries;
}
