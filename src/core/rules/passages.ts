import { lastAtOrBefore, oncePer } from "../../base/collections";
import { compiled } from "../../base/patterns";
import type { Document } from "../facts/document";
import type { Passage } from "../syntax/passages";
import { spanOf, type Span } from "../syntax/region";
import type { Phrases } from "./phrases";
import type { Place } from "./rule";

/** The passages of these kinds that the change touches. In tests, only comments count. */
export function* addedPassages(document: Document, places: readonly Place[], trigger?: RegExp): Generator<Passage> {
  for (const passage of document.addedPassages) {
    if (!places.includes(passage.kind)) continue;
    if (trigger && !trigger.test(document.slice(passage))) continue;
    if (passage.kind === "comment" || !document.isTestAt(passage.start)) yield passage;
  }
}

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

/** Compiles a phrase pattern in which a space stands for any white space, so that it matches across wrapped lines. */
export function phrasePattern(source: string, flags = "gi"): RegExp {
  return new RegExp(source.replaceAll(" ", String.raw`\s{1,200}`), flags);
}

const SENTENCE_BREAK = /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?](?=\s|$)|[。！？]|\n[ \t]*(?=\n|[-*+|] |@\w|\d{1,3}[.)] )/g;

/** The sentences of a passage, as offsets in the file. A list item, a table row or a doc tag starts a new one. */
export function* sentencesOf(passage: Passage): Generator<Span> {
  const text = passage.ownWords;
  let start = 0;
  for (const end of [...[...text.matchAll(SENTENCE_BREAK)].map((match) => spanOf(match).end), text.length]) {
    const sentence = text.slice(start, end);
    const lead = sentence.length - sentence.trimStart().length;
    if (lead < sentence.length) yield { start: passage.start + start + lead, end: passage.start + start + sentence.trimEnd().length };
    start = end;
  }
}

/** The sentence that holds an offset. */
export function sentenceAt(passage: Passage, offset: number): Span {
  const sentences = sentencesOnce(passage);
  return sentences[lastAtOrBefore(sentences, offset, ({ start }) => start)] ?? passage;
}

const sentencesOnce = oncePer((passage: Passage) => [...sentencesOf(passage)]);

/** A passage without its delimiters and the space inside them. */
export function wordsSpanOf({ start, raw }: Passage): Span {
  return { start: start + raw.length - raw.trimStart().length, end: start + raw.trimEnd().length };
}

/** Part of one of a passage's views, by offsets in the file. */
export function viewOf(passage: Passage, view: "raw" | "plain" | "ownWords", { start, end }: Span): string {
  return passage[view].slice(Math.max(0, start - passage.start), end - passage.start);
}

/** An issue number, a ticket key or a link. */
export const TRACKER =
  /(?<![&\w])(?:[\w.-]{1,40}\/[\w.-]{1,100})?#\d+\b|\b(?!(?:UTF|UCS|SHA|ISO|AES|RSA|CRC|MD|IEEE|GPT|ES|HTTP|TLS|BASE|RFC|PEP)-)[A-Z][A-Z\d]{1,15}-\d+\b|\bhttps?:\/\/\S|\b(?:[Ii]ssue|gh|b)[ /-]\d{2,}\b/;

export interface Line extends Span {
  text: string;
}

/** The lines of a passage's view, without the space around them. Blank ones have an empty text. */
export function linesOf(passage: Passage, view: "raw" | "plain" | "ownWords"): Line[] {
  let offset = passage.start;
  return passage[view].split("\n").map((line) => {
    const text = line.trim();
    const start = offset + line.length - line.trimStart().length;
    offset += line.length + 1;
    return { start, end: start + text.length, text };
  });
}

/** Whether the text before a phrase ends where a sentence would start. */
export function opensSentence(before: string): boolean {
  return /(?:^|[.!?。]\s|\n[ \t]*\n|(?:^|\n)[ \t]*(?:[-*+]|\d{1,3}[.)]|\w{1,12}(?:\([^()\n]{0,40}\))?!?:) )[\s*_(]*$/.test(
    before.trim() ? before.slice(-80) : "",
  );
}
