// A note left where deleted code stood. Its place is the evidence, so it need not name what is gone.
import { oncePer } from "../../../base/collections";
import { splitLines } from "../../change/encoding";
import { matchLines, UNMATCHED } from "../../change/match-lines";
import type { Document } from "../../facts/document";
import { oldSideOf } from "../../facts/old-side";
import { standsFirstOnLine, type Passage } from "../../syntax/passages";
import { phrases } from "../phrases";

const GONE = phrases`removed, deleted, dropped`;
const WHY = phrases`\s*([-–—:;,.\(\)]|$), (?= (because|since|as|in favou?r of|for|to|from here|here)\b)`;
/** "Rows are removed nightly" and "Removed rows stay" tell of the program, and fit none of these. */
const NOTES = phrases`
  \(?(note: )?${GONE}(:| -|(?=\s*([.\)]\s*)?$)),
  \(?(note: )?(removed|deleted) (the|an?|all|old|unused|duplicate|legacy|redundant|obsolete|\uE000+|\w+[_.\(]\S*),
  \(?(note: )?((?!(if|when|is|are|be|not|and|or|that)\b)\S+ ){1,5}((has|have) been |was |were )?removed${WHY},
  (\S+ ){0,4}(is |are )?no longer needed${WHY}, (\S+ ){1,5}used to (be|live) here`;
const MAX_LINES = 3;

const pastOf = oncePer((document: Document) => {
  const { text, oldText = "" } = document;
  const old = oldSideOf(document);
  return { code: splitLines(old?.code ?? ""), lineBefore: matchLines(splitLines(oldText), splitLines(text)) };
});

/** Whether the change took code out at these lines, and put no code in. */
function replacesCode(document: Document, [first, last]: [number, number]): boolean {
  const { code, lineBefore } = pastOf(document);
  const isAnchor = (index: number): boolean => lineBefore[index] !== UNMATCHED && document.lineText(index + 1).trim() !== "";
  let [above, below] = [first - 2, last];
  while (above >= 0 && !isAnchor(above)) above--;
  while (below < lineBefore.length && !isAnchor(below)) below++;
  const gone = code.slice((lineBefore[above] ?? -1) + 1, lineBefore[below]);
  return !document.codeIn(document.lineSpan(above + 2, below)).trim() && gone.some((line) => /\w/.test(line));
}

export function isDeletionNote(document: Document, passage: Passage): boolean {
  if (document.oldText === undefined || document.isMarkdown || passage.isDoc) return false;
  const lines = document.linesOf(passage);
  const isNew = lines.every((line) => document.added.has(line));
  if (!isNew || lines[1] - lines[0] >= MAX_LINES || !standsFirstOnLine(document.text, passage.start)) return false;
  return NOTES.opens(passage.ownWords) && replacesCode(document, lines);
}
