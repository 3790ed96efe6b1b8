// The one scope resolver: which declaration each use of a name means. A name is resolved when it is first asked for.
import { oncePer } from "../../base/collections";
import type { Binder, Binding, Read } from "../languages/model/structure";
import type { Span } from "../syntax/region";
import type { Node, Tree } from "../syntax/tree";
import type { Document } from "./document";
import { formOf } from "./expressions";

type Reach = Span & { binding: Binding };

const isIdentifier = ({ kind }: Node): boolean => kind.includes("identifier");
/** A macro's mark is no part of its name. */
const spellingOf = ({ text }: Node): string => text.replace(/!$/, "");

class Scopes {
  private readonly resolved = new Map<string, Map<number, Read>>();

  constructor(private readonly document: Document) {}

  /** Every read of a name in the file, by its offset. A write is none, and neither is a function's call to itself. */
  readsOf(name: string): ReadonlyMap<number, Read> {
    if (!this.resolved.has(name)) this.resolved.set(name, this.resolve(name));
    return this.resolved.get(name)!;
  }

  /** The declaration that a name means, if the file has one. */
  bindingOf(node: Node): Binding | undefined {
    return this.readsOf(node.text).get(node.start)?.binding;
  }

  readsIn(node: Node): Read[] {
    const leaves = [...node.descendants()].filter(({ children }) => children.length === 0);
    return leaves.flatMap((leaf) => {
      if (isIdentifier(leaf)) return this.readsOf(spellingOf(leaf)).get(leaf.start) ?? [];
      const words = leaf.isPart && this.document.structure.scoping.isCaptured ? [...leaf.text.matchAll(/\w+/g)] : [];
      return words.flatMap(({ 0: word, index }) => this.readsOf(word).get(leaf.start + index) ?? []);
    });
  }

  /** The declarations inside a node. */
  declaredIn(node: Node): Binding[] {
    return [...node.descendants()].filter(isIdentifier).flatMap((name) => {
      const reach = this.declaredBy(name);
      return typeof reach === "object" ? [reach.binding] : [];
    });
  }

  /** The reads that mean the same thing as this one, with itself. */
  twinsOf({ name, binding, isMember }: Read): Read[] {
    return [...this.readsOf(name).values()].filter((read) => read.binding === binding && read.isMember === isMember);
  }

  private *occurrences(name: string): Generator<[offset: number, node: Node]> {
    const { text, tree, structure } = this.document;
    for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
      if (/\w/.test((text[at - 1] ?? "") + (text[at + name.length] ?? ""))) continue;
      const node = tree!.at(at);
      const isName = isIdentifier(node) ? spellingOf(node) === name : !node.isComment && structure.scoping.isCaptured?.(node, at, name);
      if (isName) yield [at, node];
    }
  }

  private resolve(name: string): Map<number, Read> {
    const reaches = new Map<string, Reach>();
    const uses: [offset: number, node: Node][] = [];
    for (const [offset, node] of this.occurrences(name)) {
      const reach = this.declaredBy(node);
      if (reach === undefined) uses.push([offset, node]);
      else if (reach !== "hidden") {
        const earlier = reaches.get(`${reach.start} ${reach.end}`);
        if (earlier) earlier.binding.isReassigned ||= reach.binding.role === "variable";
        else reaches.set(`${reach.start} ${reach.end}`, reach);
      }
    }

    const waiting = [...reaches.values()].sort((a, b) => b.start - a.start || a.end - b.end);
    const inScope: Reach[] = [];
    const reads = new Map<number, Read>();
    for (const [offset, node] of uses) {
      while (waiting.length > 0 && waiting.at(-1)!.start <= offset) inScope.push(waiting.pop()!);
      while (inScope.length > 0 && inScope.at(-1)!.end <= offset) inScope.pop();
      const place = this.placeOf(node, offset);
      const binding = place === "alone" ? inScope.at(-1)?.binding : undefined;
      const isOwnCall = binding?.role === "definition" && binding.binder.contains(node);
      if (this.isWritten(place === "member" && node.parent!.parts.at(-1) === node ? node.parent! : node)) {
        if (binding) binding.isReassigned = true;
      } else if (place !== "key" && !isOwnCall)
        reads.set(offset, { name, end: offset + name.length, isMember: place === "member", binding });
    }
    return reads;
  }

  /** A name stands alone, or after a dot, or is a key that declares a member. */
  private placeOf(node: Node, offset: number): "alone" | "member" | "key" {
    const { text, structure } = this.document;
    if (/(?<!\.)\.$/.test(text.slice(Math.max(0, offset - 2), offset))) return "member";
    if (!structure.scoping.memberNames?.test(node.kind)) return "alone";
    return formOf(this.document, node.parent!)?.is === "member" ? "member" : "key";
  }

  private isWritten(node: Node): boolean {
    const { writes, targets } = this.document.structure.scoping;
    let target = node;
    while (target.parent && targets?.test(target.parent.kind)) target = target.parent;
    return writes.includes(target.parent?.kind ?? "") && target.parent!.parts[0] === target;
  }

  private binderOf(name: Node): [Node, Binder] | undefined {
    const { binders, patterns, patternValues } = this.document.structure.scoping;
    let holder = name;
    for (; holder.parent && patterns.test(holder.parent.kind) && !binders[holder.parent.kind]; holder = holder.parent) {
      if (patternValues.some((field) => holder.parent!.field(field) === holder)) return undefined;
    }
    const entry = binders[holder.parent?.kind ?? ""];
    const binder = typeof entry === "function" ? entry(holder.parent!) : entry;
    return binder && (!binder.field || holder.parent!.fields(binder.field).includes(holder)) ? [holder.parent!, binder] : undefined;
  }

  private declaredBy(name: Node): Reach | "hidden" | undefined {
    const [binder, { role, reach = "scope", until } = {} as Binder] = this.binderOf(name) ?? [];
    if (!binder) return undefined;
    const { functions, scoping } = this.document.structure;
    const isScope = ({ kind }: Node): boolean => functions.includes(kind) || (reach !== "function" && scoping.scopes.includes(kind));
    const scope = reach === "inside" ? binder : [...binder.ancestors()].find(isScope);
    const binding: Binding = { role, name, binder, scope, isReassigned: false };
    if (!scope) return { start: 0, end: Infinity, binding };
    if (scoping.hidden?.includes(scope.kind)) return "hidden";
    // What a loop runs over is read before its variable exists.
    const source = binder.field("value") === binder.parts.at(-1) ? undefined : binder.field("value");
    const start = reach === "after" ? binder.end : reach === "inside" ? (source ?? name).end : scope.start;
    return { start, end: ((until && scope.field(until)) || scope).end, binding };
  }
}

// Kept with the tree, so that both are freed together.
const known = oncePer<Tree, { scopes?: Scopes }>(() => ({}));

export const scopesOf = (document: Document): Scopes => (known(document.tree!).scopes ??= new Scopes(document));

/** The type that a declaration states, as written. */
export function declaredTypeOf({ name, binder }: Binding): string | undefined {
  return (name.parent!.field("type") ?? (name.parent === binder ? binder.parent?.field("type") : undefined))?.text;
}

/** The value that a variable is given where it is declared, if it never gets another. */
export function onlyValueOf(document: Document, binding: Binding | undefined): Node | undefined {
  const form = binding && !binding.isReassigned ? formOf(document, binding.binder) : undefined;
  return form?.is === "assignment" && form.target.text === binding!.name.text ? form.value : undefined;
}
