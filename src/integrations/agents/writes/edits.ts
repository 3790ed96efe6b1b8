// What an agent's edit leaves of a file. Its tools forgive a model that misquotes the file's quotation marks or white space.
import { isRecord, parseObject } from "../../../base/json";

/** What a tool call is about to do to one file. */
export interface Write {
  /** Absolute, or from the agent's folder. */
  file: string;
  /** The file whose text it starts from, if the call also moves it. */
  movedFrom?: string;
  /** The text that it would leave; empty for a deleted file. It is `undefined` if the edit does not fit the old text. */
  textAfter(oldText: string): string | undefined;
}

/** It keeps every offset. */
const straightenQuotes = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

const STRICTEST_FIRST = [(line: string): string => line, (line: string): string => straightenQuotes(line.trim())];

/** Each index at which `wanted` stands in `lines`, by the strictest comparison that finds one. */
export function placesOfLines(lines: readonly string[], wanted: readonly string[], from = 0): number[] {
  for (const plain of STRICTEST_FIRST) {
    const [all, sought] = [lines.map(plain), wanted.map(plain)];
    const places = [...all.keys()].filter((start) => start >= from && sought.every((line, index) => all[start + index] === line));
    if (places.length > 0) return places;
  }
  return [];
}

interface Replacement {
  oldString: string;
  newString: string;
  replaceAll: boolean;
}

/** The text around each match. */
const splitExactly = (text: string, sought: string): string[] => text.split(sought);

const splitDespiteQuotes: typeof splitExactly = (text, sought) => {
  let start = 0;
  return straightenQuotes(text)
    .split(straightenQuotes(sought))
    .map(({ length }) => {
      const part = text.slice(start, start + length);
      start += length + sought.length;
      return part;
    });
};

const splitDespiteIndentation: typeof splitExactly = (text, sought) => {
  const [lines, wanted] = [text.split("\n"), sought.replace(/\n$/, "").split("\n")];
  const [place, another] = placesOfLines(lines, wanted);
  if (place === undefined || another !== undefined) return [text];
  return [[...lines.slice(0, place), ""].join("\n"), ["", ...lines.slice(place + wanted.length)].join("\n")];
};

/** The tool gives the file's own quotation marks back to a line that the model only repeated, so that line is not new. */
function withOwnQuotes(text: string, oldText: string): string {
  const own = new Map(oldText.split("\n").map((line) => [straightenQuotes(line), line]));
  return text.replace(/^.+$/gm, (line) => own.get(line) ?? line);
}

const withLineFeeds = (text: string): string => text.replaceAll("\r\n", "\n");

function replaced(text: string, { oldString, newString, replaceAll }: Replacement): string | undefined {
  // An empty old string stands for a new or blank file.
  if (oldString === "") return text.trim() === "" ? withLineFeeds(newString) : undefined;
  for (const split of [splitExactly, splitDespiteQuotes, splitDespiteIndentation]) {
    const parts = split(text, withLineFeeds(oldString));
    if (parts.length < 2) continue;
    if (parts.length > 2 && !replaceAll) return undefined;
    const result = parts.join(withLineFeeds(newString));
    return split === splitExactly ? result : withOwnQuotes(result, text);
  }
  return undefined;
}

/** It is `undefined` where the tool will refuse the edit itself. */
export function applyReplacements(oldText: string, replacements: readonly Replacement[]): string | undefined {
  return replacements.reduce<string | undefined>((text, each) => (text === undefined ? text : replaced(text, each)), oldText);
}

/** The same for Claude Code's NotebookEdit, which replaces, inserts or deletes one cell. */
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
