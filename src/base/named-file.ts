import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { unreadable } from "./disk";
import { UserError } from "./errors";
import { os } from "./libraries";
import { pathUnder } from "./paths";
import { t } from "./text";

const MAX_BYTES = 1024 * 1024;

/** A small file that a setting names: from the root, by an absolute path, or from `~/`. */
export function readNamedFile(root: string, path: string): Buffer {
  const file = /^~[\\/]/.test(path) ? resolve(os().homedir(), path.slice(2)) : resolve(root, path);
  try {
    const stats = statSync(file);
    if (stats.isFile() && stats.size <= MAX_BYTES) return readFileSync(file);
  } catch (error) {
    throw unreadable(path, error);
  }
  throw new UserError(t(`${path} is not a text file of at most 1 MiB.`, `${path} 不是不超过 1 MiB 的文本文件。`));
}

/** The same, from the first of `folders` and within one of them, wherever links lead: a config may come from a stranger. */
export function readOwnFile(folders: readonly string[], path: string): Buffer {
  const spelled = resolve(folders[0]!, path);
  const file = existsSync(spelled) ? realpathSync(spelled) : spelled;
  if (!path.startsWith("~") && folders.some((folder) => pathUnder(realpathSync(folder), file))) return readNamedFile(folders[0]!, path);
  throw new UserError(t(`${path} is outside the project.`, `${path} 在项目之外。`));
}
