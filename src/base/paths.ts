import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, relative, sep } from "node:path";

/** The path from `root` with forward slashes, or `undefined` if it is outside. */
export function pathUnder(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute).split(sep).join("/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? undefined : path;
}

/** Package and hook managers put these folders on the PATH of what they run. A person's own shell has none of them. */
const LENT_FOLDER = /[\\/](?:node_modules[\\/]\.bin|node_env-[^\\/]+[\\/](?:bin|Scripts))[\\/]?$/;

/** The first file of one of these names on the user's own PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1"));
  return folders
    .filter((folder) => isAbsolute(folder) && !LENT_FOLDER.test(folder))
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

/** What to spawn for a program. Windows would look for a bare name in the working folder first, where a repository can plant one. */
export function executable(program: string): string {
  if (process.platform !== "win32" || isAbsolute(program)) return program;
  const file = findOnPath(program.replace(/(?:\.exe)?$/i, ".exe"));
  if (!file) throw new Error(`spawn ${program} ENOENT`);
  return file;
}
