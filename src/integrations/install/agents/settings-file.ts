// An agent's JSON settings, in which "hooks" holds a list for each event. Each function takes and gives the file's text.
import { join } from "node:path";
import type { Node } from "jsonc-parser";
import { errorMessage, UserError } from "../../../base/errors";
import { jsonc } from "../../../base/libraries";
import { t, type Text } from "../../../base/text";
import { asBytes, readBytes, readText } from "../files";
import { append, remove } from "../json-splices";

// A byte-order mark is not JSON. A space in its place keeps the offsets.
const withoutMark = (text: string): string => text.replace(/^\uFEFF/, " ");
const parse = (text: string): Node => jsonc().parseTree(withoutMark(text))!;
/** Of two equal keys the last counts, as in `JSON.parse`. */
const valueAt = (node: Node | undefined, key: string): Node | undefined =>
  node?.type === "object" ? node.children!.findLast(({ children }) => children![0]!.value === key)?.children![1] : undefined;
const itemsOf = (node: Node | undefined): Node[] => (node?.type === "array" ? node.children! : []);

export const notChanged = ({ en, zh }: Text): UserError => new UserError(t(`${en}. The file was not changed.`, `${zh}。文件未被改动。`));

/** It is `undefined` for a file that is missing or blank. */
export function readSettings(root: string, file: string, allowsComments = false): string | undefined {
  const text = readText(join(root, file));
  if (!text.trim()) return undefined;
  try {
    if (asBytes(text) !== readBytes(join(root, file))) throw new Error("not UTF-8");
    JSON.parse(allowsComments ? jsonc().stripComments(withoutMark(text), " ") : withoutMark(text));
    return text;
  } catch (error) {
    throw notChanged(t(`${file} is not valid JSON (${errorMessage(error)})`, `${file} 不是有效的 JSON（${errorMessage(error)}）`));
  }
}

export function settingAt(text: string, path: readonly string[]): unknown {
  return path.reduce<Node | undefined>(valueAt, parse(text))?.value;
}

/** A handler stands in the event's list, or in the "hooks" of a group there. */
function commandNodes(text: string, event: string): Node[] {
  const entries = itemsOf(valueAt(valueAt(parse(text), "hooks"), event));
  const handlers = entries.flatMap((entry) => [entry, ...itemsOf(valueAt(entry, "hooks"))]);
  return handlers.flatMap((handler) => valueAt(handler, "command") ?? []).filter(({ type }) => type === "string");
}

export const commandsOf = (text: string, event: string): string[] => commandNodes(text, event).map(({ value }) => value as string);

export function withEntry(file: string, text: string, event: string, entry: object): string {
  const requireType = (node: Node | undefined, type: "object" | "array", name: string): void => {
    if (node && node.type !== type) throw notChanged(t(`${file}: ${name} must be a JSON ${type}`, `${file}：${name} 必须是 JSON ${type}`));
  };
  const root = parse(text);
  const hooks = valueAt(root, "hooks");
  const entries = valueAt(hooks, event);
  requireType(root, "object", "$");
  requireType(hooks, "object", "hooks");
  requireType(entries, "array", `hooks.${event}`);
  if (entries) return append(text, entries, entry);
  return hooks ? append(text, hooks, [entry], event) : append(text, root, { [event]: [entry] }, "hooks");
}

/** Takes with each handler the group, event and "hooks" that it would leave empty. */
export function withoutCommands(text: string, event: string, pattern: RegExp): string {
  const handler = commandNodes(text, event).find(({ value }) => pattern.test(value))?.parent?.parent;
  if (!handler) return text;
  const hooks = valueAt(parse(text), "hooks")!;
  const list = handler.parent!;
  const entry = list.offset === valueAt(hooks, event)!.offset ? handler : list.parent!.parent!;
  const eventProperty = entry.parent!.parent!;
  const member = [handler, entry, eventProperty].find(({ parent }) => parent!.children!.length > 1) ?? eventProperty.parent!.parent!;
  return withoutCommands(remove(text, member), event, pattern);
}
