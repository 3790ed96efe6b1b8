// What a footer would leave behind it: the bullet, heading or rule that stood there for the footer alone.
import { HAS_LETTER_OR_DIGIT } from "../../../base/letters";
import type { Document } from "../../facts/document";
import type { Span } from "../../syntax/region";

const RULE = /^ {0,3}([-*_=])(?: *\1){2,} *$/;
const TRAILER = /^[A-Z]\w*(?:-\w+)+: \S/;

const levelOf = (line: string): number => /^ {0,3}(#{1,6})(?: |$)/.exec(line)?.[1]!.length ?? 0;

/** The nearest line with text in one direction. Past either end of the file, its text is empty. */
export function neighbourOf(document: Document, line: number, step: -1 | 1): { line: number; text: string } {
  let at = line + step;
  while (at >= 1 && at <= document.lineCount && !document.lineText(at).trim()) at += step;
  return { line: at, text: document.lineText(at) };
}

/** The lines of a footer in a document or a message, with the new heading and the new rule above it that nothing else needs. */
export function withEmptiedFrame(document: Document, footer: Span): Span {
  const [firstOfFooter, last] = document.linesOf(footer);
  const next = neighbourOf(document, last, 1).text;
  const endsText = next === "" || RULE.test(next) || (document.isMessage && TRAILER.test(next));
  let first = firstOfFooter;

  const heading = neighbourOf(document, first, -1);
  const level = levelOf(heading.text);
  const endsSection = endsText || (levelOf(next) > 0 && levelOf(next) <= level);
  const isTitle = neighbourOf(document, heading.line, -1).text === "";
  if (level > 0 && endsSection && !isTitle && document.added.has(heading.line)) first = heading.line;

  // Right under a line of text, the same marks underline a heading or close the front matter.
  const rule = neighbourOf(document, first, -1);
  const standsApart = document.isMessage || !HAS_LETTER_OR_DIGIT.test(document.lineText(rule.line - 1));
  if (RULE.test(rule.text) && endsText && standsApart && document.added.has(rule.line)) first = rule.line;
  return document.lineSpan(first, last);
}
