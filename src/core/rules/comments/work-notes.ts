// Comments about a plan, a review or the making of the change.
import { oncePer } from "../../../base/collections";
import { anyOf } from "../../../base/patterns";
import { t, type Text } from "../../../base/text";
import { FUNCTION_WORDS, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { addedPhrasesIn, opensSentence, phrasesIn, viewOf, wordsSpanOf, type Phrase } from "../passages";
import { phrases, type Phrases } from "../phrases";
import type { EditOrReason, Hit } from "../rule";
import { removalOfWords } from "../text-removal";

interface Topic {
  says: Phrases | RegExp;
  /** Code that has one of these words in a name is about such things, and so are its comments. */
  subjects?: readonly string[];
  counts?(document: Document, phrase: Phrase): boolean;
  /** Some projects keep the plan that it cites, so only a clean-up reports it. */
  grade?: "taste";
  message: Text;
}

const NUMBER = phrases`#?\d+[a-z]?(\.\d+)*`;
const STAGE = phrases`(phase|wave|sprint|milestone)[-\s]${NUMBER}`;
const TASK = phrases`(sub)?task ${NUMBER}`;
const PLAN = phrases`(the|our) ((implementation|migration|refactor\w*|original|approved) )?plan`;
const BUILT = phrases`implemented, introduced, added, wired( up)?, built, planned, deferred, coming, lands?, placeholders?, stub(s|bed)?, future use, carried over`;
/** These only review. The others are also models and tools that a program may use. */
const REVIEW_BOTS = phrases`CodeRabbit(AI)?, Bugbot, Greptile, Qodo`;
const BOTS = phrases`${REVIEW_BOTS}, Copilot, Codex, Gemini, Claude, Opus, Sonnet, Sourcery, cubic, Devin`;
const REVIEW = phrases`(the )?((PR|code|${BOTS}) )?review(er)?('s|s)?`;
const REMARKS = phrases`feedback, comments?, suggestions?, findings?, nits?, concerns?`;
const REMARKED = phrases`raised, flagged, suggested, requested, caught, found, noted, pointed out, asked`;
const REQUEST = phrases`(PR )?#\d+, PR \d+`;
const ROUND = phrases`round[-\s]?\d+, r\d`;
const THIS_CHANGE = phrases`this (fix|refactor|refactoring|patch)`;
const THIS_REQUEST = phrases`this (PR|MR|pull request|merge request)`;
const SIDES = phrases`both (sides|versions|changes|branches), (our|their|HEAD's|main's|upstream's|the incoming) (version|side|changes)`;
/** Three of these make a diary. */
const DEBUGGING = phrases`
  (first|second|earlier|previous|initial|original) (attempt at|fix|theory|hypothesis|guess), turn(ed|s) out, (we|I) (first |then |initially )?(suspected|tried|traced|saw|thought|noticed),
  investigated, root cause was, verified (by|on|live|locally), measured on, reproduced (on|with|by|locally), all \d+ tests pass, changed nothing, did(n't| not) (help|work), 20\d\d-\d\d-\d\d`;

/** Capitals and a number, as in `H4`, `AC-3` and `FR-012`, or a section. */
const LABEL = /(?<![\w.#-])(?:[A-Z\d]{1,10}-){0,3}[A-Z]{1,8}(?:\d?-)?\d{1,3}(?:\.\d+)*[a-e]?(?!\w|-[a-z]|[\w-]{0,60}\.[a-z])|§ ?\d/g;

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

const DIARY_MESSAGE = t(
  "It tells how the fault was found. Keep the cause, and put the story in the commit message.",
  "它讲述的是排查过程。请只保留原因，把经过写进提交信息。",
);

const TOPICS: readonly Topic[] = [
  {
    says: phrases`${STAGE}[,:/]? ${TASK}, (${STAGE}|${TASK}|step ${NUMBER}) (of|in|from) ${PLAN}, plan ${TASK}`,
    subjects: ["plan"],
    message: PLAN_MESSAGE,
  },
  { says: phrases`(as )?per (${PLAN}|plan), (according to|as (\w+ed )?in) ${PLAN}`, subjects: ["plan", "planner"], message: PLAN_MESSAGE },
  {
    says: phrases`${BUILT}( \w+){0,2} (in|for|from|until|to) ${STAGE}, ${STAGE} (placeholder|stub|deliverable)`,
    subjects: ["phase"],
    message: PLAN_MESSAGE,
  },
  { says: phrases`#\d+[,]? ${TASK}`, message: PLAN_MESSAGE },
  {
    says: phrases`${BUILT} (in|for|by) ${TASK}, (?<=\()${TASK}(?=\)), task \d+(\.\d+)+(?=:)`,
    subjects: ["task", "tasks"],
    message: PLAN_MESSAGE,
  },
  { says: phrases`PR[-\s]?\d[a-z]?(?![.,]\d)`, subjects: ["pr", "prs", "pull"], message: PLAN_MESSAGE },
  { says: REVIEW_BOTS, subjects: ["coderabbit", "coderabbitai", "rabbit", "bugbot", "greptile", "qodo"], message: REVIEW_MESSAGE },
  {
    says: phrases`
      (${BOTS}|review(er)?)[,:]? (P[0-3]|${ROUND}), ${REQUEST}[,]? (${BOTS} )?(review|${ROUND}), review (${REMARKS} )?(on|of|in|from) ${REQUEST},
      ${ROUND} (of )?(${BOTS} )?review, review (${REMARKS}|fix) (#|[A-Z])?\d+, (\w+-)?review[,:]? ([A-Z]{1,8}-?\d+|20\d\d-\d\d-\d\d), as (${REMARKED}) in ${REVIEW}`,
    message: REVIEW_MESSAGE,
  },
  {
    says: phrases`
      ((?<!(for|to) )address(es|ed|ing)?|per|based on|in response to|regression for|from) ${REVIEW} ${REMARKS}, address(es|ed) PR ${REMARKS},
      (as )?per ${REVIEW}(?=\s*([,.:;\)#]|$)), ${REMARKED} (in|by|during) (the )?((PR|code) review|review(?=\s*[,.:;\)])),
      ${REMARKED} by (${BOTS}|the reviewer), (${BOTS}|reviewer)('s)? (review|feedback|finding|nit|flagged|suggested|caught),
      review[-\s](round|nit|fix(es)?|feedback|finding|follow-up|regression)( ${NUMBER}|(?=\s*[:\)])| on), (PR|code) review (feedback|fix),
      (?<=^\s{0,200})review[-\s](feedback|follow-up|regression), (?<=\([\w\s-]{1,30})(\w+-)?review(?=\))`,
    subjects: ["review", "reviews", "reviewer"],
    message: REVIEW_MESSAGE,
  },
  {
    says: phrases`${THIS_REQUEST} (brings|introduce[sd]|fixe[sd]|ships|lands), (before|prior to|(introduced|added|fixed) (in|by)|scope (of|for)) ${THIS_REQUEST}`,
    message: CHANGE_MESSAGE,
  },
  {
    says: phrases`${THIS_REQUEST}, (follow-up|later|next|future|separate|previous) PR`,
    subjects: ["pr", "prs", "pull", "mr"],
    message: CHANGE_MESSAGE,
  },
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
    counts: startsThought,
    message: THOUGHT_MESSAGE,
  },
  {
    says: STAGE,
    subjects: ["wave", "sprint", "milestone"],
    counts: (document) => !hasOwnStages(document),
    grade: "taste",
    message: PLAN_MESSAGE,
  },
  {
    says: phrases`
      (story|task|bug|fix|requirements?:?|req) \d+(\.\d+)+, user story \d+, AC #?\d+, plan[-\s](v|[A-Z]|0|\d+-)\d[\w.-]*, (spec[-\s]\d|feature:?[-\s]0)\d\d[\w-]*,
      (epic|slice)[-\s]\d[\d.]*[a-z]?(?![:-]), per the \w+ plan, (red|green) phase,
      (?<=^\W{0,200}|\([^\(\)]{0,30})(fix|issue|bug|gap|slice|lane|task) \[?\d\d?[a-z]?\]?(?=[:,\)]| [-–—])`,
    subjects: ["tasks"],
    grade: "taste",
    message: PLAN_MESSAGE,
  },
  {
    says: phrases`
      (audit|review(er)?) (finding |item )?#?[A-Z]{0,2}-?\d+, (finding|blocker)( #| [A-Z]-?|-)\d+,
      (\w+-)?${ROUND}( \w+)? (findings?|blockers?|fix(es)?|feedback|audit|high|medium|low|P\d), (?<=\()round-\d, ${BOTS} (#|[A-Z]{1,2}-?)\d+,
      (${BOTS}|adversarial|eng|self|pre-landing|pre-merge|post-\w+)[-\s]review, (\w+-)?review (catch|blocker), (in|from|during|per|by) (the )?review(?=[.:;\)])`,
    grade: "taste",
    message: REVIEW_MESSAGE,
  },
  { says: LABEL, counts: isPlanLabel, grade: "taste", message: PLAN_MESSAGE },
];

/** A cheap first test, which every topic passes but a clean-up's. */
export const MAY_BE_WORK_NOTE = anyOf(
  "i",
  String.raw`(?:phase|wave|sprint|milestone|task|round|\br)[- ]?#?\d|\w-0\d|\bplan\b|\b[PM]R\d?\b`,
  "opus|sonnet|review|rabbit|bugbot|greptile|qodo|copilot|codex|gemini|claude|sourcery|cubic|devin",
  "this (?:fix|refactor|patch|pull|change|commit)|merge|rebase|conflict",
  String.raw`wait[,.!…:]|\bhm+\b|actually,|second thought|scratch that|let me |\bI need`,
  "attempt at|turn(?:ed|s) out|suspected|tried|traced|investigated|root cause",
);

const MIN_DIARY_SIGNS = 3;
const MAX_SPARE_WORDS = 1;
const isSpare = (text: string): boolean =>
  !/#\d/.test(text) && wordsOf(text).filter((word) => !FUNCTION_WORDS.has(word)).length <= MAX_SPARE_WORDS;

const wordsInCode = oncePer(({ path, code }: Document) => new Set(wordsOf(`${path} ${code}`)));

/** A file that counts its phases from the first describes its own algorithm. */
const hasOwnStages = oncePer(({ text }: Document) => /^(?:0,)?1,2\b/.test([...new Set(text.match(/(?<=\bphase )\d+/gi))].join()));

/** The whole comment, or the aside in brackets that holds a phrase, if it says next to nothing else. */
function spareAround(passage: Passage, { start, end }: Span): Span | undefined {
  if (passage.ownWords !== passage.raw) return undefined;
  const [before, after] = [
    viewOf(passage, "raw", { start: passage.start, end: start }),
    viewOf(passage, "raw", { start: end, end: passage.end }),
  ];
  if (isSpare(`${before} ${after}`)) return passage;
  const opening = /(?<=\S) +\([^()\n]*$/.exec(before)?.[0];
  const closing = /^[^()\n]*\)/.exec(after)?.[0];
  return opening && closing && isSpare(opening + closing) ? { start: start - opening.length, end: end + closing.length } : undefined;
}

function removalOf(document: Document, passage: Passage, phrase: Phrase): EditOrReason {
  const spare = document.isTestAt(phrase.start) ? undefined : spareAround(passage, phrase);
  if (!spare) return {};
  if (spare === passage) return removalOfWords(document, passage, wordsSpanOf(passage));
  const span = { start: spare.start - 1, end: spare.end };
  return { edit: { kind: "text", span, replacement: document.text[span.start]! } };
}

/** Comments often do without a full stop, so a capital at the start of a line opens a sentence too. */
function startsThought(_: Document, { before, match: [words] }: Phrase): boolean {
  return opensSentence(before) || (/\n[ \t]*$/.test(before) && /^[A-Z][a-z]/.test(words));
}

function diaryIn(passage: Passage): Hit | undefined {
  const signs = [...phrasesIn(passage, DEBUGGING)];
  const kinds = new Set(signs.map(({ match }) => match[0].toLowerCase().replace(/\d/g, "")));
  return kinds.size < MIN_DIARY_SIGNS ? undefined : { start: signs[0]!.start, end: signs.at(-1)!.end, message: DIARY_MESSAGE };
}

const ONLY_IN_PLANS = /(?<!ADR|UTC|GMT|MM)-0\d|^T\d{3}|\b(?:N?FR|SC|REQ|AC-|U[SC])-?\d|§/;
/** A large number is a ticket's or a standard's. */
const STANDARD = /^(?:(?:UTF|SHA|MD|CRC|FNV|GPT|ES|HTTP|HTML|UTC|GMT|ADR|MP|EC|FTS|WSL|BM|V|Q)-?\d|S3|P[59]\d|[A-Z]{3,}-\d\d)|[1-9]\d\d/;
const EXPLAINED = /\b(?:RFC|ISO|WCAG|ADR|e\.g|like|noqa|nolint|disable|TODO(?=\())\b.*$|\.md\W+§/;
/** With `@` for the label: it heads a remark, fills an aside or is cited. */
const CITED = /@(?::| [–—])|(?:\n\W*|[([,/+–] ?|\b(?:per|see|for) )@(?:[)\]]| -|\.\s)|[([]@[,/+ ]/i;

const labelsInCode = oncePer(({ code }: Document) => new Set(code.toUpperCase().match(/[A-Z]+\d+/g)));

/** A label is taken for a plan's by its shape and place, unless the code or a standard defines it. */
function isPlanLabel(document: Document, { match: [name], before, after }: Phrase): boolean {
  const lead = `\n${before}`.slice(-60);
  const isCited = /[A-Z]{2}-\d/.test(name) || CITED.test(`${lead}@${after.slice(0, 2)}`);
  return (
    !EXPLAINED.test(lead + name) && (ONLY_IN_PLANS.test(name) || (isCited && !STANDARD.test(name) && !labelsInCode(document).has(name)))
  );
}

export function workNoteIn(document: Document, passage: Passage, includesTaste = false): Hit | undefined {
  if (!(includesTaste && /\d|phase/i.test(passage.raw)) && !MAY_BE_WORK_NOTE.test(passage.raw)) return undefined;
  for (const { says, subjects, counts, grade, message } of TOPICS.filter((topic) => includesTaste || !topic.grade)) {
    const phrase = addedPhrasesIn(document, passage, says).find((each) => counts?.(document, each) ?? true);
    if (!phrase || subjects?.some((word) => wordsInCode(document).has(word))) continue;
    return { start: phrase.start, end: phrase.end, grade, message, ...(!grade && removalOf(document, passage, phrase)) };
  }
  return diaryIn(passage);
}

/** What a clean-up may take: all of a comment that says nothing else, or an aside in brackets. */
export function spareWorkNoteIn(document: Document, passage: Passage): Span | undefined {
  const note = workNoteIn(document, passage);
  // A number may lead the reader to a plan or a discussion that still exists.
  return note && !/#\d/.test(document.slice(note)) ? spareAround(passage, note) : undefined;
}
