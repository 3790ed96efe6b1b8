// The axes of a chart over time. Positions are percentages, so the plot fits any width while its labels keep their size.
import { day } from "../figures";
import { markup, type Markup } from "./markup";

const ANCHORS = { start: 0, middle: 0.5, end: 1 };

export const percentage = (share: number): string => `${(100 * share).toFixed(2)}%`;

export function gridLines(values: readonly number[], y: (value: number) => string): Markup[] {
  return values.map((value) => {
    return markup`<line class="grid" x1="0" x2="100%" y1="${y(value)}" y2="${y(value)}"/><text x="-12" y="${y(value)}" dy="4" text-anchor="end">${value}</text>\n`;
  });
}

/** Where a time stands between the first and the last, and the dates under the plot. */
export function timeScale(first: number, last: number): { x(time: number): string; dates: Markup[] } {
  const ticks = Object.entries(ANCHORS).filter(([anchor]) => anchor === "middle" || day(first) !== day(last));
  return {
    x: (time) => percentage(last === first ? 0.5 : (time - first) / (last - first)),
    dates: ticks.map(
      ([anchor, share]) =>
        markup`<text x="${percentage(share)}" y="100%" dy="24" text-anchor="${anchor}">${day(first + share * (last - first))}</text>`,
    ),
  };
}
