// Takes names out of imports, so that no empty list and no stray comma is left.
import { groupBy } from "../../base/collections";
import type { Document } from "../facts/document";
import type { Import } from "../languages/model/modules";
import type { Span } from "../syntax/region";
import type { Node } from "../syntax/tree";
import type { Cut } from "./edit";

function nodeOf({ tree }: Document, item: Span): Node {
  let node = tree!.at(item.start);
  while (node.parent && node.end < item.end) node = node.parent;
  while (node.parent?.start === node.start && node.parent.end === node.end) node = node.parent;
  return node;
}

/** A node with the comma that it would leave over. */
function withComma({ code }: Document, node: Node, going: ReadonlySet<Node>): Span {
  const after = /^[ \t]*,/.exec(code.slice(node.end, node.end + 20))?.[0].length ?? 0;
  const hasSurvivorAfter = node.parent!.parts.some((part) => part.start > node.start && !going.has(part));
  const before = /,[ \t]*$/.exec(code.slice(Math.max(0, node.start - 20), node.start))?.[0].length ?? 0;
  const survivorBeforeOnLine = node.parent!.parts.some(
    (part) => part.end <= node.start && !going.has(part) && !code.slice(part.end, node.start).includes("\n"),
  );
  return !hasSurvivorAfter && survivorBeforeOnLine
    ? { start: node.start - before, end: node.end }
    : { start: node.start, end: node.end + after };
}

function cutsInStatement(document: Document, items: readonly Import[]): [Import, Cut][] {
  const { statements, groups = [] } = document.codeLanguage.modules!.imports!;
  const statement = document.tree!.at(items[0]!.start).closest(statements);
  if (!statement) return [];
  const whole: Cut = { kind: "statements", nodes: [statement] };
  if (items.length === items[0]!.itemCount) return items.map((item) => [item, whole]);
  const going = new Set(items.map((item) => nodeOf(document, item)));
  const takesParent = (node: Node): boolean => groups.includes(node.parent!.kind) || node.parent!.parts.every((part) => going.has(part));
  for (const node of going) if (node.parent !== statement && takesParent(node)) going.add(node.parent!);
  return items.map((item) => {
    const node = nodeOf(document, item);
    const outermost = [node, ...node.ancestors()].findLast((each) => going.has(each))!;
    return [item, { kind: "code", span: withComma(document, outermost, going) }];
  });
}

/** The cut that removes each of these names. Names of one statement are judged together, and may share a cut. */
export function importCuts(document: Document, items: readonly Import[]): Map<Import, Cut> {
  return new Map([...groupBy(items, ({ statement }) => statement.start).values()].flatMap((own) => cutsInStatement(document, own)));
}
