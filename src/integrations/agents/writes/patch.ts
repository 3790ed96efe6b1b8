// The "*** Begin Patch" format of OpenAI's models. Its hunks have no line numbers, so a library for unified diffs cannot read it.
import { placesOfLines, type Write } from "./edits";

const FILE_HEADING = /^\*\*\* (Add|Update|Delete) File: (.+)\n/m;
const MOVE = /^\*\*\* Move to: (.+)\n/;
const END_OF_FILE = "*** End of File";

export const isPatch = (text: string): boolean => /^\s*\*\*\* Begin Patch/m.test(text);

const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));
const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");
const unmarked = (lines: readonly string[]): string[] => lines.map((line) => line.slice(1));

/** Changes `lines`, and gives the index from which the next hunk is sought. It is `undefined` if this one fits nowhere. */
function applyHunk(lines: string[], hunk: string[], cursor: number): number | undefined {
  const body = hunk.filter((line) => !line.startsWith("@@") && line !== END_OF_FILE);
  // Blank lines that only set hunks apart are no context.
  while (body.at(-1) === "") body.pop();
  const anchor = /^@@ (.*\S)/.exec(hunk[0] ?? "")?.[1];
  const anchorAt = anchor === undefined ? cursor - 1 : placesOfLines(lines, [anchor], cursor)[0];
  if (anchorAt === undefined) return undefined;
  if (body.length === 0) return anchorAt + 1;

  const old = unmarked(body.filter((line) => !line.startsWith("+")));
  const start = old.length === 0 ? lines.length : placesOfLines(lines, old, anchorAt + 1).at(hunk.includes(END_OF_FILE) ? -1 : 0);
  if (start === undefined) return undefined;
  const rest = lines.splice(start);
  let read = 0;
  for (const line of body) {
    if (line.startsWith("+")) lines.push(line.slice(1));
    else if (line.startsWith("-")) read++;
    else lines.push(rest[read++]!);
  }
  const end = lines.length;
  for (const line of rest.slice(read)) lines.push(line);
  return old.length === 0 ? cursor : end;
}

function updated(oldText: string, hunks: string): string | undefined {
  const lines = linesOf(oldText);
  let cursor: number | undefined = 0;
  for (const hunk of hunks.split(/^(?=@@)/m)) {
    cursor = applyHunk(lines, linesOf(hunk), cursor);
    if (cursor === undefined) return undefined;
  }
  return textOf(lines);
}

function writeOf(verb: string, file: string, body: string): Write {
  if (verb === "Delete") return { file, textAfter: () => "" };
  if (verb === "Add") return { file, textAfter: () => textOf(unmarked(linesOf(body))) };
  const target = MOVE.exec(body)?.[1]?.trim();
  return { file: target ?? file, movedFrom: target && file, textAfter: (oldText) => updated(oldText, body.replace(MOVE, "")) };
}

export function writesOfPatch(patch: string): Write[] {
  const [sections = ""] = patch.replaceAll("\r\n", "\n").split(/^\*\*\* End Patch/m);
  const parts = sections.split(FILE_HEADING);
  const writes: Write[] = [];
  for (let at = 1; at < parts.length; at += 3) writes.push(writeOf(parts[at]!, parts[at + 1]!.trim(), parts[at + 2]!));
  return writes;
}
