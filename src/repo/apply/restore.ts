// Puts a run's removed text back into a file that may have been edited since. Lines are handled as bytes.
import { byteLines, lineBreakOf, fromByteString, withoutLineBreak } from "../../core/change/encoding";
import type { LineEdit } from "../../core/change/line-edits";
import { matchLines, UNMATCHED } from "../../core/change/match-lines";
import { saysSomething } from "./line-setting";
import { restoreCheck, type Origin } from "./restore-check";

export interface Restoration {
  bytes: Buffer;
  /** By their lines in `bytes`. */
  restored: LineEdit[];
  /** Edits that have no safe place in the file. */
  lost: LineEdit[];
}

/** An edit, and the indexes of the current lines at which it could be taken back, the likeliest first. */
interface Placing {
  edit: LineEdit;
  places: number[];
}

interface Sides {
  /** The lines that the run left. */
  fixed: string[];
  current: string[];
  /** For each of `fixed`, its index in `current`. */
  lineNow: Int32Array;
}

const depthOf = (line = ""): number => line.search(/\S/);

/** The first place from `start` on that is not inside a block deeper than `depth`. */
function pastDeeperLines(lines: readonly string[], start: number, end: number, depth: number): number {
  let place = start;
  for (let index = start; index < end && (depthOf(lines[index]) < 0 || depthOf(lines[index]) > depth); index++) {
    if (depthOf(lines[index]) > depth) place = index + 1;
  }
  return place;
}

/** `at` is the index in the fixed lines at which the edit left its text, or a gap. */
function placesOf({ removed, inserted }: LineEdit, at: number, { fixed, current, lineNow }: Sides): number[] {
  if (inserted.length > 0) {
    const places = [...lineNow.slice(at, at + inserted.length)];
    return places.every((place, step) => place !== UNMATCHED && place === places[0]! + step) ? [places[0]!] : [];
  }
  const above = at === 0 ? UNMATCHED : lineNow[at - 1]!;
  const below = at === fixed.length ? current.length : lineNow[at]!;
  const hasBoth = (at === 0 || above !== UNMATCHED) && below !== UNMATCHED;
  const depth = depthOf(removed.find((line) => line.trim()));
  const end = below === UNMATCHED ? current.length : below;
  const afterAbove = above !== UNMATCHED && (hasBoth || saysSomething(fixed[at - 1])) ? above + 1 : undefined;
  const beforeBelow = below !== UNMATCHED && (hasBoth || saysSomething(fixed[at])) ? below : undefined;
  // The first line of a block stays with what follows it: a docstring or a directive may have come in above.
  const wasFirst = depthOf(fixed[at - 1]) >= 0 && depthOf(fixed[at - 1]) < depth && depthOf(fixed[at]) === depth;
  const places =
    wasFirst || afterAbove === undefined
      ? [beforeBelow, afterAbove]
      : [pastDeeperLines(current, afterAbove, end, depth), beforeBelow, afterAbove];
  return [...new Set(places.filter((place) => place !== undefined))];
}

/** The lines of the file with each edit taken back at its first place. Absent if that would change their order. */
function originsOf(placings: readonly Placing[], currentLength: number): Origin[] | undefined {
  const origins: Origin[] = [];
  let next = 0;
  for (const { edit, places } of placings) {
    if (places[0]! < next) return undefined;
    while (next < places[0]!) origins.push({ from: "current", index: next++ });
    edit.removed.forEach((_, step) => origins.push({ from: "original", index: edit.line - 1 + step }));
    next += edit.inserted.length;
  }
  while (next < currentLength) origins.push({ from: "current", index: next++ });
  return origins;
}

/** As many of `pending` as are safe together with `accepted`. Each try is a parse, so they are tried in halves. */
function settle(accepted: Placing[], pending: Placing[], isSafe: (placings: Placing[]) => boolean): Placing[] {
  if (pending.length === 0 || isSafe([...accepted, ...pending])) return [...accepted, ...pending];
  if (pending.length > 1) {
    const half = pending.length >> 1;
    return settle(settle(accepted, pending.slice(0, half), isSafe), pending.slice(half), isSafe);
  }
  const { edit, places } = pending[0]!;
  return places.length > 1 ? settle(accepted, [{ edit, places: places.slice(1) }], isSafe) : accepted;
}

function joiner(before: Buffer, after: Buffer, current: Buffer): (origins: readonly Origin[]) => Buffer {
  const [original, fixed, { bom, lines }] = [byteLines(before).lines, byteLines(after).lines, byteLines(current)];
  const ending = lineBreakOf(lines[0]) || lineBreakOf(original[0]) || "\n";
  const wasConverted = ending !== lineBreakOf(fixed[0] ?? original[0]);
  const lineOf = ({ from, index }: Origin): string => {
    const line = from === "current" ? lines[index]! : original[index]!;
    return !line.endsWith("\n") || (from === "original" && wasConverted) ? withoutLineBreak(line) + ending : line;
  };
  return (origins) => {
    const text = origins.map(lineOf).join("");
    return fromByteString(bom + (lines.at(-1)?.endsWith("\n") === false ? withoutLineBreak(text) : text));
  };
}

/** `path` says which language the file is in. */
export function restore(path: string, before: Buffer, after: Buffer, edits: readonly LineEdit[], now: Buffer): Restoration {
  if (now.equals(after)) return { bytes: before, restored: [...edits], lost: [] };
  if (now.equals(before)) return { bytes: now, restored: [], lost: [] };
  const bare = (bytes: Buffer): string[] => byteLines(bytes).lines.map(withoutLineBreak);
  const [fixed, current] = [bare(after), bare(now)];
  const sides = { fixed, current, lineNow: matchLines(current, fixed) };
  const originalNow = matchLines(current, bare(before));

  let shift = 0;
  const wanted = edits.flatMap((edit): Placing[] => {
    const { line, removed, inserted } = edit;
    const places = placesOf(edit, line - 1 + shift, sides);
    shift += inserted.length - removed.length;
    const isBack = originalNow.slice(line - 1, line - 1 + removed.length).every((index) => index !== UNMATCHED);
    return isBack ? [] : [{ edit, places }];
  });

  const join = joiner(before, after, now);
  const check = restoreCheck(path, before, now, originalNow);
  const isSafe = (placings: Placing[]): boolean => {
    const origins = originsOf(placings, current.length);
    return origins !== undefined && check(join(origins), origins);
  };
  const placeable = wanted.filter(({ places }) => places.length > 0);
  const placed = settle([], placeable, isSafe);
  const origins = originsOf(placed, current.length)!;
  const lineNow = new Map(origins.flatMap(({ from, index }, at) => (from === "original" ? [[index + 1, at + 1] as const] : [])));
  return {
    bytes: placed.length > 0 ? join(origins) : now,
    restored: placed.map(({ edit }) => ({ ...edit, line: lineNow.get(edit.line)! })),
    lost: wanted.map(({ edit }) => edit).filter(({ line }) => !lineNow.has(line)),
  };
}
