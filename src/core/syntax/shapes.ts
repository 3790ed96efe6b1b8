// Code by its shape: ast-grep's patterns, in which `$A` stands for one node and `$$$A` for any number.
import type { NapiConfig, SgNode } from "@ast-grep/napi";
import type { Span } from "./region";
import type { Grammar } from "./grammar";

export const HOLE = /\$\$\$(?:[A-Z_][A-Z\d_]*)?|\$[A-Z_][A-Z\d_]*/g;

export interface ShapeMatch {
  span: Span;
  /** What each hole stands for. A list may be empty. */
  holes: Map<string, Span | undefined>;
}

/** The holes that capture what they match. */
export function holesOf(pattern: string): string[] {
  return (pattern.match(HOLE) ?? []).filter((hole) => /^\$+[A-Z]/.test(hole));
}

function spanOfNodes(nodes: readonly (SgNode | null)[]): Span | undefined {
  return nodes[0] ? { start: nodes[0].range().start.index, end: nodes.at(-1)!.range().end.index } : undefined;
}

/** The matches of a pattern, or `undefined` if ast-grep cannot read it in this language. */
function matchesOf(root: SgNode, pattern: NapiConfig["rule"]["pattern"]): SgNode[] | undefined {
  try {
    return root.findAll({ rule: { pattern } });
  } catch {
    return undefined;
  }
}

/** A pattern has to be spelled as the code that was parsed. Its holes pass for names meanwhile, and every offset is kept. */
function respelled(pattern: string, respell: (source: string) => string): string {
  let spelled = respell(pattern.replace(HOLE, (hole) => "x".repeat(hole.length)));
  for (const { 0: hole, index } of pattern.matchAll(HOLE)) spelled = spelled.slice(0, index) + hole + spelled.slice(index + hole.length);
  return spelled;
}

export function findShape(root: SgNode, { callPattern, respell }: Grammar, written: string): ShapeMatch[] | undefined {
  const pattern = respell ? respelled(written, respell) : written;
  const isCall = callPattern && /^[\w$.]+\(.*\)$/s.test(pattern.trim());
  const nodes = matchesOf(root, isCall ? callPattern(pattern) : pattern);
  return nodes?.map((node) => {
    const capture = (hole: string): (SgNode | null)[] =>
      hole.startsWith("$$$") ? node.getMultipleMatches(hole.slice(3)) : [node.getMatch(hole.slice(1))];
    return { span: spanOfNodes([node])!, holes: new Map(holesOf(pattern).map((hole) => [hole, spanOfNodes(capture(hole))])) };
  });
}
