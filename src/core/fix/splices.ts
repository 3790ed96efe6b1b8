// The only code that cuts text: what goes with a removed statement or comment, and which lines that changes.
import { splitLines } from "../change/encoding";
import type { LineEdit } from "../change/line-edits";
import { withSpareBlankLines } from "./blank-lines";
import type { Cut } from "./edit";
import type { Document } from "../facts/document";
import type { Span } from "../syntax/region";

export interface Splice extends Span {
  replacement: string;
  /** The code that it removes on purpose. */
  targets: Span[];
  /** Set where it replaces a node: the spans of the replacement that must be nodes too. */
  parts?: readonly Span[];
}

export function spanOfEdit(edit: Cut): Span {
  return edit.kind === "statements"
    ? { start: Math.min(edit.nodes[0]!.start, edit.around?.start ?? Infinity), end: (edit.around ?? edit.nodes.at(-1)!).end }
    : edit.span;
}

const isSpace = (char: string | undefined): boolean => char === " " || char === "\t";

function skipSpaces(text: string, from: number, direction: -1 | 1): number {
  let at = from;
  while (isSpace(text[direction < 0 ? at - 1 : at])) at += direction;
  return at;
}

function toSplice({ text }: Document, edit: Cut): Splice {
  const { start, end } = spanOfEdit(edit);
  if (edit.kind === "text") return { start, end, replacement: edit.replacement, targets: [] };
  if (edit.kind === "replace") return { start, end, replacement: edit.replacement, targets: [], parts: edit.parts };
  // In some languages the semicolon between statements belongs to neither.
  const next = skipSpaces(text, end, 1);
  const separator = edit.kind === "statements" && text[end - 1] !== ";" && text[next] === ";";
  return { start, end: separator ? next + 1 : end, replacement: "", targets: [{ start, end }] };
}

/** A removal takes its whole lines if it has them to itself, and otherwise the spaces on one side. */
function withWhiteSpace({ text, codeLanguage }: Document, splice: Splice): Splice {
  let before = skipSpaces(text, splice.start, -1);
  const after = skipSpaces(text, splice.end, 1);
  const opensLine = before === 0 || text[before - 1] === "\n";
  const endsLine = after === text.length || text[after] === "\n";
  if (opensLine && endsLine) return { ...splice, start: before, end: Math.min(text.length, after + 1) };
  const leavesSeparator = splice.targets.length > 0 && codeLanguage.structure?.hazards.hasSeparators && text[before - 1] === ";";
  if (endsLine && leavesSeparator) before = skipSpaces(text, before - 1, -1);
  if (endsLine) return { ...splice, start: before, end: after };
  return before === splice.start && text[splice.start] === "," ? splice : { ...splice, end: after };
}

/** The edits, which are in order and apart, as cuts of the text. */
export function splicesOf(document: Document, edits: readonly Cut[]): Splice[] {
  const splices: Splice[] = [];
  for (const splice of edits.map((edit) => toSplice(document, edit))) {
    const last = splices.at(-1);
    if (last && !last.replacement && !splice.replacement && skipSpaces(document.text, last.end, 1) >= splice.start) {
      last.end = splice.end;
      last.targets.push(...splice.targets);
    } else splices.push(splice);
  }
  const cuts = splices.map((splice) => (splice.replacement ? splice : withWhiteSpace(document, splice)));
  return edits.some((edit) => "takesBlankLines" in edit && edit.takesBlankLines) ? withSpareBlankLines(document, cuts) : cuts;
}

export function applySplices(text: string, splices: readonly Splice[], from = 0, to = text.length): string {
  let result = "";
  let next = from;
  for (const { start, end, replacement } of splices) {
    result += text.slice(next, start) + replacement;
    next = end;
  }
  return result + text.slice(next, to);
}

export function toLineEdits(document: Document, splices: readonly Splice[]): LineEdit[] {
  const groups: { first: number; last: number; splices: Splice[] }[] = [];
  for (const splice of splices) {
    const [first, lastTouched] = document.linesOf(splice);
    // A cut that ends with a line break and starts inside a line pulls the next line up.
    const pullsUp = document.text[splice.end - 1] === "\n" && (splice.start > document.lineSpan(first).start || splice.replacement !== "");
    const last = pullsUp ? Math.min(lastTouched + 1, document.lineCount) : lastTouched;
    const group = groups.at(-1);
    if (group && first <= group.last) {
      group.last = last;
      group.splices.push(splice);
    } else groups.push({ first, last, splices: [splice] });
  }
  return groups.map(({ first, last, splices: own }) => {
    const { start, end } = document.lineSpan(first, last);
    return {
      line: first,
      removed: document.slice({ start, end }).split("\n"),
      inserted: splitLines(applySplices(document.text, own, start, end + 1)),
    };
  });
}
