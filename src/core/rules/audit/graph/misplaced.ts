// A file that lives far from all that use it, and whose name says that it belongs with them.
import { posix } from "node:path";
import { t } from "../../../../base/text";
import { stem, stemSet, wordsOf } from "../../../../base/words";
import { folderOf, within } from "../../../languages/model/linkage";
import { foldersAround } from "../../../languages/model/project";
import type { AuditHit, SurveyedTree } from "../tree-check";
import { judgedFiles, type Graph } from "./graph";
import type { SourceFile } from "./source-files";

/** A folder with such a name gathers files by their kind, so it is no topic. */
const LAYERS = stemSet(
  "hooks composables stores state atoms contexts providers types interfaces schemas models entities db database repositories services api clients routes pages views screens controllers handlers middleware commands config constants prompts templates styles assets ui layouts adapters integrations shared core domain main server tools",
);
/** These say nothing of what a folder is about, so a file in one has no reason to be there. */
const GENERAL = stemSet("src source app lib utils helpers common components modules features packages internal misc");

const MIN_HELPERS = 2;

const isIn = (folder: string, path: string): boolean => folder === "" || path.startsWith(`${folder}/`);
const stemsOf = (name: string): string[] => wordsOf(name).map(stem);

/** The deepest folder that holds them all. */
const commonFolder = (paths: readonly string[]): string =>
  foldersAround(paths[0]!).find((folder) => paths.every((path) => isIn(folder, path)))!;

/** The folder of its users, if it should be there. */
function homeOf({ path, imports, project }: SourceFile, users: readonly SourceFile[]): string | undefined {
  const folder = folderOf(path);
  if (users.length === 0 || users.some((user) => user.project !== project)) return undefined;
  const home = commonFolder(users.map((user) => user.path));
  const fork = commonFolder([path, `${home}/.`]);
  if (fork === home || fork === folder || imports.some((edge) => isIn(folder, edge.path))) return undefined;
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
function keepsItsHelpers(home: string, path: string, { files, importers }: Graph): boolean {
  const isHelper = (file: SourceFile): boolean => {
    const users = importers.get(file.path)?.filter(({ isAside }) => !isAside) ?? [];
    return !file.isLoaded && users.length > 0 && users.every((user) => isIn(home, user.path));
  };
  const alike = [...files.values()].filter((file) => isIn(home, file.path) && posix.extname(file.path) === posix.extname(path));
  return alike.filter(isHelper).length >= MIN_HELPERS;
}

export function findMisplaced(graph: Graph, tree: SurveyedTree): AuditHit[] {
  const isMovable = ({ path, linkage, isLoaded, nature }: SourceFile): boolean =>
    linkage.runsOnImport === true && graph.reached.has(path) && !isLoaded && nature !== "program";
  return judgedFiles(graph, tree)
    .filter(isMovable)
    .flatMap((file): AuditHit[] => {
      const users = (graph.importers.get(file.path) ?? []).filter(({ path, isAside }) => !isAside && graph.reached.has(path));
      const home = homeOf(file, users);
      if (home === undefined || !keepsItsHelpers(home, file.path, graph)) return [];
      const message = t(
        `All that uses it is in ${home}/, it is named after that folder, and it has no tie to its own. Move it there.`,
        `使用它的文件都在 ${home}/ 中，它以该文件夹命名，且与所在的文件夹毫无关联。请把它移过去。`,
      );
      return [{ path: file.path, line: 1, endLine: 1, message, certainty: "medium", key: "" }];
    });
}
