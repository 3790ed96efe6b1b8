import type { NapiConfig, SgNode } from "@ast-grep/napi";
import { astGrep } from "../../base/libraries";
import type { Span } from "./region";

export type Query = NapiConfig["rule"] & { kind: string };

/** A node that the parser found by itself. Unlike a `Node`, it costs no walk from the root. */
export class Mark implements Span {
  private knownKind?: string;
  private knownStart = -1;
  private knownEnd = -1;

  constructor(private readonly raw: SgNode) {}

  get kind(): string {
    return (this.knownKind ??= String(this.raw.kind()));
  }

  get start(): number {
    return this.placed().knownStart;
  }

  get end(): number {
    return this.placed().knownEnd;
  }

  private placed(): this {
    if (this.knownStart < 0) {
      const { start, end } = this.raw.range();
      [this.knownStart, this.knownEnd] = [start.index, end.index];
    }
    return this;
  }

  field(name: string): Mark | undefined {
    return markOf(this.raw.field(name as never) as SgNode | null);
  }

  parent(): Mark | undefined {
    return markOf(this.raw.parent());
  }

  /** The children that are neither punctuation, keywords nor comments. */
  parts(): Mark[] {
    return this.raw
      .children()
      .filter((child) => child.isNamed())
      .map((child) => new Mark(child))
      .filter(({ kind }) => !kind.endsWith("comment"));
  }
}

const markOf = (raw: SgNode | null): Mark | undefined => (raw ? new Mark(raw) : undefined);

/** Dialects share their tables, so a query may name a kind that this grammar lacks. */
export function findMarks(root: SgNode, parser: string, queries: readonly Query[]): Mark[] {
  const any = queries.filter(({ kind }) => astGrep().kind(parser, kind) !== 0);
  return root.findAll({ rule: { any } }).map((node) => new Mark(node));
}
