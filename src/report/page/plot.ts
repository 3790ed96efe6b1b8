// A chart over time. Positions are percentages, so the plot fits any width while its labels keep their size.
import { t, type Text } from "../../base/text";
import { day } from "../figures";
import { markup, type Content, type Markup } from "./markup";
import { folded, htmlTable } from "./parts";

export type Point = [time: number, value: number];

export interface Chart {
  title: Text;
  sentence: Text;
  /** The value between two lines of the grid. */
  step: number;
  dots: { at: Point; label: Content }[];
  lines: { kind: "step" | "trend"; from: Point; to: Point }[];
  legend?: Markup;
  columns: Text[];
  rows: Content[][];
}

export const GRID_STEPS = 4;
const ANCHORS = { start: 0, middle: 0.5, end: 1 };
const FIGURES = t("The figures behind the chart", "图表背后的数字");

export const percentage = (share: number): string => `${(100 * share).toFixed(2)}%`;

export function chart({ title, sentence, step, dots, lines, legend, columns, rows }: Chart): Markup {
  const times = dots.map(({ at: [time] }) => time);
  const [first, last, top] = [Math.min(...times), Math.max(...times), step * GRID_STEPS];
  const x = (time: number): string => percentage(last === first ? 0.5 : (time - first) / (last - first));
  const y = (value: number): string => percentage(1 - Math.max(0, Math.min(value, top)) / top);
  const grid = Array.from({ length: GRID_STEPS + 1 }, (_, index) => Number((index * step).toPrecision(3)));
  const ticks = Object.entries(ANCHORS).filter(([anchor]) => anchor === "middle" || day(first) !== day(last));
  const shapes = [
    grid.map(
      (value) =>
        markup`<line class="grid" x1="0" x2="100%" y1="${y(value)}" y2="${y(value)}"/><text x="-12" y="${y(value)}" dy="4" text-anchor="end">${value}</text>\n`,
    ),
    ticks.map(
      ([anchor, share]) =>
        markup`<text x="${percentage(share)}" y="100%" dy="24" text-anchor="${anchor}">${day(first + share * (last - first))}</text>`,
    ),
    lines.map(
      ({ kind, from, to }) => markup`<line class="${kind}" x1="${x(from[0])}" y1="${y(from[1])}" x2="${x(to[0])}" y2="${y(to[1])}"/>`,
    ),
    dots.map(
      ({ at: [time, value], label }) =>
        markup`<circle class="${value > top ? "wild" : "dot"}" cx="${x(time)}" cy="${y(value)}" r="4.5"><title>${label}</title></circle>\n`,
    ),
  ];
  return markup`<figure class="card">
<figcaption>${sentence}</figcaption>
<div class="plot"><svg role="img" aria-label="${title}. ${sentence}">${shapes}</svg></div>
${legend}
</figure>
${folded(FIGURES, htmlTable(FIGURES, columns, rows))}`;
}
