import { lastAtOrBefore, oncePer } from "../../base/collections";
import { anyOf, compiled } from "../../base/patterns";
import type { Document } from "../facts/document";
import type { Passage } from "../syntax/passages";
import { spanOf, type Span } from "../syntax/region";
import type { Phrases } from "./phrases";
import type { Place } from "./rule";

/** The passages of these kinds that the change touches. In tests, only comments count. */
export function addedPassages(document: Document, places: readonly Place[], trigger?: RegExp): Passage[] {
  return document.addedPassages.filter(
    (passage) =>
      places.includes(passage.kind) &&
      (!trigger || trigger.test(document.slice(passage))) &&
      (passage.kind === "comment" || !document.isTestAt(passage.start)),
  );
}

/** The comments that the change touches, less those in Markdown. */
export const addedCodeComments = (document: Document, trigger?: RegExp): Passage[] =>
  document.isMarkdown ? [] : addedPassages(document, ["comment"], trigger);

/** Whether the change touches a comment, a page or a message. */
export const addsHumanText = (document: Document): boolean =>
  document.isMarkdown || document.addedPassages.some(({ kind }) => kind !== "string");

export interface Phrase extends Span {
  match: RegExpExecArray;
  /** The passage's own words on each side of the match, as far as a sentence could reach. */
  before: string;
  after: string;
}

const SENTENCE_REACH = 300;

/** The matches of a list, or of a global pattern, in the author's own words. */
export function* phrasesIn(passage: Passage, sought: Phrases | RegExp): Generator<Phrase> {
  const text = passage.ownWords;
  for (const match of sought instanceof RegExp ? text.matchAll(compiled(sought)) : sought.allIn(text)) {
    const { start, end } = spanOf(match);
    const before = text.slice(Math.max(0, start - SENTENCE_REACH), start);
    yield { ...spanOf(match, passage.start), match, before, after: text.slice(end, end + SENTENCE_REACH) };
  }
}

export const addedPhrasesIn = (document: Document, passage: Passage, sought: Phrases | RegExp): Phrase[] =>
  [...phrasesIn(passage, sought)].filter((phrase) => document.touches(phrase));

const SENTENCE_BREAK = /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?](?=\s|$)|[。！？]|\n[ \t]*(?=\n|[-*+|] |@\w|\d{1,3}[.)] )/g;

/** The sentences of a passage, as offsets in the file. A list item, a table row or a doc tag starts a new one. */
export const sentencesOf = oncePer(({ ownWords, start }: Passage): Span[] => {
  const ends = [...[...ownWords.matchAll(SENTENCE_BREAK)].map((match) => spanOf(match).end), ownWords.length];
  return ends.flatMap((end, index) => {
    const from = ends[index - 1] ?? 0;
    const raw = ownWords.slice(from, end);
    return raw.trim() ? wordsSpanOf({ start: start + from, raw }) : [];
  });
});

/** The sentence that holds an offset. */
export function sentenceAt(passage: Passage, offset: number): Span {
  const sentences = sentencesOf(passage);
  return sentences[lastAtOrBefore(sentences, offset, ({ start }) => start)] ?? passage;
}

/** A passage without its delimiters and the space inside them. */
export function wordsSpanOf({ start, raw }: Pick<Passage, "start" | "raw">): Span {
  return { start: start + raw.length - raw.trimStart().length, end: start + raw.trimEnd().length };
}

type View = "raw" | "plain" | "ownWords";

/** Part of one of a passage's views, by offsets in the file. */
export function viewOf(passage: Passage, view: View, { start, end }: Span): string {
  return passage[view].slice(Math.max(0, start - passage.start), end - passage.start);
}

/** An issue number, a ticket key or a link. */
export const TRACKER = anyOf(
  "",
  String.raw`(?<![&\w])(?:[\w.-]{1,40}\/[\w.-]{1,100})?#\d+\b`, // #12, owner/repo#12
  String.raw`\b(?!(?:UTF|UCS|SHA|ISO|AES|RSA|CRC|MD|IEEE|GPT|ES|HTTP|TLS|BASE|RFC|PEP)-)[A-Z][A-Z\d]{1,15}-\d+\b`, // KEY-12, but not UTF-8
  String.raw`\bhttps?:\/\/\S`, // a link
  String.raw`\b(?:[Ii]ssue|gh|b)[ /-]\d{2,}\b`, // issue 12, gh-12, b/12
);

export interface Line extends Span {
  text: string;
}

/** The lines of a passage's view, without the space around them. Blank ones have an empty text. */
export function linesOf(passage: Passage, view: View): Line[] {
  let offset = passage.start;
  return passage[view].split("\n").map((line) => {
    const text = line.trim();
    const start = offset + line.length - line.trimStart().length;
    offset += line.length + 1;
    return { start, end: start + text.length, text };
  });
}

export const filledLinesOf = (passage: Passage, view: View): Line[] => linesOf(passage, view).filter(({ text }) => text);

/** Whether the text before a phrase ends where a sentence would start. */
export function opensSentence(before: string): boolean {
  return /(?:^|[.!?。]\s|\n[ \t]*\n|(?:^|\n)[ \t]*(?:[-*+]|\d{1,3}[.)]|\w{1,12}(?:\([^()\n]{0,40}\))?!?:) )[\s*_(]*$/.test(
    before.trim() ? before.slice(-80) : "",
  );
}
