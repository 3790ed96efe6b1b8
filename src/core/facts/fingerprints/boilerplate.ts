// Tells logic from what looks alike in every program: imports, data tables and runs of one-line declarations.
import { Role } from "./keywords";
import { hashText } from "./stream";
import { lineAfterBrackets, type Tokens } from "./tokens";

const MIN_RUN_OF_LINES = 3;
/** One line with this many literals is a table in itself. */
const MIN_LITERALS_IN_ROW = 6;
const PARENTHESIS = hashText("(");
const ASSIGN = hashText("=");
const OTHER_IMPORT = /(?:pub(?:\([\w ]+\))? use|#\s*include|export (?:type )?[{*]|(?:const|let|var) [^=;]{1,500}= require\()/y;

const enum Line {
  Logic,
  /** It declares something, or holds data. */
  Plain,
  /** It has nothing but brackets and marks. */
  Marks,
  Table,
}

function kindOf({ roles, values, starts, text }: Tokens, from: number, to: number): Line {
  let words = 0;
  let literals = 0;
  let calls = 0;
  let depth = 0;
  let assigns = false;
  for (let at = from; at < to; at++) {
    const role = roles[at]!;
    if (role >= Role.Function || (role === Role.Operator && roles[at + 1] !== Role.Literal)) return Line.Logic;
    if (role === Role.Literal) literals++;
    else if (role === Role.Name || role === Role.Modifier) words++;
    else if (role === Role.Close) depth--;
    else if (role === Role.Open) {
      depth++;
      if (values[at] === PARENTHESIS && at > from && roles[at - 1] === Role.Name) calls++;
    } else if (values[at] === ASSIGN) assigns = true;
  }
  if (words + literals === 0) return Line.Marks;
  if (calls === 0) return literals >= MIN_LITERALS_IN_ROW ? Line.Table : Line.Plain;
  const isTopLevel = starts[from] === 0 || text[starts[from]! - 1] === "\n";
  const isRow = text[starts[to - 1]!] === "," && literals > 0;
  return depth === 0 && (isRow || (isTopLevel && assigns)) ? Line.Plain : Line.Logic;
}

function opensImport({ roles, starts, text }: Tokens, at: number): boolean {
  if (roles[at] === Role.Import) return true;
  OTHER_IMPORT.lastIndex = starts[at]!;
  return (roles[at] === Role.Modifier || roles[at] === Role.Punctuation) && OTHER_IMPORT.test(text);
}

/** 1 for each token that is logic. */
export function markLogic(tokens: Tokens): Uint8Array {
  const { lines, values } = tokens;
  const logic = new Uint8Array(values.length).fill(1);
  const discount = (firstLine: number, endLine: number): unknown => logic.fill(0, lines[firstLine], lines[endLine]);
  let [runStart, runLength] = [0, 0];
  const endRun = (line: number, next: number): void => {
    if (runLength >= MIN_RUN_OF_LINES) discount(runStart, line);
    runStart = next;
    runLength = 0;
  };
  for (let line = 0; line < lines.length - 1; line++) {
    if (opensImport(tokens, lines[line]!)) {
      const end = lineAfterBrackets(tokens, line);
      discount(line, end);
      endRun(line, end);
      line = end - 1;
      continue;
    }
    const kind = kindOf(tokens, lines[line]!, lines[line + 1]!);
    if (kind === Line.Logic) endRun(line, line + 1);
    else if (kind !== Line.Marks) runLength += kind === Line.Table ? MIN_RUN_OF_LINES : 1;
    else if (runLength === 0) runStart = line + 1;
  }
  endRun(lines.length - 1, 0);
  return logic;
}
