// The hits of `unused-export`.
import { counted, joinTexts, t, type Text } from "../../../../base/text";
import type { AuditHit, SurveyedTree } from "../tree-check";
import { deadBehindBarrels } from "./barrels";
import type { Graph } from "./graph";
import type { SourceFile } from "./source-files";
import { findUnreached, OPEN_TO_OUTSIDERS, type Unreached } from "./unreached";
import { findUnusedNames, type UnusedName } from "./unused-names";

const withDoubt = (message: Text, doubt: Text | undefined): Text =>
  joinTexts(
    message,
    doubt ? t(`Check first: ${doubt.en}.`, `请先确认：${doubt.zh}。`) : t("Delete it, or use it.", "请删除它，或使用它。"),
  );

/** Why a file counts as unreached, as a sentence. */
export function whyUnreached({ path }: SourceFile, { importers, reached }: Graph): Text {
  const [first, ...more] = importers.get(path) ?? [];
  if (!first) return t("No entry point reaches this file, and nothing imports it.", "没有任何入口点能到达这个文件，也没有任何地方导入它。");
  if (reached.has(path))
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

function fileHit({ file, doubt }: Unreached, graph: Graph): AuditHit {
  const reason = doubt ?? (graph.documented.has(file.path) ? t("a document names it", "有文档提到了它") : undefined);
  return {
    path: file.path,
    line: 1,
    endLine: 1,
    label: t("unreached file", "不可达的文件"),
    message: withDoubt(whyUnreached(file, graph), reason),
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

export function findDeadCode(graph: Graph, tree: SurveyedTree): { hits: AuditHit[]; notes: Text[] } {
  const { unreached, unjudged } = findUnreached(graph, tree);
  const behind = deadBehindBarrels(graph, tree);
  const names = findUnusedNames(graph, tree).filter(({ file }) => !behind.includes(file));
  const files = [...unreached, ...behind.map((file) => ({ file }))];
  const hits = [...files.map((each) => fileHit(each, graph)), ...names.map(nameHit)];
  return { hits, notes: unjudged.filter(({ length }) => length > 1).map(unjudgedNote) };
}
