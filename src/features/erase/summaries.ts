// The graph, and what tells copies apart: a digest of each function and of each document.
import { exactKeyOf } from "../../core/facts/flow/exact-copy";
import { buildGraph, type Graph } from "../../core/rules/audit/graph/graph";
import { PROSE } from "../../core/rules/audit/graph/text-kinds";
import { summarise, summariseText, type Declared, type FileSummary } from "../../core/rules/audit/graph/summary";
import { survey, type LoadedTree, type OnProgress } from "../../core/engine/survey";
import { digest } from "../../base/digest";
import type { Document } from "../../core/facts/document";
import { withoutLikeWords } from "../../core/rules/audit/graph/like-words";

interface Summary {
  file: FileSummary;
  digests: (string | undefined)[];
}

export interface Findings {
  graph: Graph;
  /** By path: one for each declaration of a source file, or one for a whole document. */
  digests: ReadonlyMap<string, readonly (string | undefined)[]>;
}

/** Characters after the name. Shorter functions are alike by chance. */
const MIN_FUNCTION_LENGTH = 35;

/** What stands before a function's name, such as whether it is exported, is no part of its code. */
function keyOf(document: Document, { name, start, end, isFunction }: Declared): string | undefined {
  const at = isFunction ? document.code.slice(start, end).search(new RegExp(`\\b${name}\\b`)) : -1;
  const rest = { start: start + at + name.length, end };
  return at < 0 || end - rest.start < MIN_FUNCTION_LENGTH ? undefined : exactKeyOf(document, rest);
}

function summaryOf(document: Document): Summary {
  const { path, text, lineCount, language } = document;
  // A note uses nothing, so its words are not read.
  const file = PROSE.test(path) ? summariseText(path, "", lineCount) : summarise(document, withoutLikeWords(document));
  const isPage = language.kind === "markdown" && text.trim() !== "";
  return { file, digests: file.module?.declarations.map((declared) => keyOf(document, declared)) ?? (isPage ? [digest(text)] : []) };
}

export async function readTree(tree: LoadedTree, onProgress: OnProgress): Promise<Findings> {
  const summaries = await survey(tree.files, summaryOf, { onProgress });
  return {
    graph: buildGraph(new Map([...summaries].map(([path, { file }]) => [path, file])), tree),
    digests: new Map([...summaries].map(([path, { digests }]) => [path, digests])),
  };
}
