// Finds the lost names in a sentence, and whether the sentence makes each a tombstone.
import { oncePer } from "../../../base/collections";
import { object, texts } from "../../../base/schema";
import { wordsOf } from "../../../base/words";
import type { Passage } from "../../syntax/passages";
import { inlineCodeSpans, maskLinkTargets } from "../../syntax/quoted-data";
import { spanOf, type Span } from "../../syntax/region";
import { viewOf } from "../passages";
import type { Context, Option } from "../rule";
import { MAX_TITLE_WORDS } from "./titles";
import { HAN, keyOf, type LostName, type LostNames } from "./lost-names";
import { LABEL_AFTER, LABEL_BEFORE, MARKS, STRUCK_THROUGH, WEAK_MARK } from "./marks";

export const OPTIONS: Option<{ budget?: number; terms?: string[]; ledgers?: string[] }> = {
  key: "tombstone",
  schema: object({
    budget: { type: "integer", minimum: 0, description: "How many a change may have before the rule's action applies. Default 0." },
    terms: texts("Words of the project's domain, which never count as an erased name."),
    ledgers: texts("Globs of documents whose job is history."),
  }),
  fallback: {},
};

export interface Mention extends Span {
  lost: LostName;
  spelling: string;
  isExcused: boolean;
}

const TOKEN = /(?<![\w$-])[A-Za-z_$][\w$]*(?:[.-][\w$]+){0,8}/g;
const END_OF_LABEL = /^`?\s*(?:[)）\],，、]|and\b|or\b)/;
const MAX_SENTENCE = 2000;
const LABEL_REACH = 100;

const hanTitleLengths = oncePer((names: LostNames) =>
  [...new Set([...names.titles.values()].filter(({ name }) => HAN.test(name)).map(({ name }) => name.length))].filter(
    (length) => length > 1,
  ),
);

/** The stretches of a text that could be a name: tokens, their dotted parts, runs of words, and CJK substrings. */
function* candidatesIn(text: string, names: LostNames): Generator<Span & { titleOnly?: boolean }> {
  const tokens = [...text.matchAll(TOKEN)].map((match) => spanOf(match));
  for (const [index, token] of tokens.entries()) {
    yield token;
    const word = text.slice(token.start, token.end);
    if (word.includes(".") && !/\.(?:[cm]?[jt]sx?|py|rs|go|hs|md|json|ya?ml|toml|sh|css|html)$/.test(word))
      for (const part of word.matchAll(/[^.]+/g)) yield spanOf(part, token.start);
    for (const { end } of names.titles.size > 0 ? tokens.slice(index + 1, index + MAX_TITLE_WORDS) : [])
      yield { start: token.start, end, titleOnly: true };
  }
  for (const length of HAN.test(text) ? hanTitleLengths(names) : []) {
    for (let start = 0; start + length <= text.length; start++)
      if (HAN.test(text.slice(start, start + length))) yield { start, end: start + length, titleOnly: true };
  }
}

const isOneWord = (spelling: string): boolean => wordsOf(spelling).filter((word) => !/^\d+$/.test(word)).length < 2 && !HAN.test(spelling);

/** The mentions of lost names that a mark in the sentence, or a label around the name, turns to the past. */
export function* backwardMentions(passage: Passage, sentence: Span, names: () => LostNames, context: Context): Generator<Mention> {
  const { includesExcused, option } = context;
  if (sentence.end - sentence.start > MAX_SENTENCE) return;
  // Inline code can supply the name, and never the mark.
  const own = viewOf(passage, "ownWords", sentence);
  const plain = viewOf(passage, "plain", sentence);
  const struck = [...plain.matchAll(STRUCK_THROUGH)]
    .map((match) => spanOf(match))
    .filter(({ start }) => plain[start] === "<" || own[start] === "~");
  const isMarked = MARKS.occursIn(
    own.replace(/[([（【][^()[\]（）【】]{0,80}[)\]）】]/g, (aside) => (LABEL_AFTER.test(aside) ? "" : aside)),
  );
  const isWeaklyMarked = WEAK_MARK.occursIn(own);
  if (!isMarked && !isWeaklyMarked && struck.length === 0 && !/[([（【]/.test(own)) return;

  const text = maskLinkTargets(plain.replace(/<\/?code>/g, (tag) => "`".padEnd(tag.length)));
  const code = inlineCodeSpans(text);
  const isInside = (spans: Span[], { start }: Span): boolean => spans.some((span) => span.start <= start && start < span.end);
  for (const span of candidatesIn(text, names())) {
    const spelling = text.slice(span.start, span.end);
    const lost = span.titleOnly ? names().titles.get(keyOf(spelling)) : names().find(keyOf(spelling));
    const isCode = isInside(code, span) || text[span.end] === "(";
    if (!lost) continue;
    const isTerm = option(OPTIONS).terms?.some((term) => keyOf(term) === keyOf(spelling));
    // A single word outside code is often just that word.
    const isName = isOneWord(spelling) ? isCode : !isTerm;
    if (!isName && (isTerm || !includesExcused)) continue;
    // A comment that says "the tasks file" means the thing, and not a manual's heading "Tasks File".
    if (lost.kind === "title" && passage.kind === "comment" && spelling !== lost.name) continue;
    const isLabelled = isInside(struck, span) || LABEL_AFTER.test(own.slice(span.end, span.end + LABEL_REACH).replace(/^\uE000+/, ""));
    const isInLabel = LABEL_BEFORE.test(own.slice(Math.max(0, span.start - LABEL_REACH), span.start));
    if (!isMarked && !isLabelled && !isInLabel && !isWeaklyMarked) continue;
    // "(No API key needed)" goes on past a heading's words, and so is not its label.
    const fillsLabel = isInLabel && (lost.kind !== "title" || END_OF_LABEL.test(text.slice(span.end)));
    const isSure = isMarked || isLabelled || fillsLabel || (isWeaklyMarked && lost.kind === "code");
    // "OpenAI-compatible" is a word of the language, whatever constant was named after it.
    const isPlainWord = lost.kind === "code" && !isCode && spelling.includes("-") && !/[a-z]/.test(lost.name);
    const isExcused = !isSure || isPlainWord || !isName;
    yield { start: sentence.start + span.start, end: sentence.start + span.end, lost, spelling, isExcused };
  }
}
