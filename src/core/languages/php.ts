import type { Ending } from "../syntax/lexicon";
import { lineEndAfter } from "../syntax/region";
import type { Language } from "./language";
import { bodyUpTo, heredoc, SINGLE_QUOTED, STAR_COMMENT } from "./lexemes";
import { ABSTRACT_CLASS, catchClause } from "./c-family";
import { phpunit } from "./xunit";

function phpLineComment(text: string, start: number): Ending {
  const lineEnd = lineEndAfter(text, start);
  const leavesPhp = text.slice(start, lineEnd).indexOf("?>");
  return { end: leavesPhp < 0 ? lineEnd : start + leavesPhp };
}

/** Output runs to the next PHP tag, or to the end of the file. */
function phpOutput(text: string, start: number, opener: string): Ending {
  return { ...bodyUpTo(/<\?(?!xml)/g, text, start + opener.length), unclosed: false };
}

export const php: Language = {
  name: "PHP",
  kind: "code",
  lexemes: [
    // Whatever stands outside the PHP tags is output.
    { kind: "data", open: /(?<![^])|\?>/, end: phpOutput },
    { kind: "comment", open: /\/\/|#(?!\[)/, end: phpLineComment },
    STAR_COMMENT,
    { kind: "data", open: /\b__(?:halt_compiler|HALT_COMPILER)\b[^]*/ },
    heredoc(/<<<[ \t]*["']?[\w\x80-\uffff]+["']?/, (opener) => `^[ \\t]*${opener.replace(/[<\s"']/g, "")}(?![\\w\\x80-\\uffff])`),
    { kind: "string", open: /["`]/, close: (opener) => opener, escapes: true, multiline: true, holes: [{ open: "{$" }, { open: "${" }] },
    { ...SINGLE_QUOTED, multiline: true },
  ],
  testPaths: /(?:^|\/)Tests\/|Test\.php$/,
  debugging: {
    prints: /(?<![\w$>:\\]|function )(?:(?:var_dump|dd|dump|error_log)(?= ?\()|echo\b)/g,
    dumps: /^(?:var_dump|dd)$/,
    breakpoints: /(?<![\w$>:]|function )xdebug_break(?=\()/g,
  },
  testing: phpunit,
  typeEscapes: { directives: /^[\s*]*@phpstan-ignore-(?:next-)?line\b/ },
  idioms: {
    handlers: [catchClause(/^\\?(?:Exception|Throwable)\b/)],
    stubs: {
      functions: /\bfunction (\w+)\([^()]{0,300}\)[^{;]{0,100}\{\s{0,200}throw new [\w\\]+\([^()]{0,200}\)/g,
      abstractTypes: ABSTRACT_CLASS,
    },
  },
};
