import type { Lexeme, Lexicon } from "../../syntax/lexicon";
import type { Region } from "../../syntax/region";
import { HASH_COMMENT, SHEBANG } from "../lexemes";

const quoteOf = (opener: string): string => opener.replace(/^\w+/, "");
const ENDS_STATEMENT = /[ \t]*(?:#|\n|$)/y;

/** An f-string or a t-string. A backslash does not escape a brace. */
const interpolated = (quotes: string): Lexeme => ({
  kind: "string",
  open: new RegExp(String.raw`\b(?:[fFtT][rR]?|[rR][fFtT])${quotes}`),
  close: quoteOf,
  skips: /\\[^{]|\{\{/,
  holes: [{ open: "{", hasFormat: true }],
});

/** A string that is a whole statement is documentation. */
function markDocstrings(text: string, regions: Region[]): void {
  let depth = 0;
  let at = 0;
  let opensStatement = true;
  for (const region of regions) {
    for (; at < region.start; at++) {
      const char = text[at];
      if (char === " " || char === "\t") continue;
      opensStatement = char === "\n" && text[at - 1] !== "\\";
      if (char === "(" || char === "[" || char === "{") depth++;
      else if (char === ")" || char === "]" || char === "}") depth--;
    }
    at = ENDS_STATEMENT.lastIndex = region.end;
    if (region.kind === "string" && depth === 0 && opensStatement && ENDS_STATEMENT.test(text)) region.kind = "docstring";
    opensStatement = false;
  }
}

export const lexicon: Lexicon = {
  lexemes: [
    SHEBANG,
    HASH_COMMENT,
    { ...interpolated(`(?:"""|''')`), multiline: true },
    interpolated(`["']`),
    { kind: "string", open: /(?:\b[rRbBuU]{1,2})?(?:"""|''')/, close: quoteOf, escapes: true, multiline: true },
    { kind: "string", open: /(?:\b[rRbBuU]{1,2})?["']/, close: quoteOf, escapes: true },
  ],
  refine: markDocstrings,
};
