// Functions that nothing mentions, and that have the same code as one in use.
import type { Graph } from "../audit/graph/graph";
import type { SourceFile } from "../audit/graph/source-files";
import type { Declared } from "../audit/graph/summary";
import { loaderDoubt, OPEN_TO_OUTSIDERS } from "../audit/graph/unreached";
import { findUnusedNames, type UnusedName } from "../audit/graph/unused-names";
import type { SurveyedTree } from "../audit/probe";
import { groupBy } from "../../base/collections";
import { t, type Text } from "../../base/text";
import type { Span } from "../../core/syntax/region";
import type { Candidate } from "./candidate";
import { cutFunction } from "./function-cut";
import type { Findings } from "./probe";
import { mentions, type Witness } from "./witnesses";

interface Copy extends UnusedName {
  original: { path: string; line: number; name: string };
}

/** Each cut is checked with a parse of its file. */
const MAX_PER_FILE = 50;
const TOO_MANY = t(`one run tries only ${MAX_PER_FILE} functions of a file`, `每次运行对一个文件最多只尝试 ${MAX_PER_FILE} 个函数`);

function findCopies({ graph, digests }: Findings, tree: SurveyedTree): Copy[] {
  const unused = findUnusedNames(graph, tree);
  const dead = new Set(unused.map(({ declared }) => declared));
  const live = new Map<string | undefined, Copy["original"]>();
  const digestOf = new Map<Declared, string>();
  for (const { path, declarations, isAside } of graph.files.values()) {
    declarations.forEach((declared, index) => {
      const digest = digests.get(path)![index];
      if (digest === undefined || isAside || !graph.reached.has(path)) return;
      if (dead.has(declared)) digestOf.set(declared, digest);
      else if (!live.has(digest)) live.set(digest, { path, line: declared.line, name: declared.name });
    });
  }
  return unused.flatMap((each) => {
    const original = live.get(digestOf.get(each.declared));
    return original ? { ...each, original } : [];
  });
}

/** A file that may look up this one's names at run time. */
function readerOf(
  { path, project, linkage, uses }: SourceFile,
  { importers }: Graph,
  reflective: readonly SourceFile[],
): SourceFile | undefined {
  const takesAll = ({ imports }: SourceFile): boolean => imports.some((edge) => edge.path === path && edge.takes === "all");
  const importer = importers.get(path)?.find((other) => other.isReflective || takesAll(other));
  // A compiled language needs no import to reflect, and neither does a file that is run in another's scope.
  const isInSight = !linkage.runsOnImport || uses.length === 0;
  return importer ?? (isInSight ? reflective.find((other) => other.project === project) : undefined);
}

function doubtOf({ file, declared }: Copy, graph: Graph, reader: SourceFile | undefined): Text | undefined {
  const { audience, project, declarations, linkage, isGlobal } = file;
  if (isGlobal) return t("it is global, so a page or a host may call it", "它是全局的，因此页面或宿主可能会调用它");
  if (declared.isExported && audience !== "private") return OPEN_TO_OUTSIDERS;
  const loader = declared.isExported || linkage.reflectsOnPrivate ? loaderDoubt(project, graph) : undefined;
  if (loader) return loader;
  if (reader) return t(`${reader.path} may look up its name at run time`, `${reader.path} 可能在运行时查找它的名称`);
  const isOnlyExport = declared.isExported && !declarations.some((other) => other !== declared && other.isExported);
  return isOnlyExport ? t("it is all that its file exports", "它是所在文件唯一的导出") : undefined;
}

/** The graph has read the other files already, and knows where a name means something else. */
async function unseenMentions(
  copies: readonly Copy[],
  graph: Graph,
  witnesses: AsyncIterable<Witness>,
  gone: ReadonlySet<string>,
): Promise<Map<string, Text>> {
  const found = new Map<string, Text>();
  if (copies.length === 0) return found;
  const anyName = new RegExp(`\\b(?:${[...new Set(copies.map(({ declared }) => declared.name))].join("|")})\\b`, "g");
  for await (const witness of witnesses) {
    if (gone.has(witness.path) || (graph.summaries.has(witness.path) && !witness.isFromGit)) continue;
    for (const name of witness.text.match(anyName) ?? []) if (!found.has(name)) found.set(name, mentions(witness, name));
  }
  return found;
}

/** What the files in `gone` mention does not count. */
export async function deadCopies(
  findings: Findings,
  tree: SurveyedTree,
  witnesses: AsyncIterable<Witness>,
  gone: ReadonlySet<string>,
): Promise<Candidate[]> {
  const graph = { ...findings.graph, summaries: new Map([...findings.graph.summaries].filter(([path]) => !gone.has(path))) };
  const copies = findCopies({ ...findings, graph }, tree);
  const mentioned = await unseenMentions(copies, graph, witnesses, gone);
  const reflective = [...graph.files.values()].filter(({ isReflective }) => isReflective);

  return [...groupBy(copies, ({ file }) => file.path)].flatMap(([path, inFile]) => {
    const document = tree.document(path)!;
    const cuts: Span[] = [];
    const reader = readerOf(inFile[0]!.file, graph, reflective);
    return inFile
      .sort((a, b) => a.declared.start - b.declared.start)
      .map((copy, index): Candidate => {
        const { file, declared, original } = copy;
        const doubt = (index < MAX_PER_FILE ? doubtOf(copy, graph, reader) : TOO_MANY) ?? mentioned.get(declared.name);
        const cut = doubt ? { obstacle: doubt } : cutFunction(document, declared, file.declarations, cuts);
        if ("span" in cut) cuts.push(cut.span);
        const place = `${original.path}:${original.line}`;
        return {
          kind: "dead-copy",
          path,
          line: declared.line,
          endLine: declared.endLine,
          name: declared.name,
          original: { path: original.path, line: original.line },
          reason: t(
            `Nothing uses "${declared.name}", and it has the same code as "${original.name}" at ${place}.`,
            `没有任何地方使用 "${declared.name}"，且它与 ${place} 处的 "${original.name}" 代码相同。`,
          ),
          ...("edit" in cut ? { edit: cut.edit } : { heldBy: cut.obstacle }),
        };
      });
  });
}
