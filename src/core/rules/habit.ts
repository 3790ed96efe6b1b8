// Whether other files already do this. If they do, one more case is not worth a warning.
// `isDoneElsewhere` searches the whole project as it is now. `isNewStyle` reads the nearest files as they were.
import { oncePer } from "../../base/collections";
import type { Repository } from "../change/change";
import type { Document } from "../facts/document";
import { filesMentioning } from "../facts/mentions";
import { nearestAlike } from "../facts/neighbours";
import { surroundingsOf } from "../facts/project";
import { hasRole, SAMPLES } from "../facts/roles";
import type { Context } from "./rule";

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
  const isMaintained = (path: string): boolean => !hasRole(path, "test", ...SAMPLES);
  for await (const { path, text, document } of filesMentioning(repository, practice.strings, isMaintained)) {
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

const NEIGHBOURS = 20;
const NEIGHBOURS_THAT_MAKE_A_STYLE = 2;

const oldTextsOf = oncePer((files: Context["files"]) => new Map(files.map((file) => [file.path, file.oldText])));

/** The nearest files of the same kind, as they were before the change. In a check of whole files nothing is new. */
export async function neighboursOf(document: Document, { repository, files, scope }: Context): Promise<string[]> {
  const changed = oldTextsOf(scope === "tree" ? [] : files);
  const isOld = (other: string): boolean => !changed.has(other) || changed.get(other) !== undefined;
  const nearest = await nearestAlike(repository, document.path, NEIGHBOURS, isOld);
  return Promise.all(nearest.map(async (other) => changed.get(other) ?? (await surroundingsOf(repository, document).read(other)) ?? ""));
}

/** Whether a pattern is new to a file, and rare among its neighbours. */
export async function isNewStyle(style: RegExp, document: Document, context: Context): Promise<boolean> {
  if (style.test(document.oldText ?? "")) return false;
  return (await neighboursOf(document, context)).filter((text) => style.test(text)).length < NEIGHBOURS_THAT_MAKE_A_STYLE;
}
