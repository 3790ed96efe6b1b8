// Adds and removes members of a JSON text and keeps every other byte, so that a removal undoes an addition exactly.
// jsonc-parser's own `modify` reformats the lines around an edit.
import type { Node } from "jsonc-parser";

const endOf = ({ offset, length }: Node): number => offset + length;
const indentAt = (text: string, offset: number): string => /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))![0];

/** Puts a value last in an array, or under `key` last in an object. */
export function append(text: string, container: Node, value: unknown, key?: string): string {
  const last = container.children!.at(-1);
  const isOneLine = last !== undefined && !text.slice(container.offset, last.offset).includes("\n");
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, container.offset);
  const opening = isOneLine ? " " : eol + (last ? indentAt(text, last.offset) : outer + unit);
  const member =
    opening +
    (key === undefined ? "" : `${JSON.stringify(key)}: `) +
    JSON.stringify(value, null, isOneLine ? undefined : unit).replaceAll("\n", opening);
  if (last) return `${text.slice(0, endOf(last))},${member}${text.slice(endOf(last))}`;
  const inside = text.slice(container.offset + 1, endOf(container) - 1);
  return text.slice(0, container.offset + 1) + member + (inside.trim() ? inside : eol + outer) + text.slice(endOf(container) - 1);
}

/** What stays of the text between two tokens: nothing, unless it has a comment. */
function commentsIn(gap: string): string {
  return gap.includes("/") ? gap.replace(/(\/\/.*|\/\*[^]*?\*\/)|,/g, "$1") : "";
}

/** Takes out an item of an array or a property of an object, with one comma. */
export function remove(text: string, member: Node): string {
  const container = member.parent!;
  const index = container.children!.indexOf(member);
  const [before, after] = [container.children![index - 1], container.children![index + 1]];
  const start = before ? endOf(before) : after ? member.offset : container.offset + 1;
  const end = before ? endOf(member) : (after?.offset ?? endOf(container) - 1);
  return text.slice(0, start) + commentsIn(text.slice(start, member.offset)) + commentsIn(text.slice(endOf(member), end)) + text.slice(end);
}
