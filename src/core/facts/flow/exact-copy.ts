import { digest } from "../../../base/digest";
import type { Document } from "../document";
import { blankSpans, type Span } from "../../syntax/region";

/**
 * Equal for two definitions that differ only in their own name, their comments and docstrings, their blank lines and how far
 * they are indented as a whole. It does not say that the names in them stand for the same things.
 */
export function exactKeyOf(document: Document, definition: Span & { name?: string }): string {
  const { start, name = "" } = definition;
  const regions = document.regionsIn(definition);
  const gaps = regions.map((region) => ({ start: region.start - start, end: region.end - start }));
  const code = blankSpans(
    document.slice(definition),
    gaps.filter((_, index) => /comment|docstring/.test(regions[index]!.kind)),
  );
  const indentation = /^[ \t]*/.exec(document.lineTextAround(start))![0];
  const [head = "", ...rest] = code.split("\n").map((line) => line.trimEnd());
  const lines = rest.filter((line) => line !== "").map((line) => (line.startsWith(indentation) ? line.slice(indentation.length) : line));
  // The layout inside a string is part of its value.
  const strings = regions.filter(({ kind }) => kind === "string").map((region) => document.slice(region));
  return digest(JSON.stringify([head.replace(new RegExp(String.raw`\b${name.replaceAll("$", "\\$")}(?=\s*[(<[])`), ""), lines, strings]));
}
