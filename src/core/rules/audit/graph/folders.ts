// Where it is hard to find things: folders with too many source files or with code among loose documents, and files far from their users.
import { posix } from "node:path";
import { compareStrings, groupBy } from "../../../../base/collections";
import { folderOf, foldersAround, isInFolder, within } from "../../../../base/folders";
import { joinTexts, t, type Text } from "../../../../base/text";
import { stem, stemSet, wordsOf } from "../../../../base/words";
import { stemOf } from "../../../languages/model/modules";
import { MAX_FOLDER_FILES } from "../options";
import type { AuditHit, SurveyedTree } from "../tree-check";
import { importedBy, type Graph, type SourceFile } from "./graph";
import { linkedPaths } from "./links";

const INDEX_SHARE = 0.25;
const MIN_USED_SHARE = 1 / 3;
const MIN_FAMILY = 4;
const MIN_OF_EACH_KIND = 8;
/** Forges, package registries and agents look for these where they are. */
const PAGE_WITH_A_PLACE =
  /^(?:readme|licen[cs]e|notice|contribut|code.of.conduct|security|support|governance|authors|maintainers|change|history|releas|agents|claude|gemini|skill|third.party)/i;

const shown = (folder: string): string => `${folder || "."}/`;

const layoutHit = (path: string, key: string, message: Text, measure?: number, label?: Text): AuditHit => ({
  path,
  line: 1,
  endLine: 1,
  message,
  label,
  certainty: "medium",
  key,
  measure,
});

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
  const siblingsUsedBy = (file: SourceFile): string[] => [...new Set(importedBy(file))].filter((each) => folderOf(each) === folder);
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
  return [layoutHit(path, "crowded", message, files.length)];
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
  return [layoutHit(posix.join(folder, loose[0]!), "mixed", message, loose.length, t("mixed folder", "混杂的文件夹"))];
}

export function findFolderFaults({ judged, summaries, tree }: Graph): AuditHit[] {
  const files = groupBy(judged, ({ folder }) => folder);
  const listed = linkedPaths(summaries, (page) => /^readme\b/i.test(posix.basename(page)));
  const unlisted = [...summaries].flatMap(([path, { links }]) => (links && !tree.ignores(path) && !listed.has(path) ? path : []));
  // A library's users import its files by their paths.
  const isFree = ({ linkage, isFromKit, audience }: SourceFile): boolean =>
    linkage.runsOnImport === true && !isFromKit && audience !== "public";
  return [
    ...[...files].flatMap(([folder, own]) => (own.some(isFree) ? crowding(folder, own.filter(isFree), tree) : [])),
    ...(files.size === 0 ? [] : [...groupBy(unlisted, folderOf)].flatMap(([folder, own]) => mixing(folder, files.get(folder) ?? [], own))),
  ];
}

/** A folder with such a name gathers files by their kind, so it is no topic. */
const LAYERS = stemSet(
  "hooks composables stores state atoms contexts providers types interfaces schemas models entities db database repositories services api clients routes pages views screens controllers handlers middleware commands config constants prompts templates styles assets ui layouts adapters integrations shared core domain main server tools",
);
/** These say nothing of what a folder is about, so a file in one has no reason to be there. */
const GENERAL = stemSet("src source app lib utils helpers common components modules features packages internal misc");

const MIN_HELPERS = 2;

const stemsOf = (name: string): string[] => wordsOf(name).map(stem);

/** The deepest folder that holds them all. */
const commonFolder = (paths: readonly string[]): string =>
  foldersAround(paths[0]!).find((folder) => paths.every((path) => isInFolder(folder, path)))!;

/** The folder of its users, if it lives far from them and its name says that it belongs there. */
function homeOf({ path, folder, imports, project, importers }: SourceFile): string | undefined {
  const users = importers.filter(({ isAuxiliary, isReached }) => !isAuxiliary && isReached);
  if (users.length === 0 || users.some((user) => user.project !== project)) return undefined;
  const home = commonFolder(users.map((user) => user.path));
  const fork = commonFolder([path, `${home}/.`]);
  if (fork === home || fork === folder || imports.some((edge) => isInFolder(folder, edge.path))) return undefined;
  if (!stemsOf(within(fork, folder)).every((word) => GENERAL.has(word))) return undefined;
  const name = stemsOf(posix.parse(path).name);
  const topic = stemsOf(posix.basename(home));
  const isNamedAfterIt = topic.length > 0 && topic.every((word) => name.includes(word) && !LAYERS.has(word) && !GENERAL.has(word));
  return isNamedAfterIt ? home : undefined;
}

/**
 * Many projects sort files by kind, and keep only routes or views in a topic's folder. A file is out of place only if
 * that folder keeps its own helpers of this kind.
 */
function keepsItsHelpers(home: string, path: string, { files }: Graph): boolean {
  const isHelper = (file: SourceFile): boolean => {
    const users = file.importers.filter(({ isAuxiliary }) => !isAuxiliary);
    return !file.isLoaded && users.length > 0 && users.every((user) => isInFolder(home, user.path));
  };
  const alike = [...files.values()].filter((file) => isInFolder(home, file.path) && posix.extname(file.path) === posix.extname(path));
  return alike.filter(isHelper).length >= MIN_HELPERS;
}

export function findMisplaced(graph: Graph): AuditHit[] {
  const movable = graph.judged.filter(
    ({ linkage, isReached, isLoaded, nature }) => linkage.runsOnImport && isReached && !isLoaded && nature !== "program",
  );
  return movable.flatMap((file): AuditHit[] => {
    const home = homeOf(file);
    if (home === undefined || !keepsItsHelpers(home, file.path, graph)) return [];
    const message = t(
      `All that uses it is in ${home}/, it is named after that folder, and it has no tie to its own. Move it there.`,
      `使用它的文件都在 ${home}/ 中，它以该文件夹命名，且与所在的文件夹毫无关联。请把它移过去。`,
    );
    return [layoutHit(file.path, "", message)];
  });
}
