import type { NapiConfig, SgNode } from "@ast-grep/napi";
import { requireBudget } from "../../base/budget";
import { lastAtOrBefore } from "../../base/collections";
import { parse, parseAside } from "../../base/grammars";
import { astGrep } from "../../base/libraries";
import { withoutHopelessRuns } from "./hopeless-runs";
import type { Grammar } from "./grammar";
import type { Span } from "./region";
import { findShape, type ShapeMatch } from "./shapes";

/** An ast-grep rule for nodes of one kind. */
export type Query = NapiConfig["rule"] & { kind: string };

const MAY_BE_EMPTY = /^(?:program|module|source_file|doc_comment|\w*string\w*_content)$/;

/** A node of a syntax tree. Each call into the parser costs microseconds, so answers are kept. */
export class Node implements Span {
  private knownKind?: string;
  private knownSpan?: Span;
  private knownIsPart?: boolean;
  private knownChildren?: Node[];
  private knownParts?: Node[];

  constructor(
    private readonly raw: SgNode,
    private readonly source: string,
    /** Absent for the root, and for a node that a search found. Each walk from such a node makes new objects, so compare them by span. */
    private knownParent?: Node,
    private readonly position?: number,
  ) {}

  get parent(): Node | undefined {
    return (this.knownParent ??= this.wrap(this.raw.parent()));
  }

  private wrap(raw: SgNode | null, parent?: Node): Node | undefined {
    return raw ? new Node(raw, this.source, parent) : undefined;
  }

  get kind(): string {
    return (this.knownKind ??= String(this.raw.kind()));
  }

  private get span(): Span {
    if (!this.knownSpan) {
      const { start, end } = this.raw.range();
      this.knownSpan = { start: start.index, end: end.index };
    }
    return this.knownSpan;
  }

  get start(): number {
    return this.span.start;
  }

  get end(): number {
    return this.span.end;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get isComment(): boolean {
    return this.kind.endsWith("comment");
  }

  /** Whether it is neither punctuation, a keyword nor a comment. */
  get isPart(): boolean {
    return (this.knownIsPart ??= !this.isComment && this.raw.isNamed());
  }

  get children(): Node[] {
    return (this.knownChildren ??= this.raw.children().map((child, index) => new Node(child, this.source, this, index)));
  }

  /** The children that are neither punctuation, keywords nor comments. */
  get parts(): Node[] {
    return (this.knownParts ??= this.children.filter((child) => child.isPart));
  }

  /** The nearest part before (-1) or after (1) this one. */
  neighbour(direction: -1 | 1): Node | undefined {
    const siblings = this.parent?.children ?? [];
    const position = this.position ?? siblings.findIndex(({ raw }) => raw.id() === this.raw.id());
    for (let at = position + direction; siblings[at]; at += direction) if (siblings[at]!.isPart) return siblings[at];
    return undefined;
  }

  fields(name: string): Node[] {
    const ids = new Set((this.raw.fieldChildren(name as never) as SgNode[]).map((child) => child.id()));
    return ids.size === 0 ? [] : this.children.filter((child) => ids.has(child.raw.id()));
  }

  field(name: string): Node | undefined {
    return this.position === undefined ? this.wrap(this.raw.field(name as never) as SgNode | null, this) : this.fields(name)[0];
  }

  /** This node or the nearest one around it that has one of these kinds. */
  closest(kinds: readonly string[]): Node | undefined {
    if (kinds.includes(this.kind)) return this;
    for (const node of this.ancestors()) if (kinds.includes(node.kind)) return node;
    return undefined;
  }

  /** The nodes around this one, innermost first. */
  *ancestors(): Generator<Node> {
    for (let node = this.parent; node; node = node.parent) yield node;
  }

  /** This node and all inside it, in order of position. */
  *descendants(): Generator<Node> {
    const pending: Node[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      yield node;
      for (let index = node.children.length - 1; index >= 0; index--) pending.push(node.children[index]!);
    }
  }

  contains({ start, end }: Span): boolean {
    return this.start <= start && end <= this.end;
  }
}

const readable = (source: string, grammar: Grammar): string => withoutHopelessRuns(grammar.respell?.(source) ?? source);

export class Tree {
  readonly root: Node;
  private readonly raw: SgNode;
  private lastFound: Node;
  private knownError?: { offset?: number };

  constructor(
    readonly source: string,
    readonly grammar: Grammar,
    parsed?: SgNode,
  ) {
    requireBudget();
    this.raw = parsed ?? parse(grammar.parser, readable(source, grammar));
    this.lastFound = this.root = new Node(this.raw, source, undefined, 0);
  }

  /** Parses on another thread. */
  static async aside(source: string, grammar: Grammar): Promise<Tree> {
    return new Tree(source, grammar, await parseAside(grammar.parser, readable(source, grammar)));
  }

  /** Where the first syntax error is. A token that the parser had to invent is no ERROR node, but it is empty. */
  get errorOffset(): number | undefined {
    if (!this.knownError) {
      // Only leaves are asked for their text: asking every node of a long chain of operators is quadratic.
      const isLeaf = { not: { has: { not: { kind: "ERROR" } } } };
      const suspects = this.raw.findAll({ rule: { any: [{ kind: "ERROR" }, { all: [isLeaf, { regex: "^$" }] }] } });
      const errors = suspects.filter((node) => !MAY_BE_EMPTY.test(String(node.kind())));
      // The parser may give up on a whole file. An error inside that one is nearer to the cause.
      const innermost = errors.find((error, index) => (errors[index + 1]?.range().start.index ?? Infinity) >= error.range().end.index);
      this.knownError = { offset: innermost?.range().start.index };
    }
    return this.knownError.offset;
  }

  /** The smallest node that holds the character at `offset`. */
  at(offset: number): Node {
    requireBudget();
    // Questions come in order of position, so the last answer is nearer than the root.
    let node = this.lastFound;
    while (node.parent && (offset < node.start || offset >= node.end)) node = node.parent;
    for (;;) {
      const child = node.children[lastAtOrBefore(node.children, offset, ({ start }) => start)];
      if (!child || child.end <= offset) return (this.lastFound = node);
      node = child;
    }
  }

  /** The matches of an ast-grep pattern, or `undefined` if it is no pattern in this language. */
  find(pattern: string): ShapeMatch[] | undefined {
    return findShape(this.raw, this.grammar, pattern);
  }

  /** The nodes that match any query or kind, in order of position and outermost first. It costs no walk from the root. */
  search(queries: readonly (Query | string)[]): Node[] {
    const all = queries.map((query) => (typeof query === "string" ? { kind: query } : query));
    // Dialects share their tables, so a query may name a kind that this grammar lacks.
    const any = all.filter(({ kind }) => astGrep().kind(this.grammar.parser, kind) !== 0);
    return this.raw.findAll({ rule: { any } }).map((raw) => new Node(raw, this.source));
  }
}
