// Source files that no entry point reaches, each with what speaks against being sure.
import { groupBy } from "../../base/collections";
import { t, type Text } from "../../base/text";
import { folderOf } from "../../languages/model/linkage";
import { mayBeDead } from "../../rules/growth/entry-points";
import type { SurveyedTree } from "../probe";
import { judgedFiles, type Graph, type SourceFile } from "./graph";

export interface Unreached {
  file: SourceFile;
  /** Absent where nothing does. */
  doubt?: Text;
}

const MAX_IN_PROJECT = 10;
const MAX_IN_FOLDER = 4;

/** If all are unreached, or most and more than a few, it is likelier that deslop does not know what loads them. */
function isMostlyLost(files: readonly SourceFile[], { reached }: Graph, few: number): boolean {
  const lost = files.filter(({ path }) => !reached.has(path)).length;
  return lost === files.length || (lost > few && lost > files.length / 2);
}

export const OPEN_TO_OUTSIDERS = t("code outside this repository may import it", "本仓库之外的代码可能导入它");

function doubtOf(file: SourceFile, graph: Graph, provenFolders: ReadonlySet<string>): Text | undefined {
  const { path, linkage, audience, nature, declarations, project } = file;
  if (audience !== "private" && !linkage.isClosed) return OPEN_TO_OUTSIDERS;
  if (linkage.isClosed) return audience === "open" && file.companions.length > 0 ? OPEN_TO_OUTSIDERS : undefined;
  const loader = graph.loaders.get(project);
  if (loader) return t(`${loader} loads code by a name that it works out`, `${loader} 按计算出的名称加载代码`);
  if (!mayBeDead(linkage.plainFolders ? path.replace(linkage.plainFolders, "") : path))
    return t("frameworks load files with such a name, or in such a folder", "框架会加载此类名称或此类文件夹中的文件");
  if (nature === "acts" || (linkage.plainFolders && declarations.some(({ isRegistered }) => isRegistered)))
    return t(
      "it may do something when it is loaded, so it may be started by hand or by a framework",
      "它在加载时可能执行操作，因此可能由人手动启动或由框架加载",
    );
  if (!provenFolders.has(folderOf(path)))
    return t(
      "little or nothing in its folder is in use, so something may load the folder whole",
      "其文件夹中几乎没有文件被使用，因此该文件夹可能被整体加载",
    );
  return undefined;
}

/** `unjudged` has the files of each project whose entry points were not found. */
export function findUnreached(graph: Graph, tree: SurveyedTree): { unreached: Unreached[]; unjudged: SourceFile[][] } {
  const judged = judgedFiles(graph, tree);
  const provenFolders = new Set(
    [...groupBy(judged, ({ path }) => folderOf(path))].flatMap(([folder, files]) =>
      isMostlyLost(files, graph, MAX_IN_FOLDER) ? [] : folder,
    ),
  );
  const found: ReturnType<typeof findUnreached> = { unreached: [], unjudged: [] };
  for (const files of groupBy(judged, ({ project }) => project).values()) {
    const lost = files.filter(({ path }) => !graph.reached.has(path));
    if (isMostlyLost(files, graph, MAX_IN_PROJECT)) found.unjudged.push(lost);
    else {
      // A file with no code marks its folder as a package.
      const withCode = lost.filter(({ uses, declarations, nature }) => uses.length + declarations.length > 0 || nature === "acts");
      for (const file of withCode) found.unreached.push({ file, doubt: doubtOf(file, graph, provenFolders) });
    }
  }
  return found;
}
