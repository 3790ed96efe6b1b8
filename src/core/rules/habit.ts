// Whether other files already do this. If they do, one more case is not worth a warning.
import { oncePer } from "../../base/collections";
import type { Repository } from "../change/change";
import type { Document } from "../facts/document";
import { filesMentioning } from "../facts/mentions";
import { hasRole, SAMPLES } from "../facts/roles";

export interface Practice {
  /** A file that does it holds one of these. */
  strings: readonly string[];
  isIn(document: Document): boolean;
}

const MAX_FILES_READ = 40;

/** Two files that do it, so that one is left whichever file asks. */
async function findUsers(repository: Repository, practice: Practice): Promise<string[]> {
  const users: string[] = [];
  let filesRead = 0;
  for await (const { path, text, document } of filesMentioning(
    repository,
    practice.strings,
    (each) => !hasRole(each, "test", ...SAMPLES),
  )) {
    if (!practice.strings.some((string) => text.includes(string)) || document?.codeLanguage.kind !== "code") continue;
    if (practice.isIn(document)) users.push(path);
    if (users.length === 2 || ++filesRead === MAX_FILES_READ) break;
  }
  return users;
}

const usersOf = oncePer((repository: Repository) => oncePer((practice: Practice) => findUsers(repository, practice)));

export async function isDoneElsewhere(practice: Practice, { path }: Document, repository: Repository): Promise<boolean> {
  return (await usersOf(repository)(practice)).some((other) => other !== path);
}
