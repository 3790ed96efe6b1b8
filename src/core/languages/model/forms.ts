// Expressions and statements in terms that no language owns. A node that has no form is unknown, and unknown code is never removed.
import type { Node } from "../../syntax/tree";

/** A value inside a string. */
export interface Hole {
  value: Node;
  /** All of it as written, with its format. */
  source: string;
}

export interface Call {
  is: "call";
  /** As written, without white space: `JSON.stringify`, `new Date`, `println!`. */
  callee: string;
  /** For a method, the value before the dot and the name after it. */
  receiver?: Node;
  method?: string;
  args: readonly Node[];
}

export type Form =
  | Call
  /** A number, a truth value, null or the like. */
  | { is: "literal" }
  | { is: "text"; pieces: readonly (string | Hole)[] }
  | { is: "name" }
  | { is: "member"; object: Node; name: string }
  | { is: "index"; object: Node; keys: readonly Node[] }
  | { is: "operation"; operator: string; operands: readonly Node[] }
  | { is: "collection"; items: readonly Node[] }
  /** A keyword argument, or an entry of an object. */
  | { is: "named"; name: Node; value: Node }
  /** Parentheses, a cast, or the statement around an expression. */
  | { is: "wrapper"; inner: Node }
  | { is: "assignment"; target: Node; value?: Node }
  | { is: "return"; value?: Node }
  | { is: "throw"; value?: Node }
  /** It goes on to the loop's next round. */
  | { is: "continue" }
  /** It only fills a place. */
  | { is: "nothing" };

export type Reader = (node: Node) => Form | undefined;

/** A table of readers, from kinds of node that are listed with spaces between them. */
export function readers(table: Readonly<Record<string, Reader>>): ReadonlyMap<string, Reader> {
  return new Map(Object.entries(table).flatMap(([kinds, reader]) => kinds.split(" ").map((kind) => [kind, reader] as const)));
}

export const kinds = (listed: string): string[] => listed.split(" ");

export const literal: Reader = () => ({ is: "literal" });
export const name: Reader = () => ({ is: "name" });
export const nothing: Reader = () => ({ is: "nothing" });
export const nextRound: Reader = () => ({ is: "continue" });
export const collection: Reader = ({ parts }) => ({ is: "collection", items: parts });
export const member: Reader = ({ parts }) => ({ is: "member", object: parts[0]!, name: parts.at(-1)!.text });
export const index: Reader = ({ parts }) => ({ is: "index", object: parts[0]!, keys: parts.slice(1) });
export const named: Reader = ({ parts }) => (parts.length === 2 ? { is: "named", name: parts[0]!, value: parts[1]! } : undefined);
export const wrapper: Reader = ({ parts }) => (parts.length === 1 ? { is: "wrapper", inner: parts[0]! } : undefined);
/** A value with a type after it. */
export const cast: Reader = ({ parts }) => ({ is: "wrapper", inner: parts[0]! });
export const returns: Reader = ({ parts }) => ({ is: "return", value: parts[0] });
export const throws: Reader = ({ parts }) => ({ is: "throw", value: parts[0] });

export const assignment =
  (targetField: string, valueField: string): Reader =>
  (node) => {
    const target = node.field(targetField);
    return target && { is: "assignment", target, value: node.field(valueField) };
  };

/** Only the listed operators have a form: those that do nothing but read their operands. */
export function operation(harmless: string): Reader {
  const listed = harmless.split(" ");
  return ({ children, parts }) => {
    const operators = children.filter((child) => !child.isPart && !child.isComment).map(({ text }) => text);
    return operators.every((each) => listed.includes(each))
      ? { is: "operation", operator: operators[0] ?? "", operands: parts }
      : undefined;
  };
}

const MAX_CALLEE = 200;
export const calleeText = (text: string): string => text.slice(-MAX_CALLEE).replace(/(?<!^new)\s+/g, "");

/** A call whose first part is its callee, and whose last is a list of arguments. */
export const call =
  (memberKind: string, listKind: string): Reader =>
  ({ parts }) => {
    const [callee, list] = [parts[0]!, parts.at(-1)!];
    const method = callee.kind === memberKind ? { receiver: callee.parts[0], method: callee.parts.at(-1)!.text } : {};
    return { is: "call", callee: calleeText(callee.text), ...method, args: list.kind === listKind ? list.parts : [list] };
  };

/** A string whose parts are its words, its escapes and its holes. */
export const text =
  (holeKind?: string): Reader =>
  ({ parts }) => {
    const inside = parts.filter(({ kind }) => !/_(?:start|end)$/.test(kind));
    if (inside.some((part) => part.kind === holeKind && part.parts.length === 0)) return undefined;
    return {
      is: "text",
      pieces: inside.map((part) => (part.kind === holeKind ? { value: part.parts[0]!, source: part.text } : part.text)),
    };
  };
