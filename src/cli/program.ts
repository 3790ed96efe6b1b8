// How the reader of a report can start this copy of deslop from their own shell.
import { existsSync, realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import { findOnPath } from "../base/paths";
import { shellWord } from "../base/terminal-text";
import type { Text } from "../base/text";

const realPathOf = (path: string): string | undefined => (existsSync(path) ? realpathSync.native(path) : undefined);

function onReadersPath(name: string): string | undefined {
  const file = process.platform === "win32" ? findOnPath(`${name}.exe`, `${name}.cmd`) : findOnPath(name);
  return file && realPathOf(file);
}

/** Git runs hooks at the top, and the reader may be in a folder below it. */
const readersFolder = (): string => resolve(process.env.GIT_PREFIX ?? "");

function findProgram(): string[] {
  if (process.versions.pnp) return ["yarn", "deslop"];
  const own = realPathOf(process.argv[1]!) ?? process.argv[1]!;
  if (onReadersPath("deslop") === own) return ["deslop"];
  const local = resolve("node_modules/.bin/deslop");
  if (realPathOf(local) === own) return [relative(readersFolder(), local)];
  return [onReadersPath("node") ? "node" : process.execPath, own];
}

let program: string[] | undefined;

/** A command line that runs deslop with these arguments. */
export function deslopCommand(...args: string[]): string {
  return [...(program ??= findProgram()), ...args].map(shellWord).join(" ");
}

/** The same for a reader in any folder of the repository. */
export function commandFromAnywhere(...args: string[]): string {
  const [first, ...rest] = (program ??= findProgram());
  return [first!.includes("node_modules") ? resolve(readersFolder(), first!) : first!, ...rest, ...args].map(shellWord).join(" ");
}

/** A note from deeper down names the program plainly, in quotes. */
export function withProgram(note: Text): Text {
  const spell = (words: string): string => words.replace(/(?<=")deslop(?=[ "])/g, () => deslopCommand());
  return { en: spell(note.en), zh: spell(note.zh) };
}
