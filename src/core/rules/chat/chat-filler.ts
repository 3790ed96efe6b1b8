import { LETTERS } from "../../../base/letters";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { addedPassages, opensSentence, phrasesIn, sentenceAt, viewOf, type Phrase } from "../passages";
import { phrases } from "../phrases";
import type { Edit } from "../../fix/edit";
import type { Hit, Rule } from "../rule";
import { voiceHit } from "./assistant-voice";
import { readerOf, type Reader } from "./readers";
import { CHAT_PLACES, softenedInString } from "./residue";

const PLEASANTRIES = phrases`as (you )?requested, as (we )?discussed, as you asked, (as )?per your request`;
const SOUGHT = phrases`${PLEASANTRIES}, say so if`;
const CLAUSE_END = phrases`([,:]|(?<=\s)[-–—]{1,2}) (${PLEASANTRIES}[,:] )*`;
/** "As requested by the caller" and "as discussed in RFC 9110" cite something. */
const CITES = phrases`by, in, on, at, with, via, from, under, through, above, below, earlier, previously, later, here, \uE000, \[`;
/** "As many as requested", "marked as requested". */
const COMPARES = phrases`as \w+( \w+){0,2}, same( \w+){0,2}, (mark|flag|treat|count|record)(s|g?ed)?( \w+){0,3}, exactly, only, not`;
const JOINS = phrases`and, but, so, to, for, because, since, instead, while`;
const BEFORE_A_COMMAND = phrases`[,;:\(–—-], but, and, or, so, just, please`;
const MAX_SHORT_SENTENCE = 80;
const STARTS_WITH_WORD = new RegExp(`^[${LETTERS}\\uE000]`);

/** Takes out a leading clause, and gives its capital to the next word unless that is a name from the code. */
function leadingClauseEdit(passage: Passage, { start, end, match, before, after }: Phrase): Edit | undefined {
  const rest = opensSentence(before) ? CLAUSE_END.opening(after) : undefined;
  if (!rest || /\n[ \t]*\n/.test(rest) || !STARTS_WITH_WORD.test(after.slice(rest.length))) return undefined;
  const next = end + rest.length;
  const [first = ""] = viewOf(passage, "raw", { start: next, end: next + 2 });
  const isPlainWord = /^[a-zà-þ]+(?:['’-][a-z]+)*(?![\p{L}\p{N}_(]|[./]\w)/u.test(after.slice(rest.length));
  return {
    kind: "text",
    span: { start, end: next + first.length },
    replacement: isPlainWord && /^[A-Z]/.test(match[0]) ? first.toUpperCase() : first,
  };
}

/** In the middle of a prompt, a string or a manual's long sentence, the phrase tells of what the program's own user asks. */
function isAboutProgramsUser({ kind }: Passage, reader: Reader, rest: string, addressesUser: boolean): boolean {
  if (kind === "comment" || kind === "message") return false;
  if (kind === "prose" && reader === "model") return true;
  return addressesUser ? kind === "string" && rest.length > MAX_SHORT_SENTENCE : kind === "string" || rest.length > MAX_SHORT_SENTENCE;
}

function hitOf(document: Document, passage: Passage, phrase: Phrase): Hit {
  const { start, end, match, before, after } = phrase;
  const isOffer = /^say/i.test(match[0]);
  const addressesUser = isOffer || /\byour?\b/i.test(match[0]);
  const message = addressesUser
    ? t("This talks to the person in the chat. Write for the next reader.", "这是在对聊天中的人说话。请写给下一位读者。")
    : t("The reader was not in that conversation. Give the reason.", "读者并未参与那次对话。请写明原因。");
  // In "as requested token type", the word belongs to the noun after it.
  const isAdjective = !opensSentence(before) && /^ +[a-z]/.test(after) && !JOINS.opens(after);
  const isOrdinary = isOffer
    ? !opensSentence(before) && !BEFORE_A_COMMAND.ends(before)
    : !addressesUser && (CITES.opens(after.replace(/^[*_]{1,2}/, "")) || COMPARES.ends(before) || isAdjective);
  const sentence = sentenceAt(passage, start);
  const rest =
    viewOf(passage, "ownWords", { start: sentence.start, end: start }) + viewOf(passage, "ownWords", { start: end, end: sentence.end });
  const reader = readerOf(document, passage, isOffer ? "" : rest);
  if (isOrdinary || reader === "customer") return { start, end, message, grade: "likely", isExcused: true };
  const edit = isOffer ? undefined : leadingClauseEdit(passage, phrase);
  const isExcused = !edit && isAboutProgramsUser(passage, reader, rest, addressesUser);
  if (isExcused || reader !== "developer") return { start, end, message, edit, grade: "likely", isExcused };
  return { start, end, message, edit, grade: addressesUser ? "forbidden" : edit ? "certain" : "likely" };
}

function* pleasantryHits(document: Document, passage: Passage): Generator<Hit> {
  let editedUpTo = 0;
  for (const phrase of phrasesIn(passage, SOUGHT)) {
    if (phrase.start < editedUpTo) continue;
    const hit = hitOf(document, passage, phrase);
    if (hit.edit?.kind === "text") editedUpTo = hit.edit.span.end - 1;
    yield softenedInString(document, passage, hit);
  }
}

export const chatFiller: Rule = {
  name: "chat-filler",
  phase: 1,
  label: t("chat phrase", "聊天用语"),
  summary: t('Talk from the chat: "as requested", "I hope this helps".', '来自聊天的用语："as requested"、"I hope this helps"。'),
  grades: ["certain", "forbidden", "likely"],
  edits: true,
  reads: CHAT_PLACES,
  roles: { test: "read" },
  trigger:
    /\b(?:requested|discussed|asked|say|your[\s/*#-]+request|me[\s/*#-]+(?:know|to)|helps\b|an AI|absolutely|certainly|sure(?:,| thing)|of course|apolog|sorry|here(?:.s| is| are)|below is|ve successfully|anything else|(?:great|good|excellent) (?:question|catch)|feel free|(?:happy|glad) to)/i,
  *check(document) {
    for (const passage of addedPassages(document, CHAT_PLACES, chatFiller.trigger)) {
      const voice = voiceHit(document, passage);
      if (voice) yield voice;
      if (voice?.grade !== "certain") yield* pleasantryHits(document, passage);
    }
  },
};
