// Which of some files anything in the new tree refers to. In doubt, a mention is a reference.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { isUtf8Name } from "../../../base/file-names";
import { withoutEnding } from "../../../base/folders";
import type { Document } from "../../facts/document";
import { readFiles, type OtherFile } from "../../facts/mentions";
import { languageOf } from "../../languages";
import { LOADS_FOLDERS, SWEEPS } from "../../languages/model/conventions";
import { stemOf, type Reference } from "../../languages/model/modules";
import { escapeRegExp } from "../../syntax/scanner";
import type { ChangeContext } from "../rule";

/** The folder before a star. One that holds all the code says nothing of a file in it. */
const GLOB = /\/\*(?<=(?<![\w-])(?!(?:src|lib)\/)([\w-]{1,100})\/\*)/g;
const WORD_OR_PATH = /[\p{L}\p{N}_@~$./\\-]+/gu;
const PATH = /(?<![\p{L}\p{N}_@~$-])[\p{L}\p{N}_@~$-]*(?:[./\\][\p{L}\p{N}_@~$-]+)+/gu;

const folderNameOf = (path: string): string => posix.basename(posix.dirname(path));

/** Imports and links, each with the paths that it can mean. */
export const referencesOf = (document?: Document): Reference[] => document?.codeLanguage.modules?.files?.references(document) ?? [];

/** The stems that `tools/run.py`, `pkg.run` or `@/run` could name. */
function stemsIn(token: string): string[] {
  const last = token.split(/[/\\]/).at(-1)!;
  return [last, withoutEnding(last), stemOf(token), ...last.split(".")];
}

/** Gives the function that lists which of these files another one refers to. */
function targetsAmong(paths: readonly string[]): (referrer: OtherFile) => string[] {
  const [byStem, byFolder] = [groupBy(paths, stemOf), groupBy(paths, folderNameOf)];
  const anyStem = new RegExp(`(?:${[...byStem.keys()].map(escapeRegExp).join("|")})(?![\\w-])`);
  return ({ path, text, document }) => {
    const references = referencesOf(document);
    const files = document?.language.modules?.files;
    const loose = files?.looseText?.(document!) ?? (document?.language.modules?.imports ? stringsOf(document) : undefined);
    const mentions = loose ?? text;
    const naming = anyStem.test(mentions) ? mentions.split("\n").filter((line) => anyStem.test(line)) : [];
    const stems = (naming.join("\n").match(loose === undefined ? WORD_OR_PATH : PATH) ?? []).flatMap(stemsIn);
    const isMarkdown = document?.isMarkdown;
    const globbed = isMarkdown || SWEEPS.test(path) ? [] : [...mentions.matchAll(GLOB)].map(([, folder]) => folder!);
    const loadsByName = !isMarkdown && (LOADS_FOLDERS.test(text) || files?.computedLoads?.(document!).length);
    const names = loadsByName ? [folderNameOf(path), ...new Set(mentions.match(/[\w-]+/g))] : [];
    return [
      ...references.flatMap(({ stem, paths: meant, isAbsolute }) => (isAbsolute ? (byStem.get(stem) ?? []) : meant())),
      ...[...stems, ...names].flatMap((stem) => byStem.get(stem) ?? []),
      ...[...globbed, ...names].flatMap((folder) => byFolder.get(folder) ?? []),
    ].filter((target) => target !== path);
  };
}

const stringsOf = (document: Document): string =>
  document.regions.flatMap(({ kind, body }) => (kind === "string" ? document.slice(body) : [])).join("\n");

export async function unreferencedAmong(paths: readonly string[], { repository, change, sides }: ChangeContext): Promise<Set<string>> {
  // Git cannot be asked about a name that is not UTF-8, so such a file is never called dead.
  const left = new Set(paths.filter(isUtf8Name));
  const targetsOf = targetsAmong([...left]);
  const strike = (referrer: OtherFile): void => targetsOf(referrer).forEach((target) => left.delete(target));
  // The change itself usually holds the reference, and then the repository is not searched.
  for (const { file, now } of sides)
    if (left.size > 0 && file.text !== undefined) strike({ path: file.path, text: file.text, document: now });
  if (left.size === 0) return left;

  const words = [...left].flatMap((path) => [stemOf(path), encodeURI(stemOf(path)), folderNameOf(path)]).filter((word) => word !== ".");
  // A folder's own file may load the others without naming any.
  const loaders = [...left].flatMap(
    (path) => languageOf(path)?.modules?.files?.folderFiles?.map((name) => posix.join(path, "..", name)) ?? [],
  );
  const others = new Set([...(await repository.search([...new Set(words)], "any")), ...loaders]);
  for (const { path } of change.files) others.delete(path);
  for await (const referrer of readFiles(repository, [...others])) {
    strike(referrer);
    if (left.size === 0) break;
  }
  return left;
}
