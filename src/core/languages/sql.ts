import type { Ending, Lexeme } from "../syntax/lexicon";
import type { Language } from "./language";
import { bodyUpTo, closerOf, lineComment, STAR_COMMENT, templateMark } from "./lexemes";

function sqlString(text: string, start: number, quote: string): Ending {
  const close = text.indexOf(quote, start + 1);
  if (close < 0) return { end: text.length, unclosed: true };
  let backslashes = 0;
  while (text[close - 1 - backslashes] === "\\") backslashes++;
  // Dialects disagree on whether a backslash escapes the quote.
  return { end: close + 1, bodyEnd: close, doubtful: backslashes % 2 === 1 };
}

/** Dialects disagree on whether comments nest. */
function blockComment(text: string, start: number, opener: string): Ending {
  const ending = bodyUpTo(/\*\//g, text, start + opener.length);
  return { ...ending, doubtful: text.slice(start + 2, ending.end).includes("/*") };
}

/** A token that is a comment, a name or a string in one dialect, and code in the others. */
const inOneDialect = (open: RegExp): Lexeme => ({
  kind: "data",
  open,
  end: (_text, start, token) => ({ end: start + token.length, doubtful: /['"`]|--|\/\*/.test(token) }),
});

export const sql: Language = {
  name: "SQL",
  kind: "code",
  lexemes: [
    // To MySQL, `5--1` is a subtraction.
    inOneDialect(/(?<=[\w)])--(?=[\w(])/),
    lineComment(/--/),
    { kind: "data", open: /\/\*(?:M?!|\+)/, close: "*/", multiline: true },
    { ...STAR_COMMENT, end: blockComment },
    // The commands of psql and MySQL's client, and the rows that follow a COPY.
    { kind: "data", open: /^(?:\\[a-z!]|DELIMITER |delimiter ).*/ },
    { kind: "data", open: /\b(?:FROM|from) (?:STDIN|stdin)\b[^;]{0,500};/, close: "\n\\.", multiline: true },
    { kind: "string", open: /\b[Ee]'/, close: "'", skips: /''/, escapes: true, multiline: true },
    { kind: "string", open: /\b[Nn]?[Qq]'\S/, close: (opener) => `${closerOf(opener)}'`, multiline: true },
    // BigQuery's. Elsewhere three quotes open a string that starts with a quote.
    inOneDialect(/(?<!['"])(?:"""|'{3}(?=[^'\n]{0,200}\n))/),
    { kind: "string", open: /['"`]/, end: sqlString },
    { kind: "string", open: /(?<!\w)\$(?:[A-Za-z_]\w*)?\$/, close: (opener) => opener, multiline: true },
    // The comments of MySQL and Snowflake, and the names of SQL Server and SQLite.
    inOneDialect(/(?:(?<!\S)# |^[ \t]*#|\/\/).*|\[[^[\]'\n]{0,128}(?:--|\/\*)[^[\]\n]{0,128}\]|\[[^[\]'\n]{0,128}'[^[\]'\n]{0,128}\]/),
    templateMark(/\{[{%#]|<%/),
  ],
};
