// hooks/deslop.sh, which every hook calls.
import { basename, dirname, join, sep } from "node:path";
import type { Actions } from "./actions";
import { asBytes, editLines, MARK, readBytes } from "./files";
import { stateFile, type Hook, type Site } from "./site";

export const PACKAGE = join(__dirname, "..");
export const RUNNER = "deslop.sh";
/** Where it goes for a manager that has no folder of hooks. */
export const PROJECT_RUNNER = `.deslop/${RUNNER}`;
export const ATTRIBUTES = ".gitattributes";

const ORIGIN = /^origin='([^'\n]*)'/m;

export const forShell = (path: string): string => path.replaceAll(sep, "/");
export const isOurCopy = (path: string): boolean => readBytes(path).includes('Written by "deslop install"');

/** Whether a script or command runs this hook of deslop's, by a line of ours or one written by hand. */
export function callsDeslop(script: string, hook: Hook): boolean {
  return new RegExp(String.raw`^(?![ \t]*#).*\bdeslop(?:\.sh|\.cjs)?["']? +(?:${hook}|"\$0")`, "m").test(script);
}

/** Under `core.autocrlf=true` a committed script is checked out with CRLF, which sh cannot run. An attribute beside it prevents that. */
export function pinLineEnds(actions: Actions, script: string, isWanted = true): void {
  const file = join(dirname(script), ATTRIBUTES);
  const attribute = `/${basename(script)} text eol=lf`;
  const before = readBytes(file);
  const after = editLines(before, (lines, eol) => {
    const at = lines.findIndex((line) => line.trim() === attribute);
    // A line of attributes cannot end in a comment, so the mark stands above it.
    if (isWanted) return at < 0 ? [...lines, MARK + eol, attribute + eol] : lines;
    return lines[at - 1]?.trim() === MARK ? lines.toSpliced(at - 1, 2) : lines;
  });
  if (after === before) return;
  if (after) actions.write(file, after);
  else actions.remove(file);
}

/** An origin that is there stays, so that teammates with different copies of deslop do not change it back and forth. */
export function copyRunner(actions: Actions, path: string, isCommitted?: boolean): void {
  const origin = ORIGIN.exec(readBytes(path))?.[1] || readBytes(join(PACKAGE, "dist", "origin.txt"));
  const script = readBytes(join(PACKAGE, "hooks", RUNNER)).replace(ORIGIN, () => `origin='${origin}'`);
  actions.write(path, script);
  if (isCommitted) pinLineEnds(actions, path);
}

export const copyProjectRunner = ({ actions, root }: Site): void => copyRunner(actions, join(root, PROJECT_RUNNER), true);

export function removeRunner(actions: Actions, path: string): void {
  if (!isOurCopy(path)) return;
  actions.remove(path);
  pinLineEnds(actions, path, false);
}

/** hooks/deslop.sh reads this: the format's version, Node, and deslop. */
export function recordPaths(site: Site): void {
  site.actions.write(stateFile(site, "paths"), asBytes(forShell(`1\n${process.execPath}\n${join(PACKAGE, "bin", "deslop.cjs")}\n`)));
}
