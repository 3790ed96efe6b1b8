// The graph, and what tells copies apart: a digest of each function and of each document.
import { buildGraph, type Graph } from "../audit/graph/graph";
import { summarise, type Declared, type FileSummary } from "../audit/graph/summary";
import type { Probe } from "../audit/probe";
import { digest } from "../base/digest";
import type { Document } from "../facts/document";
import { blankSpans } from "../syntax/region";

interface Summary {
  file: FileSummary;
  digests: (string | undefined)[];
}

export interface Findings {
  graph: Graph;
  /** By path: one for each declaration of a source file, or one for a whole document. */
  digests: ReadonlyMap<string, readonly (string | undefined)[]>;
}

/** Characters, without spaces. Shorter functions are alike by chance. */
const MIN_FUNCTION_LENGTH = 30;

/** A function from its name on, without that name, its comments and its layout. */
function digestsOf(document: Document, declarations: readonly Declared[]): (string | undefined)[] {
  const notes = document.regions.filter(({ kind }) => kind === "comment" || kind === "docstring");
  const text = blankSpans(document.text, notes);
  return declarations.map(({ name, start, end, isFunction }) => {
    const [, ...parts] = isFunction ? text.slice(start, end).split(new RegExp(`\\b${name}\\b`)) : [];
    const body = parts.join("\0").replace(/\s+/g, "");
    return body.length < MIN_FUNCTION_LENGTH ? undefined : digest(body);
  });
}

export const erasureProbe: Probe<Summary, Findings> = {
  readsIgnored: true,
  summarise(document) {
    const file = summarise(document);
    const isPage = file.links !== undefined && document.text.trim() !== "";
    return { file, digests: file.module ? digestsOf(document, file.module.declarations) : isPage ? [digest(document.text)] : [] };
  },
  conclude: (summaries, tree) => ({
    graph: buildGraph(new Map([...summaries].map(([path, { file }]) => [path, file])), tree),
    digests: new Map([...summaries].map(([path, { digests }]) => [path, digests])),
  }),
};
