// Comments about a plan, a review or the making of the change.
import { oncePer } from "../../../base/collections";
import { t, type Text } from "../../../base/text";
import { FUNCTION_WORDS, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { opensSentence, phrasesIn, viewOf, wordsSpanOf, type Phrase } from "../passages";
import { phrases, type Phrases } from "../phrases";
import type { Hit } from "../rule";
import { removalOfWords } from "../text-removal";

interface Topic {
  says: Phrases;
  /** Code that has one of these words in a name is about such things, and so are its comments. */
  subjects?: readonly string[];
  /** It counts only at the start of a sentence. */
  opens?: boolean;
  message: Text;
}

const NUMBER = phrases`#?\d+[a-z]?(\.\d+)*`;
const STAGE = phrases`(phase|wave|sprint|milestone) ${NUMBER}`;
const TASK = phrases`(sub)?task ${NUMBER}`;
const PLAN = phrases`(the|our) ((implementation|migration|refactor\w*|original|approved) )?plan`;
const BUILT = phrases`implemented, introduced, added, wired( up)?, built, planned, deferred, coming, placeholders?, stub(s|bed)?, future use, carried over`;
const BOTS = phrases`CodeRabbit(AI)?, Bugbot, Greptile, Copilot, Codex, Gemini, Claude, Sourcery, Qodo`;
const REVIEW = phrases`(the )?((PR|code|${BOTS}) )?review(er)?('s|s)?`;
const REMARKS = phrases`feedback, comments?, suggestions?, findings?, nits?, concerns?`;
const THIS_CHANGE = phrases`this (fix|refactor|refactoring|patch)`;
const THIS_REQUEST = phrases`this (PR|MR|pull request|merge request)`;
const SIDES = phrases`both (sides|versions|changes|branches), (our|their|HEAD's|main's|upstream's|the incoming) (version|side|changes)`;

const PLAN_MESSAGE = t(
  "The reader does not have that plan. Say what the code does or why, or link an issue.",
  "读者手上没有那份计划。请说明代码做什么或为什么，或关联一个议题。",
);
const REVIEW_MESSAGE = t(
  "The reader did not see that review. Give the reason itself, and answer the reviewer in the pull request.",
  "读者没有看过那次评审。请直接写明原因，并在拉取请求中答复评审者。",
);
const CHANGE_MESSAGE = t(
  "Once it is merged, nobody knows which change this means. Describe the code as it is, and put its past in the commit message.",
  "合并之后，没有人知道这指的是哪次改动。请描述代码的现状，把来历写进提交信息。",
);
const THOUGHT_MESSAGE = t("This is thinking aloud. Keep only the conclusion.", "这是思考过程。请只保留结论。");

const TOPICS: readonly Topic[] = [
  {
    says: phrases`${STAGE}[,:/]? ${TASK}, (${STAGE}|${TASK}|step ${NUMBER}) (of|in|from) ${PLAN}`,
    subjects: ["plan"],
    message: PLAN_MESSAGE,
  },
  { says: phrases`(as )?per (${PLAN}|plan), (according to|as (\w+ed )?in) ${PLAN}`, subjects: ["plan", "planner"], message: PLAN_MESSAGE },
  {
    says: phrases`${BUILT}( \w+){0,2} (in|for|from|until|to) ${STAGE}, ${STAGE} (placeholder|stub|deliverable)`,
    subjects: ["phase"],
    message: PLAN_MESSAGE,
  },
  {
    says: phrases`${BUILT} (in|for|by) ${TASK}, (?<=\()task \d+(\.\d+)+(?=\)), task \d+(\.\d+)+(?=:)`,
    subjects: ["task", "tasks"],
    message: PLAN_MESSAGE,
  },
  {
    says: phrases`
      ((?<!(for|to) )address(es|ed|ing)?|per|based on|in response to|regression for) ${REVIEW} ${REMARKS}, address(es|ed) PR ${REMARKS},
      (as )?per ${REVIEW}(?=\s*([,.:;\)#]|$)), (raised|flagged|suggested|requested|caught|found) (in|by|during) (the )?(PR|code) review,
      (flagged|suggested|caught|raised) by (${BOTS}|the reviewer), ${BOTS}('s)? (review|feedback|finding|nit|flagged|suggested),
      review (round|nit|fix|feedback)( ${NUMBER}|(?=\s*[:\)])| on), round[-\s]\d (of )?review, (PR|code) review (feedback|fix)`,
    subjects: ["review", "reviews", "reviewer"],
    message: REVIEW_MESSAGE,
  },
  { says: phrases`${THIS_REQUEST}`, subjects: ["pr", "prs", "pull", "mr"], message: CHANGE_MESSAGE },
  { says: phrases`(before|prior to|until|after|by|of|for|in) ${THIS_CHANGE}`, subjects: ["patch"], message: CHANGE_MESSAGE },
  {
    says: phrases`(before|prior to) this (change|commit)(?=\s*([,.;:\)]|$)| (it|we|the|this)\b)`,
    subjects: ["commit"],
    message: CHANGE_MESSAGE,
  },
  {
    says: phrases`resolved (the |a )?merge conflicts?, merge conflict (resolved|resolution:), (kept|took|keeping) ${SIDES} (from|of|in|during|after) (the )?(merge|rebase|conflict)`,
    subjects: ["conflict", "conflicts", "merge"],
    message: CHANGE_MESSAGE,
  },
  {
    says: phrases`
      wait[,] (?!then|and|or|but|if|because|since|so\b|\w+ing\b), hm+, actually[,], (oh|no|but)[,]? wait(?=\s*[,.!…:]), on second thought, scratch that,
      (ok[,] |okay[,] |so |now |actually |first[,] )?let me (?!know)\w+, I need to (check|think|look|see|figure)`,
    opens: true,
    message: THOUGHT_MESSAGE,
  },
];

/** A cheap first test, which every topic passes. */
export const MAY_BE_WORK_NOTE =
  /(?:phase|wave|sprint|milestone|task) #?\d|\bplan\b|review|rabbit|bugbot|greptile|copilot|codex|gemini|claude|sourcery|qodo|\b[PM]R\b|this (?:fix|refactor|patch|pull|change|commit)|merge|rebase|conflict|wait[,.!…:]|\bhm+\b|actually,|second thought|scratch that|let me |\bI need/i;

const MAX_SPARE_WORDS = 1;
const isSpare = (text: string): boolean => wordsOf(text).filter((word) => !FUNCTION_WORDS.has(word)).length <= MAX_SPARE_WORDS;

const wordsInCode = oncePer(({ path, code }: Document) => new Set(wordsOf(`${path} ${code}`)));

/** The aside in brackets that holds the phrase, or the whole comment, if it says next to nothing else. */
function removalOf(document: Document, passage: Passage, { start, end, before, after }: Phrase): Pick<Hit, "edit" | "whyNoEdit"> {
  if (document.isTestAt(start) || passage.authority !== passage.raw) return {};
  if (isSpare(`${before} ${after}`)) return removalOfWords(document, passage, wordsSpanOf(passage));
  const opening = /\S +\([^()\n]*$/.exec(before)?.[0];
  const closing = /^[^()\n]*\)/.exec(after)?.[0];
  if (!opening || !closing || !isSpare(`${opening.slice(1)} ${closing}`)) return {};
  const span = { start: start - opening.length, end: end + closing.length };
  return { edit: { kind: "text", span, replacement: viewOf(passage, "raw", span)[0]! } };
}

/** Comments often do without a full stop, so a capital at the start of a line opens a sentence too. */
const startsThought = ({ before, match: [words] }: Phrase): boolean =>
  opensSentence(before) || (/\n[ \t]*$/.test(before) && /^[A-Z][a-z]/.test(words));

export function workNoteIn(document: Document, passage: Passage): Hit | undefined {
  for (const { says, subjects, opens, message } of TOPICS) {
    const counts = (phrase: Phrase): boolean => document.touches(phrase) && (!opens || startsThought(phrase));
    const phrase = [...phrasesIn(passage, says)].find(counts);
    if (!phrase || subjects?.some((word) => wordsInCode(document).has(word))) continue;
    return { start: phrase.start, end: phrase.end, message, ...removalOf(document, passage, phrase) };
  }
  return undefined;
}

export function isOnlyWorkNote(document: Document, passage: Passage): boolean {
  const note = MAY_BE_WORK_NOTE.test(passage.raw) ? workNoteIn(document, passage) : undefined;
  return (
    note !== undefined &&
    isSpare(document.slice({ start: passage.start, end: note.start }) + document.slice({ start: note.end, end: passage.end }))
  );
}
