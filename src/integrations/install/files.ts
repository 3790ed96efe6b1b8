// Reads files and edits their lines, byte for byte. To a question about the disk, a missing file is just a no.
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

/** The comment that ends each line that `install` adds. `uninstall` needs no other record, so it works in any clone. */
export const MARK = "# added by deslop";

const BOM = "\xef\xbb\xbf";

export const withoutBom = (bytes: string): string => (bytes.startsWith(BOM) ? bytes.slice(BOM.length) : bytes);

/** Edits a file as a list of lines, each with its line break. A BOM, and the lack of a final line break, are kept. */
export function editLines(bytes: string, edit: (lines: string[], eol: string) => string[]): string {
  const body = withoutBom(bytes);
  const eol = /\r?\n/.exec(body)?.[0] ?? "\n";
  const isOpen = body !== "" && !body.endsWith("\n");
  const edited = edit((isOpen ? body + eol : body).match(/[^\n]*\n/g) ?? [], eol).join("");
  return bytes.slice(0, bytes.length - body.length) + (isOpen && edited.endsWith(eol) ? edited.slice(0, -eol.length) : edited);
}
