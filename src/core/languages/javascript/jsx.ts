// JSX, read without a parse. Whatever does not fit is left to the parser.
import { matchFrom } from "../../../base/patterns";
import type { MarkupReader } from "../../syntax/lexicon";

const MAX_DEPTH = 100;
const TAG_NAME = /<([\w$.:-]*)(?:<[^<>"'`]{1,200}>)?/y;
/** White space and an attribute's name, and then what follows them. */
const IN_TAG = /[\s\w$.:=-]*(\/?>|["'{]|\/[/*])/y;
const TEXT = /[^<>{}]*/y;
const CLOSING_TAG = /<\/\s*([\w$.:-]*)\s*>/y;
/** White space that holds a line break is layout, and no text. */
const LAYOUT = /^(?:\n\s*)?$/;

function afterAttributeString(reader: MarkupReader, start: number): number | undefined {
  const close = reader.text.indexOf(reader.text[start]!, start + 1);
  if (close < 0) return undefined;
  reader.add("string", start, close + 1, { start: start + 1, end: close });
  return close + 1;
}

/** Where a tag's attributes end: at its ">", or at the slash before that. */
function endOfAttributes(reader: MarkupReader, from: number): number | undefined {
  for (let at: number | undefined = from; at !== undefined;) {
    const match = matchFrom(IN_TAG, reader.text, at);
    if (!match) break;
    const mark: string = match[1]!;
    const start: number = at + match[0].length - mark.length;
    if (mark.endsWith(">")) return start;
    at = mark === "{" ? reader.codeInBraces(start + 1) : mark[0] === "/" ? reader.token(start) : afterAttributeString(reader, start);
  }
  return undefined;
}

/** The offset after the element that opens at `start`, if it is one. */
export function afterElement(reader: MarkupReader, start: number, depth = 0): number | undefined {
  const { text } = reader;
  const [opening, name] = matchFrom(TAG_NAME, text, start)!;
  const tagEnd = depth < MAX_DEPTH ? endOfAttributes(reader, start + opening.length) : undefined;
  if (tagEnd === undefined) return undefined;
  if (text[tagEnd] === "/") return tagEnd + 2;
  for (let at: number | undefined = tagEnd + 1; at !== undefined;) {
    const words: string = matchFrom(TEXT, text, at)![0];
    const end: number = at + words.length;
    if (!LAYOUT.test(words)) reader.add("data", at, end);
    const closing = matchFrom(CLOSING_TAG, text, end);
    if (closing) return closing[1] === name ? end + closing[0].length : undefined;
    at = text[end] === "{" ? reader.codeInBraces(end + 1) : text[end] === "<" ? afterElement(reader, end, depth + 1) : undefined;
  }
  return undefined;
}
