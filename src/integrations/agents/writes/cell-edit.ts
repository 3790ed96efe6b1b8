// Claude Code's NotebookEdit, which replaces, inserts or deletes one cell.
import { isRecord, parseObject } from "../../../base/json";

/** It is `undefined` where the tool will refuse the edit itself. */
export function applyCellEdit(oldText: string, input: Record<string, unknown>, text: string): string | undefined {
  const { cell_id: id, cell_type: type, edit_mode: mode } = input;
  const notebook = parseObject(oldText);
  const cells = notebook?.cells;
  if (!Array.isArray(cells) || !cells.every(isRecord)) return undefined;
  const named = cells.findIndex((cell) => id && cell.id === id);
  // A cell may also be called by its position.
  const at = named >= 0 ? named : cells.findIndex((_, index) => id === `cell-${index}`);
  if (at < 0 && (id || mode !== "insert")) return undefined;
  const source = text.split(/(?<=\n)/);
  if (mode === "insert") cells.splice(at + 1, 0, { cell_type: type ?? "code", metadata: {}, source });
  else if (mode === "delete") cells.splice(at, 1);
  else Object.assign(cells[at]!, { source }, type && { cell_type: type });
  return JSON.stringify(notebook, null, 1);
}
