import { widthOf } from "../base/terminal-text";
import { colours } from "./colours";

/** Names on the left, and figures flush right. */
export function table(rows: readonly string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]!))));
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column]! - widthOf(cell));
    return column === 0 ? cell + padding : padding + cell;
  };
  return rows.map((row) => `  ${row.map(padded).join("  ")}`);
}

export function headedTable(rows: readonly string[][]): string[] {
  const [head, ...body] = table(rows);
  return body.length === 0 ? [] : [colours().dim(head!), ...body];
}
