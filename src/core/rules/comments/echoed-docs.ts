// Documentation of private code that only repeats its signature.
import { FUNCTION_WORDS, stem, stemSet, wordsOf } from "../../../base/words";
import { codeOfLine, indentOf, placeOf } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import type { Edit } from "../../fix/edit";
import type { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { filledLinesOf, type Line } from "../passages";
import { isSaidBy, narrates } from "./narration";
import { mustStay } from "./needed";

const BOILERPLATE = stemSet(
  "args arguments argument parameters parameter param params returns return rtype type function method takes take given provided specified input output result " +
    "resulting value values object instance number numbers integer int float string str text boolean bool list array dict dictionary first second two one " +
    "together them which will use used representing containing true false otherwise if or none void promise simple simply get gets set sets calculate compute check whether",
);
const PARTS = /^(?:@param\b|@returns?\b|:param\b|:returns?:|(?:Args|Arguments|Parameters|Returns):$|<(?:param|returns)\b)/;
const MARKUP = /<\/?(?:summary|returns|param)\b(?: name=)?|["`>]/g;
const ANNOTATION = /^(?:@|#\[|\[)/;
/** These read no documentation. */
const HARMLESS_ANNOTATION = /^(?:@(?:staticmethod|classmethod|pytest\.|patch|mock\.|Test\b)|#\[(?:inline|must_use|test|tokio::test))/;
const TEST = /^(?:async )?def test_/;
const MAX_SIGNATURE_LINES = 12;

export const isBoilerplate = (word: string): boolean => FUNCTION_WORDS.has(word) || BOILERPLATE.has(stem(word));

export type Echo = Span & { edit: Edit };

interface Declaration {
  signature: string[];
  annotations: string[];
  /** The line that opens the block around it. */
  header: string;
}

function declarationBelow(document: Document, passage: Passage): Declaration | undefined {
  const place = placeOf(document, passage);
  const lines = place.described.map((line) => line.trim());
  const start = lines.findIndex((line) => !ANNOTATION.test(line));
  if (place.isTrailing || place.isInline || place.lineBelow !== place.last + 1 || start < 0) return undefined;
  const end = lines.findIndex((line, index) => index >= start && /[{;]$|=>/.test(line));
  return { signature: lines.slice(start, Math.max(start, end) + 1), annotations: lines.slice(0, start), header: place.blockHeader };
}

function declarationAbove(document: Document, passage: Passage): Declaration | undefined {
  const place = placeOf(document, passage);
  const depth = document.columnOf(passage.start);
  if (!place.codeAbove.endsWith(":") || place.endsBlock || /^(?:pass|\.\.\.|@|(?:async )?def |class )/.test(place.codeBelow))
    return undefined;
  if (
    codeOfLine(document, place.last).length !== document.columnOf(passage.end) ||
    document.lineText(place.last).length > document.columnOf(passage.end)
  )
    return undefined;
  const signature: string[] = [];
  let line = place.lineAbove;
  for (; line > 0 && signature.length < MAX_SIGNATURE_LINES && !/^(?:async )?def |^class /.test(signature[0] ?? ""); line--)
    signature.unshift(codeOfLine(document, line).trim());
  if (indentOf(codeOfLine(document, line + 1)) >= depth) return undefined;
  const annotations: string[] = [];
  for (; /^\s*[@)]/.test(codeOfLine(document, line)); line--) annotations.push(codeOfLine(document, line).trim());
  return { signature, annotations, header: "" };
}

function privateDeclarationOf(document: Document, passage: Passage): Declaration | undefined {
  const found = (passage.regions[0]!.kind === "docstring" ? declarationAbove : declarationBelow)(document, passage);
  if (!found?.annotations.every((annotation) => HARMLESS_ANNOTATION.test(annotation))) return undefined;
  const [line = ""] = found.signature;
  const isPrivate = (document.isTest && TEST.test(line)) || document.codeLanguage.comments?.isPrivate?.(line, found.header, document.code);
  return isPrivate ? found : undefined;
}

export const documentsPrivateCode = (document: Document, passage: Passage): boolean =>
  privateDeclarationOf(document, passage) !== undefined;

/** Whether lines about the parameters and the result have no word that the signature lacks. A type counts as a word. */
function partsRepeat(parts: readonly Line[], signature: readonly string[]): boolean {
  const written = parts.map(({ text }) => text).join("\n");
  if (/[{[(]|@(?!param|return)|:r?type|\b(?:None|null|undefined)\b/.test(written)) return false;
  const isSaid = isSaidBy(signature.join(" "));
  return wordsOf(written).every((word) => isBoilerplate(word) || isSaid(word));
}

function removalOfWhole(passage: Passage): Edit {
  const span = { start: passage.start, end: passage.end };
  return passage.regions[0]!.kind === "docstring" ? { kind: "code", span, takesBlankLines: true } : { kind: "text", span, replacement: "" };
}

/** The lines from the parameters on. A docstring that keeps one line closes on it, as formatters want. */
function removalOfParts(document: Document, passage: Passage, kept: readonly Line[], last: Line): Edit {
  const { kind, body } = passage.regions[0]!;
  const isOneLine = kind === "docstring" && kept.length === 1 && document.lineOf(kept[0]!.start) === document.lineOf(passage.start);
  const { start, end } = kept.at(-1)!;
  const span = { start, end: isOneLine ? body.end : last.end };
  return { kind: "text", span, replacement: document.slice({ start, end }) };
}

/** All of a documentation comment, or its lines on the parameters and the result, if they add nothing. */
export function echoIn(document: Document, passage: Passage): Echo | undefined {
  if (!passage.isDoc || /^\/[/*]!/.test(document.slice(passage))) return undefined;
  const declaration = privateDeclarationOf(document, passage);
  if (!declaration || mustStay(document, passage)) return undefined;
  const lines = filledLinesOf(passage, "raw");
  const firstPart = lines.findIndex(({ text }) => PARTS.test(text));
  const [summary, parts] = firstPart < 0 ? [lines, []] : [lines.slice(0, firstPart), lines.slice(firstPart)];
  if (!partsRepeat(parts, declaration.signature)) return undefined;
  const said = summary
    .map(({ text }) => text.replace(MARKUP, ""))
    .join(" ")
    .trim();
  const namesIt = wordsOf(said)
    .filter((word) => !isBoilerplate(word) && word !== "test")
    .some(isSaidBy(declaration.signature[0]!));
  if (!said || (namesIt && narrates(said, [...declaration.signature, ...placeOf(document, passage).described], document.isTest ? 2 : 1)))
    return { start: passage.start, end: passage.end, edit: removalOfWhole(passage) };
  if (parts.length === 0 || /["\\]$/.test(summary.at(-1)!.text)) return undefined;
  return { start: parts[0]!.start, end: parts.at(-1)!.end, edit: removalOfParts(document, passage, summary, parts.at(-1)!) };
}
