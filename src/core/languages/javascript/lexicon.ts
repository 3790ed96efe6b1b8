import type { Ending, Lexicon } from "../../syntax/lexicon";
import { afterElement } from "./jsx";
import { DOUBLE_QUOTED, endOfRegex, lineComment, SHEBANG, SINGLE_QUOTED, STAR_COMMENT } from "../lexemes";

const BEFORE_OPERAND =
  /(?:^|[(,=:[&|?;{>*%^~/]|(?<![\w)\]])!|(?<!\+)\+|(?<!-)-|(?<![\w$.])(?:return|typeof|case|in|of|void|yield|await|else|throw|default))$/;

const textBefore = (text: string, start: number): string =>
  text
    .slice(Math.max(0, start - 200), start)
    .trimEnd()
    .slice(-8);

// A slash divides or opens a regular expression, and only the token before it says which.
function slash(text: string, start: number, _opener: string, codeEnd: number): Ending | undefined {
  const before = textBefore(text, codeEnd);
  const ending = endOfRegex(text, start);
  if (!ending || BEFORE_OPERAND.test(before)) return ending;
  const dividesForSure = /[\w$\]]$/.test(before) && !/\n\s*$/.test(text.slice(Math.max(0, start - 80), start));
  return dividesForSure || text[start + 1] === " " ? undefined : { end: start + 1, doubtful: true };
}

export const lexicon: Lexicon = {
  lexemes: [
    SHEBANG,
    lineComment(/\/\/\/?/),
    STAR_COMMENT,
    DOUBLE_QUOTED,
    SINGLE_QUOTED,
    { kind: "string", open: /`/, close: "`", escapes: true, multiline: true, holes: [{ open: "${" }] },
    // The end of a tag that was not read as JSX. The text before it follows no rule of this table.
    { kind: "data", open: /<\/(?=[\w.:-]*>)|(?<!\()\/>/, end: (_text, start) => ({ end: start + 2, doubtful: true }) },
    { kind: "data", open: /\//, end: slash },
  ],
};

/** A comparison or a list of types follows an operand, and an element does not. */
const opensElement = (text: string, codeEnd: number): boolean => BEFORE_OPERAND.test(textBefore(text, codeEnd));

export const lexiconWithJsx: Lexicon = {
  lexemes: [
    ...lexicon.lexemes,
    { kind: "data", open: /(?<![\w$<])<(?=[A-Za-z_$>])(?!\w+(?:,| extends ))/, markup: { opensAt: opensElement, read: afterElement } },
  ],
};
