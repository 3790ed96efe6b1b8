// The hits of `unused-export`: source files that no entry point reaches, and unused names, each with what speaks against being sure.
import { posix } from "node:path";
import { groupBy, oncePer } from "../../../../base/collections";
import { counted, joinTexts, t, type Text } from "../../../../base/text";
import { hasRole } from "../../../facts/roles";
import { mayBeDead } from "../../growth/entry-points";
import type { AuditHit, TreeReport } from "../tree-check";
import { isHardlyImported } from "./collections";
import type { Graph, SourceFile } from "./graph";
import { deadBehindBarrels, findUnusedNames, type UnusedName } from "./unused-names";

const MAX_IN_PROJECT = 10;
const MAX_IN_FOLDER = 4;

/** None is in use, or most and more than a few are not. */
function isMostlyUnused(files: readonly SourceFile[], isUsed: (file: SourceFile) => boolean, few: number): boolean {
  const unused = files.filter((file) => !isUsed(file)).length;
  return unused === files.length || (unused > few && unused > files.length / 2);
}

const nestedProjects = oncePer(
  ({ judged }: Graph) => new Set(judged.filter(({ folder, root }) => folder !== root).map(({ project }) => project)),
);

/** Where a project keeps its code in folders, what lies at its root is there for tools, which find it by its name. */
export const isForTools = ({ folder, root, project }: SourceFile, graph: Graph): boolean =>
  folder === root && nestedProjects(graph).has(project);

/** The folders whose files are used by name. In another, such as a collection of scripts, being imported is not the custom. */
export const importedFolders = oncePer((graph: Graph): Set<string> => {
  const isUsed = (file: SourceFile): boolean =>
    (file.isLoaded && !isForTools(file, graph)) || (!!file.isReached && file.importers.length > 0);
  const folders = [...groupBy(graph.judged, ({ folder }) => folder)];
  return new Set(folders.flatMap(([folder, own]) => (isMostlyUnused(own, isUsed, MAX_IN_FOLDER) ? [] : folder)));
});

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

function doubtOf(file: SourceFile, graph: Graph): Text | undefined {
  const { folder, linkage, nature } = file;
  if (outsideDoubt(file) || linkage.isClosed) return outsideDoubt(file);
  const loader = graph.loaders.get(file.project)?.at(-1)?.path;
  if (loader) return t(`${loader} ${LOADS_BY_NAME.en}`, `${loader} ${LOADS_BY_NAME.zh}`);
  if (conventionDoubt(file)) return conventionDoubt(file);
  if (nature === "acts")
    return t(
      "it may do something when it is loaded, so it may be started by hand or by a framework",
      "它在加载时可能执行操作，因此可能由人手动启动或由框架加载",
    );
  if (!importedFolders(graph).has(folder))
    return t(
      "little in its folder is imported, so its files may be used in another way",
      "其文件夹中几乎没有文件被导入，因此这些文件可能以其他方式被使用",
    );
  return undefined;
}

/** It has no code, and only makes its folder a package. */
const isMarker = ({ path, folder, linkage, uses, declarations }: SourceFile): boolean =>
  uses.length + declarations.length === 0 && linkage.moduleOf(path) === folder;

/** `unjudged` has the files of each project whose entry points were not found. */
export function findUnreached({ projects }: Graph): { unreached: SourceFile[]; unjudged: SourceFile[][] } {
  const [unreached, unjudged]: [SourceFile[][], SourceFile[][]] = [[], []];
  for (const files of projects.filter((each) => !isHardlyImported(each))) {
    // Then it is likelier that deslop does not know how the project starts.
    const lacksEntry = isMostlyUnused(files, ({ isReached }) => !!isReached, MAX_IN_PROJECT);
    (lacksEntry ? unjudged : unreached).push(files.filter(({ isReached }) => !isReached));
  }
  return { unreached: unreached.flat().filter((file) => !isMarker(file)), unjudged };
}

const withDoubt = (message: Text, doubt: Text | undefined): Text =>
  joinTexts(
    message,
    doubt ? t(`Check first: ${doubt.en}.`, `请先确认：${doubt.zh}。`) : t("Delete it, or use it.", "请删除它，或使用它。"),
  );

/** Why a file counts as unreached, as a sentence. */
export function whyUnreached({ importers: [first, ...more], isReached }: SourceFile): Text {
  if (!first) return t("No entry point reaches this file, and nothing imports it.", "没有任何入口点能到达这个文件，也没有任何地方导入它。");
  if (isReached)
    return t(
      `Only ${first.path} imports this file, to pass on names that nothing takes from there.`,
      `只有 ${first.path} 导入了这个文件，用来转发一些无人取用的名称。`,
    );
  const others = more.length > 0 ? t(` and ${more.length} more`, ` 及另外 ${more.length} 个文件`) : t("", "");
  return t(
    `No entry point reaches this file. Only unreached code imports it: ${first.path}${others.en}.`,
    `没有任何入口点能到达这个文件。导入它的只有同样不可达的代码：${first.path}${others.zh}。`,
  );
}

function fileHit(file: SourceFile, graph: Graph, doubt?: Text): AuditHit {
  const reason = doubt ?? (graph.documented.has(file.path) ? t("a document names it", "有文档提到了它") : undefined);
  return {
    path: file.path,
    line: 1,
    endLine: 1,
    label: t("unreached file", "不可达的文件"),
    message: withDoubt(whyUnreached(file), reason),
    certainty: reason ? "medium" : "high",
    key: "",
    faults: file.lines,
  };
}

function nameHit({ file, declared: { name, line, endLine, isExported } }: UnusedName): AuditHit {
  const doubt = isExported && file.audience === "open" ? OPEN_TO_OUTSIDERS : undefined;
  return {
    path: file.path,
    line,
    endLine: line,
    message: withDoubt(t(`Nothing else in the repository mentions "${name}".`, `仓库中没有其他地方提到 "${name}"。`), doubt),
    certainty: doubt ? "medium" : "high",
    key: name,
    faults: endLine - line + 1,
  };
}

function unjudgedNote(files: readonly SourceFile[]): Text {
  const [{ path }] = files as [SourceFile];
  return t(
    `No entry point was found for ${counted(files.length, "file")}, such as ${path}. That is most of a project, so none is called unused.`,
    `未找到 ${files.length} 个文件（例如 ${path}）的入口点。它们占了项目的大部分，因此均未被判为无人使用。`,
  );
}

export function findDeadCode(graph: Graph): TreeReport {
  const { unreached, unjudged } = findUnreached(graph);
  const behind = deadBehindBarrels(graph);
  const names = findUnusedNames(graph).filter(({ file }) => !behind.includes(file));
  return {
    hits: [
      ...unreached.map((file) => fileHit(file, graph, doubtOf(file, graph))),
      ...behind.map((file) => fileHit(file, graph)),
      ...names.map(nameHit),
    ],
    notes: unjudged.filter(({ length }) => length > 1).map(unjudgedNote),
  };
}
