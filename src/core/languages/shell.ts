import type { Ending, Hole, Lexeme, Lexicon } from "../syntax/lexicon";
import { endOfHole, escapeRegExp } from "../syntax/scanner";
import type { Language } from "./language";
import { DOUBLE_QUOTED, heredoc, lineComment, SHEBANG, SINGLE_QUOTED } from "./lexemes";
import { gates } from "./gates";

/** Any word can end a body. Only `<<-` lets it be indented, and only by tabs. */
function terminatorOf(opener: string): string {
  const spelled = opener.replace(/^<<-?[ \t]*/, "");
  const word = spelled.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3");
  const notContinued = word === spelled ? String.raw`(?<![^\\]\\\n)` : "";
  return `^${notContinued}${opener.startsWith("<<-") ? "\\t*" : ""}${escapeRegExp(word)}$`;
}

export const SHELL_HEREDOC = heredoc(/(?<!<)<<-?[ \t]*(?:'[^'\n]*'|"[^"\n]*"|\\.|[^\s<>()|&;'"`\\])+/, terminatorOf);

const HOLES: Hole[] = [
  { open: "$((", lexicon: () => EXPRESSION },
  { open: "$(", lexicon: () => shell },
  { open: "${", lexicon: () => EXPRESSION },
];
const ESCAPE: Lexeme = { kind: "data", open: /\\[^]/ };
const EXPANDING: Lexeme[] = [
  { kind: "data", open: /\$\{/, close: "}", skips: /'[^'\n]*'|"[^"\n$]*"/, escapes: true, multiline: true, holes: HOLES },
  { ...DOUBLE_QUOTED, skips: /`(?:[^`\\]|\\[^]){0,2000}`|\$\$/, multiline: true, holes: HOLES },
  { kind: "data", open: /`/, close: "`", escapes: true, multiline: true },
];
/** Inside `${…}` and `((…))` there are quotes, but no comments and no heredocs. */
const EXPRESSION: Lexicon = { lexemes: [ESCAPE, ...EXPANDING, { kind: "string", open: /'[^'\n]*'/ }] };

/** Two brackets that do not close together open two subshells. */
function arithmetic(text: string, start: number): Ending | undefined {
  const inner = endOfHole(text, EXPRESSION, { open: "(" }, start + 2);
  if (inner === text.length) return { end: inner, unclosed: true };
  return text[inner] === ")" ? { end: inner + 1 } : undefined;
}

export const shell: Language = {
  name: "shell",
  kind: "code",
  lexemes: [
    SHEBANG,
    lineComment(/(?<=^|[\s;&|])(?<!(?<!\\)\\ |[^\s\\]\\\n)#/),
    ESCAPE,
    { kind: "data", open: /\(\(/, end: arithmetic },
    SHELL_HEREDOC,
    { ...SINGLE_QUOTED, open: /\$'/, multiline: true },
    { ...SINGLE_QUOTED, escapes: false, multiline: true },
    ...EXPANDING,
  ],
  debugging: { prints: /(?<=(?:^|[;&|{]|\bthen|\bdo)[ \t]{0,200})(?:echo|printf)(?= )/gm },
  comments: { readAtRunTime: /\b(?:sed|grep|awk|head|cat)\b.*(?:"\$\{?0\}?"|BASH_SOURCE)/ },
  gates,
  idioms: {
    stubs: {
      functions: /^(?:function )?([\w-]+) ?\(\)\s{0,40}\{\s{0,200}echo [^\n;]{0,200}[\s;]{1,200}(?:(?:return|exit) \d[\s;]{1,200})?\}/gm,
    },
  },
};
