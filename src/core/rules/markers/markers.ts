// What `untracked-todo` and `hack-marker` share: finding a marker with its text, and grading it.
import { HAS_LETTER } from "../../../base/letters";
import { t, verbatim, type Text } from "../../../base/text";
import { wordSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { runsOnError } from "../../facts/handlers";
import type { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { hasRole, STANDALONE } from "../../facts/roles";
import { addedPassages, linesOf, TRACKER, viewOf, type Line } from "../passages";
import type { Hit } from "../rule";
import { removalOfWords, SHARES_COMMENT } from "../text-removal";
import { marksStopgap, standsInForWork } from "../unfinished/no-work";

export interface MarkerKind {
  /** The marker's words, as alternatives of a regular expression. */
  words: string;
  /** It also counts after other text of the comment. */
  countsInside: boolean;
  /** Whether the words of a specific marker ask for work that an issue could track. */
  asksForWork(said: string): boolean;
  vague: Text;
  specific: Text;
}

/** A marker made only of these says no more than the marker does. One that names a kind of work, however vaguely, may be all that tells of it. */
const EMPTY_WORDS = wordSet(
  "todo fixme fix fixed implement implemented do done finish handle this that it me here later now soon eventually someday asap please " +
    "the to be is should need needs we function method",
);
const ANY_MARKER = /^\W{0,4}(?:TODO|FIXME|HACK|XXX|NOTE)\b/;
const WORK_MARKER = /^\W{0,4}(?:TODO|FIXME|HACK|XXX)\b/;
/** A ticket on a line of its own may have a key of one letter, which in a sentence would be a name such as T-1000. */
const SHORT_TICKET = /^[A-Z]-\d+$/;
const NEARBY = 200;

/** A following line continues a marker if it starts in lower case or is indented further. */
function lastLineOf(document: Document, lines: Line[], first: number): Line {
  let last = first;
  for (let next = lines[last + 1]; next?.text && !ANY_MARKER.test(next.text); next = lines[++last + 1]) {
    if (!/^[\p{Ll}(`]/u.test(next.text) && document.columnOf(next.start) <= document.columnOf(lines[first]!.start)) break;
  }
  return lines[last]!;
}

/** A heading, or one of some words that are listed line by line. */
function isNoMarker(passage: Passage, lines: Line[], index: number): boolean {
  const { text } = lines[index]!;
  const isListedWord = (line: Line | undefined): boolean => /^(?:[-*] )?[A-Z][A-Z_ ]*,?$/.test(line?.text ?? "");
  const isAmongWords =
    isListedWord(lines[index]) && [lines[index - 1], lines[index + 1]].some((line) => isListedWord(line) && !ANY_MARKER.test(line!.text));
  return isAmongWords || (passage.isDoc && /^#+ /.test(text)) || /^[-=~]{3,}$/.test(lines[index + 1]?.text ?? "");
}

/** Whether the comment has a ticket, apart from the lines of its other markers. */
function isTracked(lines: Line[], index: number): boolean {
  const firstMarker = lines.findIndex(({ text }, at) => at === index || WORK_MARKER.test(text));
  const nextMarker = lines.findIndex(({ text }, at) => at > index && WORK_MARKER.test(text));
  const own = [...lines.slice(0, firstMarker), ...lines.slice(index, nextMarker < 0 ? undefined : nextMarker)];
  return own.some(({ text }) => TRACKER.test(text) || SHORT_TICKET.test(text));
}

function gradeMarker(document: Document, passage: Passage, span: Span, word: string, opensLine: boolean, kind: MarkerKind): Hit {
  const said = viewOf(passage, "raw", { start: span.start + word.length, end: span.end });
  const isVague = wordsOf(said).every((each) => EMPTY_WORDS.has(each)) && !/[`"(?]/.test(said);
  const hit = {
    ...span,
    label: kind.countsInside ? t(`${word} (no issue)`, `${word}（未关联议题）`) : verbatim(word),
    message: isVague ? kind.vague : kind.specific,
    isExcused: !isVague && (!kind.asksForWork(said) || hasRole(document.path, ...STANDALONE)),
  };
  if (!opensLine) return { ...hit, grade: "likely", whyNoEdit: SHARES_COMMENT };
  const isInHandler = document.codeLanguage.structure !== undefined && runsOnError(document, document.tree!.at(span.start));
  if (isInHandler || standsInForWork(document, passage) || marksStopgap(document, passage, said))
    return { ...hit, grade: "likely", whyNoEdit: t("it is the only sign that the code is unfinished", "它是代码尚未完成的唯一标志") };
  const hasTextAfter = HAS_LETTER.test(viewOf(passage, "raw", { start: span.end, end: span.end + NEARBY }));
  // A bare marker in a longer comment marks the rest of it as work to do.
  const hasTextBefore = HAS_LETTER.test(viewOf(passage, "raw", { start: span.start - NEARBY, end: span.start }));
  const isTitle = !HAS_LETTER.test(said) && (hasTextAfter || hasTextBefore);
  // In a lesson it marks the place for the reader's own work.
  const isExcused = hit.isExcused || hasRole(document.path, "example");
  return {
    ...hit,
    isExcused,
    grade: isVague && !isTitle && !TRACKER.test(passage.raw) ? "certain" : "likely",
    ...removalOfWords(document, passage, span),
  };
}

export function* markerHits(document: Document, kind: MarkerKind): Generator<Hit> {
  const words = new RegExp(kind.words);
  if (!words.test(document.addedText)) return;
  const opening = new RegExp(String.raw`^[-*#/!@\s]{0,8}(${kind.words})(?![\w/]|[-.]\w)`);
  const inside = new RegExp(String.raw`(?<=[.;#(-] ?|\/\/ ?)(${kind.words})(?![\w/]|[-.]\w)|(?<![\w/-])(${kind.words})(?= ?[:(])`);
  for (const passage of addedPassages(document, ["comment"], words)) {
    const rawLines = linesOf(passage, "raw");
    const isOneComment = passage.regions.length === 1;
    if (isOneComment && TRACKER.test(passage.raw)) continue;
    for (const [index, line] of linesOf(passage, "ownWords").entries()) {
      const atStart = opening.exec(line.text);
      const match = atStart ?? (kind.countsInside ? inside.exec(line.text) : null);
      if (!match || isNoMarker(passage, rawLines, index)) continue;
      const word = match[1] ?? match[2]!;
      const span = { start: line.start + match.index + match[0].length - word.length, end: lastLineOf(document, rawLines, index).end };
      if (!isTracked(rawLines, index)) yield gradeMarker(document, passage, span, word, atStart !== null, kind);
    }
  }
}
