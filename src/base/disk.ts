// Reads working files. Links are never followed, neither a file's own nor a folder's on the way to it.
import { lstatSync, readFileSync, realpathSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, errorMessage, UserError } from "./errors";
import { encodeName, isUtf8Name } from "./file-names";
import { MAX_FILE_BYTES } from "./limits";
import { t } from "./text";

/** A path as `node:fs` needs it. */
export function onDisk(...parts: string[]): string | Buffer {
  const path = join(...parts);
  return isUtf8Name(path) ? path : encodeName(path);
}

function isReachedDirectly(root: string, path: string): boolean {
  const folder = dirname(path);
  if (folder === ".") return true;
  const real = (...parts: string[]): string => realpathSync.native(onDisk(...parts));
  const found = real(root, folder);
  // Names are compared loosely because a file system may change their case or composition.
  const loosely = (name: string): string => encodeName(name).toString().normalize().toLowerCase();
  return found === join(root, folder) || loosely(found) === loosely(join(real(root), folder));
}

/** The status of a regular file under `root`, or `undefined` for anything else. */
export function statRegularFile(root: string, path: string): Stats | undefined {
  try {
    const stats = lstatSync(onDisk(root, path));
    return stats.isFile() && isReachedDirectly(root, path) ? stats : undefined;
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG"].includes(errorCode(error) ?? "")) return undefined;
    throw unreadable(path, error);
  }
}

export function readRegularFile(root: string, path: string): Buffer | "too-large" | undefined {
  const stats = statRegularFile(root, path);
  try {
    return stats && (stats.size > MAX_FILE_BYTES ? "too-large" : readFileSync(onDisk(root, path)));
  } catch (error) {
    throw unreadable(path, error);
  }
}

const CAUSES = new Map([
  ["ENOENT", t("no such file or folder", "没有这个文件或文件夹")],
  ["EACCES", t("permission denied", "权限不足")],
  ["EISDIR", t("it is a folder", "它是一个文件夹")],
]);

export function unreadable(path: string, error: unknown): UserError {
  const code = `${errorCode(error)}`;
  const { en, zh } = CAUSES.get(code) ?? t(code, code);
  return new UserError(t(`Cannot read ${path}: ${en}.`, `无法读取 ${path}：${zh}。`));
}

export function unwritable(path: string, error: unknown): UserError {
  const cause = errorCode(error) ?? errorMessage(error);
  return new UserError(t(`Cannot write ${path}: ${cause}.`, `无法写入 ${path}：${cause}。`));
}

/** A file of deslop's own or of the project's settings, which may be missing but not unreadable. */
export function readOptionalFile(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw unreadable(path, error);
  }
}

/** For a cache or a log, whose loss changes no result. It is `undefined` if the system refuses the work. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    return undefined;
  }
}
