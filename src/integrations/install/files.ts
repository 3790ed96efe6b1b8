// Questions about the disk, to which a missing file is just a no.
import { lstatSync, readdirSync, realpathSync, statSync, type Stats } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readOptionalFile } from "../../base/disk";
import { pathUnder } from "../../base/paths";

function statOf(path: string, stat = statSync): Stats | undefined {
  try {
    return stat(path);
  } catch {
    return undefined;
  }
}

export const isThere = (path: string): boolean => statOf(path, lstatSync) !== undefined;
export const isLink = (path: string): boolean => statOf(path, lstatSync)?.isSymbolicLink() === true;
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() === true;
export const isFile = (path: string): boolean => statOf(path)?.isFile() === true;
export const isExecutable = (path: string): boolean => isFile(path) && (process.platform === "win32" || (statSync(path).mode & 0o111) > 0);
export const namesIn = (folder: string): string[] => (isFolder(folder) ? readdirSync(folder).sort() : []);

/** A file's bytes, one character each, so that writing them back changes none. */
export const readBytes = (path: string): string => (isFile(path) ? readOptionalFile(path)!.toString("latin1") : "");
export const readText = (path: string): string => Buffer.from(readBytes(path), "latin1").toString();
export const asBytes = (text: string): string => Buffer.from(text).toString("latin1");

/** The path with the links among its folders followed, as far as they exist. */
export const realFolder = (path: string): string => (isFolder(path) ? realpathSync(path) : join(realFolder(dirname(path)), basename(path)));
export const isUnder = (folder: string, path: string): boolean => pathUnder(realFolder(folder), realFolder(path)) !== undefined;
