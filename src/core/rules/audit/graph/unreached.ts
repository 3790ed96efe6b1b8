// Source files that no entry point reaches, each with what speaks against being sure.
import { posix } from "node:path";
import { groupBy } from "../../../../base/collections";
import { t, type Text } from "../../../../base/text";
import { hasRole } from "../../../facts/roles";
import { folderOf } from "../../../languages/model/linkage";
import { mayBeDead } from "../../growth/entry-points";
import type { SurveyedTree } from "../tree-check";
import { isHardlyImported } from "./collections";
import { judgedFiles, type Graph } from "./graph";
import type { SourceFile } from "./source-files";

export interface Unreached {
  file: SourceFile;
  /** Absent where nothing does. */
  doubt?: Text;
}

const MAX_IN_PROJECT = 10;
const MAX_IN_FOLDER = 4;

/** None is in use, or most and more than a few are not. */
function isMostlyUnused(files: readonly SourceFile[], isUsed: (file: SourceFile) => boolean, few: number): boolean {
  const unused = files.filter((file) => !isUsed(file)).length;
  return unused === files.length || (unused > few && unused > files.length / 2);
}

/** The folders whose files are used by name. In another, such as a collection of scripts, being imported is not the custom. */
export function provenFoldersOf(graph: Graph, tree: SurveyedTree): Set<string> {
  const { reached, importers } = graph;
  const files = judgedFiles(graph, tree);
  const nested = new Set(files.filter(({ path, root }) => folderOf(path) !== root).map(({ project }) => project));
  // Where a project keeps its code in folders, what lies at its root is there for tools, which find it by its name.
  const isForTools = ({ path, root, project }: SourceFile): boolean => folderOf(path) === root && nested.has(project);
  const isUsed = (file: SourceFile): boolean =>
    (file.isLoaded && !isForTools(file)) || (reached.has(file.path) && importers.has(file.path));
  const folders = [...groupBy(files, ({ path }) => folderOf(path))];
  return new Set(folders.flatMap(([folder, own]) => (isMostlyUnused(own, isUsed, MAX_IN_FOLDER) ? [] : folder)));
}

export const OPEN_TO_OUTSIDERS = t("code outside this repository may import it", "本仓库之外的代码可能导入它");

export const LOADS_BY_NAME = t("loads code by a name that it works out", "按计算出的名称加载代码");

export function outsideDoubt({ linkage, audience, companions }: SourceFile): Text | undefined {
  const isOpen = linkage.isClosed ? audience === "open" && companions.length > 0 : audience !== "private";
  return isOpen ? OPEN_TO_OUTSIDERS : undefined;
}

/** With `ignoresFolder`, only its name counts. */
export function conventionDoubt({ path, linkage, mayBeDiscovered }: SourceFile, ignoresFolder = false): Text | undefined {
  const judged = ignoresFolder ? posix.basename(path) : linkage.plainFolders ? path.replace(linkage.plainFolders, "") : path;
  if (linkage.isClosed || (!mayBeDiscovered && !hasRole(judged, "config") && mayBeDead(judged))) return undefined;
  return t("frameworks load files with such a name, or in such a folder", "框架会加载此类名称或此类文件夹中的文件");
}

function doubtOf(file: SourceFile, graph: Graph, provenFolders: ReadonlySet<string>): Text | undefined {
  const { path, linkage, nature } = file;
  if (outsideDoubt(file) || linkage.isClosed) return outsideDoubt(file);
  const loader = graph.loaders.get(file.project)?.at(-1)?.path;
  if (loader) return t(`${loader} ${LOADS_BY_NAME.en}`, `${loader} ${LOADS_BY_NAME.zh}`);
  if (conventionDoubt(file)) return conventionDoubt(file);
  if (nature === "acts")
    return t(
      "it may do something when it is loaded, so it may be started by hand or by a framework",
      "它在加载时可能执行操作，因此可能由人手动启动或由框架加载",
    );
  if (!provenFolders.has(folderOf(path)))
    return t(
      "little in its folder is imported, so its files may be used in another way",
      "其文件夹中几乎没有文件被导入，因此这些文件可能以其他方式被使用",
    );
  return undefined;
}

/** It has no code, and only makes its folder a package. */
const isMarker = ({ path, linkage, uses, declarations }: SourceFile): boolean =>
  uses.length + declarations.length === 0 && linkage.moduleOf(path) === folderOf(path);

/** `unjudged` has the files of each project whose entry points were not found. */
export function findUnreached(graph: Graph, tree: SurveyedTree): { unreached: Unreached[]; unjudged: SourceFile[][] } {
  const judged = judgedFiles(graph, tree);
  const provenFolders = provenFoldersOf(graph, tree);
  const found: ReturnType<typeof findUnreached> = { unreached: [], unjudged: [] };
  for (const files of groupBy(judged, ({ project }) => project).values()) {
    const lost = files.filter(({ path }) => !graph.reached.has(path));
    if (isHardlyImported(files, graph)) continue;
    // Then it is likelier that deslop does not know how the project starts.
    if (isMostlyUnused(files, ({ path }) => graph.reached.has(path), MAX_IN_PROJECT)) found.unjudged.push(lost);
    else {
      for (const file of lost.filter((each) => !isMarker(each))) found.unreached.push({ file, doubt: doubtOf(file, graph, provenFolders) });
    }
  }
  return found;
}
