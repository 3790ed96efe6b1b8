// Functions of live files that no code mentions.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { t } from "../../base/text";
import type { LineEdit } from "../../core/change/line-edits";
import type { Graph } from "../../core/rules/audit/graph/graph";
import type { SourceFile } from "../../core/rules/audit/graph/source-files";
import type { Declared } from "../../core/rules/audit/graph/summary";
import { OPEN_TO_OUTSIDERS } from "../../core/rules/audit/graph/unreached";
import { findUnusedNames, type UnusedName } from "../../core/rules/audit/graph/unused-names";
import type { SurveyedTree } from "../../core/rules/audit/tree-check";
import { loaderHolds } from "./dead-files";
import { cutFunction, type FileCut } from "./function-cut";
import { leftoverEvidence } from "./leftovers";
import type { Findings } from "./summaries";
import { guesses, isGoing, type Hold, type Row } from "./row";
import { ENTRY_NAME } from "./takeover";

/** Each cut is checked with a parse of its file. */
const MAX_PER_FILE = 50;
const TOO_MANY = t(`one run tries only ${MAX_PER_FILE} functions of a file`, `每次运行对一个文件最多只尝试 ${MAX_PER_FILE} 个函数`);
const HOSTS_ARGUMENT = /^[^)]*\b(?:req|request|\w*event|context|environ)\b/;

/** A file that may look up this one's names at run time. */
function readerOf({ path, project, linkage, uses }: SourceFile, { importers, files }: Graph): SourceFile | undefined {
  const takesAll = ({ imports }: SourceFile): boolean => imports.some((edge) => edge.path === path && edge.takes === "all");
  const importer = importers.get(path)?.find((other) => other.isReflective || takesAll(other));
  // A compiled language needs no import to reflect, and neither does a file that is run in another's scope.
  const isInSight = !linkage.runsOnImport || uses.length === 0;
  return importer ?? (isInSight ? [...files.values()].find((other) => other.isReflective && other.project === project) : undefined);
}

function holdsOn({ file, declared }: UnusedName, graph: Graph, tree: SurveyedTree): Hold[] {
  if (file.isGlobal) return guesses(t("it is global, so a page or a host may call it", "它是全局的，因此页面或宿主可能会调用它"));
  if (declared.isExported && file.audience !== "private") return guesses(OPEN_TO_OUTSIDERS);
  if (declared.isExported && ENTRY_NAME.test(declared.name))
    return guesses(t("a host may call it by that name", "宿主可能会按此名称调用它"));
  const isEntryFile = graph.files.get(file.path)!.isLoaded || graph.mentioned.has(file.path);
  if (declared.isExported && isEntryFile && HOSTS_ARGUMENT.test(tree.document(file.path)!.slice(declared)))
    return guesses(t("it takes what a host hands to an entry point", "它接收的正是宿主传给入口点的参数"));
  const reader = readerOf(file, graph);
  const line = reader?.imports.find(({ path }) => path === file.path)?.line ?? 1;
  if (reader)
    return [{ reason: t("may look up its name at run time", "可能在运行时查找它的名称"), at: { path: reader.path, line }, isGuess: true }];
  return declared.isExported || file.linkage.reflectsOnPrivate ? loaderHolds(file, graph) : [];
}

export function deadFunctions({ graph, digests }: Findings, tree: SurveyedTree): Row[] {
  // A note is no use. Whether an unreached file stays is not known yet, so what it mentions is left to the search.
  const isInUse = (path: string): boolean => (graph.files.has(path) ? graph.reached.has(path) : !graph.summaries.get(path)!.isProse);
  const summaries = new Map([...graph.summaries].filter(([path]) => isInUse(path)));
  // Python exports every function, so that a script is started says nothing for them.
  const isScript = ({ path, nature }: SourceFile): boolean =>
    path.endsWith(".py") && nature === "program" && (posix.basename(path) === "main.py" || tree.read(path)!.includes("__main__"));
  const files = new Map([...graph.files].map(([path, file]) => [path, isScript(file) ? { ...file, isLoaded: false } : file]));
  const mentioned = new Set([...graph.mentioned].filter((path) => !isScript(files.get(path)!)));
  const unused = findUnusedNames({ ...graph, files, mentioned, summaries }, tree).filter(({ declared }) => declared.isFunction);
  const dead = new Set(unused.map(({ declared }) => declared));
  const digestOf = ({ path, declarations }: SourceFile, declared: Declared): string | undefined =>
    digests.get(path)![declarations.indexOf(declared)];
  const inUse = [...graph.live]
    .map((path) => graph.files.get(path)!)
    .flatMap((file) => file.declarations.flatMap((declared) => (dead.has(declared) ? [] : { file, declared })));
  const byDigest = groupBy(inUse, ({ file, declared }) => digestOf(file, declared));
  byDigest.delete(undefined);

  return unused.map(({ file, declared }): Row => {
    const { name, line, endLine } = declared;
    const originals = byDigest.get(digestOf(file, declared)) ?? [];
    const same = originals.find((each) => leftoverEvidence(name, each.declared.name)) ?? originals[0];
    const row = { path: file.path, line, endLine, name, holds: holdsOn({ file, declared }, graph, tree) };
    if (!same) return { ...row, kind: "unused-function", reason: t(`Nothing uses "${name}".`, `没有任何地方使用 "${name}"。`) };
    const [twin, place] = [same.declared.name, `${same.file.path}:${same.declared.line}`];
    return {
      ...row,
      kind: "dead-copy",
      original: { path: same.file.path, line: same.declared.line },
      reason: t(
        `Nothing uses "${name}", and it has the same code as "${twin}" at ${place}.`,
        `没有任何地方使用 "${name}"，且它与 ${place} 处的 "${twin}" 代码相同。`,
      ),
      evidence: leftoverEvidence(name, twin),
    };
  });
}

/** By path, the edits that cut the functions which are going. One that cannot be cut is held back. */
export function cutFunctions(rows: readonly Row[], graph: Graph, tree: SurveyedTree): Map<string, LineEdit[]> {
  const edits = new Map<string, LineEdit[]>();
  const going = rows.filter((row) => row.name !== undefined && isGoing(row));
  for (const [path, own] of groupBy(going, (row) => row.path)) {
    const document = tree.document(path)!;
    const { declarations } = graph.files.get(path)!;
    const exported = new Set(declarations.filter(({ isExported }) => isExported));
    const takes = (importer: SourceFile, name: string): boolean =>
      importer.imports.some(
        (edge) => edge.path === path && (edge.takes || importer.uses.some((use) => use.start === edge.start && use.names?.includes(name))),
      ) || tree.read(importer.path)!.includes(`${posix.parse(path).name}.${name}`);
    // Python's imports are names of the module like any other.
    const isTaken = (name: string): boolean => path.endsWith(".py") && !!graph.importers.get(path)?.some((each) => takes(each, name));
    let cuts: FileCut = { spans: [], imports: [], edits: [] };
    for (const [index, row] of own.entries()) {
      const declared = declarations.find(({ name, line }) => name === row.name && line === row.line)!;
      const isLastExport = exported.size === 1 && exported.has(declared) && graph.files.get(path)!.linkage.runsOnImport;
      const obstacle = isLastExport ? t("it is all that its file exports", "它是所在文件唯一的导出") : index >= MAX_PER_FILE && TOO_MANY;
      const cut = obstacle ? { obstacle } : cutFunction(document, declared, declarations, cuts, isTaken);
      if ("obstacle" in cut) row.holds.push({ reason: cut.obstacle });
      else {
        cuts = cut;
        exported.delete(declared);
        edits.set(path, cut.edits);
      }
    }
  }
  return edits;
}
