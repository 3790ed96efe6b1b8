// The scanner found the comment, so it cannot be the one to vouch for it. A parser does, or a test that knows no language.
import { oncePer } from "../../base/collections";
import type { Document } from "../facts/document";
import type { Region, Span } from "../syntax/region";
import type { Tree } from "../syntax/tree";

const QUOTES = ['"', "'", "`"];
const TEMPLATE_MARK = /\{[{%#]|<[%?]/;

const parsedCommentStarts = oncePer(({ language, text }: Document) => new Set(language.parseComments?.(text).map(({ start }) => start)));

function parserAgrees(tree: Tree, region: Region): boolean {
  const innermost = tree.at(region.start);
  const opening = [innermost, ...innermost.ancestors()].filter(({ start, end }) => start === region.start && end >= region.end);
  return opening.some((node) => (region.kind === "comment" ? node.isComment : node.kind.includes("string")));
}

/** However a language spells a string on one line, a comment mark inside it has the same quote on both sides. */
function standsBetweenQuotes(document: Document, comment: Region): boolean {
  const line = document.lineSpan(document.lineOf(comment.start));
  const before = document.slice({ start: line.start, end: comment.start });
  const after = document.slice({ start: comment.start, end: line.end });
  return QUOTES.some((quote) => before.includes(quote) && after.includes(quote));
}

function isBeyondDoubt(document: Document, region: Region): boolean {
  const { tree, language } = document;
  // A page's tree has its scripts, and blanks in place of the rest.
  if (tree && tree.source[region.start] === document.text[region.start]) return parserAgrees(tree, region);
  if (!region.sure) return false;
  if (region.kind !== "comment") return true;
  if (TEMPLATE_MARK.test(document.slice(region))) return false;
  if (language.kind !== "markdown" && standsBetweenQuotes(document, region)) return false;
  return !language.parseComments || parsedCommentStarts(document).has(region.start);
}

/** Whether the comments, strings or prose that a span touches are what the scanner took them for. */
export function isSurelyText(document: Document, span: Span): boolean {
  const regions = document.regionsIn(span);
  return regions.length > 0 && regions.every((region) => isBeyondDoubt(document, region));
}
