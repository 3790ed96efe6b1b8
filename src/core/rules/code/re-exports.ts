// Where every import is also an export, one that its own file never uses may still be in use.
import { posix } from "node:path";
import { oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { languageOf } from "../../languages";
import type { Imports } from "../../languages/model/modules";
import type { Context } from "../rule";

const moduleOf = (path: string): string => posix.parse(path).name;

/** "module.name" for each name that some file takes from a changed module. */
async function findTakenNames({ repository, files }: Context, imports: Imports): Promise<Set<string>> {
  const isAlike = (path: string): boolean => languageOf(path)?.modules?.imports === imports;
  const modules = new Set(files.flatMap(({ path }) => (isAlike(path) ? [moduleOf(path)] : [])));
  const inHand = new Map(files.map(({ path, text }) => [path, text]));
  const taken = new Set<string>();
  for (const path of (await repository.search([...modules])).filter(isAlike)) {
    for (const name of imports.takenBy!(inHand.get(path) ?? (await repository.read(path)) ?? "", modules)) taken.add(name);
  }
  return taken;
}

const takenNames = oncePer((context: Context) => oncePer((imports: Imports) => findTakenNames(context, imports)));

export async function isTakenFrom({ path, codeLanguage }: Document, name: string, context: Context): Promise<boolean> {
  const imports = codeLanguage.modules!.imports!;
  const taken = imports.takenBy && (await takenNames(context)(imports));
  return taken !== undefined && (taken.has(`${moduleOf(path)}.${name}`) || taken.has(`${moduleOf(path)}.*`));
}
