import { isAbsolute, relative, sep } from "node:path";

/** The path from `root` with forward slashes, or `undefined` if it is outside. */
export function pathUnder(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute).split(sep).join("/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? undefined : path;
}
