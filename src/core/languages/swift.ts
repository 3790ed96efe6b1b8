import type { Hole } from "../syntax/lexicon";
import type { Language } from "./language";
import { DOUBLE_QUOTED, endOfRegex, NESTED_STAR_COMMENT, SHEBANG, SLASH_COMMENT, TRIPLE_QUOTED } from "./lexemes";
import { xctest } from "./xunit";

/** A hole of a raw string opens with as many number signs as the string. */
const holesOf = (opener: string): Hole[] => [{ open: `\\${opener.replace(/[^#]/g, "")}(` }];

export const swift: Language = {
  name: "Swift",
  kind: "code",
  lexemes: [
    SHEBANG,
    SLASH_COMMENT,
    NESTED_STAR_COMMENT,
    {
      kind: "string",
      open: /#{1,16}(?:"""(?=[ \t]*$)|"|\/)/,
      close: (opener) => [...opener].reverse().join(""),
      multiline: true,
      holes: holesOf,
    },
    { ...TRIPLE_QUOTED, holes: holesOf },
    { ...DOUBLE_QUOTED, holes: holesOf },
    { kind: "data", open: /(?=\/)(?<=(?:[(,=:[]|\breturn|\bcase|\btry)[ \t]{0,40})\/(?![ )])/, end: endOfRegex },
  ],
  testPaths: /Tests\/|Tests?\.swift$/,
  debugging: { prints: /(?<![\w.]|func )(?:print|debugPrint|NSLog)(?=\()/g, breakpoints: /(?<![\w.])raise(?=\(SIGTRAP\))/g },
  comments: { isPrivate: (line) => /^(?:\w+ )*(?:file)?private /.test(line) },
  testing: xctest,
  idioms: {
    handlers: [{ kind: "clause", head: /\bcatch\b([^{\n]{0,200})\{/g, broad: /^(?:let \w+|_|)$/, implicitName: "error" }],
    stubs: {
      functions: /\bfunc (\w+)\([^()]{0,300}\)[^\n{]{0,100}\{\s{0,200}fatalError\([^()]{0,200}\)/g,
      abstractTypes: /\bprotocol\b|class \w*(?:Base|Abstract)/,
    },
  },
};
