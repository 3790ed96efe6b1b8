// Copies of files, functions and documents, and the names that say which is the leftover: `cart.old.ts`, `backup/cart.ts`, `totalOld`.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { digest } from "../../base/digest";
import { folderOf } from "../../base/folders";
import { t, type Text } from "../../base/text";
import { wordsOf } from "../../base/words";
import { survey, type LoadedTree, type OnProgress } from "../../core/engine/survey";
import type { Document } from "../../core/facts/document";
import { exactKeyOf } from "../../core/facts/flow/exact-copy";
import { hasRole, VERBATIM } from "../../core/facts/roles";
import { buildGraph, type Graph } from "../../core/rules/audit/graph/graph";
import { linkedPaths, linksOf, sitePagesOf } from "../../core/rules/audit/graph/links";
import { PROSE } from "../../core/rules/audit/graph/mentions";
import { withoutPlainWords } from "../../core/rules/audit/graph/plain-words";
import { summarise, summariseText, type Declared, type FileSummary } from "../../core/rules/audit/graph/summary";
import { mayBeDead } from "../../core/rules/growth/entry-points";
import { guesses, type Evidence, type Row } from "./row";

/** Characters after the name. Shorter functions are alike by chance. */
const MIN_FUNCTION_LENGTH = 35;

/** What stands before a function's name, such as whether it is exported, is no part of its code. */
function keyOf(document: Document, { name, start, end, isFunction }: Declared): string | undefined {
  const at = isFunction ? document.code.slice(start, end).search(new RegExp(`\\b${name}\\b`)) : -1;
  const rest = { start: start + at + name.length, end };
  return at < 0 || end - rest.start < MIN_FUNCTION_LENGTH ? undefined : exactKeyOf(document, rest);
}

export interface GraphWithDigests extends Graph {
  /** By path: one for each declaration of a source file, or one for a whole document. */
  digests: ReadonlyMap<string, readonly (string | undefined)[]>;
}

export async function readGraph(tree: LoadedTree, onProgress: OnProgress): Promise<GraphWithDigests> {
  const digests = new Map<string, (string | undefined)[]>();
  function summaryOf(document: Document): FileSummary {
    const { path, text, lineCount, isMarkdown } = document;
    // Prose uses no code, so its words are not read.
    const summary = PROSE.test(path) ? summariseText(path, "", lineCount) : summarise(document, withoutPlainWords(document));
    const isPage = isMarkdown && text.trim() !== "";
    digests.set(path, summary.module?.declarations.map((declared) => keyOf(document, declared)) ?? (isPage ? [digest(text)] : []));
    return summary;
  }
  return { ...buildGraph(await survey(tree.files, summaryOf, { onProgress }), tree), digests };
}

const MARKS = ["old", "copy", "backup", "bak", "orig"];
const MARK = new RegExp(String.raw`\b(?:${MARKS.join("|")})\b(?: of\b| \d+)*`, "g");

const marksIn = (name: string): number => wordsOf(name).filter((word) => MARKS.includes(word)).length;

const withoutMarks = (name: string): string => wordsOf(name).join(" ").replace(MARK, "").replaceAll(" ", "");

/** The same for a file or a function and for its leftover. */
export const unmarked = (name: string): string => withoutMarks(posix.basename(name));

export const isMarked = (path: string): boolean => marksIn(posix.basename(path)) > 0;

/** `jobs/backup/run.py` may well be no copy of `jobs/restore/run.py`. */
export const differsOnlyByMarks = (path: string, original: string): boolean =>
  isMarked(path) || withoutMarks(path) === withoutMarks(original);

/** The caller has seen that the two have the same code or text. */
export function leftoverEvidence(name: string, original: string): Evidence | undefined {
  if (marksIn(name) <= marksIn(original) || unmarked(name) !== unmarked(original)) return undefined;
  return { reason: t(`Its name says that it is a leftover copy of ${original}.`, `其名称表明它是 ${original} 遗留的副本。`) };
}

/** One of a set, for a language or a version. It is the same as another until someone gets to it. */
const ONE_OF_A_SET = /(?:^|[/._-])(?:v?\d+(?:\.[\dx]+)+|v\d+|[a-z]{2}(?:[-_][A-Za-z]{2,4})?|i18n|locales?|translations?)(?:\/|\.\w+$)/;

/** Documents with the same text as another, to which nothing links. */
export function twinDocuments({ files, summaries, digests, tree, packageOf }: GraphWithDigests): Row[] {
  const pages = [...digests].filter(([path, own]) => !files.has(path) && own.length > 0).map(([path]) => path);
  const ours = pages.filter((path) => !tree.ignores(path) && !hasRole(path, "test", "ci", ...VERBATIM));
  const groups = [...groupBy(ours, (path) => digests.get(path)![0]).values()].filter(({ length }) => length > 1);
  if (groups.length === 0) return [];
  const linked = linkedPaths(new Map(pages.map((path) => [path, { links: linksOf(tree.document(path)!) }])));
  const isSitePage = sitePagesOf(tree);

  function doubtOf(path: string, original: string): Text | undefined {
    // Nobody looks for `README copy.md`, but a tool reads every page of `commands`.
    if (!mayBeDead(leftoverEvidence(posix.basename(path), posix.basename(original)) ? posix.join(path, "../page.md") : path))
      return t("people or tools look for a page with this name, or in this folder", "人或工具会按此名称或在此文件夹中查找页面");

    // Each tool has its own name for a read-me or for an agent's instructions.
    if (!leftoverEvidence(path, original) && (/template/i.test(path) || folderOf(path) === packageOf(path)))
      return t("a tool may read it under this name", "某个工具可能按此名称读取它");
    if (isSitePage(path) || tree.read(path)!.startsWith("---\n")) return t("a site may publish it", "文档站点可能会发布它");
    if (packageOf(path) !== packageOf(original)) return t("its twin is in another package", "与它相同的文档位于另一个包中");
    if (ONE_OF_A_SET.test(path)) return t("it seems to be there for a language or a version", "它似乎是为某种语言或某个版本而设");
    return undefined;
  }

  return groups.flatMap((twins) => {
    const rank = (path: string): number => (linked.has(path) ? 0 : mayBeDead(path) ? 2 : 1);
    const [original, ...copies] = twins.sort((a, b) => rank(a) - rank(b) || a.length - b.length) as [string, ...string[]];
    return copies
      .filter((path) => !linked.has(path) && tree.read(path) === tree.read(original))
      .map((path) => ({
        kind: "twin-document",
        path,
        line: 1,
        endLine: summaries.get(path)!.lines,
        original: { path: original, line: 1 },
        reason: t(
          `It has the same text as ${original}, and no document links to it.`,
          `它与 ${original} 内容相同，且没有任何文档链接到它。`,
        ),
        evidence: leftoverEvidence(path, original),
        holds: guesses(doubtOf(path, original)),
      }));
  });
}
