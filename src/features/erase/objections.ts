// What each text of the repository has against deleting a file: it names the file, or may take in its whole folder.
import { posix } from "node:path";
import { PROSE } from "../audit/graph/text-kinds";
import type { SurveyedTree } from "../audit/probe";
import { groupBy } from "../../base/collections";
import { isUtf8Name } from "../../base/file-names";
import { t, type Text } from "../../base/text";
import { linkageOf } from "../../core/languages/linkages";
import { folderOf } from "../../core/languages/model/linkage";
import { withoutEnding } from "../../core/languages/model/modules";
import type { Span } from "../../core/syntax/region";
import type { Candidate } from "./candidate";
import { folderSearch } from "./folder-readers";
import { NameSearch } from "./name-search";
import { projectFinder } from "../audit/projects";
import { mentions, nameOf, type Witness } from "./witnesses";

/** By the path of the file that objects. An objection falls if that file goes too. */
export type Objections = Map<string, Text>;

const PATH_CHARACTERS = /[\w./\\@~%-]/;

function tokenAround(text: string, span: Span): string {
  let { start, end } = span;
  while (span.start - start < 300 && PATH_CHARACTERS.test(text[start - 1] ?? "")) start--;
  while (end - span.end < 300 && PATH_CHARACTERS.test(text[end] ?? "")) end++;
  return text.slice(start, end).replace(/\.+$/, "");
}

const moduleOf = (path: string): string => linkageOf(path)?.moduleOf(path) ?? path;

/** The file's own name, and the one that it is imported by, which may be its folder's. */
function namesOf({ path, aliases = [] }: Candidate): string[] {
  const own = posix.basename(withoutEnding(path));
  const imported = posix.basename(linkageOf(path)?.moduleOf(path) ?? own);
  return [...new Set([own, isUtf8Name(own) ? encodeURI(own) : own, imported, ...aliases])].filter(Boolean);
}

/** Twins often share a name, and a page's name is often a plain word. So a mention of a page is read closely. */
function meansPage(page: string, { path, text }: Witness, span: Span, paths: ReadonlySet<string>): boolean {
  const token = tokenAround(text, span);
  const isBare = token.length === span.end - span.start;
  if (isBare && PROSE.test(path)) return /(?:\[\[|\]\(|`|\]: *)$/.test(text.slice(Math.max(0, span.start - 5), span.start));
  const meant = [posix.join(folderOf(path), token), posix.normalize(token)].filter((each) => paths.has(each));
  return meant.length === 0 || meant.includes(page);
}

export async function objectionsTo(
  candidates: readonly Candidate[],
  witnesses: AsyncIterable<Witness>,
  tree: SurveyedTree,
): Promise<Map<string, Objections>> {
  const objections = new Map(candidates.map(({ path }): [string, Objections] => [path, new Map()]));
  if (candidates.length === 0) return objections;
  const paths = new Set(tree.paths);
  const names = new NameSearch(candidates.flatMap((candidate) => namesOf(candidate).map((name) => [name, candidate] as const)));
  const byModule = groupBy(objections.keys(), moduleOf);
  const takenInBy = folderSearch([...objections.keys()], projectFinder(tree));

  for await (const witness of witnesses) {
    const { path, text } = witness;
    const isNews = (file: string): boolean => file !== path && !objections.get(file)!.has(path);
    for (const { owner, ...span } of names.find(text)) {
      if (!isNews(owner.path) || (owner.kind === "twin-document" && !meansPage(owner.path, witness, span, paths))) continue;
      objections.get(owner.path)!.set(path, mentions(witness, text.slice(span.start, span.end)));
    }
    const who = nameOf(witness);
    for (const file of byModule.get(moduleOf(path))?.filter(isNews) ?? [])
      objections.get(file)!.set(path, t(`${who.en} is part of the same module`, `${who.zh} 与它属于同一个模块`));
    for (const file of [...takenInBy(witness)].filter(isNews))
      objections.get(file)!.set(path, t(`${who.en} may take in its whole folder`, `${who.zh} 可能会读入它所在的整个文件夹`));
  }
  return objections;
}
