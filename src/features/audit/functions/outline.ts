// A file's code as a tree that is cheap to build and to keep. Its leaves are words and operators, and its inner nodes
// are functions, control structures and pairs of brackets. Walking the parser's own tree would cost ten times as much.
import type { Document } from "../../../core/facts/document";
import { Role } from "../../../core/facts/fingerprints/keywords";
import { hashText } from "../../../core/facts/fingerprints/stream";
import { tokenise, type Tokens } from "../../../core/facts/fingerprints/tokens";
import type { Bone, Definition, Skeleton } from "./skeleton";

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

export const subtree = ({ labels, sizes }: Outline, root: number): Outline => ({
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

function leafAt(document: Document, tokens: Tokens, at: number): number | undefined {
  const role = tokens.roles[at]!;
  const start = tokens.starts[at]!;
  if (role === Role.Name) return nameLabel(tokens, at);
  if (role === Role.Literal) return literalLabel(document, start);
  // Each structure and function is a node already.
  if (role === Role.Function || (role === Role.Punctuation && SILENT_MARKS.includes(tokens.text[start]!))) return undefined;
  return labelOf(Sort.Syntax, tokens.values[at]!);
}

function boneLabel({ role, mark }: Bone, { flow }: Skeleton): number {
  if (role === "function") return FUNCTION;
  return flow.loops.includes(mark.kind) ? LOOP : labelOf(Sort.Branch, hashText(mark.kind));
}

class Builder {
  readonly labels: number[] = [];
  readonly sizes: number[] = [];
  readonly roots = new Map<Bone, number>();
  private readonly open: { label: number; first: number; end: number; bone?: Bone }[] = [];

  leaf(label: number): void {
    this.labels.push(label);
    this.sizes.push(1);
  }

  openBone(bone: Bone, label: number): void {
    this.open.push({ label, first: this.labels.length, end: bone.mark.end, bone });
  }

  /** A bracket that nothing closes, as in the text of a page, ends with the bone around it. */
  openBracket(label: number): void {
    this.open.push({ label, first: this.labels.length, end: this.open.at(-1)?.end ?? Infinity });
  }

  closeBracket(): void {
    if (this.open.length > 0 && !this.open.at(-1)!.bone) this.close();
  }

  closeUpTo(offset: number): void {
    while (this.open.length > 0 && this.open.at(-1)!.end <= offset) this.close();
  }

  private close(): void {
    const { label, first, bone } = this.open.pop()!;
    if (bone) this.roots.set(bone, this.labels.length);
    this.sizes.push(this.labels.push(label) - first);
  }
}

/** The outline of a whole file, and the node of each function in it. */
export function outlineOf(document: Document, skeleton: Skeleton): Outline & { rootOf(definition: Definition): number } {
  const tokens = tokenise(document);
  const bones = skeleton.bones.filter(({ role }) => role === "function" || role === "structure");
  const builder = new Builder();
  let next = 0;
  function advanceTo(offset: number): void {
    for (; next < bones.length && bones[next]!.mark.start <= offset; next++) {
      builder.closeUpTo(bones[next]!.mark.start);
      builder.openBone(bones[next]!, boneLabel(bones[next]!, skeleton));
    }
    builder.closeUpTo(offset);
  }
  for (let at = 0; at < tokens.starts.length; at++) {
    advanceTo(tokens.starts[at]!);
    if (tokens.roles[at] === Role.Open) builder.openBracket(labelOf(Sort.Syntax, tokens.values[at]!));
    else if (tokens.roles[at] === Role.Close) builder.closeBracket();
    else {
      const label = leafAt(document, tokens, at);
      if (label !== undefined) builder.leaf(label);
    }
  }
  advanceTo(Infinity);
  return { labels: new Int32Array(builder.labels), sizes: new Int32Array(builder.sizes), rootOf: ({ bone }) => builder.roots.get(bone)! };
}
