// The table by which a print is graded. It is removed unasked only on evidence that holds in any project and any language.
import type { Scene } from "./print-scene";
import * as text from "./print-text";

/**
 * - `marked`: it says itself that it is debugging.
 * - `dump`: it shows values, and says nothing to a reader.
 * - `chatter`: it says something, and nothing shows that anyone reads it. A clean-up removes it.
 * - `doubtful`: it looks like one of those, and something speaks for it.
 */
export type Verdict = "marked" | "dump" | "chatter" | "doubtful" | "output";

/** The first row that holds decides. */
const SIGNS: readonly [Verdict, (scene: Scene) => boolean][] = [
  // A debug tag or a throwaway outweighs the rest, unless it is a level of a log or part of a failure's report.
  ["marked", (it) => it.isMarked && !it.mayMeanItsMark],
  ["doubtful", (it) => it.isMarked && !text.isOperatorsNews(it.print)],
  ["doubtful", (it) => text.isDebugFormat(it.print) && it.isInCommand && !it.reportsError],

  // Output is the job.
  ["output", (it) => it.isMarked || it.isInCommand || it.file.isHosted || it.isNamedForPrinting || it.reportsError],
  ["output", (it) => it.choosesStream || it.isForPrograms || it.isDressed],
  ["doubtful", (it) => it.fileTalks && (it.namesItsPlace || it.isStray)],
  ["output", (it) => it.fileTalks],

  // It shows only values and names from the code.
  ["output", (it) => it.isDump && text.showsError(it.print)],
  ["doubtful", (it) => it.isDump && it.mayBeAllThatIsSeen],
  ["chatter", (it) => it.isDump && it.mayBePresented],
  ["dump", (it) => it.isDump],

  // It has words of its own. From here on, lists of words may choose.
  ["doubtful", (it) => it.isLineOfLog && (it.namesItsPlace || it.isForDevelopers)],
  ["output", (it) => it.isLineOfLog],
  ["chatter", (it) => it.isChatter && !it.mayBeAllThatIsSeen],
  ["output", (it) => it.isOneOfManyRecords],
];

export const verdictOf = (scene: Scene): Verdict => SIGNS.find(([, holds]) => holds(scene))?.[0] ?? "doubtful";
