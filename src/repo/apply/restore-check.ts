// Whether text that undo puts back means what it meant, and leaves the rest of the file as it is.
import { decode } from "../../core/change/encoding";
import { UNMATCHED } from "../../core/change/match-lines";
import { Document } from "../../core/facts/document";
import { saysSomething, settingOf } from "./line-setting";

/** Where a line of the restored file comes from: the file before the run, or the file as it is now. Indexes count from 0. */
export interface Origin {
  from: "original" | "current";
  index: number;
}

export type RestoreCheck = (bytes: Buffer, origins: readonly Origin[]) => boolean;

/** The lines that must be looked at: those put back, and after each run of them, all up to the first line of code. */
function* linesAtRisk(document: Document, origins: readonly Origin[]): Generator<number> {
  let isAfterRestored = false;
  for (const [index, { from }] of origins.entries()) {
    if (from === "current" && !isAfterRestored) continue;
    yield index + 1;
    isAfterRestored = from === "original" || (settingOf(document, index + 1)?.role ?? "comment") === "comment";
  }
}

/** `originalNow` has, for each line of `before`, its index in `current`. */
export function restoreCheck(path: string, before: Buffer, current: Buffer, originalNow: Int32Array): RestoreCheck {
  const original = Document.of({ path, text: decode(before) });
  if (!original) return () => true;
  const documents = { original, current: original.withText(decode(current)) };
  const survivors = new Set(originalNow);

  /** Whether a line of the block that `old` opened is now in the one that `fresh` opens. */
  const sharesLine = (old: number, fresh: number): boolean => {
    for (let index = old + 1; index < originalNow.length; index++) {
      const setting = settingOf(original, index + 1);
      if (!setting || setting.role === "comment") continue;
      if (!setting.openers.includes(old + 1)) return false;
      const survives = originalNow[index] !== UNMATCHED && saysSomething(original.lineText(index + 1));
      if (survives && settingOf(documents.current, originalNow[index]! + 1)?.openers.includes(fresh + 1)) return true;
    }
    return false;
  };

  /** An opening line that was edited is known by what it holds. */
  const isSameLine = (was: Origin, now: Origin): boolean => {
    if (was.from === now.from) return was.index === now.index;
    const [old, fresh] = was.from === "original" ? [was.index, now.index] : [now.index, was.index];
    return originalNow[old] === fresh || (originalNow[old] === UNMATCHED && !survivors.has(fresh) && sharesLine(old, fresh));
  };

  return (bytes, origins) => {
    const restored = original.withText(decode(bytes));
    if (restored.tree?.errorOffset !== undefined && documents.current.tree?.errorOffset === undefined) return false;
    return [...linesAtRisk(restored, origins)].every((line) => {
      const { from, index } = origins[line - 1]!;
      const isContinued = (document: Document, at: number): boolean => document.lineText(at - 1).endsWith("\\");
      if (isContinued(restored, line) !== isContinued(documents[from], index + 1)) return false;
      const [was, now] = [settingOf(documents[from], index + 1), settingOf(restored, line)];
      if (!was || !now) return true;
      if (was.role !== now.role || was.openers.length !== now.openers.length) return false;
      return was.openers.every((opener, depth) => isSameLine({ from, index: opener - 1 }, origins[now.openers[depth]! - 1]!));
    });
  };
}
