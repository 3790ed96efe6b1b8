import type { Ending, Hole, Lexeme } from "../syntax/lexicon";
import { escapeRegExp } from "../syntax/scanner";
import type { Language } from "./language";
import { closerOf, CLOSING_BRACKET, endOfRegex, HASH_COMMENT, heredoc, SHEBANG, SINGLE_QUOTED } from "./lexemes";
import { rspec } from "./rspec";

const HOLES: Hole[] = [{ open: "#{" }];
const BEFORE_OPERAND = String.raw`(?<=(?:^|[(,=~!&|?;[{]|: |=>|\b(?:when|if|elsif|unless|while|until|and|or|not|return|then|in) )[ \t]{0,200})`;
const LITERAL = { kind: "string", escapes: true, multiline: true } as const;

/** `split /,/` passes a regular expression, and `total / count` divides. */
const argumentRegex = (text: string, start: number): Ending => endOfRegex(text, start) ?? { end: start + 1, doubtful: true };

function percentLiteral(delimiter: string, nests?: string): Lexeme {
  return {
    ...LITERAL,
    open: new RegExp(String.raw`(?<![\w)\]}"':.]|\bdef )%[qQwWiIrsx]?${delimiter}`),
    close: closerOf,
    nests,
    holes: (opener) => (/[qwis]/.test(opener) ? [] : HOLES),
  };
}

// `list<<item` appends, and so does `list <<item` unless `list` is a method. Reading the second as a heredoc is the safe mistake.
const HEREDOC = heredoc(
  /<<(?:[-~]?(?:'[^'\n]*'|"[^"\n]*"|`[^`\n]*`)|(?:[-~]|(?=[A-Z_]{2})|(?<![\w)\]]<<|\bclass <<|[:.]<<))[\w\x80-\uffff]+)/,
  (opener) => {
    const word = opener.replace(/^<<[-~]?/, "").replace(/^(["'`])(.*)\1$/, "$2");
    return `^${/^<<[-~]/.test(opener) ? "[ \\t]*" : ""}${escapeRegExp(word)}$`;
  },
);

export const ruby: Language = {
  name: "Ruby",
  kind: "code",
  lexemes: [
    SHEBANG,
    { kind: "data", open: /^__END__$[^]*|\$['"`#/]|(?<![\w)\]])\?\\?['"`#/](?=[\s),\].;]|$)|(?:\bdef |\.|(?<![\w"']):)[`/]/ },
    { kind: "comment", open: /^=begin\b/, close: "\n=end", multiline: true },
    HASH_COMMENT,
    HEREDOC,
    ...Object.keys(CLOSING_BRACKET).map((bracket) => percentLiteral(`\\${bracket}`, bracket)),
    percentLiteral(String.raw`(?:[^\w\s=]|(?<!%)=)`),
    { ...LITERAL, open: /["`]/, close: (opener) => opener, holes: HOLES },
    { ...SINGLE_QUOTED, multiline: true },
    { ...LITERAL, kind: "data", open: new RegExp(`(?=/)${BEFORE_OPERAND}/`), close: "/", holes: HOLES },
    { kind: "data", open: /(?<=\w[?!]? )\/(?![\s=])/, end: argumentRegex },
  ],
  testPaths: /(?:^|\/)spec\//,
  debugging: {
    prints: /(?<=^[ \t]{0,200})(?:puts|print|pp?)(?= ["'\w@:]|\()/gm,
    breakpoints:
      /(?<![\w.:])binding\.(?:pry|irb|break|remote_pry)\b|(?<=(?:^|;)[ \t]{0,200})(?:byebug|debugger)(?=[ \t]*(?:$|;| if | unless ))/gm,
  },
  comments: { isPublic: (line) => /^(?:def|class|module|attr_\w+)\b/.test(line) },
  testing: rspec,
  idioms: {
    handlers: [{ kind: "clause", head: /\brescue\b(?<=^[ \t]*rescue)(.*)/gm, broad: /^(?:StandardError\b|Exception\b|=>|$)/ }],
    // A bare NotImplementedError is how Ruby declares an abstract method.
    stubs: {
      functions: /\bdef (?:self\.)?([\w?!]+)[^\n]{0,200}\n\s{0,200}raise (?:NotImplementedError[,.]|["'])[^\n]{0,200}(?=\s{1,200}end\b)/g,
      abstractTypes: /\bmodule\b|class \w*(?:Base|Abstract)/,
    },
  },
  waivers: { ruleNames: /^Lint\// },
};
