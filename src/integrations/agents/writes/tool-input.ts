// The arguments of a tool that writes files. Every agent has the same few tools, and its own names for their arguments.
import { groupBy } from "../../../base/collections";
import { UserError } from "../../../base/errors";
import { isRecord, parseObject } from "../../../base/json";
import { t } from "../../../base/text";
import { applyCellEdit, applyReplacements, type Write } from "./edits";
import { isPatch, writesOfPatch } from "./patch";

const NAMES = {
  file: ["file_path", "filePath", "path", "notebook_path"],
  content: ["content", "contents", "file_text"],
  oldString: ["old_string", "oldString", "old_str"],
  newString: ["new_string", "newString", "new_str"],
  replaceAll: ["replace_all", "replaceAll", "allow_multiple"],
  edits: ["edits", "replacements"],
  cellSource: ["new_source"],
  patch: ["command", "patchText", "input", "patch"],
} as const;

type Argument = keyof typeof NAMES;

export const badInput = (field: string): UserError =>
  new UserError(t(`The hook's input has no valid "${field}".`, `钩子的输入缺少有效的 "${field}"。`));

function valueOf(input: unknown, argument: Argument): unknown {
  return isRecord(input) ? NAMES[argument].map((name) => input[name]).find((value) => value !== undefined) : undefined;
}

function stringOf(input: unknown, argument: Argument): string {
  const value = valueOf(input, argument);
  if (typeof value !== "string") throw badInput(NAMES[argument][0]);
  return value;
}

/** On Windows, Cursor spells a path as a URL does: `/c:/Users`. */
export const nativePath = (path: string): string => path.replace(/^\/(?=[a-z]:[\\/])/i, "");

const fileOf = (input: unknown): string => nativePath(stringOf(input, "file"));

function writesOfEdits(input: unknown, edits: readonly unknown[]): Write[] {
  const replacements = edits.map((edit) => ({
    file: fileOf(valueOf(edit, "file") === undefined ? input : edit),
    oldString: stringOf(edit, "oldString"),
    newString: stringOf(edit, "newString"),
    replaceAll: valueOf(edit, "replaceAll") === true,
  }));
  return [...groupBy(replacements, ({ file }) => file)].map(([file, own]) => ({
    file,
    textAfter: (oldText) => applyReplacements(oldText, own),
  }));
}

/** `given` is an object, that object as JSON, or a bare patch. */
export function writesOf(given: unknown): Write[] {
  const input = typeof given === "string" ? (parseObject(given) ?? { patch: given }) : given;
  const patch = valueOf(input, "patch");
  if (typeof patch === "string" && isPatch(patch)) return writesOfPatch(patch);
  const edits = valueOf(input, "edits");
  if (Array.isArray(edits)) return writesOfEdits(input, edits);
  if (valueOf(input, "oldString") !== undefined) return writesOfEdits(input, [input]);
  if (isRecord(input) && "notebook_path" in input) {
    const source = input.edit_mode === "delete" ? "" : stringOf(input, "cellSource");
    return [{ file: fileOf(input), textAfter: (oldText) => applyCellEdit(oldText, input, source) }];
  }
  const content = stringOf(input, "content");
  return [{ file: fileOf(input), textAfter: () => content }];
}
