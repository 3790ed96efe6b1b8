// Folders in which it is hard to find anything: too many source files, or code among loose documents.
import { posix } from "node:path";
import { compareStrings, groupBy } from "../../../../base/collections";
import { joinTexts, t, type Text } from "../../../../base/text";
import { wordsOf } from "../../../../base/words";
import { folderOf } from "../../../languages/model/linkage";
import { stemOf } from "../../../languages/model/modules";
import { MAX_FOLDER_FILES } from "../options";
import type { AuditHit, SurveyedTree } from "../tree-check";
import { judgedFiles, type Graph } from "./graph";
import { linkedPaths } from "./links";
import type { SourceFile } from "./source-files";

const INDEX_SHARE = 0.25;
const MIN_USED_SHARE = 1 / 3;
const MIN_FAMILY = 4;
const MIN_OF_EACH_KIND = 8;
/** Forges, package registries and agents look for these where they are. */
const PAGE_WITH_A_PLACE =
  /^(?:readme|licen[cs]e|notice|contribut|code.of.conduct|security|support|governance|authors|maintainers|change|history|releas|agents|claude|gemini|skill|third.party)/i;

const shown = (folder: string): string => `${folder || "."}/`;

function folderHit(path: string, key: string, measure: number, message: Text, label?: Text): AuditHit {
  return { path, line: 1, endLine: 1, message, label, certainty: "medium", key, measure };
}

/** The first words that several names share, but not most. Each could be a folder. */
function familiesIn(files: readonly SourceFile[]): string[] {
  const byWord = groupBy(files, ({ path }) => wordsOf(posix.parse(path).name).find((word) => !/^(?:use|get|is)$/.test(word)) ?? "");
  return [...byWord]
    .filter(([word, { length }]) => word.length > 2 && length >= MIN_FAMILY && length < files.length / 2)
    .sort(([first, a], [second, b]) => b.length - a.length || compareStrings(first, second))
    .map(([word, { length }]) => `${word} (${length})`);
}

function crowding(folder: string, files: readonly SourceFile[], tree: SurveyedTree): AuditHit[] {
  const { path } = files[0]!;
  if (files.length <= tree.option(MAX_FOLDER_FILES, path)) return [];
  // Icons, handlers or providers are a list, which may be long. Its files share a base or an index, but do not use each other.
  const siblingsUsedBy = ({ imports }: SourceFile): string[] =>
    [...new Set(imports.map((edge) => edge.path))].filter((each) => folderOf(each) === folder);
  const used = new Set(files.map(siblingsUsedBy).flatMap((siblings) => (siblings.length > files.length * INDEX_SHARE ? [] : siblings)));
  if (used.size < files.length * MIN_USED_SHARE) return [];
  const names = familiesIn(files).slice(0, 4).join(", ");
  const message = joinTexts(
    t(
      `${shown(folder)} holds ${files.length} source files that build on each other.`,
      `${shown(folder)} 中有 ${files.length} 个相互依赖的源文件。`,
    ),
    names ? t(`Their names suggest folders: ${names}.`, `按名称可分出这些文件夹：${names}。`) : t("Group them by topic.", "请按主题分组。"),
  );
  return [folderHit(path, "crowded", files.length, message)];
}

function mixing(folder: string, files: readonly SourceFile[], pages: readonly string[]): AuditHit[] {
  // A page with a source file's name is that file's manual.
  const stems = new Set(files.map(({ path }) => stemOf(path)));
  // `USAGE.md` and `USAGE.de.md` are one document.
  const names = groupBy(
    pages.map((path) => posix.basename(path)),
    (name) => name.replace(/(?:\.[a-z]{2}(?:-\w+)?)?\.\w+$/, ""),
  );
  const loose = [...names].filter(([stem]) => !PAGE_WITH_A_PLACE.test(stem) && !stems.has(stem.split(".")[0]!)).map(([, [name]]) => name!);
  if (loose.length < MIN_OF_EACH_KIND || (folder !== "" && files.length < MIN_OF_EACH_KIND)) return [];
  const message = t(
    `${shown(folder)} holds ${loose.length} loose documents among the project's code, such as ${loose[0]}. Move them to a folder of documents, or delete them.`,
    `${shown(folder)} 中有 ${loose.length} 份零散文档与项目代码混在一起，例如 ${loose[0]}。请把它们移到文档文件夹，或删除。`,
  );
  return [folderHit(posix.join(folder, loose[0]!), "mixed", loose.length, message, t("mixed folder", "混杂的文件夹"))];
}

export function findFolderFaults(graph: Graph, tree: SurveyedTree): AuditHit[] {
  const files = groupBy(judgedFiles(graph, tree), ({ path }) => folderOf(path));
  const pages = [...graph.summaries].filter(([path, { links }]) => links && !tree.ignores(path)).map(([path]) => path);
  const listed = linkedPaths(graph.summaries, (page) => /^readme\b/i.test(posix.basename(page)));
  const unlisted = pages.filter((path) => !listed.has(path));
  // A library's users import its files by their paths.
  const isFree = ({ linkage, isFromKit, audience }: SourceFile): boolean =>
    linkage.runsOnImport === true && !isFromKit && audience !== "public";
  return [
    ...[...groupBy([...files.values()].flat().filter(isFree), ({ path }) => folderOf(path))].flatMap(([folder, own]) =>
      crowding(folder, own, tree),
    ),
    ...(files.size === 0 ? [] : [...groupBy(unlisted, folderOf)].flatMap(([folder, own]) => mixing(folder, files.get(folder) ?? [], own))),
  ];
}
