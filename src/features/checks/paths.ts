// Paths of files that may not exist yet.
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { pathUnder } from "../../base/paths";

function nearestExisting(absolute: string): string {
  return existsSync(absolute) || dirname(absolute) === absolute ? absolute : nearestExisting(dirname(absolute));
}

/** Where a write to this path would land, with every link on the way resolved. */
export function realPath(absolute: string): string {
  const existing = nearestExisting(absolute);
  return join(realpathSync.native(existing), relative(existing, absolute));
}

/** The nearest folder above a file that exists. */
export function folderAround(file: string): string {
  const existing = nearestExisting(dirname(file));
  return statSync(existing).isDirectory() ? existing : dirname(existing);
}

/** The nearest folder, from this one up, that has a `.git`. */
export function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

/** The path from `root` of a name that is absolute or starts there. It is `undefined` if that leads outside. */
export function pathInside(root: string, name: string): string | undefined {
  return name.includes("\0") ? undefined : pathUnder(realPath(root), realPath(resolve(root, name)));
}
