// A file's code as a tree that is cheap to build and to keep. Its leaves are words and operators, and its inner nodes
// are functions, control structures and pairs of brackets. Walking the parser's own tree would cost ten times as much.
import type { Document } from "../document";
import { Role } from "../fingerprints/keywords";
import { hashText } from "../fingerprints/stream";
import { tokenise, type Tokens } from "../fingerprints/tokens";
import type { Routine } from "../functions";
import type { FlowNode, Skeleton } from "./skeleton";

/** A tree in postorder: a node follows all that it holds, so each subtree is one stretch. */
export interface Outline {
  labels: Int32Array;
  /** How many nodes each subtree has. */
  sizes: Int32Array;
}

/** The two lowest bits of a label. The rest is a hash of the spelling. */
export const enum Sort {
  /** A bracket, an operator or a keyword that does not branch. */
  Syntax,
  Branch,
  Name,
  Literal,
}

const SORT_BITS = 3;
const labelOf = (sort: Sort, hash: number): number => (hash << 2) | sort;
export const sortOf = (label: number): Sort => label & SORT_BITS;
/** A label with any name for a name, and any literal for a literal. */
export const shapeOf = (label: number): number => (sortOf(label) >= Sort.Name ? sortOf(label) : label);

/** All variables have one label, since a copy may rename them at no cost. */
const VARIABLE = labelOf(Sort.Name, 0);
const FUNCTION = labelOf(Sort.Syntax, hashText("function"));
export const LOOP = labelOf(Sort.Branch, hashText("loop"));
const syntaxLabels = (spellings: string): number[] => spellings.split(" ").map((spelling) => labelOf(Sort.Syntax, hashText(spelling)));
export const ASYNCHRONOUS = syntaxLabels("async await");
/** Those that compare, count or combine. */
export const OPERATORS = syntaxLabels("< > <= >= == != === !== + - ++ -- += -= && || and or");
const SILENT_MARKS = ",;:.";
const WORD = /[\w$.\u0080-\uffff]*/y;
const NAME = /[\w$\u0080-\uffff]*/y;

const subtree = ({ labels, sizes }: Outline, root: number): Outline => ({
  labels: labels.subarray(root + 1 - sizes[root]!, root + 1),
  sizes: sizes.subarray(root + 1 - sizes[root]!, root + 1),
});

export function haveOneShape(first: Outline, second: Outline): boolean {
  const isSameAt = (label: number, at: number): boolean =>
    shapeOf(label) === shapeOf(second.labels[at]!) && first.sizes[at] === second.sizes[at];
  return first.labels.length === second.labels.length && first.labels.every(isSameAt);
}

function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  pattern.test(text);
  return pattern.lastIndex;
}

/** A member, a callee, a type or a constant keeps its spelling. */
function nameLabel({ text, starts }: Tokens, at: number): number {
  const start = starts[at]!;
  const end = endOfMatch(NAME, text, start);
  const first = text[start]!;
  const isFixed = (at > 0 && text[starts[at - 1]!] === ".") || text[end] === "(" || text[end] === "!" || (first >= "A" && first <= "Z");
  return isFixed ? labelOf(Sort.Name, hashText(text.slice(start, end))) : VARIABLE;
}

function literalLabel(document: Document, start: number): number {
  const region = document.regionAt(start);
  return labelOf(Sort.Literal, hashText(document.slice(region?.body ?? { start, end: endOfMatch(WORD, document.text, start) })));
}

function labelAt(document: Document, tokens: Tokens, at: number): number | undefined {
  const role = tokens.roles[at]!;
  const start = tokens.starts[at]!;
  if (role === Role.Name) return nameLabel(tokens, at);
  if (role === Role.Literal) return literalLabel(document, start);
  // Each structure and function is a node already.
  if (role === Role.Function || (role === Role.Punctuation && SILENT_MARKS.includes(tokens.text[start]!))) return undefined;
  return labelOf(Sort.Syntax, tokens.values[at]!);
}

/** The outline of each function of a file. */
export function outlinesOf(document: Document, { flow, nodes }: Skeleton): Map<Routine, Outline> {
  const tokens = tokenise(document);
  const inner = nodes.filter(({ role }) => role === "function" || role === "structure").reverse();
  const [labels, sizes]: [number[], number[]] = [[], []];
  const roots = new Map<Routine, number>();
  /** Brackets have no `of`. One that nothing closes, as in the text of a page, ends with the node around it. */
  const open: { label: number; first: number; end: number; of?: FlowNode }[] = [];
  function close(): void {
    const { label, first, of } = open.pop()!;
    if (of?.routine) roots.set(of.routine, labels.length);
    sizes.push(labels.push(label) - first);
  }
  function closeUpTo(offset: number): void {
    while (open.length > 0 && open.at(-1)!.end <= offset) close();
  }
  function advanceTo(offset: number): void {
    while (inner.length > 0 && inner.at(-1)!.node.start <= offset) {
      const of = inner.pop()!;
      const { kind, start, end } = of.node;
      closeUpTo(start);
      const label = of.role === "function" ? FUNCTION : flow.loops.includes(kind) ? LOOP : labelOf(Sort.Branch, hashText(kind));
      open.push({ label, first: labels.length, end, of });
    }
    closeUpTo(offset);
  }
  tokens.starts.forEach((start, at) => {
    advanceTo(start);
    const label = labelAt(document, tokens, at);
    if (label === undefined) return;
    if (tokens.roles[at] === Role.Open) open.push({ label, first: labels.length, end: open.at(-1)?.end ?? Infinity });
    else if (tokens.roles[at] !== Role.Close) {
      labels.push(label);
      sizes.push(1);
    } else if (open.length > 0 && !open.at(-1)!.of) close();
  });
  advanceTo(Infinity);
  const file = { labels: new Int32Array(labels), sizes: new Int32Array(sizes) };
  return new Map([...roots].map(([routine, root]) => [routine, subtree(file, root)]));
}
