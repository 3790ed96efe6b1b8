import type { Hole, Lexeme } from "../syntax/lexicon";
import type { Language } from "./language";
import { CHARACTER, DOUBLE_QUOTED, SLASH_COMMENT, STAR_COMMENT } from "./lexemes";
import { ABSTRACT_CLASS, catchClause, isPrivate } from "./c-family";
import { dotnetTesting } from "./xunit";

const VERBATIM: Lexeme = { kind: "string", open: /@"/, close: '"', skips: /""/, multiline: true };

/** A hole opens with as many braces as its string has dollar signs. */
function holesOf(opener: string): Hole[] {
  const open = opener.replace(/[^$]/g, "").replaceAll("$", "{");
  return open ? [{ open, hasFormat: true }] : [];
}

export const csharp: Language = {
  name: "C#",
  kind: "code",
  lexemes: [
    SLASH_COMMENT,
    STAR_COMMENT,
    { kind: "data", open: /(?=#)(?<=^[ \t]{0,200})#[ \t]*(?:region|endregion|error|warning)\b.*/ },
    { ...VERBATIM, open: /(?:\$@|@\$)"/, skips: /""|\{\{/, holes: holesOf },
    VERBATIM,
    { kind: "string", open: /\${0,16}"{3,}/, close: (opener) => opener.replaceAll("$", ""), multiline: true, holes: holesOf },
    { ...DOUBLE_QUOTED, open: /\$"/, skips: /\{\{/, holes: holesOf },
    DOUBLE_QUOTED,
    CHARACTER,
  ],
  testPaths: /\.\w*Tests?\/|Tests?\.cs$/,
  debugging: {
    prints: /(?<![\w.])(?:System\.)?Console(?:\.Error)?\.Write(?:Line)?(?= ?\()/g,
    breakpoints: /(?<![\w.])(?:System\.Diagnostics\.)?Debugger\.(?:Break|Launch)(?= ?\()/g,
  },
  comments: { isPrivate, linters: { files: ["stylecop.json"], demand: /"documentPrivate\w+": *true/ } },
  testing: dotnetTesting,
  idioms: {
    handlers: [catchClause(/^(?:System\.)?Exception\b|^$/)],
    stubs: {
      functions: /\b(\w+)\([^()]{0,300}\)\s{0,40}(?:\{\s{0,200}|=>\s{0,40})throw new (?:System\.)?NotImplementedException\([^()]{0,200}\)/g,
      abstractTypes: ABSTRACT_CLASS,
    },
  },
};
