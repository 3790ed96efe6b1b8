// Where a comment stands in the code. No answer depends on other comments, so that removing one changes nothing for the rest.
import { oncePer } from "../../base/collections";
import { standsFirstOnLine, type Passage } from "../syntax/passages";
import { blankSpans, type Span } from "../syntax/region";
import type { Document } from "./document";

const MAX_LINES_DESCRIBED = 15;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

const withoutComments = oncePer(({ text, regions }: Document) => {
  const comments = regions.filter(({ kind }) => kind === "comment");
  const code = blankSpans(text, comments);
  return text.includes("*/}") ? code.replace(/^([ \t]*)\{( +)\}$/gm, "$1 $2 ") : code;
});

/** A line with its strings, and without its comments. A line of JSX that holds only a comment is empty. */
export function codeOfLine(document: Document, line: number): string {
  if (line < 1) return "";
  const { start, end } = document.lineSpan(line);
  return withoutComments(document).slice(start, end).trimEnd();
}

export const indentOf = (line: string): number => line.search(/\S/);

/** The innermost pair of brackets around each comment, by the comment's offset. */
const bracketsByComment = oncePer(({ code, regions }: Document) => {
  const found = new Map<number, Span | undefined>();
  const open: Span[] = [];
  const brackets = /[([{)\]}]/g;
  const next = (): number => (brackets.test(code) ? brackets.lastIndex - 1 : code.length);
  let at = next();
  for (const { start } of [...regions.filter(({ kind }) => kind === "comment" || kind === "docstring"), { start: code.length }]) {
    for (; at < start; at = next()) {
      const char = code[at]!;
      if (char === "(" || char === "[" || char === "{") open.push({ start: at, end: code.length });
      else if (open.length > 0 && char === CLOSERS[code[open.at(-1)!.start]!]) open.pop()!.end = at + 1;
    }
    found.set(start, open.at(-1));
  }
  return found;
});

export class CommentPlace {
  readonly first: number;
  readonly last: number;
  /** The comment, with the braces that JSX needs around it. */
  readonly span: Span;
  readonly isInJsx: boolean;
  /** Code stands before it on its line. */
  readonly isTrailing: boolean;
  /** Code stands after it on its line. */
  readonly isInline: boolean;
  /** The nearest lines of code. At the ends of the file they are 0, and one more than its lines. */
  readonly lineAbove: number;
  readonly lineBelow: number;

  constructor(
    private readonly document: Document,
    private readonly comment: Passage,
  ) {
    const { text, lineCount, language } = document;
    const { start, end } = comment;
    [this.first, this.last] = document.linesOf(comment);
    this.isInJsx =
      language.comments?.hasBracedComments === true && text[start - 1] === "{" && text[end] === "}" && standsFirstOnLine(text, start - 1);
    this.span = this.isInJsx ? { start: start - 1, end: end + 1 } : { start, end };
    this.isTrailing = !standsFirstOnLine(text, this.span.start);
    this.isInline = document.slice({ start: this.span.end, end: document.lineSpan(this.last).end }).trim() !== "";
    [this.lineAbove, this.lineBelow] = [this.first - 1, this.last + 1];
    while (this.lineAbove > 0 && !codeOfLine(document, this.lineAbove)) this.lineAbove--;
    while (this.lineBelow <= lineCount && !codeOfLine(document, this.lineBelow)) this.lineBelow++;
  }

  get codeAbove(): string {
    return codeOfLine(this.document, this.lineAbove).trimStart();
  }

  get codeBelow(): string {
    return codeOfLine(this.document, this.lineBelow).trimStart();
  }

  get brackets(): Span | undefined {
    return bracketsByComment(this.document).get(this.comment.start);
  }

  /** Where the trailing comments of the lines just above and below it start, if they have any. */
  get neighbouringColumns(): (number | undefined)[] {
    return [this.first - 1, this.last + 1].map((line) => {
      const { length } = codeOfLine(this.document, line);
      const gap = length > 0 ? this.document.lineText(line).slice(length).search(/\S/) : -1;
      return gap < 0 ? undefined : length + gap;
    });
  }

  /** Whether it ends one of several items of a list that each have a comment. */
  get isInTable(): boolean {
    return codeOfLine(this.document, this.first).endsWith(",") && this.neighbouringColumns.some((column) => column !== undefined);
  }

  /** Whether the block that holds it ends with no more code. */
  get endsBlock(): boolean {
    return indentOf(codeOfLine(this.document, this.lineBelow)) < this.document.columnOf(this.span.start) || /^[)\]}]/.test(this.codeBelow);
  }

  /** The lines that it speaks of: its own, or those below it up to a blank line or the end of their block. */
  get described(): string[] {
    const { document } = this;
    if (this.isTrailing) return [codeOfLine(document, this.first)];
    const depth = indentOf(codeOfLine(document, this.lineBelow));
    const lines: string[] = [];
    for (let line = this.lineBelow, followsGap = false; line <= document.lineCount && lines.length < MAX_LINES_DESCRIBED; line++) {
      const code = codeOfLine(document, line);
      if (code && indentOf(code) < (followsGap ? depth + 1 : depth)) break;
      followsGap = !code && (followsGap || !document.lineText(line).trim());
      if (code) lines.push(code);
    }
    return lines;
  }

  /** The line that opens the block around it, going by indentation. */
  get blockHeader(): string {
    const depth = this.document.columnOf(this.span.start);
    for (let line = this.lineAbove; line > 0 && depth > 0; line--) {
      const code = codeOfLine(this.document, line);
      if (/^\s*\w/.test(code) && indentOf(code) < depth) return code.trimStart();
    }
    return "";
  }
}

export const placeOf = (document: Document, comment: Passage): CommentPlace => places(document)(comment);

const places = oncePer((document: Document) => oncePer((comment: Passage) => new CommentPlace(document, comment)));
