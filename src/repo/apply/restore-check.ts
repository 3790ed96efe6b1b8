// Whether text that undo puts back means what it meant, and leaves the rest of the file as it is.
import { UNMATCHED } from "../../core/change/match-lines";
import type { Layout, LineMap } from "./layout";

/** Where a line of the restored file comes from: the file before the run, or the file as it is now. */
export interface Origin {
  from: "original" | "current";
  index: number;
}

/** Brackets and a lone word such as `else` are found all over a file, so they mark no place. */
export const saysSomething = (line = ""): boolean => /\w/.test(line) && !/^\W*\w+[\s:;{}]*$/.test(line);

/** The lines that must be looked at: those put back, and after each run of them, all up to the first line of code. */
function* linesAtRisk(restored: Layout, origins: readonly Origin[]): Generator<number> {
  let isAfterRestored = false;
  for (const [line, { from }] of origins.entries()) {
    if (from === "current" && !isAfterRestored) continue;
    yield line;
    isAfterRestored = from === "original" || (restored.settingOf(line)?.role ?? "comment") === "comment";
  }
}

export function restoreCheck(
  versions: Record<Origin["from"], Layout>,
  { first, last }: LineMap,
): (restored: Layout, origins: readonly Origin[]) => boolean {
  const { original, current } = versions;
  const survivors = new Set([...first, ...last]);

  /** Whether a line of the block that `old` opened is now in the one that `fresh` opens. */
  const sharesLine = (old: number, fresh: number): boolean => {
    for (let line = old + 1; line < last.length; line++) {
      const setting = original.settingOf(line);
      if (!setting || setting.role === "comment") continue;
      if (!setting.openers.includes(old)) return false;
      const survives = last[line] !== UNMATCHED && saysSomething(original.lines[line]);
      if (survives && current.settingOf(last[line]!)?.openers.includes(fresh)) return true;
    }
    return false;
  };

  /** An opening line that was edited is known by what it holds. */
  const isSameLine = (was: Origin, now: Origin): boolean => {
    if (was.from === now.from) return was.index === now.index;
    const [old, fresh] = was.from === "original" ? [was.index, now.index] : [now.index, was.index];
    return first[old] === fresh || last[old] === fresh || (last[old] === UNMATCHED && !survivors.has(fresh) && sharesLine(old, fresh));
  };

  const parses = ({ document }: Layout): boolean => document?.tree?.errorOffset === undefined;
  const isContinued = ({ lines }: Layout, line: number): boolean => lines[line - 1]?.endsWith("\\") === true;

  return (restored, origins) =>
    (parses(restored) || !parses(current)) &&
    [...linesAtRisk(restored, origins)].every((line) => {
      const { from, index } = origins[line]!;
      if (isContinued(restored, line) !== isContinued(versions[from], index)) return false;
      const [was, now] = [versions[from].settingOf(index), restored.settingOf(line)];
      if (!was || !now) return true;
      if (was.role !== now.role || was.openers.length !== now.openers.length) return false;
      return was.openers.every((opener, depth) => isSameLine({ from, index: opener }, origins[now.openers[depth]!]!));
    });
}
