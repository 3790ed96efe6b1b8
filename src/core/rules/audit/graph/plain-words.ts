// Tells a name that may stand for code from the same word in a comment, a message or a label.
import { wordsOf } from "../../../../base/words";
import type { Document } from "../../../facts/document";
import { afterClosingBracket } from "../../../syntax/brackets";
import { blankSpans, spanOf, type Span } from "../../../syntax/region";

/** Tools read these comments, and run the examples in a docstring. */
const DIRECTIVE = /\bgo:\w|<reference|@(?:type|import|link|see|jsx)|\bimport\(|^#!|>>>/;

const LOADING = "import require load autoload include dirname fork spawn worker plugin module extension".split(" ");
const LOADED = "imports plugins modules extensions apps".split(" ");
const CALLING = "attr getattr setattr hasattr patch spy global lookup symbol export exports entry name".split(" ");
const CALLED = "call invoke function functions func fn method methods handler handlers callback task target".split(" ");
const LOADS = new Set([...LOADING, ...LOADED]);
const LOOKS_UP = new Set([...LOADS, ...CALLING, ...CALLED]);
/** Inside an annotation, an attribute, or Python's list of a module's names. */
const AMONG_NAMES = /@[\w.]+\((?:[^()]|\([^()]*\))*$|#\[[^\]]*$|__all__ *\+?= *[[(][^\])]*$/;
const EARLIER_ITEMS = /(?:["'][\w.]*["'],\s*)*["'`]$/;
const REACH = 300;

/** Whether the call, key or list that is given the string at this offset has one of these words. */
function isGivenTo(words: ReadonlySet<string>, text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - REACH), start);
  const head = before
    .replace(EARLIER_ITEMS, "")
    .trimEnd()
    .split(/\n|=>|^export /m)
    .at(-1)!
    .replaceAll("className", "");
  return AMONG_NAMES.test(before) || wordsOf(head).some((word) => words.has(word));
}

/** A string of one name, which is given to something that loads: `load_extension("jobs")`, `plugins = ["jobs"]`. */
export const isLoadedByName = (text: string, { start, end }: Span): boolean =>
  /^(["'`])\1$/.test(text.charAt(start - 1) + text.charAt(end)) && isGivenTo(LOADS, text, start);

/** The text with its comments blanked, except those that a tool reads. */
export function withoutComments(document: Document): string {
  const comments = document.regions.filter(
    (region) => ["comment", "docstring"].includes(region.kind) && !DIRECTIVE.test(document.slice(region)),
  );
  return blankSpans(document.text, comments);
}

/** What is in braces may be code. Elsewhere, a word between spaces is no call and no member. */
const PLAIN_WORD = /\{[^]*\}|(?<!\S)(\w+)(?=[.,:!?]*(?:\s|\\n|$))/g;
/** An element's text, and the attributes that only label it. */
const PLAIN_MARKUP = /(?<=>)[^<>{}(=]+(?=<)|\b(?:class|id|role|title|alt)="[^"{(]*"/g;
const SENTENCE = /"[A-Z][a-z]*(?: [\w',]+)+[.!?]?"/g;
/** These assemble or run the strings that they are given. */
const RUNS_STRINGS = /\b(?:\w*asm!|eval|exec|timeit|Function)\s*(?=[({[])/g;

/** The text with its comments blanked, and also those of its words that cannot mean a function. */
export function withoutPlainWords(document: Document): string {
  const { path, text, language, regions } = document;
  if (/\.(?:s?css|less|po)$/.test(path)) return " ".repeat(text.length);
  if (/\.html?$/.test(path)) return text.replace(PLAIN_MARKUP, (plain) => " ".repeat(plain.length));
  if (path.endsWith(".json")) return text.replace(SENTENCE, (plain) => " ".repeat(plain.length));
  const strings =
    language.kind === "markup" || !document.codeLanguage.modules ? [] : regions.filter(({ kind }) => kind === "string" || kind === "data");
  const calls = strings.length > 0 ? [...document.code.matchAll(RUNS_STRINGS)].map((match) => spanOf(match).end) : [];
  const run = calls.map((start) => ({ start, end: afterClosingBracket(document.code, start) }));
  const words = strings.flatMap(({ body }): Span[] => {
    if (run.some(({ start, end }) => start < body.start && body.end < end)) return [];
    const content = document.slice(body);
    if (/^\w+$/.test(content)) return isGivenTo(LOOKS_UP, text, body.start) ? [] : [body];
    if (/\bimport\b/.test(content)) return [];
    const plain = [...content.matchAll(PLAIN_WORD)].filter(([, word]) => word);
    return plain.map(({ 0: word, index }) => ({ start: body.start + index, end: body.start + index + word.length }));
  });
  return blankSpans(withoutComments(document), words);
}
