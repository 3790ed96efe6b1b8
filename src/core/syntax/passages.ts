import { narrowed } from "../../base/patterns";
import { hasBorrowedSubject, subjectOf } from "../change/message";
import { blankBlockData, maskInlineData } from "./quoted-data";
import { blank, keepSpans, lineStartBefore, type Region, type Span } from "./region";

export type PassageKind = "comment" | "prose" | "message" | "string";

const DOC_OPENER = /^(?:\/\*[*!]|\/\/[/!]|-- [|^]|\{-\|)/;
const STAR_MARGIN = /(?<=\n)[ \t]*\*(?=\s|$)/g;

/** One stretch of human language: a paragraph, a string, a message, or comment lines that follow each other. */
export class Passage implements Span {
  readonly start: number;
  readonly end: number;
  private knownRaw?: string;
  private knownPlain?: string;
  private knownOwnWords?: string;

  constructor(
    readonly kind: PassageKind,
    readonly regions: readonly Region[],
    private readonly source: string,
  ) {
    this.start = regions[0]!.start;
    this.end = regions.at(-1)!.end;
  }

  /** Whether it is a docstring or a documentation comment. */
  get isDoc(): boolean {
    return (
      this.regions[0]!.kind === "docstring" || (this.kind === "comment" && DOC_OPENER.test(this.source.slice(this.start, this.start + 4)))
    );
  }

  /** Its text with the delimiters blanked. In this and the views below, index 0 is the file's offset `start`. */
  get raw(): string {
    if (this.knownRaw === undefined) {
      const bodies = this.regions.map(({ body }) => ({ start: body.start - this.start, end: body.end - this.start }));
      const text = narrowed(keepSpans(this.source.slice(this.start, this.end), bodies));
      this.knownRaw = this.source.startsWith("/*", this.start) ? text.replace(STAR_MARGIN, (margin) => blank(margin)) : text;
    }
    return this.knownRaw;
  }

  /** `raw` without code blocks, block quotes, and a subject that git copied from another commit. */
  get plain(): string {
    if (this.kind === "prose" || this.kind === "string") return this.raw;
    const isBorrowed = !this.knownPlain && this.kind === "message" && hasBorrowedSubject(this.raw);
    return (this.knownPlain ??= blankBlockData(isBorrowed ? this.raw.replace(subjectOf(this.raw), (subject) => blank(subject)) : this.raw));
  }

  /** `plain` without inline code, link targets and quotations: the author's own words. */
  get ownWords(): string {
    return (this.knownOwnWords ??= maskInlineData(this.plain));
  }
}

export function standsFirstOnLine(text: string, offset: number): boolean {
  let at = offset;
  while (text[at - 1] === " " || text[at - 1] === "\t") at--;
  return at === 0 || text[at - 1] === "\n";
}

const isLineComment = ({ kind, body, end }: Region): boolean => kind === "comment" && body.end === end;

const columnOf = (text: string, { start }: Span): number => start - lineStartBefore(text, start);

function continues(text: string, previous: Region, region: Region): boolean {
  return (
    isLineComment(previous) &&
    isLineComment(region) &&
    lineStartBefore(text, region.start) === previous.end + 1 &&
    standsFirstOnLine(text, region.start) &&
    (standsFirstOnLine(text, previous.start) || columnOf(text, region) === columnOf(text, previous)) &&
    previous.body.start - previous.start >= region.body.start - region.start
  );
}

/** The regions from `first` to `last`, and the others of the passages that those two are in. */
export function widenedToPassages(text: string, regions: readonly Region[], first: number, last: number): [first: number, last: number] {
  let [from, to] = [first, last];
  while (from > 0 && continues(text, regions[from - 1]!, regions[from]!)) from--;
  while (to + 1 < regions.length && continues(text, regions[to]!, regions[to + 1]!)) to++;
  return [from, to];
}

export function findPassages(text: string, regions: readonly Region[], isMessage: boolean): Passage[] {
  const groups: Region[][] = [];
  for (const region of regions) {
    const group = groups.at(-1);
    if (group && continues(text, group.at(-1)!, region)) group.push(region);
    else if (region.kind !== "data") groups.push([region]);
  }
  return groups.map((group) => {
    const { kind } = group[0]!;
    return new Passage(isMessage ? "message" : kind === "prose" || kind === "string" ? kind : "comment", group, text);
  });
}
