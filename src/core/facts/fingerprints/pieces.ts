// A run of equal tokens often goes from the end of one function into the head of the next, though neither is a copy.
// So it is cut at definitions, by indentation, and each piece has to be a copy in its own right.
import { matchFrom } from "../../../base/patterns";
import { lastAtOrBefore } from "../../../base/collections";
import { Role } from "./keywords";
import type { Stretch } from "./stream";
import { lineAfterBrackets, type Tokens } from "./tokens";

export interface Piece extends Stretch {
  /** How many definitions it holds from start to end. */
  definitions?: number;
  /** For the first part of a definition, where its signature ends. */
  bodyFrom?: number;
}

const QUALIFIERS = String.raw`(?:(?:export|default|pub(?:\([\w ]+\))?|public|private|protected|internal|static|final|override|async|unsafe) )*`;
const METHOD = String.raw`(?!(?:if|for|foreach|while|switch|catch|return|else|await|match)\b)(?:[\w<>[\]]+ )?#?\w+(?:<[^>\n]*>)?\([^()\n]*\)(?:: [^{;\n]+)? \{`;
const DEFINITION = new RegExp(
  String.raw`@\w|#\[|${QUALIFIERS}(?:(?:def|fn|fun|func|function|class|impl|struct|interface|trait)[ <*]|${METHOD})|(?:export|public|private|protected) |async \w+\(`,
  "y",
);

const isDecorator = (opener: string): boolean => opener[0] === "@" || opener[0] === "#";

export function piecesOf(tokens: Tokens, { from, to }: Stretch): Piece[] {
  const { lines, indents, starts, roles, text } = tokens;
  const closes = (line: number): boolean => roles[lines[line]!] === Role.Close;
  const lineAt = (token: number): number => lastAtOrBefore(lines, token, (first) => first);
  const [first, last] = [lineAt(from), lineAt(to - 1)];

  // The outermost definitions, and those inside them. One that follows its own decorator is not counted again.
  const heads: number[] = [];
  const members: number[] = [];
  let [least, isDecorated, lastOpener] = [Infinity, false, -1];
  for (let line = first; line <= last; line++) {
    const indent = indents[line]!;
    const opener = matchFrom(DEFINITION, text, starts[lines[line]!]!)?.[0];
    if (opener && !isDecorator(opener) && heads.length > 0 && indent > least) members.push(line);
    if (indent > least) continue;
    const leavesBlock = line === first || indent === 0 || heads.length > 0 || indent < least || closes(line - 1);
    if (opener && leavesBlock && !isDecorated) heads.push(line);
    if (!closes(line)) isDecorated = opener !== undefined && isDecorator(opener);
    if (opener) lastOpener = line;
    least = indent;
  }
  if (heads.length === 0) return [{ from, to }];

  const head = heads.at(-1)!;
  const [wholeFrom, headFrom] = [Math.max(from, lines[heads[0]!]!), Math.max(from, lines[head]!)];
  // The line that holds the first token past the run is either still in the last definition or after it.
  const next = to < starts.length ? lineAt(to) : undefined;
  const isCutShort =
    next !== undefined &&
    (next === lastOpener ||
      isDecorated ||
      indents[next]! > indents[head]! ||
      (indents[next]! === indents[head]! && closes(next) && to === lines[next]));
  const pieces: Piece[] = [
    { from, to: wholeFrom },
    {
      from: wholeFrom,
      to: isCutShort ? headFrom : to,
      definitions: [...heads, ...members].filter((line) => !isCutShort || line < head).length,
    },
  ];
  if (isCutShort) {
    let body = head;
    while (body < last && isDecorator(text[starts[lines[body]!]!]!)) body++;
    pieces.push({ from: headFrom, to, bodyFrom: Math.min(to, lines[lineAfterBrackets(tokens, body, "()")]!) });
  }
  return pieces.filter((piece) => piece.from < piece.to);
}
