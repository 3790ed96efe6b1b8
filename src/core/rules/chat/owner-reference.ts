import { oncePer } from "../../../base/collections";
import { t } from "../../../base/text";
import type { Repository } from "../../change/change";
import type { Document } from "../../facts/document";
import { filesMentioning } from "../../facts/mentions";
import type { Passage } from "../../syntax/passages";
import { addedPassages, addedPhrasesIn, opensSentence, sentenceAt, viewOf, type Phrase } from "../passages";
import { phrases } from "../phrases";
import type { Hit, Rule } from "../rule";
import { CHAT_PLACES, softenedInString } from "./residue";

const MENTION = phrases`the owner('s)?(?!/|\.\w), owner's(?!/|\.\w), (?<!\.)bod:(?=\s)`;
const ADVERBS = phrases`((has|had|also|just|never|\w+ly) ){0,2}`;
const TELLS = phrases`
  said, says, told (us|me), asked (us|me|for|that|to|not), insist(s|ed), instructed, mentioned, ruled, suggested,
  wants (us|me|this|it|these)`;
/** The owner of a pet or a shop does these too. */
const DECIDES = phrases`
  told, wants, wanted, prefers, preferred, decided, asks, asked, requested, approved, confirmed, agreed, chose, likes, specified,
  (does not|doesn't|did not|didn't) (want|like)`;
const SAYING = phrases`${ADVERBS}${TELLS}`;
const DECIDING = phrases`${ADVERBS}${DECIDES}`;
const ORDERS = phrases`
  instructions?, directives?, directions?, wish(es)?, guidance, feedback, advice, ruling, say-so, requests?, decisions?,
  preferences?, rules?, orders?, call, words, suggestions?, requirements?, choice, notes?`;
const THEIR_ORDERS = phrases`(\w+ )?${ORDERS}`;
const CITES = phrases`per, (requested|decided|instructed|suggested|mandated) by, (discussed|agreed|confirmed) with, according to`;
const OBEYS = phrases`${CITES}, follow(s|ed|ing)?, on, at, by, against, \(`;
const CONDITIONS = phrases`if, when, whenever, once, until, unless, whether, after, before, only, what, whatever, whichever`;
const INSTRUCTS = phrases`never, always, must, should, shall, don't, do not, no, not, only, every, all, at (most|least)`;
const COMMANDS = phrases`
  allow, avoid, cap, check, disable, drop, enable, ensure, fail, keep, leave, limit, log, make, pin, prefer, reject, require,
  retry, run, set, skip, stay, stop, treat, use, validate`;

const namesInCode = oncePer(({ code, isMarkdown }: Document) => {
  const names = isMarkdown ? "" : code;
  return { owner: /owner(?!ship|Document)/i.test(names), bod: /\bbod\b/i.test(names) };
});

/** Whether any code of the project has an owner among its names. */
const hasOwners = oncePer(async (repository: Repository): Promise<boolean> => {
  for await (const { document } of filesMentioning(repository, ["owner"]))
    if (document?.language.kind === "code" && namesInCode(document).owner) return true;
  return false;
});

/** What the words around a mention show a person doing. */
function actOf({ match: [words], before, after }: Phrase): "instructs" | "decides" | undefined {
  if (/^\s+of\b/i.test(after) || CONDITIONS.ends(before)) return undefined;
  if (/s$/i.test(words)) {
    if (!THEIR_ORDERS.opens(after)) return undefined;
    if (/\bper\s+$/i.test(before)) return "instructs";
    return OBEYS.ends(before) || (opensSentence(before) && /^\s+\w+\s*(?:[:,]|(?:is|was) to\b)/.test(after)) ? "decides" : undefined;
  }
  if (SAYING.opens(after) || (CITES.ends(before) && /^\s*(?:[,.;:)]|$)/.test(after))) return "instructs";
  return DECIDING.opens(after) ? "decides" : undefined;
}

const inCaseOf = (model: string, word: string): string =>
  model === model.toUpperCase() ? word.toUpperCase() : model[0] === "O" ? word[0]!.toUpperCase() + word.slice(1) : word;

/** `bod` may be a parameter, and BOD a measure or an abbreviation. It is shorthand where an instruction follows. */
function shorthandHit(document: Document, passage: Passage, { start, end, match: [words], before, after }: Phrase): Hit | undefined {
  if (namesInCode(document).bod || /^\s+(?:[\d<>~]|b\w*[ -]+o\w*[ -]+d)/i.test(after)) return undefined;
  const sentence = viewOf(passage, "ownWords", { start: end, end: sentenceAt(passage, start).end });
  const instructs = opensSentence(before) && (COMMANDS.opens(sentence) || INSTRUCTS.occursIn(sentence));
  return {
    start,
    end,
    message: t('Chat shorthand. Write "Policy:".', '聊天中的简写。请写成 "Policy:"。'),
    edit: { kind: "text", span: { start, end }, replacement: "Policy:" },
    grade: instructs && passage.kind === "comment" ? "certain" : "likely",
    isExcused: !instructs && words !== "bod:",
  };
}

async function ownerHit(document: Document, passage: Passage, phrase: Phrase, repository: Repository): Promise<Hit> {
  const { start, end, match } = phrase;
  const act = actOf(phrase);
  if (!act) {
    const message = t("Name the role in place of an owner.", "请写明具体角色，而不是 owner。");
    return { start, end, message, grade: "likely", isExcused: true };
  }
  const { 0: owner, index } = /owner/i.exec(match[0])!;
  const isInFile = namesInCode(document).owner || /owner/i.test(document.path);
  const isProgramsOwn = isInFile || (await hasOwners(repository));
  return {
    start,
    end,
    message: t("It speaks of the person in the chat. State the rule itself.", "这里说的是聊天中的那个人。请直接陈述规则本身。"),
    edit: { kind: "text", span: { start: start + index, end: start + index + owner.length }, replacement: inCaseOf(owner, "user") },
    grade: passage.kind === "comment" && !isProgramsOwn ? "certain" : "likely",
    isExcused: act === "decides" && (isProgramsOwn || passage.kind !== "comment"),
  };
}

export const ownerReference: Rule = {
  name: "owner-reference",
  phase: 1,
  label: t("reference to the owner", "提到 owner"),
  summary: t('"The owner" as the person who gave an instruction.', '把下达指示的人称作 "the owner"。'),
  grades: ["certain", "likely"],
  edits: true,
  reads: CHAT_PLACES,
  roles: { test: "read" },
  trigger: /\bowner\b|\bbod:/i,
  async check(document, { repository }) {
    const hits: Hit[] = [];
    for (const passage of addedPassages(document, CHAT_PLACES, ownerReference.trigger)) {
      for (const phrase of addedPhrasesIn(document, passage, MENTION)) {
        const isShorthand = phrase.match[0].endsWith(":");
        const hit = isShorthand ? shorthandHit(document, passage, phrase) : await ownerHit(document, passage, phrase, repository);
        if (hit) hits.push(softenedInString(document, passage, hit));
      }
    }
    return hits;
  },
};
