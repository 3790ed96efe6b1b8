// How rules read the rest of the repository. Each question is one search, so a rule asks it once for a run.
import type { Repository } from "../change/change";
import { Document } from "./document";

export interface OtherFile {
  path: string;
  text: string;
  /** Absent for a file in no language that deslop knows. */
  document?: Document;
}

const FILES_AT_ONCE = 32;

/** Reads a few files ahead, so that a caller who has its answer pays for no more. */
export async function* readFiles(repository: Repository, paths: readonly string[]): AsyncGenerator<OtherFile> {
  for (let from = 0; from < paths.length; from += FILES_AT_ONCE) {
    const batch = paths.slice(from, from + FILES_AT_ONCE);
    for (const [index, text] of (await Promise.all(batch.map((path) => repository.read(path)))).entries()) {
      const path = batch[index]!;
      if (text !== undefined) yield { path, text, document: Document.of({ path, text }) };
    }
  }
}

/** The files that may hold one of these strings, of those that `isWanted` takes. */
export async function* filesMentioning(
  repository: Repository,
  strings: readonly string[],
  isWanted: (path: string) => boolean = () => true,
  kind?: "any",
): AsyncGenerator<OtherFile> {
  if (strings.length > 0) yield* readFiles(repository, (await repository.search(strings, kind)).filter(isWanted));
}
