import type { Language } from "./language";
import { CHARACTER, DOUBLE_QUOTED, SLASH_COMMENT, STAR_COMMENT } from "./lexemes";
import { catchClause } from "./c-family";

export const c: Language = {
  name: "C and C++",
  kind: "code",
  lexemes: [
    // A backslash at the end of the line carries the comment on to the next.
    { ...SLASH_COMMENT, escapes: true },
    STAR_COMMENT,
    {
      kind: "string",
      open: /\b(?:u8|[uUL])?R"[^\s()\\]{0,16}\(/,
      close: (opener) => `)${opener.slice(opener.indexOf('"') + 1, -1)}"`,
      multiline: true,
    },
    { kind: "data", open: /^[ \t]*#[ \t]*include[ \t]*<[^>\n]*>/ },
    DOUBLE_QUOTED,
    CHARACTER,
  ],
  debugging: {
    prints: /(?<![\w.>])(?:(?:std::)?(?:f?printf|puts)(?= ?\()|(?:std::)?c(?:out|err)(?= ?<<))/g,
    breakpoints: /(?<![\w.>]|#\s{0,9}define.{0,80})(?:__debugbreak|__builtin_debugtrap|DebugBreak|raise(?=\(SIGTRAP\)))(?= ?\()/g,
  },
  comments: { isPublic: (_line, path) => /\.h\w*$/.test(path), isPrivate: (line, header) => !header && line.startsWith("static ") },
  idioms: {
    handlers: [catchClause(/^\.\.\.|\bstd::exception\b/)],
    stubs: {
      functions: /\b(\w+)\([^()]{0,300}\)[\w\s]{0,40}\{\s{0,200}(?:throw [\w:]+|assert)\([^()]{0,200}\);/g,
      abstractTypes: /class \w*(?:Base|Abstract)/,
    },
  },
};
