// What a line is to its language, and what it stands in. Undo compares these, so that no line changes its meaning.
import type { Document } from "../../core/facts/document";
import type { Node } from "../../core/syntax/tree";

export interface Setting {
  /** Equal for two lines that are the same kind of thing in the same kind of place. */
  role: string;
  /** The lines that open the blocks and brackets around it, innermost first. */
  openers: number[];
}

/** Brackets and a lone word such as `else` are found all over a file, so they mark no place. */
export const saysSomething = (line = ""): boolean => /\w/.test(line) && !/^\W*\w+[\s:;{}]*$/.test(line);

/** A list of statements that only indentation or the file's ends hold together has none. */
const hasOwnToken = ({ children }: Node): boolean => children.some((child) => !child.isPart && !child.isComment && child.kind !== ";");

/** Where indentation makes the blocks, a parser may accept a statement that is out of line, and the compiler will not. */
function isInLine(document: Document, nodes: readonly Node[]): boolean {
  const statement = nodes.find(({ parent }) => parent && document.structure.statementLists.includes(parent.kind));
  if (!statement || hasOwnToken(statement.parent!)) return true;
  const before = ({ start }: Node): string => document.text.slice(start - document.columnOf(start), start);
  const neighbours = [statement.neighbour(-1), statement.neighbour(1)].flatMap((node) => (node ? [before(node)] : []));
  return neighbours.every((margin) => margin.trim() !== "" || margin === before(statement));
}

/** Absent for a blank line. */
export function settingOf(document: Document, line: number): Setting | undefined {
  const column = document.lineText(line).search(/\S/);
  if (column < 0) return undefined;
  const offset = document.lineSpan(line).start + column;
  const region = document.regionAt(offset)?.kind ?? "code";
  const tree = region === "comment" ? undefined : document.tree;
  if (!tree) return { role: region, openers: [] };

  const token = tree.at(offset);
  const around = [token, ...token.ancestors()];
  const holders = around.filter((node) => document.lineOf(node.start) < line && hasOwnToken(node));
  const [holder] = holders;
  const nodes = holder ? around.slice(0, around.indexOf(holder) + 1) : around;
  return {
    role: [region, isInLine(document, nodes), ...nodes.map(({ kind }) => kind)].join(" "),
    openers: [...new Set(holders.map(({ start }) => document.lineOf(start)))],
  };
}
