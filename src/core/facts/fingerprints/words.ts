// The words of a file's paragraphs, in documents and in comments.
import { compiled } from "../../../base/patterns";
import type { Document } from "../document";
import { findPassages, type Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { BARRIER, HASH_PRIME, HASH_SEED, hashText, type Stream, type Stretch } from "./stream";

export interface Paragraph extends Stretch {
  /** It is in a docstring or a documentation comment. */
  isDoc: boolean;
}

export interface Words extends Stream {
  paragraphs: Paragraph[];
  text: string;
  isDocument: boolean;
}

/** A paragraph or a comment with fewer words may be repeated freely. */
export const MIN_WORDS = 20;

/** A cheap first filter for `LICENCE`. */
const LEGAL_HINT = /icen[sc]e|ICEN[SC]E|opyright|OPYRIGHT|SPDX|arrant|ARRANT|edistribution|ereby|eserved|版权/;
const LICENCE =
  /\bcopyright\b.{0,20}(?:\d{4}|\(c\)|©)|SPDX-|\blicen[sc]ed (?:under|to)\b|\ball rights reserved\b|\bhereby granted\b|\bwithout (?:any )?warrant|\bwarranties\b|\bpublic\s+licen[sc]e\b|\bgoverned by an? .{0,30}licen[sc]e|\bunder the terms of\b|\bredistributions? (?:and use|of source|in binary)|\b(?:copyright|permission) notice\b|版权所有/i;
/** Each function that takes a parameter has to describe it again. */
const FIELD =
  /^(?::(?:param|type|returns?|rtype|raises?|var|ivar)\b|[@\\](?:param|returns?|throws|property|prop|typedef|type|template)\b|<(?:param|returns|exception)\b|(?:Args|Arguments|Parameters|Returns|Raises|Yields|Attributes):?\s*$|\.\. \w+::)/;
/** Such a note belongs at every place that it applies to. */
const MARKER = /\b(?:TODO|FIXME|HACK|XXX|SAFETY)\b|\b(?:eslint-disable|biome-ignore|noqa|nolint|nosec|ts-expect-error|ts-ignore)\b/;
const NOT_A_SENTENCE = /^\s*(?:\||<\/?[a-zA-Z]|\[!\[|\[[^\]]+\]:\s)/;
const ADDRESS = /\]\([^)\s]*\)|\bhttps?:\/\/\S+/g;
const IDEOGRAPH = /[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]/;
const NON_ASCII_LETTER = /[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff\uf900-\ufaff]/;

export const isIdeographAt = ({ text, starts }: Words, at: number): boolean => IDEOGRAPH.test(text[starts[at]!]!);

// Unicode property classes take a millisecond to compile, so only text that has such letters pays for them.
let anyWord: RegExp | undefined;

class WordList {
  readonly values: number[] = [];
  readonly starts: number[] = [];
  readonly paragraphs: Paragraph[] = [];
  private paragraphStart = 0;

  addLine(source: string, offset: number): void {
    const line =
      source.includes("](") || source.includes("://") ? source.replace(ADDRESS, (address) => " ".repeat(address.length)) : source;
    if (NON_ASCII_LETTER.test(line)) {
      anyWord ??= new RegExp(String.raw`${IDEOGRAPH.source}\p{M}*|(?:(?!${IDEOGRAPH.source})[\p{L}\p{M}\p{N}])+`, "gu");
      for (const { 0: word, index } of line.matchAll(anyWord)) this.add(hashText(word.normalize().toLowerCase()), offset + index);
      return;
    }
    let start = -1;
    let hash = HASH_SEED;
    for (let at = 0; at <= line.length; at++) {
      const code = at < line.length ? line.charCodeAt(at) : 0;
      const lower = code | 32;
      if ((lower >= 97 && lower <= 122) || (code >= 48 && code <= 57)) {
        if (start < 0) start = at;
        hash = Math.imul(hash ^ lower, HASH_PRIME);
      } else if (start >= 0) {
        this.add(hash, offset + start);
        start = -1;
        hash = HASH_SEED;
      }
    }
  }

  private add(value: number, start: number): void {
    this.values.push(value);
    this.starts.push(start);
  }

  endParagraph(isDoc = false): void {
    if (this.values.length > this.paragraphStart) this.paragraphs.push({ from: this.paragraphStart, to: this.values.length, isDoc });
    this.paragraphStart = this.values.length;
  }

  /** No run of words goes on past this point. */
  addBarrier(offset: number): void {
    this.endParagraph();
    if (this.values.length > 0 && this.values.at(-1) !== BARRIER) this.add(BARRIER, offset);
    this.paragraphStart = this.values.length;
  }
}

/** Most comments are too short to be worth splitting. Chinese says as much in half the characters. */
function mayHoldParagraph(comment: string): boolean {
  return comment.length >= 4 * MIN_WORDS || (comment.length >= 2 * MIN_WORDS && NON_ASCII_LETTER.test(comment));
}

function addComment(list: WordList, passage: Passage): void {
  const { isDoc } = passage;
  let [offset, isFenced] = [passage.start, false];
  for (const padded of passage.raw.split("\n")) {
    const line = padded.trimStart();
    if (compiled(FIELD).test(line)) break;
    const isFence = line.startsWith("```") || line.startsWith("~~~");
    if (isFence) isFenced = !isFenced;
    if (isFenced || isFence || line === "") list.endParagraph(isDoc);
    else list.addLine(line, offset + padded.length - line.length);
    offset += padded.length + 1;
  }
  list.endParagraph(isDoc);
  list.addBarrier(passage.end - 1);
}

export function wordsOf(document: Document, spans?: readonly Span[]): Words {
  const list = new WordList();
  const regions = (spans ? document.regionsAround(spans) : document.regions).filter(({ kind }) => kind !== "string");
  for (const passage of findPassages(document.text, regions, false)) {
    if (passage.kind === "comment" && !mayHoldParagraph(document.slice(passage))) continue;
    const source = document.slice(passage);
    if ((compiled(LEGAL_HINT).test(source) && compiled(LICENCE).test(source)) || (passage.kind === "prose" && NOT_A_SENTENCE.test(source)))
      list.addBarrier(passage.start);
    else if (passage.kind === "prose") {
      list.addLine(source, passage.start);
      list.endParagraph();
    } else if ((passage.isDoc || !compiled(MARKER).test(source)) && !document.isTestAt(passage.start)) addComment(list, passage);
  }
  return {
    values: new Int32Array(list.values),
    starts: new Uint32Array(list.starts),
    paragraphs: list.paragraphs,
    text: document.text,
    isDocument: document.isMarkdown,
  };
}
