// Under `core.autocrlf=true` a committed script is checked out with CRLF, which sh cannot run. An attribute beside it prevents that.
import { basename, dirname, join } from "node:path";
import { readBytes, type Actions } from "./actions";
import { editLines, MARK } from "./lines";

export const ATTRIBUTES = ".gitattributes";

const attributesBeside = (script: string): string => join(dirname(script), ATTRIBUTES);
const attributeOf = (script: string): string => `/${basename(script)} text eol=lf`;

export function keepLineEnds(actions: Actions, script: string): void {
  const file = attributesBeside(script);
  const bytes = readBytes(file);
  if (bytes.includes(attributeOf(script))) return;
  // A line of attributes cannot end in a comment, so the mark stands above it.
  actions.write(
    file,
    editLines(bytes, (lines, eol) => [...lines, MARK + eol, attributeOf(script) + eol]),
  );
}

export function releaseLineEnds(actions: Actions, script: string): void {
  const file = attributesBeside(script);
  const bytes = readBytes(file);
  const rest = editLines(bytes, (lines) => {
    const at = lines.findIndex((line, index) => line.trim() === MARK && lines[index + 1]?.trim() === attributeOf(script));
    return at < 0 ? lines : lines.toSpliced(at, 2);
  });
  if (rest === bytes) return;
  if (rest) actions.write(file, rest);
  else actions.remove(file);
}
