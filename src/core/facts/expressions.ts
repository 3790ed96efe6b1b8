// What a node means, in terms that no language owns. Everything here needs a language with a structure.
import type { Call, Form } from "../languages/model/forms";
import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { outwardSearch } from "./outward-search";

export function formOf(document: Document, node: Node): Form | undefined {
  return document.structure.forms.get(node.kind)?.(node);
}

/** The expression inside any parentheses, casts or statement. */
export function unwrapped(document: Document, node: Node): Node {
  let inner = node;
  for (let form = formOf(document, inner); form?.is === "wrapper"; form = formOf(document, inner)) inner = form.inner;
  return inner;
}

export const meaningOf = (document: Document, node: Node): Form | undefined => formOf(document, unwrapped(document, node));

/** What a statement runs, whether or not it waits for it. */
export function actionOf(document: Document, statement: Node): Node {
  const inner = unwrapped(document, statement);
  return inner.children[0]?.text === "await" ? (inner.parts[0] ?? inner) : inner;
}

/** The outermost node that only wraps this one. */
export function wrapping(document: Document, node: Node): Node {
  let outer = node;
  while (outer.parent && outer.parent.parts[0] === outer && formOf(document, outer.parent)?.is === "wrapper") outer = outer.parent;
  return outer;
}

export interface CallSite extends Call {
  node: Node;
}

/** The call whose callee starts at `start`, and whose arguments open at or after `calleeEnd`. */
export function callAt(document: Document, start: number, calleeEnd = start): CallSite | undefined {
  for (let node: Node | undefined = document.tree!.at(start); node?.start === start; node = node.parent) {
    const form = node.end > calleeEnd ? formOf(document, node) : undefined;
    if (form?.is === "call") return { ...form, node };
  }
  return undefined;
}

/** The statement that is nothing but this expression. */
export function statementOf(document: Document, node: Node): Node | undefined {
  const { parent } = node;
  return parent?.kind.endsWith("statement") && formOf(document, parent)?.is === "wrapper" ? parent : undefined;
}

/** The statements of a block. */
export function statementsIn(document: Document, block: Node | undefined): Node[] {
  const { statementLists, isStatement = () => true } = document.structure;
  const isListed = (node: Node | undefined): boolean => statementLists.includes(node?.kind ?? "");
  const list = isListed(block) || block === document.tree!.root ? block : block?.parts.find(isListed);
  return list?.parts.filter(isStatement) ?? [];
}

/** A literal, a string with no holes, or a collection of such. */
export function isConstant(document: Document, node: Node): boolean {
  const form = meaningOf(document, node);
  if (form?.is === "text") return form.pieces.every((piece) => typeof piece === "string");
  if (form?.is === "named") return isConstant(document, form.value);
  return form?.is === "literal" || (form?.is === "collection" && form.items.every((item) => isConstant(document, item)));
}

const MAX_CONDITION = 300;

/** The text of the test by which a node decides whether its child `inner` runs. */
function conditionOver(document: Document, around: Node, inner: Node): string | undefined {
  const { conditions } = document.structure;
  const test = Object.hasOwn(conditions, around.kind) ? around.field(conditions[around.kind]!) : undefined;
  return test && test !== inner ? document.slice({ start: test.start, end: Math.min(test.end, test.start + MAX_CONDITION) }) : undefined;
}

/** Makes a check for whether any test that decides if a node runs matches a pattern. */
export function runsUnder(pattern: RegExp): (document: Document, node: Node) => boolean {
  const search = outwardSearch((document, around, inner) => pattern.test(conditionOver(document, around, inner) ?? "") || undefined);
  return (document, node) => search(document, node) === true;
}

export function annotationsOf(document: Document, node: Node): string[] {
  return document.structure.annotationsOf?.(node).map(({ text }) => text) ?? [];
}
