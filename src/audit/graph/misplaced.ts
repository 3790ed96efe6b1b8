// A file that lives far from all that use it.
import { groupBy } from "../../base/collections";
import { t } from "../../base/text";
import { folderOf } from "../../languages/model/linkage";
import { foldersAround } from "../../languages/model/project";
import { misplacedFile } from "../../rules/audit/misplaced-file";
import type { AuditHit, SurveyedTree } from "../probe";
import { judgedFiles, type Graph, type SourceFile } from "./graph";

const MIN_USERS = 2;
/** Steps up and down the tree, from its folder to theirs. */
const MIN_DISTANCE = 3;

const isIn = (folder: string, path: string): boolean => folder === "" || path.startsWith(`${folder}/`);

/** The deepest folder that holds them all. */
const commonFolder = (paths: readonly string[]): string =>
  foldersAround(paths[0]!).find((folder) => paths.every((path) => isIn(folder, path)))!;

const depthOf = (folder: string): number => (folder ? folder.split("/").length : 0);

export function findMisplaced(graph: Graph, tree: SurveyedTree): AuditHit[] {
  const usersOf = ({ path }: SourceFile): SourceFile[] =>
    (graph.importers.get(path) ?? []).filter((user) => !user.isAside && graph.reached.has(user.path));
  const files = judgedFiles(graph, tree).filter(({ path, linkage }) => linkage.runsOnImport && graph.reached.has(path));

  return [...groupBy(files, ({ path }) => folderOf(path))].flatMap(([folder, siblings]) => {
    const isAtHome = (file: SourceFile): boolean => usersOf(file).some(({ path }) => isIn(folder, path));
    // Where most files are only used from outside, the folder is a layer, such as `hooks` or `utils`, and is meant to be.
    if (siblings.filter(isAtHome).length <= siblings.length / 2) return [];
    return siblings.flatMap((file): AuditHit[] => {
      const { path, imports, isLoaded, nature, project } = file;
      const users = usersOf(file);
      if (users.length < MIN_USERS || isLoaded || nature === "program" || graph.mentioned.has(path)) return [];
      if (users.some((user) => user.project !== project) || imports.some((edge) => isIn(folder, edge.path))) return [];
      const home = commonFolder(users.map((user) => user.path));
      const fork = commonFolder([path, `${home}/.`]);
      const distance = depthOf(folder) + depthOf(home) - 2 * depthOf(fork);
      if (fork === home || fork === folder || distance < MIN_DISTANCE) return [];
      const message = t(
        `All ${users.length} files that use it are in ${home}/, and it has no tie to its own folder. Move it there.`,
        `使用它的 ${users.length} 个文件都在 ${home}/ 中，而它与所在的文件夹毫无关联。请把它移过去。`,
      );
      return [{ rule: misplacedFile, path, line: 1, endLine: 1, message, certainty: "medium", key: "" }];
    });
  });
}
