// The frame of an assistant's answer, saved together with the code that it framed.
import { HAS_LETTER_OR_DIGIT } from "../../../base/letters";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { sentencesOf, viewOf } from "../passages";
import { phrases } from "../phrases";
import type { Hit } from "../rule";
import { removalOfWords } from "../text-removal";
import { readerOf } from "./readers";

const ASSENT = phrases`certainly, sure( thing)?, of course, absolutely, no problem, got it, understood, perfect, great`;
const WORK = phrases`code, file, version, implementation, function, class, component, script, module, snippet, solution, tests?, config`;
const REDONE = phrases`updated, revised, corrected, fixed, refactored, modified, improved, rewritten, requested, cleaned-up`;
const MORE = phrases`changes?, adjustments?, modifications?, tweaks?, help, assistance, clarifications?, details?, anything, else, questions?`;
const COURTESIES = phrases`(I )?hope (this|that) helps, (great|good|excellent) (question|catch)`;
const AS_AN_AI = phrases`as an AI( language model| assistant| model)?[,]? I`;
const ANYTHING_ELSE = phrases`is there anything else (I can|you'd like|you would like)`;
const HANDS_OVER = phrases`(here's|here is|here are|below is) (the|an?|your) (\w+ )?${REDONE}( [\w.]+){0,2} ${WORK}`;
const OFFERS = phrases`
  (please |just )?let me know if you('d| would)? (like|want|need|prefer), (please |just )?let me know if you have (any|other|more|further),
  (please |just )?let me know if (there's|there is) anything`;

/** Only an assistant opens a sentence so, wherever it stands. */
const UNMISTAKABLE = phrases`
  ${AS_AN_AI}, (you're|you are) absolutely (right|correct), would you like me to,
  (do you )?want me to (?=[^.]*\?), let me know if you('d| would)? (like|want) (me to|any (\w+ )?${MORE}),
  I apologi[sz]e for (the|my|any) (confusion|oversight|mistake|error), (apologies|sorry) for the (confusion|oversight),
  ${ANYTHING_ELSE}, (certainly|sure|of course|absolutely)[,] (here's|here is|I'll|I can),
  I('ve| have) successfully, here's (a summary of )?what I('ve)? (did|done|accomplished|changed|implemented), ${HANDS_OVER}`;
/** A person writes these in a guide or to a reviewer, but not in a comment. */
const ODD_IN_A_COMMENT = phrases`
  ${OFFERS}, let me know if, ${COURTESIES}, feel free to (ask|let me know),
  I('d| would) be (happy|glad) to, (certainly|sure thing|of course|absolutely)!`;

/** Whole sentences that say nothing of the code. */
const SAYS_NOTHING = phrases`
  ${ASSENT}, ${COURTESIES}, (you're|you are) (absolutely )?(right|correct),
  (${ASSENT}[,] )?${HANDS_OVER}( (you asked for|as requested|for you|with (the|your|all) (\w+ )?(changes|fix|fixes)( applied)?))?,
  (here's|here is) (the|your)( complete| full| final)? ${WORK}, ${OFFERS}( (any|me|to|make|some|more|other|further|additional|or|need|with|this|${MORE})){0,8},
  let me know if (this|that|it) (helps|works( for you)?), feel free to (ask|let me know)( if you (have|need)( (any|more|other|further|${MORE})){1,4})?,
  (I apologi[sz]e|apologies|sorry) for (the|my|any) (confusion|oversight|mistake|error), happy coding, I('d| would) be (happy|glad) to help,
  ${ANYTHING_ELSE}[\w\s]{0,30}, would you like me to [^.]{1,100}\?,
  ${AS_AN_AI} (cannot|can't|do not|don't|am unable)[^.]{1,100}`;

/** One hit for a passage that speaks in an assistant's voice. A comment that does nothing else can go. */
export function voiceHit(document: Document, passage: Passage): Hit | undefined {
  if (passage.kind === "string") return undefined;
  const isComment = passage.kind === "comment";
  const sentences = sentencesOf(passage);
  const said = (sentence: Span): string => viewOf(passage, "ownWords", sentence);
  const speaks = (words: string): boolean => UNMISTAKABLE.opens(words) || (isComment && ODD_IN_A_COMMENT.opens(words));
  const first = sentences.find((sentence) => document.touches(sentence) && speaks(said(sentence)));
  if (!first || ["customer", "model"].includes(readerOf(document, passage, ""))) return undefined;

  const message = t(
    "This is an assistant's answer in the chat. Delete it, and keep only what the next reader needs.",
    "这是助手在聊天中的回答。请删除它，只保留下一位读者需要的内容。",
  );
  const isEmptyTalk = (sentence: Span): boolean => SAYS_NOTHING.isAllOf(said(sentence)) || !HAS_LETTER_OR_DIGIT.test(said(sentence));
  const holdsData = passage.ownWords !== passage.raw;
  if (holdsData || !isEmptyTalk(first)) return { ...first, message, grade: "likely" };
  const isAll = sentences.every(isEmptyTalk);
  const span = isAll ? { start: sentences[0]!.start, end: sentences.at(-1)!.end } : first;
  return { ...span, message, grade: isAll && isComment ? "certain" : "likely", ...removalOfWords(document, passage, span) };
}
