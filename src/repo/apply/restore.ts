// Puts a run's removed text back into a file that may have been edited or formatted since. Lines are written as bytes.
import { byteLines, decode, lineBreakOf, fromByteString, withoutLineBreak } from "../../core/change/encoding";
import type { LineEdit } from "../../core/change/line-edits";
import { UNMATCHED } from "../../core/change/match-lines";
import { indentOf } from "../../core/facts/comment-place";
import { followLines, Layout, marginOf, type LineMap } from "./layout";
import { restoreCheck, saysSomething, type Origin } from "./restore-check";

interface Restoration {
  bytes: Buffer;
  /** By their lines in `bytes`. */
  restored: LineEdit[];
  /** Edits that have no safe place in the file. */
  lost: LineEdit[];
}

interface Placing {
  edit: LineEdit;
  /** The current lines at which it could be taken back, the likeliest first. */
  places: number[];
  /** What goes there, as bytes. */
  lines: string[];
  /** It is the current line, with another end. */
  staysCurrent?: boolean;
}

/** The file as the run left it, and as it is now. */
interface Sides extends LineMap {
  fixed: string[];
  current: string[];
}

/** The first place from `start` on that is not inside a block deeper than `depth`. */
function pastDeeperLines(lines: readonly string[], start: number, end: number, depth: number): number {
  let place = start;
  for (let index = start; index < end; index++) {
    const indent = indentOf(lines[index] ?? "");
    if (indent > depth) place = index + 1;
    else if (indent >= 0) break;
  }
  return place;
}

/** The indentation that the lines with this margin, in the block at `at`, have now. */
function marginNow(margin: string, at: number, { fixed, current, first }: Sides): string {
  for (const step of [1, -1]) {
    for (let line = step > 0 ? at : at - 1; fixed[line] !== undefined; line += step) {
      const depth = indentOf(fixed[line]!);
      if (depth >= 0 && depth < margin.length) break;
      if (depth === margin.length && first[line] !== UNMATCHED && /^\s*[^\s)\]}]/.test(fixed[line]!))
        return marginOf(current[first[line]!]);
    }
  }
  return margin;
}

/** The places for lines of this margin that left a gap before the fixed line `at`. */
function placesOfGap(margin: string, at: number, sides: Sides): number[] {
  const { fixed, current, first, last } = sides;
  // A formatter drops blank lines that a removal left side by side, or at the end of a block.
  const [up, down] = [at - 1, at].map((line, side) => {
    while (fixed[line]?.trim() === "" && first[line] === UNMATCHED) line += side ? 1 : -1;
    return line;
  }) as [number, number];
  const above = up < 0 ? UNMATCHED : last[up]!;
  const below = down >= fixed.length ? current.length : first[down]!;
  const hasBoth = (up < 0 || above !== UNMATCHED) && below !== UNMATCHED;
  const afterAbove = hasBoth || (above !== UNMATCHED && saysSomething(fixed[up])) ? above + 1 : undefined;
  const beforeBelow = hasBoth || (below !== UNMATCHED && saysSomething(fixed[down])) ? below : undefined;
  // The first line of a block stays with what follows it: a docstring or a directive may have come in above.
  const wasFirst = indentOf(fixed[at - 1] ?? "") < margin.length && indentOf(fixed[at] ?? "") === margin.length;
  const end = below === UNMATCHED ? current.length : below;
  const places =
    (wasFirst && at > 0) || afterAbove === undefined
      ? [beforeBelow, afterAbove]
      : [pastDeeperLines(current, afterAbove, end, marginNow(margin, at, sides).length), beforeBelow, afterAbove];
  return [...new Set(places.filter((place) => place !== undefined))];
}

/** `removed` is the edit's lines as bytes, and `at` the fixed line at which it left its text, or a gap. */
function placingOf(edit: LineEdit, removed: string[], at: number, sides: Sides, isInString: (step: number) => boolean): Placing {
  const { fixed, current, first, last } = sides;
  const margin = marginOf(removed.find((line) => line.trim()));
  const indented = (now: string): string[] =>
    removed.map((line, step) => (line.trim() && line.startsWith(margin) && !isInString(step) ? now + line.slice(margin.length) : line));
  if (edit.inserted.length === 0) return { edit, places: placesOfGap(margin, at, sides), lines: indented(marginNow(margin, at, sides)) };
  const [left, place] = [fixed.slice(at, at + edit.inserted.length), first[at]!];
  if (left.every((line, step) => line.trim() === current[place + step]?.trim() && first[at + step] === place + step))
    return { edit, places: [place], lines: indented(marginOf(current[place])) };
  // A line that has changed keeps its new form, and only gets back its end.
  const [was, kept, now] = [removed[0]!, left[0]!, current[last[at]!]];
  let shared = 0;
  while (shared < kept.length && was[shared] === kept[shared]) shared++;
  if (left.length + removed.length > 2 || !now?.endsWith(kept.slice(shared))) return { edit, places: [], lines: [] };
  return { edit, places: [last[at]!], lines: [now.slice(0, now.length - kept.length + shared) + was.slice(shared)], staysCurrent: true };
}

type Line = Origin & { text: string };

/** The lines of the file with each edit taken back at its first place. Absent if that would change their order. */
function linesWith(placings: readonly Placing[], current: readonly string[]): Line[] | undefined {
  const lines: Line[] = [];
  let next = 0;
  const keepUpTo = (end: number): void => {
    for (; next < end; next++) lines.push({ from: "current", index: next, text: current[next]! });
  };
  for (const { edit, places, lines: texts, staysCurrent } of placings) {
    if (places[0]! < next) return undefined;
    keepUpTo(places[0]!);
    texts.forEach((text, step) =>
      lines.push({ from: staysCurrent ? "current" : "original", index: staysCurrent ? next : edit.line - 1 + step, text }),
    );
    next += edit.inserted.length;
  }
  keepUpTo(current.length);
  return lines;
}

/** As many of `pending` as are safe together with `accepted`. Each try is a parse, so they are tried in halves. */
function settle(accepted: Placing[], pending: Placing[], isSafe: (placings: Placing[]) => boolean): Placing[] {
  if (pending.length === 0 || isSafe([...accepted, ...pending])) return [...accepted, ...pending];
  if (pending.length > 1) {
    const half = pending.length >> 1;
    return settle(settle(accepted, pending.slice(0, half), isSafe), pending.slice(half), isSafe);
  }
  const places = pending[0]!.places.slice(1);
  return places.length > 0 ? settle(accepted, [{ ...pending[0]!, places }], isSafe) : accepted;
}

/** `path` says which language the file is in. */
export function restore(path: string, before: Buffer, after: Buffer, edits: readonly LineEdit[], now: Buffer): Restoration {
  if (now.equals(after)) return { bytes: before, restored: [...edits], lost: [] };
  if (now.equals(before)) return { bytes: now, restored: [], lost: [] };
  const layoutOf = (bytes: Buffer): Layout => new Layout(path, decode(bytes));
  const bare = (bytes: Buffer): string[] => byteLines(bytes).lines.map(withoutLineBreak);
  const [original, current, originalLines] = [layoutOf(before), layoutOf(now), bare(before)];
  const sides = { fixed: bare(after), current: bare(now), ...followLines(layoutOf(after), current) };
  const originalNow = followLines(original, current);
  const isInString = (line: number): boolean => original.document?.regionAt(original.document.lineSpan(line).start)?.kind === "string";

  let shift = 0;
  const wanted = edits.flatMap((edit): Placing[] => {
    const [from, to] = [edit.line - 1, edit.line - 1 + edit.removed.length];
    const placing = placingOf(edit, originalLines.slice(from, to), from + shift, sides, (step) => isInString(edit.line + step));
    shift += edit.inserted.length - edit.removed.length;
    return originalNow.first.slice(from, to).includes(UNMATCHED) ? [placing] : [];
  });

  const { bom, lines } = byteLines(now);
  const written = { current: lines, original: byteLines(before).lines };
  const ending = lineBreakOf(lines[0]) || lineBreakOf(written.original[0]) || "\n";
  // A line gets its own ending back, unless the file's endings have been converted since.
  const endingsNow = new Set(lines.map(lineBreakOf));
  const isConverted = byteLines(after).lines.some((line) => lineBreakOf(line) && !endingsNow.has(lineBreakOf(line)));
  const endingOf = ({ from, index }: Origin): string => (!isConverted && lineBreakOf(written[from][index])) || ending;
  const join = (parts: readonly Line[]): Buffer => {
    const whole = parts.map((part) => (part.text.endsWith("\n") ? part.text : part.text + endingOf(part))).join("");
    return fromByteString(bom + (lines.at(-1)?.endsWith("\n") === false ? withoutLineBreak(whole) : whole));
  };
  const check = restoreCheck({ original, current }, originalNow);
  const placeable = wanted.filter(({ places }) => places.length > 0);
  const placed = settle([], placeable, (placings) => {
    const result = linesWith(placings, lines);
    return result !== undefined && check(layoutOf(join(result)), result);
  });
  shift = 1;
  const restored = placed.map(({ edit, places }) => {
    const line = places[0]! + shift;
    shift += edit.removed.length - edit.inserted.length;
    return { ...edit, line };
  });
  const isPlaced = new Set(placed.map(({ edit }) => edit));
  const lost = wanted.map(({ edit }) => edit).filter((edit) => !isPlaced.has(edit));
  return { bytes: placed.length > 0 ? join(linesWith(placed, lines)!) : now, restored, lost };
}
