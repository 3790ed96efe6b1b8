// What the reports for a terminal are built from.
import { compact } from "../base/collections";
import { inert, widthOf } from "../base/terminal-text";
import type { Lang, Text } from "../base/text";
import { colours } from "./colours";

/** Names on the left, and figures flush right. */
export function table(rows: readonly string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]!))));
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column]! - widthOf(cell));
    return column === 0 ? cell + padding : padding + cell;
  };
  return rows.map((row) => `  ${row.map(padded).join("  ")}`);
}

export function headedTable(columns: readonly Text[], rows: readonly string[][], lang: Lang): string[] {
  const [head, ...body] = table([inertLines(columns, lang), ...rows]);
  return body.length === 0 ? [] : [colours().dim(head!), ...body];
}

export const banner = (title: string): string[] => [colours().bold(title), "━".repeat(widthOf(title))];

/** Nothing, if there are no lines. */
export const headed = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [colours().bold(heading), ...lines] : [];

/** A blank line stands between the sections that have lines. */
export const joinSections = (sections: readonly string[][]): string =>
  sections.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");

export const inertLines = (texts: readonly (Text | false | undefined)[], lang: Lang): string[] =>
  compact(texts).map((text) => inert(text[lang]));

/** The first `most` items and a count of the rest, unless that would stand for just one. */
export const cutTo = <Item>(items: Item[], most: number, rest: (count: number) => Item): Item[] =>
  items.length > most + 1 ? [...items.slice(0, most), rest(items.length - most)] : items;
