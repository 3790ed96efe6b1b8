import type { Hole } from "../syntax/lexicon";
import type { Language } from "./language";
import { CHARACTER, DOUBLE_QUOTED, NESTED_STAR_COMMENT, SHEBANG, SLASH_COMMENT } from "./lexemes";
import { ABSTRACT_CLASS, catchClause, isPrivate } from "./c-family";
import { junit } from "./xunit";
import { gatesInCode } from "./gates";

/** Dollar signs before a string say how many open a hole in it. */
const holesOf = (opener: string): Hole[] => [{ open: `${opener.replaceAll('"', "") || "$"}{` }];

export const kotlin: Language = {
  name: "Kotlin",
  kind: "code",
  lexemes: [
    SHEBANG,
    SLASH_COMMENT,
    NESTED_STAR_COMMENT,
    { kind: "string", open: /\${0,16}"""/, close: '"""', skips: /"(?=""")/, multiline: true, holes: holesOf },
    { ...DOUBLE_QUOTED, open: /\${0,16}"/, holes: holesOf },
    { kind: "data", open: /`[^`\n]*`/ },
    CHARACTER,
  ],
  testPaths: /Tests?\.kt$|(?:^|\/)src\/\w*[tT]est\w*\//,
  debugging: { prints: /(?<![\w.]|fun )(?:System\.(?:out|err)\.)?print(?:ln)?(?= ?\()/g },
  comments: { isPrivate },
  testing: junit,
  gates: gatesInCode,
  idioms: {
    handlers: [catchClause(/\b(?:Exception|Throwable)$/), { kind: "callback", head: /(?<=\}\s*)\.getOrElse \{/g, broad: /^/ }],
    stubs: {
      functions:
        /\bfun (?:[\w<>.]{1,80}[. ])?(\w+)\([^()]{0,300}\)[^\n{=]{0,100}[{=]\s{0,200}(?:TODO|throw NotImplementedError)\([^()]{0,200}\)/g,
      abstractTypes: ABSTRACT_CLASS,
    },
  },
};
