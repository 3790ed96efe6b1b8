// Small questions about the code near an offset.
import type { Document } from "../facts/document";
import { declaredTypeOf, scopesOf } from "../facts/scopes";
import type { Span } from "../syntax/region";

const REACH = 200;

/** The code just before a span, without comments or trailing space. */
export function codeBefore({ code }: Document, { start }: Span): string {
  let end = start;
  while (end > 0 && start - end < 20 * REACH && /\s/.test(code[end - 1]!)) end--;
  return code.slice(Math.max(0, end - REACH), end);
}

/** The code just after a span, without comments or leading space. */
export function codeAfter({ code }: Document, { end }: Span): string {
  let start = end;
  while (start < code.length && start - end < 20 * REACH && /\s/.test(code[start]!)) start++;
  return code.slice(start, start + REACH);
}

/** The type with which the variable just before a span is declared, as written. It is empty where none is known. */
export function typeOfVariableBefore(document: Document, span: Span): string {
  const name = /(?<![\w$.])[\w$]+$/.exec(codeBefore(document, span))?.[0];
  const binding = name && scopesOf(document).bindingOf(document.tree!.at(document.code.lastIndexOf(name, span.start - 1)));
  return (binding && declaredTypeOf(binding)?.replace(/^:\s*/, "")) || "";
}

const MAX_LINES_TO_HEADER = 60;

/** With no tree: what stands before a span on its line, and the lines that open the blocks around it, as indentation shows them. */
export function headersAbove(document: Document, { start }: Span): string[] {
  const line = document.lineOf(start);
  const headers = [document.slice({ start: document.lineSpan(line).start, end: start })];
  let indent = document.lineText(line).search(/\S/);
  for (let above = line - 1; above >= Math.max(1, line - MAX_LINES_TO_HEADER); above--) {
    const code = document.lineCode(above);
    const isDirective = /^\s*#\s*if/.test(code);
    if (!isDirective && (!/\w/.test(code) || code.search(/\S/) >= indent)) continue;
    headers.push(document.lineText(above));
    if (!isDirective) indent = code.search(/\S/);
  }
  return headers;
}
