// The code that goes with a question: the smallest function around the finding, or else a few lines.
import { oncePer } from "../../base/collections";
import type { Finding } from "../../core/engine/finding";
import type { Document } from "../../core/facts/document";
import { routineSpans } from "../../core/facts/functions";
import type { Span } from "../../core/syntax/region";
import { fitsContext, type Subject } from "./question";

export interface Unit {
  /** Absent if even a few lines are too long. */
  subject?: Subject;
  /** What the guards read. Where the subject has part of a function, this has all of it. */
  guarded: string;
}

type Lines = [first: number, last: number];

const LINES_BEFORE = 2;
const LINES_AFTER = 6;

const functionsOf = oncePer(routineSpans);

/** A finding about a function may start before it on its line, at `export` or `const name =`. */
function functionAround(document: Document, { line, endLine, column }: Finding): Lines | undefined {
  const offset = document.lineSpan(line).start + column - 1;
  const size = ({ start, end }: Span): number => end - start;
  const covering = functionsOf(document).filter(
    (span) => span.end > offset && document.linesOf(span)[0] <= line && document.linesOf(span)[1] >= endLine,
  );
  const smallest = covering.sort((a, b) => Number(a.start > offset) - Number(b.start > offset) || size(a) - size(b))[0];
  return smallest && document.linesOf(smallest);
}

function subjectOf(document: Document, lines: Lines, { text, message }: Finding): Subject {
  const code = document.slice(document.lineSpan(...lines)).split("\n");
  const margin = code.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return {
    language: document.language.name,
    code: code.map((line) => line.slice(margin).trimEnd()),
    flaggedLine: text.trim(),
    suspicion: message.en,
  };
}

/** The lines of the finding and a few around it, without blank ones at the ends. */
function linesNear(document: Document, { line, endLine }: Finding): Lines {
  let [first, last] = [Math.max(1, line - LINES_BEFORE), Math.min(document.lineCount, Math.max(endLine, line + LINES_AFTER))];
  while (first < line && !document.lineText(first).trim()) first++;
  while (last > endLine && !document.lineText(last).trim()) last--;
  return [first, last];
}

export function unitOf(document: Document, finding: Finding): Unit {
  const own = functionAround(document, finding);
  const whole = own && subjectOf(document, own, finding);
  if (whole && fitsContext(whole)) return { subject: whole, guarded: document.slice(document.lineSpan(...own)) };

  const near = linesNear(document, finding);
  const subject = subjectOf(document, near, finding);
  const span = document.lineSpan(...near);
  const touched = functionsOf(document).filter(({ start, end }) => start < span.end && span.start < end);
  return {
    subject: fitsContext(subject) ? subject : undefined,
    guarded: [span, ...touched].map((each) => document.slice(each)).join("\n"),
  };
}
