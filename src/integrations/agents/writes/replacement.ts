// An edit that is given as an old string and a new one.
import { placesOfLines, straightenQuotes } from "./loose-match";

export interface Replacement {
  oldString: string;
  newString: string;
  replaceAll: boolean;
}

/** The text around each match. */
type Splitter = (text: string, sought: string) => string[];

const splitExactly: Splitter = (text, sought) => text.split(sought);

const splitDespiteQuotes: Splitter = (text, sought) => {
  let start = 0;
  return straightenQuotes(text)
    .split(straightenQuotes(sought))
    .map(({ length }) => {
      const part = text.slice(start, start + length);
      start += length + sought.length;
      return part;
    });
};

const splitDespiteIndentation: Splitter = (text, sought) => {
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
