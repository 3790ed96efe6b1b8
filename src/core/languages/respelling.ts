// A grammar lags behind its language. Before a parse, valid code that it would reject is spelled as something that it knows.
// A respelling keeps every offset, quote, comment mark and line break, so one that lands in a comment or a string changes nothing.
import { afterClosingBracket } from "../syntax/brackets";
import { blank } from "../syntax/region";

export type Respell = (source: string) => string;

const MAX_LIST_LENGTH = 3000;

export const inTurn =
  (...steps: Respell[]): Respell =>
  (source) =>
    steps.reduce((text, step) => step(text), source);

/** Spells each match of a global pattern another way, filled up with spaces. */
export const spell =
  (pattern: RegExp, spelling: string | Respell): Respell =>
  (source) =>
    source.replace(pattern, (match) => (typeof spelling === "string" ? spelling : spelling(match)).padEnd(match.length));

export const drop = (pattern: RegExp): Respell => spell(pattern, (match) => blank(match));

/** With a capital letter, a word that the grammar takes for a keyword is a name. */
export const asName = (pattern: RegExp): Respell => spell(pattern, (word) => word[0]!.toUpperCase() + word.slice(1));

/** Respells only inside the brackets that the matches of a global pattern end by opening. */
export const inBrackets =
  (opener: RegExp, respell: Respell): Respell =>
  (source) => {
    let result = "";
    for (const match of source.matchAll(opener)) {
      const open = match.index + match[0].length - 1;
      if (open < result.length) continue;
      result += source.slice(result.length, open) + respell(source.slice(open, afterClosingBracket(source, open, MAX_LIST_LENGTH)));
    }
    return result + source.slice(result.length);
  };
