// How much a file holds, in units that blank lines, comments and line breaks do not change, and whether it could all be parsed.
import type { Document } from "../../core/facts/document";
import { code } from "../../core/facts/fingerprints/code";
import { fingerprinted } from "../../core/facts/fingerprints/fingerprints";
import { prose } from "../../core/facts/fingerprints/prose";
import type { Stream } from "../../core/facts/fingerprints/stream";
import { tokenise } from "../../core/facts/fingerprints/tokens";
import { skeletonOf } from "../../core/facts/flow/skeleton";
import type { SurveyedTree } from "../../core/rules/audit/tree-check";

export interface Extent {
  lines: number;
  /** Tokens of code and words of a document. Tests, styles and settings have none. */
  unit?: "tokens" | "words";
  /** How many of them each line has, from line 1 at index 0. */
  perLine: Uint16Array;
  /** Where its first syntax error is. */
  errorLine?: number;
}

function countByLine(document: Document, { starts }: Stream): Uint16Array {
  const counts = new Uint16Array(document.lineCount);
  let [line, end] = [0, -1];
  for (const start of starts) {
    while (start > end) end = document.lineSpan(++line).end;
    counts[line - 1]!++;
  }
  return counts;
}

/** The search for tokens that the parser had to invent is dear, and only an invented bracket can hide a function. */
function errorLineOf(document: Document): number | undefined {
  const { tree, code } = document;
  const count = (brackets: RegExp): number | undefined => code.match(brackets)?.length;
  const isSuspect = tree && (count(/[([{]/g) !== count(/[)\]}]/g) || skeletonOf(document)?.hasError);
  return isSuspect && tree.errorOffset !== undefined ? document.lineOf(tree.errorOffset) : undefined;
}

export function extentOf(document: Document, tree: SurveyedTree): Extent | undefined {
  if (tree.ignores(document.path)) return undefined;
  const lines = document.lineCount;
  if (prose.reads(document) && document.language.kind === "markdown")
    return { lines, unit: "words", perLine: countByLine(document, fingerprinted(prose, document).stream) };
  if (document.isTest || document.codeLanguage.kind !== "code") return { lines, perLine: new Uint16Array() };
  const tokens = code.reads(document) ? fingerprinted(code, document).stream : tokenise(document);
  return { lines, unit: "tokens", perLine: countByLine(document, tokens), errorLine: errorLineOf(document) };
}
