// A cell's source is one JSON string or a list of them. This maps its text to the file, and cuts it with every other byte kept.
import type { Node } from "jsonc-parser";
import { lastAtOrBefore } from "../../../base/collections";
import { standsFirstOnLine } from "../../syntax/passages";
import { lineStartBefore, type Span } from "../../syntax/region";
import type { Cut } from "../model/container";

/** One JSON string. `start` and `end` are in the cell's text, and `inFile` has the quotes. */
interface Piece extends Span {
  inFile: Span;
}

/** How JSON spells one character of the text. */
const CHARACTER = /\\r\\n|\\u....|\\.|[^]/y;

const spanOfNode = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });

export class CellSource {
  readonly text: string = "";
  private readonly pieces: Piece[] = [];

  constructor(
    private readonly file: string,
    private readonly node: Node,
  ) {
    for (const string of node.children ?? [node]) {
      const start = this.text.length;
      this.text += String(string.value).replaceAll("\r\n", "\n");
      this.pieces.push({ start, end: this.text.length, inFile: spanOfNode(string) });
    }
  }

  private indexAt(offset: number): number {
    return lastAtOrBefore(this.pieces, offset, ({ start }) => start);
  }

  private offsetIn(piece: Piece, offset: number): number {
    CHARACTER.lastIndex = piece.inFile.start + 1;
    for (let at = piece.start; at < Math.min(offset, piece.end); at++) CHARACTER.test(this.file);
    return CHARACTER.lastIndex;
  }

  offsetInFile(offset: number): number {
    const piece = this.pieces[this.indexAt(offset)];
    return piece ? this.offsetIn(piece, offset) : this.node.offset;
  }

  /** Takes strings out of the list, with their commas. */
  private removalOf(first: number, last: number): Span {
    const [previous, next] = [this.pieces[first - 1]?.inFile, this.pieces[last + 1]?.inFile];
    const [{ start }, { end }] = [this.pieces[first]!.inFile, this.pieces[last]!.inFile];
    if (!next) return previous ? { start: previous.end, end } : { start: this.node.offset + 1, end: spanOfNode(this.node).end - 1 };
    const ownsLines = standsFirstOnLine(this.file, start) && standsFirstOnLine(this.file, next.start);
    return ownsLines
      ? { start: lineStartBefore(this.file, start), end: lineStartBefore(this.file, next.start) }
      : { start, end: next.start };
  }

  /** The cuts in the file for one cut of the text. Cuts of the text may not touch each other. */
  cutsInFile({ start, end, replacement }: Cut): Cut[] {
    const [first, last] = [this.indexAt(start), this.indexAt(Math.max(start, end - 1))];
    const inside = (index: number, text: string): Cut => {
      const piece = this.pieces[index]!;
      return { start: this.offsetIn(piece, start), end: this.offsetIn(piece, end), replacement: JSON.stringify(text).slice(1, -1) };
    };
    const isList = this.node.type === "array";
    const keepsFirst = !isList || replacement !== "" || start > this.pieces[first]!.start || end < this.pieces[first]!.end;
    const keepsLast = last > first && end < this.pieces[last]!.end;
    const [firstGone, lastGone] = [first + Number(keepsFirst), last - Number(keepsLast)];
    return [
      ...(keepsFirst ? [inside(first, replacement)] : []),
      ...(firstGone <= lastGone ? [{ ...this.removalOf(firstGone, lastGone), replacement: "" }] : []),
      ...(keepsLast ? [inside(last, "")] : []),
    ];
  }
}
