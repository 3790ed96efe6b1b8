// Finds a file's findings again after the file has changed. Ids will not do: removing a line renumbers its twins.
import { groupBy } from "../../base/collections";
import { decode, splitLines } from "../../core/change/encoding";
import { applyLineEdits, type LineEdit } from "../../core/change/line-edits";
import { matchLines, UNMATCHED } from "../../core/change/match-lines";
import type { Finding } from "../../core/engine/finding";

export interface Version {
  text: string;
  findings: readonly Finding[];
}

/** Where a line is once the edits are made. One that they replace goes to their new text. */
export function lineAfter(edits: readonly LineEdit[], line: number): number | undefined {
  let shift = 0;
  for (const { line: first, removed, inserted } of edits.filter((edit) => edit.line <= line)) {
    if (line < first + removed.length)
      return inserted.length === 0 ? undefined : first + shift + Math.min(line - first, inserted.length - 1);
    shift += inserted.length - removed.length;
  }
  return line + shift;
}

/** Pairs the findings that are in both versions. `edits` are the review's own; anything else that changed is found by diff. */
export function follow(before: Version, edits: readonly LineEdit[], after: Version): [before: Finding, after: Finding][] {
  const edited = decode(applyLineEdits(Buffer.from(before.text), edits));
  const lineNow = matchLines(splitLines(after.text), splitLines(edited));
  const placeNow = ({ rule, line }: Finding): string => `${rule} ${(lineNow[(lineAfter(edits, line) ?? 0) - 1] ?? UNMATCHED) + 1}`;
  const news = groupBy(after.findings, ({ rule, line }) => `${rule} ${line}`);
  return [...groupBy(before.findings, placeNow)].flatMap(([place, olds]) => {
    const there = news.get(place) ?? [];
    return there.length === olds.length ? olds.map((old, index): [Finding, Finding] => [old, there[index]!]) : [];
  });
}
