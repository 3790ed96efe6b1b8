// How the reader of a report can start this copy of deslop from their own shell.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, join, relative, resolve } from "node:path";
import { shellWord } from "../base/terminal-text";
import type { Text } from "../base/text";

/** Package and hook managers put these folders on the PATH of what they run. The reader's shell has none of them. */
const LENT_FOLDER = /[\\/](?:node_modules[\\/]\.bin|node_env-[^\\/]+[\\/](?:bin|Scripts))[\\/]?$/;

const realPathOf = (path: string): string | undefined => (existsSync(path) ? realpathSync.native(path) : undefined);

function onReadersPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !LENT_FOLDER.test(folder));
  const names = process.platform === "win32" ? [`${name}.exe`, `${name}.cmd`] : [name];
  return folders.flatMap((folder) => names.flatMap((each) => realPathOf(join(folder, each)) ?? []))[0];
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

/** A note from deeper down names the program plainly, in quotes. */
export function withProgram(note: Text): Text {
  const spell = (words: string): string => words.replace(/(?<=")deslop(?=[ "])/g, () => deslopCommand());
  return { en: spell(note.en), zh: spell(note.zh) };
}
