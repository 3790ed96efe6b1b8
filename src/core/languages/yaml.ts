import { yamlLibrary } from "../../base/libraries";
import type { Ending } from "../syntax/lexicon";
import { lineEndAfter, lineStartBefore, type Span } from "../syntax/region";
import type { Language } from "./language";
import { DOUBLE_QUOTED, lineComment, SINGLE_QUOTED, templateMark } from "./lexemes";
import { gates } from "./gates";

/** A line of Helm or Jinja. It may stand at any indentation, even inside a block scalar. */
const TEMPLATE_LINE = /^[ \t]*\{[{%#]/;

/** The indentation of the key or the dash that owns the value at `start`. It is -1 where that is not on the value's line. */
function ownerIndent(text: string, start: number): number {
  const line = text.slice(lineStartBefore(text, start), start).replace(/^---|(?:(?<!\S)[!&]\S*[ \t]+){1,2}$/g, "");
  const [marks] = /^ *(?:[-?:][ \t]+)*/.exec(line)!;
  return marks.length < line.length ? marks.length : marks.trimEnd().length - 1;
}

/** A block scalar holds every following line that is blank or indented at least as far as its first. */
function blockScalar(text: string, start: number, opener: string): Ending {
  const leastIndent = ownerIndent(text, start) + 1;
  const bodyStart = lineEndAfter(text, start);
  let contentIndent = /\d/.test(opener) ? leastIndent : undefined;
  let doubtful = false;
  let end = bodyStart;
  for (let at = bodyStart; at < text.length - 1;) {
    const line = text.slice(at + 1, lineEndAfter(text, at + 1));
    at += line.length + 1;
    const indent = line.search(/\S/);
    if (/^(?:---|\.\.\.)(?!\S)/.test(line)) break;
    if (TEMPLATE_LINE.test(line)) doubtful = true;
    else if (indent >= 0 && indent < (contentIndent ??= Math.max(indent, leastIndent))) break;
    // Only `+` keeps the blank lines at its end.
    if (indent >= 0 || opener.includes("+")) end = at;
  }
  return { bodyStart, end, doubtful };
}

function parseComments(text: string): Span[] {
  const { CST, Lexer } = yamlLibrary();
  const comments: Span[] = [];
  let start = 0;
  let isScalar = false;
  for (const token of new Lexer().lex(text)) {
    // These three stand for no text. The token after SCALAR is a scalar, whatever it starts with.
    const isMark = token === CST.SCALAR || token === CST.DOCUMENT || token === CST.FLOW_END;
    if (!isScalar && token.startsWith("#")) comments.push({ start, end: start + token.length });
    if (!isMark) start += token.length;
    isScalar = token === CST.SCALAR;
  }
  return comments;
}

const AT_VALUE = String.raw`(?<=(?:^|[-:?][ \t]|[[{,]|":|[!&][^\s]{0,40} )[ \t]{0,200})`;

export const yaml: Language = {
  name: "YAML",
  kind: "config",
  holdsPrograms: true,
  lexemes: [
    lineComment(/(?<=^|\s)#/),
    templateMark(/(?=\{[{%#])(?<=(?:^|[-:] )[ \t]{0,200})\{[{%#]/),
    { kind: "string", open: new RegExp(String.raw`(?=[|>])${AT_VALUE}[|>][-+\d]{0,2}(?=[ \t]*$|[ \t]+(?:#|\{[{%]))`), end: blockScalar },
    { ...DOUBLE_QUOTED, open: new RegExp(`(?=")${AT_VALUE}"`), multiline: true },
    { ...SINGLE_QUOTED, open: new RegExp(`(?=')${AT_VALUE}'`), escapes: false, skips: /''/, multiline: true },
    // A plain value runs to the end of its line, or to a comment.
    { kind: "string", open: /(?<=: |^ {0,200}- )(?![\s"'|>[{#&*!]|- |[^\s:]{1,200}:(?: |$))(?:[^\s]|[ \t]+(?=[^\s#]))+/ },
  ],
  gates,
  parseComments,
};
