import type { Node } from "../syntax/tree";
import type { Document } from "./document";

/** Looks at one node, which was reached from its child `inner`. `undefined` goes on to the next. */
type Look<Found> = (document: Document, around: Node, inner: Node) => Found | undefined;

/**
 * A search of the nodes around one, innermost first, that gives the first answer. Answers are kept, because a chain of
 * `else if` is as deep as it is long, and each of its statements would walk all of it.
 */
export function outwardSearch<Found>(look: Look<Found>): (document: Document, node: Node) => Found | undefined {
  const known = new WeakMap<Node, Found | undefined>();
  return (document, node) => {
    const passed: Node[] = [];
    let found: Found | undefined;
    for (let inner = node; inner.parent && found === undefined; inner = inner.parent) {
      if (known.has(inner)) {
        found = known.get(inner);
        break;
      }
      passed.push(inner);
      found = look(document, inner.parent, inner);
    }
    for (const each of passed) known.set(each, found);
    return found;
  };
}
