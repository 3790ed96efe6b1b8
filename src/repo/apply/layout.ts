// How a file is laid out in lines, and where those lines are after an edit or a formatter. Lines count from 0.
import { splitLines } from "../../core/change/encoding";
import { matchLines, UNMATCHED } from "../../core/change/match-lines";
import { Document } from "../../core/facts/document";
import type { Node } from "../../core/syntax/tree";

export const marginOf = (line = ""): string => /^[ \t]*/.exec(line)![0];

/** A line without all that a formatter adds, drops or swaps. */
export const unformatted = (line: string): string => line.replace(/[\s"';,()\\]/g, "").toLowerCase();

/** What a line is to its language, and what it stands in. */
export interface Setting {
  /** Equal for two lines that are the same kind of thing in the same kind of place. */
  role: string;
  /** The lines that open the blocks and statements around it, innermost first. */
  openers: number[];
}

/** A list of statements that only indentation or the file's ends hold together has none. */
const hasOwnToken = ({ children }: Node): boolean => children.some((child) => !child.isPart && !child.isComment && child.kind !== ";");

export class Layout {
  readonly lines: string[];
  /** Absent for a file in no language. */
  readonly document?: Document;

  constructor(path: string, text: string) {
    this.lines = splitLines(text);
    this.document = Document.of({ path, text });
  }

  /** The offset of a line's first character that is no space. */
  offsetOf(line: number): number {
    return this.document!.lineSpan(line + 1).start + marginOf(this.lines[line]).length;
  }

  private isStatement({ parent }: Node): boolean {
    return parent !== undefined && (!parent.parent || this.document!.structure.statementLists.includes(parent.kind));
  }

  /** Whether a line goes on with the statement above it, so that a formatter may join the two. */
  private isWrapped(line: number): boolean {
    const { document, lines } = this;
    if (!document?.tree || !lines[line]?.trim() || !lines[line - 1]?.trim()) return false;
    const start = this.offsetOf(line);
    const end = this.offsetOf(line - 1) + lines[line - 1]!.trim().length;
    const isBoundary = (offset: number, isAtEdge: (node: Node) => boolean): boolean => {
      const token = document.tree!.at(offset);
      if (document.tree!.source[offset] !== document.text[offset] || /comment|doc/.test(document.regionAt(offset)?.kind ?? "")) return true;
      return [token, ...token.ancestors()].some((node) => isAtEdge(node) && this.isStatement(node));
    };
    return !isBoundary(start, (node) => node.start === start) && !isBoundary(end - 1, (node) => node.end === end);
  }

  /** The first and last line of each statement, up to the block that it opens. */
  statements(): [number, number][] {
    const found: [number, number][] = [];
    this.lines.forEach((_, line) => (this.isWrapped(line) ? found.at(-1)![1]++ : found.push([line, line])));
    return found;
  }

  /** Where indentation makes the blocks, a parser may accept a statement that is out of line, and the compiler will not. */
  private isInLine(nodes: readonly Node[]): boolean {
    const statement = nodes.find((node) => this.isStatement(node));
    if (!statement || hasOwnToken(statement.parent!)) return true;
    const before = ({ start }: Node): string => this.document!.text.slice(start - this.document!.columnOf(start), start);
    const neighbours = [statement.neighbour(-1), statement.neighbour(1)].flatMap((node) => (node ? [before(node)] : []));
    return neighbours.every((margin) => margin.trim() !== "" || margin === before(statement));
  }

  /** Absent for a blank line. */
  settingOf(line: number): Setting | undefined {
    const { document } = this;
    if (!document || !this.lines[line]?.trim()) return undefined;
    const offset = this.offsetOf(line);
    const region = document.regionAt(offset)?.kind ?? "code";
    const tree = region === "comment" ? undefined : document.tree;
    if (!tree) return { role: region, openers: [] };

    const token = tree.at(offset);
    const around = [token, ...token.ancestors()];
    const holder = around.findIndex((node) => document.lineOf(node.start) <= line && hasOwnToken(node));
    const nodes = holder < 0 ? around : around.slice(0, holder + 1);
    const openingOf = (node: Node): Node | undefined => {
      if (!document.structure.statementLists.includes(node.kind)) return this.isStatement(node) ? node : undefined;
      return hasOwnToken(node) ? node : node.parent?.children.findLast(({ end, isComment }) => end <= node.start && !isComment);
    };
    const openers = around.flatMap((node) => openingOf(node) ?? []).map(({ start }) => document.lineOf(start) - 1);
    const role = [region, this.isInLine(nodes), ...nodes.map(({ kind }) => kind)].join(" ");
    return { role, openers: openers.filter((opener) => opener < line) };
  }
}

/** For each old line, the new lines on which it starts and ends, or UNMATCHED. They differ where a formatter has wrapped it. */
export interface LineMap {
  first: Int32Array;
  last: Int32Array;
}

export function followLines(old: Layout, now: Layout): LineMap {
  const keyOf = (line: string): string => (old.document ? unformatted(line) || line.trim() : line);
  const first = matchLines(now.lines.map(keyOf), old.lines.map(keyOf));
  const last = first.slice();
  const [olds, news] = [old.statements(), now.statements()];
  const keysOf = ({ lines }: Layout, statements: typeof olds): string[] =>
    statements.map(([from, to]) => keyOf(lines.slice(from, to + 1).join("")));
  matchLines(keysOf(now, news), keysOf(old, olds)).forEach((match, index) => {
    if (match === UNMATCHED) return;
    const [[from, to], [newFrom, newTo]] = [olds[index]!, news[match]!];
    for (let line = from; line <= to; line++)
      if (first[line]! < newFrom || first[line]! > newTo) first[line] = last[line] = Math.min(newFrom + line - from, newTo);
    [first[from], last[to]] = [newFrom, newTo];
  });
  return { first, last };
}
