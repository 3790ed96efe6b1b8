// What a project does everywhere, nobody mends in one place. What it does nowhere else breaks with its ways, and is worth a word.
import { oncePer } from "../../base/collections";
import type { Repository } from "../change/change";
import { Document } from "../facts/document";
import { hasRole, SAMPLES } from "../facts/roles";

export interface Practice {
  /** A file that does it holds one of these. */
  strings: readonly string[];
  isIn(document: Document): boolean;
}

const MAX_FILES_READ = 40;

/** Two files that do it, so that one is left whichever file asks. */
async function findUsers(repository: Repository, practice: Practice): Promise<string[]> {
  const paths = (await repository.search(practice.strings)).filter((path) => !hasRole(path, "test", ...SAMPLES));
  const users: string[] = [];
  let filesRead = 0;
  for (const path of paths) {
    const text = await repository.read(path);
    const document = practice.strings.some((string) => text?.includes(string)) ? Document.of({ path, text }) : undefined;
    if (document?.codeLanguage.kind !== "code") continue;
    if (practice.isIn(document)) users.push(path);
    if (users.length === 2 || ++filesRead === MAX_FILES_READ) break;
  }
  return users;
}

const usersOf = oncePer((repository: Repository) => oncePer((practice: Practice) => findUsers(repository, practice)));

export async function isDoneElsewhere(practice: Practice, { path }: Document, repository: Repository): Promise<boolean> {
  return (await usersOf(repository)(practice)).some((other) => other !== path);
}
