// Which of some files anything in the new tree refers to. In doubt, a mention is a reference.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { isUtf8Name } from "../../../base/file-names";
import { Document } from "../../facts/document";
import { stemOf } from "../../languages/model/modules";
import { escapeRegExp } from "../../syntax/scanner";
import type { ChangeContext } from "../rule";
import { looseStrings, namedStems, resolvedReferences } from "./references";

const FILES_AT_ONCE = 64;
const LOADS_BY_PATTERN =
  /import\.meta\.glob|require\.context|\b(?:import|require)\(\s*(?:`[^`]{0,200}\$\{|["'][^"']{0,200}["']\s*\+|[a-z])|\bimport_module\(|\b__import__\(|\b(?:iter_modules|walk_packages)\(|\bauto(?:load|mod)\b|:glob:/;
const GLOB = /\/\*(?<=(?<![\w-])([\w-]{1,100})\/\*)/g;

interface Referrer {
  path: string;
  text: string;
  /** Absent for a file in no language that deslop knows. */
  document?: Document;
}

const folderNameOf = (path: string): string => posix.basename(posix.dirname(path));

function strike(left: Set<string>, by: Referrer, targets: readonly string[] = []): void {
  for (const target of targets) if (target !== by.path) left.delete(target);
}

function strikeImported(left: Set<string>, referrers: readonly Referrer[]): void {
  const byStem = groupBy(left, stemOf);
  for (const referrer of referrers) {
    for (const { stem, paths, isAbsolute } of referrer.document ? resolvedReferences(referrer.document) : [])
      strike(left, referrer, isAbsolute ? byStem.get(stem) : paths());
  }
}

function strikeMentioned(left: Set<string>, referrers: readonly Referrer[]): void {
  const [byStem, byFolder] = [groupBy(left, stemOf), groupBy(left, folderNameOf)];
  const stems = new Set(byStem.keys());
  const anyStem = new RegExp(`(?:${[...stems].map(escapeRegExp).join("|")})(?![\\w-])`);
  for (const referrer of referrers) {
    const { path, text, document } = referrer;
    const isSource = document?.language.modules?.imports !== undefined;
    const isPage = document?.language.kind === "markdown";
    // A page's links were resolved already. Its other mentions count where they look like a path or a wiki link.
    const loose = isSource ? looseStrings(document) : isPage ? text.replace(/\]\([^\s():]{1,500}\)/g, " ").replaceAll("[[", " ./") : text;
    const naming = anyStem.test(loose) ? loose.split("\n").filter((line) => anyStem.test(line)) : [];
    for (const stem of namedStems(naming.join("\n"), stems, !isSource && !isPage)) strike(left, referrer, byStem.get(stem));
    if (isPage) continue;
    for (const [, folder] of /tsconfig|ignore|package\.json/.test(path) ? [] : loose.matchAll(GLOB)) {
      if (folder !== "src" && folder !== "lib") strike(left, referrer, byFolder.get(folder!));
    }
    for (const word of LOADS_BY_PATTERN.test(text) ? new Set([folderNameOf(path), ...(loose.match(/[\w-]+/g) ?? [])]) : []) {
      strike(left, referrer, [...(byFolder.get(word) ?? []), ...(byStem.get(word) ?? [])]);
    }
  }
}

function strikeReferenced(left: Set<string>, referrers: readonly Referrer[]): void {
  strikeImported(left, referrers);
  if (left.size > 0) strikeMentioned(left, referrers);
}

export async function unreferencedAmong(paths: readonly string[], { repository, change, sides }: ChangeContext): Promise<Set<string>> {
  // Git cannot be asked about a name that is not UTF-8, so such a file is never called dead.
  const left = new Set(paths.filter(isUtf8Name));
  const referrerOf = (path: string, text: string | undefined): Referrer[] =>
    text === undefined ? [] : [{ path, text, document: Document.of({ path, text }) }];
  // The change itself usually holds the reference, and then the repository is not searched.
  strikeReferenced(
    left,
    sides.flatMap(({ file: { path, text }, now }) => (text === undefined ? [] : { path, text, document: now })),
  );
  if (left.size === 0) return left;

  const words = new Set(
    [...left].flatMap((path) => [stemOf(path), encodeURI(stemOf(path)), folderNameOf(path)]).filter((word) => word !== "."),
  );
  const changed = new Set(change.files.map(({ path }) => path));
  const loaders = [...left].flatMap((path) => ["__init__.py", "index.js", "index.ts"].map((name) => posix.join(posix.dirname(path), name)));
  const others = [...new Set([...(await repository.search([...words], "any")), ...loaders])].filter((path) => !changed.has(path));
  for (let from = 0; from < others.length && left.size > 0; from += FILES_AT_ONCE) {
    const batch = await Promise.all(
      others.slice(from, from + FILES_AT_ONCE).map(async (path) => referrerOf(path, await repository.read(path))),
    );
    strikeReferenced(left, batch.flat());
  }
  return left;
}
