import { t } from "../../../base/text";
import { subjectOf } from "../../change/message";
import type { Passage } from "../../syntax/passages";
import { readerOf } from "../chat/readers";
import { addedPassages, sentencesOf, TRACKER, viewOf } from "../passages";
import { phrases } from "../phrases";
import type { Rule } from "../rule";
import { isLedgerPath, isWorkRecord } from "../tombstone/ledgers";

const WE_WILL = phrases`(I|we) (will|should|must|can|need to|plan to|have to), (I|we)'ll, (^|(?<=[,;:]\s))(will|should|need to)`;
const DEFERS = phrases`will, \w+'ll, (should|can|could)(?! have\b| be in\b), to be, left, leave, leaving, deferred, coming, planned`;
const LATER_WORK = phrases`
  follow[-\s]?up(?! (message|prompt|question|request|call|turn)), (later|future|separate|subsequent) (PR|pull request|commit|change|patch)`;
const THIS_WORK = phrases`here, for now, (for|of|in) this (PR|pull request|commit|change|patch|fix)`;
const IS_OUT_OF_SCOPE = phrases`(is|are|remains?|stays?|left|it's|that's) (\w+ly |still |also )?out of scope`;
const PROMISES = phrases`
  ${WE_WILL}( \w+ly| also)? follow[-\s]up, ${DEFERS}\b[^.;]{0,120}\b(in|for|to|as) an? ${LATER_WORK},
  (?<!\b(if|when|no|any) )follow[-\s]?ups?( work)? (is |are )?(needed|required|planned|to come|later), ${IS_OUT_OF_SCOPE} ${THIS_WORK}`;
/** In a message these put work off. In a document they as often give advice. */
const MAY_PROMISE = phrases`^\W{0,4}follow[-\s]?up\W{0,2}:, ^\W{0,4}follow up (on|with|by)`;
/** With no word of this change or of now, they state a lasting limit as often as not. */
const LIMITS_SCOPE = phrases`
  ${IS_OUT_OF_SCOPE}(?=\s{0,9}([^\s\w]|$)| (and|but|so|until)\b),
  (^\W{0,4}|[\(:,]\s?|(is|are|was|were|considered|as) )out of scope(?=\s{0,9}([^\s\w]|$)| (for|of|here|in|because|since)\b)`;
const TODO =
  /(?:^[\s*_[-]{0,20}|[(,;:–—-] ?)(?:TODO|FIXME)[*_]{0,2}(?:\([^()]{0,40}\))?(?::| -|\)|$)|\b(?:is|are|still|left as)(?: an?)? TODO\b/;
/** "TODO updates" may be about a file of that name. */
const MAY_BE_TODO = /^[\s*_([-]{0,20}(?:TODO|FIXME)\b(?! (?:comments?|lists?|items?|markers?)\b|[/.]\w)|(?<![\w/])(?:TODO|FIXME)[*_]{0,2}:/;
const IS_TRACKED = phrases`tracked (in|as|by|separately), filed (as|separately|an?), separate (issue|ticket)`;
/** Lists of future work are what these documents are for. */
const PLAN_PATH = /(?:^|\/)(?:todo|task|roadmap|backlog)s?\.md$|_template(?:\.md$|\/)/i;

function readingOf(passage: Passage, words: string): "promises" | "may promise" | undefined {
  if (/^\W{0,9}out of scope\W{0,9}$/i.test(words)) return undefined;
  // "Vitest (TODO)" gives a status.
  if (PROMISES.occursIn(words) || TODO.test(words.replace("(TODO)", ""))) return "promises";
  if (MAY_PROMISE.occursIn(words)) return passage.kind === "message" ? "promises" : "may promise";
  return LIMITS_SCOPE.occursIn(words) || MAY_BE_TODO.test(words) || TODO.test(words) ? "may promise" : undefined;
}

export const untrackedPromise: Rule = {
  name: "untracked-promise",
  phase: 2,
  label: t("promise with no issue", "未关联议题的承诺"),
  summary: t("A promise of later work, in Markdown or a message, with no issue.", "Markdown 或提交信息中承诺了后续工作却没有关联议题。"),
  grades: ["suspect"],
  reads: ["prose", "message"],
  trigger: /follow|scope|TODO|FIXME|later|future|separate|subsequent/i,
  *check(document) {
    if (isLedgerPath(document.path) || PLAN_PATH.test(document.path)) return;
    for (const passage of addedPassages(document, ["prose", "message"], untrackedPromise.trigger)) {
      // The number in a squashed subject is the pull request's own, and a watermark's link tracks nothing.
      const { plain } = passage;
      const tracked =
        passage.kind === "message"
          ? plain.replace(subjectOf(plain), (subject) => subject.replace(/\(#\d+\)$/, "")).replace(/Generated with .*/, "")
          : plain;
      if (TRACKER.test(tracked) || (passage.kind === "prose" && /^ {0,3}#/.test(document.lineTextAround(passage.start)))) continue;
      const isExcused = isWorkRecord(document.path) || readerOf(document, passage, "") === "model" || IS_TRACKED.occursIn(plain);
      for (const sentence of sentencesOf(passage)) {
        const reading = readingOf(passage, viewOf(passage, "ownWords", sentence));
        if (!reading) continue;
        yield {
          ...sentence,
          isExcused: isExcused || reading === "may promise",
          message: t("Nothing tracks this promise. Link an issue, or leave it out.", "这个承诺无人跟踪。请关联议题，或删去它。"),
        };
      }
    }
  },
};
