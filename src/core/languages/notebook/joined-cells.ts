// The cells of one kind are one text, so that a name imported in one cell is in use in the next.
import { groupBy, lastAtOrBefore } from "../../../base/collections";
import { joinLines, splitLines } from "../../change/encoding";
import type { LineEdit } from "../../change/line-edits";
import { lineStartsOf } from "../../syntax/region";
import type { Cut, Part } from "../model/container";
import type { Language } from "../language";
import type { CellSource } from "./cell-source";

interface Line {
  cell: CellSource;
  /** Its offset in the cell's text. */
  start: number;
  text: string;
  /** How many spaces are put before it. A stand-in that opens a block has the rest of its cell as its body. */
  margin: number;
  isOwn: boolean;
}

/** The least of an edit's lines that changes. What is not cut keeps its spelling in JSON. */
function changeOf({ removed, inserted }: LineEdit): Cut {
  const [before, after] = [joinLines(removed), joinLines(inserted)];
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let head = 0;
  while (head < shorter - tail && before[head] === after[head]) head++;
  return { start: head, end: before.length - tail, replacement: after.slice(head, after.length - tail) };
}

function joinTouching(cuts: readonly Cut[]): Cut[] {
  const joined: Cut[] = [];
  for (const cut of cuts) {
    const last = joined.at(-1);
    if (last?.end === cut.start) joined[joined.length - 1] = { ...last, end: cut.end, replacement: last.replacement + cut.replacement };
    else joined.push(cut);
  }
  return joined;
}

/** A cell's last line has no line break, so it goes with the one before it. */
function withinCell({ text }: CellSource, cut: Cut): Cut {
  if (cut.end <= text.length) return cut;
  const takesLines = cut.replacement === "" && text[cut.start - 1] === "\n";
  return { start: cut.start - Number(takesLines), end: text.length, replacement: cut.replacement.replace(/\n$/, "") };
}

export class JoinedCells implements Part {
  readonly text: string;
  private readonly lines: Line[] = [];

  constructor(
    readonly language: Language,
    cells: readonly CellSource[],
    standInsFor: (text: string) => Map<number, string>,
  ) {
    for (const cell of cells) {
      const standIns = standInsFor(cell.text);
      const starts = lineStartsOf(cell.text);
      let margin = 0;
      splitLines(cell.text).forEach((own, index) => {
        const [text, isOwn] = [standIns.get(index) ?? own, !standIns.has(index)];
        this.lines.push({ cell, start: starts[index]!, text, margin: text ? margin : 0, isOwn });
        if (!isOwn && text.endsWith(":")) margin++;
      });
      this.lines.push({ cell, start: cell.text.length, text: "", margin: 0, isOwn: false });
    }
    this.text = this.lines.map(({ text, margin }) => `${" ".repeat(margin)}${text}\n`).join("");
  }

  isOwn(line: number): boolean {
    return this.lines[line - 1]?.isOwn === true;
  }

  offsetOf(line: number, column: number): number {
    const { cell, start, margin } = this.lines[Math.min(line, this.lines.length) - 1]!;
    return cell.offsetInFile(start + Math.max(0, column - margin));
  }

  /** An edit as a cut in each line that it changes. */
  private cutsInLines(edit: LineEdit): (Cut & { cell: CellSource })[] {
    const change = changeOf(edit);
    const starts = lineStartsOf(edit.removed.join("\n"));
    const [first, last] = [change.start, Math.max(change.start, change.end - 1)].map((at) => lastAtOrBefore(starts, at, (start) => start));
    const cuts = [];
    for (let step = first!; step <= last!; step++) {
      const { cell, start, text, margin, isOwn } = this.lines[edit.line - 1 + step]!;
      const inCell = (offset: number): number => start + Math.min(Math.max(offset - starts[step]! - margin, 0), text.length + 1);
      if (isOwn)
        cuts.push({ cell, start: inCell(change.start), end: inCell(change.end), replacement: step === first ? change.replacement : "" });
    }
    return cuts;
  }

  cutsFor(edits: readonly LineEdit[]): Cut[] {
    const byCell = groupBy(
      edits.flatMap((edit) => this.cutsInLines(edit)),
      ({ cell }) => cell,
    );
    return [...byCell].flatMap(([cell, cuts]) =>
      joinTouching(joinTouching(cuts).map((cut) => withinCell(cell, cut))).flatMap((cut) => cell.cutsInFile(cut)),
    );
  }
}
