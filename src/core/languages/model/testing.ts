// How a language's test frameworks are written. Tests are found in blanked code, so old and new text compare with no parse.
import { matchFrom } from "../../../base/patterns";
import { afterClosingBracket } from "../../syntax/brackets";
import { lineEndAfter, lineStartBefore, spanOf, type Span } from "../../syntax/region";
import type { Source } from "./source";

/** A test, or a suite of them. All that stands between its start and its body is its header. */
export interface Test extends Span {
  name: string;
  /** Where it is named. */
  head: Span;
  body: Span;
  isSuite: boolean;
}

export interface Testing {
  /** In order of position. */
  find(source: Source): Test[];
  /** Matches what makes a runner leave out all other tests. With a `computed` group, it may be a helper that focuses on request. */
  focus?: RegExp;
  /** Matches what switches a test off, with no condition, in its header. */
  skips?: RegExp;
  /** Matches a statement that gives a test up, from the start of that statement. */
  exits?: RegExp;
  assertions: RegExp;
  /** Matches an assertion that cannot fail. It runs on the text. */
  tautologies: RegExp;
  /** Matches an assertion that only asks whether something is there. Its group `vague` marks a check that may mean more. */
  existence: RegExp;
  /** Matches what makes a test fail, or says that it may not, other than an assertion. */
  otherChecks?: RegExp;
  /** Matches where a callee is given a fixed answer. Its groups are the parts of that callee. It runs on the text. */
  mocks?: RegExp;
  /** The language's own names, with spaces between them. Given only where a test has to import whatever else it uses. */
  builtIns?: string;
  /** A test that matches this counts its assertions, so reaching one is itself a check. */
  plans?: RegExp;
}

/** A literal, captured under a name. */
export const constant = (group: string): string => String.raw`(?<${group}>[Tt]rue|[Ff]alse|null|None|nil|\d+|"[^"\n]*"|'[^'\n]*')`;

/** `assertTrue(true)` and `assertEquals(1, 1)`, as the xUnit family spells them. */
export const XUNIT_TAUTOLOGIES = [
  String.raw`\b(?:XCT)?[aA]ssert[._]?(?:Is)?(?:[tT]rue\((?:[^()\n]{1,100} (?:\|\||or) )?[tT]rue|[fF]alse\([fF]alse)[,)]`,
  String.raw`\b(?:XCT)?[aA]ssert\.?(?:Are)?(?:Equals?|Same)\(${constant("expected")}, ?\k<expected>[,)]`,
  String.raw`\b(?:XCT)?[aA]ssert\.?(?:Are)?(?:Equals?|Same)\((?<same>\w+), ?\k<same>\)`,
  String.raw`\b[aA]ssert[.]?(?:Is)?True\([\w.()]{1,100}\.(?:size\(\)|length|Count) >= 0\)`,
];

const ANNOTATION_LINE = /^[ \t]*(?:@|#\[|\[[A-Z])/;
const CLOSES_ANNOTATION = /^[ \t]*[\]}]*\)\]?[ \t]*$/;
const MAX_HEADER_LINES = 200;

/** The start of the annotations above the line that holds `offset`. One may run over several lines, which are indented further. */
function startOfAnnotations(code: string, offset: number): number {
  let start = lineStartBefore(code, offset);
  const indent = code.slice(start, offset + 1).search(/\S/);
  for (let at = start, count = 0; at > 0 && count < MAX_HEADER_LINES; count++) {
    at = lineStartBefore(code, at - 1);
    const line = code.slice(at, lineEndAfter(code, at));
    const depth = line.search(/\S/);
    if (depth === indent && ANNOTATION_LINE.test(line)) start = at;
    else if (depth >= 0 && depth <= indent && !CLOSES_ANNOTATION.test(line)) break;
  }
  return start;
}

/** The end of the lines after `head` that are indented further than it. */
export function endOfIndented(code: string, head: Span): number {
  const indent = code.slice(lineStartBefore(code, head.start), head.end).search(/\S/);
  return matchFrom(new RegExp(`\\n[ \\t]{0,${indent}}[^\\s"')\\]]`, "g"), code, head.end)?.index ?? code.length;
}

export function indentedBody(code: string, head: Span): Span {
  const parameters = code[head.end] === "(" ? afterClosingBracket(code, head.end) : head.end;
  const lineEnd = lineEndAfter(code, parameters);
  const colon = code.slice(parameters, lineEnd).indexOf(":");
  const start = colon < 0 ? lineEnd : parameters + colon + 1;
  return { start, end: Math.max(start, endOfIndented(code, head)) };
}

const MAX_SIGNATURE = 300;

/** What stands between the braces that follow `head` and its parameters. */
export function bracedBody(code: string, head: Span): Span | undefined {
  const from = code[head.end] === "(" ? afterClosingBracket(code, head.end) : head.end;
  const open = from + code.slice(from, from + MAX_SIGNATURE).search(/[{;]/);
  if (open < from || code[open] !== "{") return undefined;
  return { start: open + 1, end: Math.max(open + 1, afterClosingBracket(code, open) - 1) };
}

/**
 * Finds tests that are declared as functions and classes. `heads` matches the name, with a group `suite` for a class, and ends
 * before any parameters. A function is only a test if its header matches `marks`.
 */
export function declaredTests(heads: RegExp, bodyOf: (code: string, head: Span) => Span | undefined, marks = /^/): Testing["find"] {
  return (source) =>
    [...source.code.matchAll(heads)].flatMap((match) => {
      const head = spanOf(match);
      const [start, isSuite] = [startOfAnnotations(source.code, head.start), match.groups?.suite !== undefined];
      const body = isSuite || marks.test(source.code.slice(start, head.end)) ? bodyOf(source.code, head) : undefined;
      return body ? [{ start, end: body.end, name: source.slice(head), head, body, isSuite }] : [];
    });
}
