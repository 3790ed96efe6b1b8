// One edit can uncover another: without its divider, a comment stands right above the line that it repeats.
// So a clean-up goes over each edited text again, and tells what it does there in the lines of the first text.
import { lastAtOrBefore } from "../../base/collections";
import { editedFile } from "../change/edited-file";
import { splitLines } from "../change/encoding";
import type { LineEdit } from "../change/line-edits";
import { Document } from "../facts/document";
import { planEdits } from "../fix/plan-edits";
import type { Context, Hit, Rule } from "../rules/rule";
import { mayHit } from "./run-rules";

/** Each round removes something, so this only bounds the time that a strange file takes. */
const MAX_ROUNDS = 12;

/** A line of an edited text: the line of the first text that it comes from, and whether it is still that line. */
interface Origin {
  line: number;
  isKept: boolean;
}

export interface Checks {
  rules: readonly Rule[];
  context: Context;
  /** False for the lines of a working file that are not part of the change. */
  isStaged?(line: number): boolean;
}

export interface Rounds<Wanted> {
  /** The edits of all rounds together. */
  edits: LineEdit[];
  /** What the later rounds fixed, each with its last line. */
  fixed: Map<Wanted, number>;
}

export function editAt(edits: readonly LineEdit[], line: number): LineEdit {
  return edits[lastAtOrBefore(edits, line, (edit) => edit.line)] ?? edits[0]!;
}

function moveOrigins(origins: Origin[], edits: readonly LineEdit[]): void {
  for (const { line, removed, inserted } of edits.toReversed()) {
    const gone = origins.splice(line - 1, removed.length);
    origins.splice(line - 1, 0, ...inserted.map((_, at) => ({ line: (gone[at] ?? gone.at(-1)!).line, isKept: false })));
  }
}

function editsBetween(first: Document, last: Document, origins: readonly Origin[]): LineEdit[] {
  const [before, after] = [splitLines(first.text), splitLines(last.text)];
  const edits: LineEdit[] = [];
  let [from, since] = [0, 0];
  [...origins, { line: before.length + 1, isKept: true }].forEach(({ line, isKept }, at) => {
    if (!isKept) return;
    if (line > from + 1) edits.push({ line: from + 1, removed: before.slice(from, line - 1), inserted: after.slice(since, at) });
    [from, since] = [line, at + 1];
  });
  return edits;
}

/** `wants` gets each later hit as it lies in `first`, and gives what stands for it if its edit is to be made. */
export async function laterRounds<Wanted>(
  first: Document,
  firstEdits: LineEdit[],
  { rules, context, isStaged = () => true }: Checks,
  wants: (rule: Rule, hit: Hit) => Wanted | undefined,
): Promise<Rounds<Wanted>> {
  const fixed = new Map<Wanted, number>();
  if (!context.isCleanUp) return { edits: firstEdits, fixed };
  const origins = Array.from({ length: first.lineCount }, (_, at): Origin => ({ line: at + 1, isKept: true }));
  let [document, edits] = [first, firstEdits];
  const offsetInFirst = (offset: number): number => {
    const { start, end } = first.lineSpan(origins[document.lineOf(offset) - 1]!.line);
    return Math.min(start + document.columnOf(offset), end);
  };

  for (let round = 1; edits.length > 0; round++) {
    moveOrigins(origins, edits);
    const { path, text, added, oldText } = editedFile(document, edits);
    document = Object.assign(new Document(path, text!, first.language, added, oldText), { isWholeFile: first.isWholeFile });
    const found = new Map<Hit, [Wanted, number]>();
    for (const rule of round < MAX_ROUNDS ? rules.filter((each) => each.edits && mayHit(each, document, context)) : []) {
      for (const hit of await rule.check!(document, context)) {
        const placed = hit.edit && { ...hit, start: offsetInFirst(hit.start), end: offsetInFirst(hit.end - 1) + 1 };
        const wanted = placed && wants(rule, placed);
        if (wanted) found.set(hit, [wanted, first.linesOf(placed)[1]]);
      }
    }
    const plan = await planEdits(document, [...found.keys()], context.repository, (line) => isStaged(origins[line - 1]!.line));
    for (const [hit, entry] of found) if (plan.editOf.has(hit)) fixed.set(...entry);
    edits = plan.edits;
  }
  return { edits: fixed.size > 0 ? editsBetween(first, document, origins) : firstEdits, fixed };
}
