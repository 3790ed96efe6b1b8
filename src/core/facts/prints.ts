// The calls that print.
import { oncePer } from "../../base/collections";
import { afterClosingBracket } from "../syntax/brackets";
import { lineEndAfter, type Span } from "../syntax/region";
import type { Document } from "./document";
import { callAt, type CallSite } from "./expressions";
import { isStandardName } from "./imports";
import { HOLE, withoutEscapes, wordingOf, type Wording } from "./wording";

/** Where a print seems to stand, as far as the text says. */
export interface PrintSite extends Span {
  name: string;
  nameEnd: number;
}

export interface Print extends PrintSite, Wording {
  /** Absent where no tree has it: in a language with no grammar, among a macro's tokens, or in broken code. */
  call?: CallSite;
}

const MAX_CALL = 20_000;
const BEFORE_TEXT = /^[\s([{<$@]*(?:(?:-\w+|[\w.]+,)\s+)?[$@]*$/;
const INTERPOLATION = /[$#]?\{[^{}]{0,200}\}|\\\([^()]{0,200}\)|\$\w+|%[-+#\d.]{0,6}l{0,2}[a-z@]/g;

export function siteOf({ code }: Document, { 0: name, index: start }: RegExpExecArray): PrintSite {
  const nameEnd = start + name.length;
  const bracket = /^\s{0,4}[([{]/.exec(code.slice(nameEnd, nameEnd + 5))?.[0];
  const end = bracket ? afterClosingBracket(code, nameEnd + bracket.length - 1, MAX_CALL) : lineEndAfter(code, nameEnd);
  return { start, end, nameEnd, name: name.replace(/\s+/g, "") };
}

export const printSitesOf = oncePer((document: Document): PrintSite[] =>
  document.matches(document.debugging.prints).map((match) => siteOf(document, match)),
);

/** With no tree, only the string that opens the arguments is read. */
export function readOpening(document: Document, site: PrintSite): Print {
  const quote = site.nameEnd + document.code.slice(site.nameEnd, site.end).search(/["'`]/);
  const string = quote >= site.nameEnd ? document.regionAt(quote) : undefined;
  const opens = string?.kind === "string" && BEFORE_TEXT.test(document.code.slice(site.nameEnd, string.start));
  const written = opens ? document.slice(string.body) : "";
  const hasMore = /\w/.test(document.code.slice(opens ? string.end : site.nameEnd, site.end));
  const shown = withoutEscapes(written).replace(INTERPOLATION, HOLE) + (hasMore ? ` ${HOLE}` : "");
  return { ...site, shown, written, values: [], nodes: [], options: new Map() };
}

/** It is `undefined` for a print to a file, an order to a build tool, and a function of the file's own. */
export function readPrint(document: Document, site: PrintSite): Print | undefined {
  const { streamOptions, directives } = document.debugging;
  const call = document.codeLanguage.structure && callAt(document, site.start, site.nameEnd);
  if (call && !isStandardName(document, site.start)) return undefined;
  const print = call ? { ...site, end: call.node.end, call, ...wordingOf(document, call.args) } : readOpening(document, site);
  const streams = streamOptions?.flatMap((option) => print.options.get(option) ?? []) ?? [];
  const mayChooseStream = streamOptions && print.values.some((value) => value.startsWith("**"));
  const goesElsewhere = mayChooseStream || streams.some((stream) => !/\bstd(?:err|out)$/.test(stream));
  return goesElsewhere || directives?.test(print.shown) ? undefined : print;
}
