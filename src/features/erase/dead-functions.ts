// Functions of live files that no code mentions.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { t } from "../../base/text";
import { OPEN_TO_OUTSIDERS } from "../../core/rules/audit/graph/dead-code";
import type { Graph, SourceFile } from "../../core/rules/audit/graph/graph";
import type { Declared } from "../../core/rules/audit/graph/summary";
import { findUnusedNames, type UnusedName } from "../../core/rules/audit/graph/unused-names";
import { leftoverEvidence, type GraphWithDigests } from "./copies";
import { loaderHolds } from "./dead-files";
import { ENTRY_NAME } from "./history";
import { guesses, type Hold, type Row } from "./row";

const HOSTS_ARGUMENT = /^[^)]*\b(?:req|request|\w*event|context|environ)\b/;

/** A file that may look up this one's names at run time. */
function readerOf({ path, project, linkage, uses, importers }: SourceFile, { files }: Graph): SourceFile | undefined {
  const takesAll = ({ imports }: SourceFile): boolean => imports.some((edge) => edge.path === path && edge.takes === "all");
  const importer = importers.find((other) => other.isReflective || takesAll(other));
  // A compiled language needs no import to reflect, and neither does a file that is run in another's scope.
  const isInSight = !linkage.runsOnImport || uses.length === 0;
  return importer ?? (isInSight ? [...files.values()].find((other) => other.isReflective && other.project === project) : undefined);
}

function holdsOn({ file, declared }: UnusedName, graph: Graph): Hold[] {
  if (file.isGlobal) return guesses(t("it is global, so a page or a host may call it", "它是全局的，因此页面或宿主可能会调用它"));
  if (declared.isExported && file.audience !== "private") return guesses(OPEN_TO_OUTSIDERS);
  if (declared.isExported && ENTRY_NAME.test(declared.name))
    return guesses(t("a host may call it by that name", "宿主可能会按此名称调用它"));
  if (declared.isExported && (file.isLoaded || file.isMentioned) && HOSTS_ARGUMENT.test(graph.tree.document(file.path)!.slice(declared)))
    return guesses(t("it takes what a host hands to an entry point", "它接收的正是宿主传给入口点的参数"));
  const reader = readerOf(file, graph);
  const line = reader?.imports.find(({ path }) => path === file.path)?.line ?? 1;
  if (reader)
    return [{ reason: t("may look up its name at run time", "可能在运行时查找它的名称"), at: { path: reader.path, line }, isGuess: true }];
  return declared.isExported || file.linkage.reflectsOnPrivate ? loaderHolds(file, graph) : [];
}

export function deadFunctions(graph: GraphWithDigests): Row[] {
  const { files, digests, tree } = graph;
  // Prose uses no code. Whether an unreached file stays is not known yet, so what it mentions is left to the search.
  const summaries = new Map([...graph.summaries].filter(([path, { module, isProse }]) => (module ? files.get(path)!.isReached : !isProse)));
  // Python exports every function, so running a script does not show that its functions are used.
  const isScript = ({ path, nature }: SourceFile): boolean =>
    path.endsWith(".py") && nature === "program" && (posix.basename(path) === "main.py" || tree.read(path)!.includes("__main__"));
  const unused = findUnusedNames({ ...graph, summaries }, isScript).filter(({ declared }) => declared.isFunction);
  const dead = new Set(unused.map(({ declared }) => declared));
  const digestOf = ({ path, declarations }: SourceFile, declared: Declared): string | undefined =>
    digests.get(path)![declarations.indexOf(declared)];
  const inUse = [...graph.live]
    .map((path) => files.get(path)!)
    .flatMap((file) => file.declarations.flatMap((declared) => (dead.has(declared) ? [] : { file, declared })));
  const byDigest = groupBy(inUse, ({ file, declared }) => digestOf(file, declared));
  byDigest.delete(undefined);

  return unused.map(({ file, declared }): Row => {
    const { name, line, endLine } = declared;
    const originals = byDigest.get(digestOf(file, declared)) ?? [];
    const same = originals.find((each) => leftoverEvidence(name, each.declared.name)) ?? originals[0];
    const row = { path: file.path, line, endLine, name, holds: holdsOn({ file, declared }, graph) };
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
