// Every change that `install` and `uninstall` make goes through here, so that each is reported and `--dry-run` makes none.
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname } from "node:path";
import { writeAtomically } from "../../repo/apply/atomic-file";
import { readOptionalFile } from "../../base/disk";
import { UserError } from "../../base/errors";
import { t, type Text } from "../../base/text";
import { runProgram } from "./programs";

export const isThere = (path: string): boolean => isFolder(dirname(path)) && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
export const isLink = (path: string): boolean => isThere(path) && lstatSync(path).isSymbolicLink();
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() === true;
export const isFile = (path: string): boolean => statOf(path)?.isFile() === true;
export const isExecutable = (path: string): boolean =>
  isFile(path) && (process.platform === "win32" || (statSync(path).mode & 0o111) !== 0);
export const namesIn = (folder: string): string[] => (isFolder(folder) ? readdirSync(folder).sort() : []);

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A file's bytes, one character each, so that writing them back changes none. Empty if there is no file. */
export function readBytes(path: string): string {
  return (isFile(path) && readOptionalFile(path)?.toString("latin1")) || "";
}

export const readText = (path: string): string => Buffer.from(readBytes(path), "latin1").toString();

export const asBytes = (text: string): string => Buffer.from(text).toString("latin1");

export class Actions {
  readonly written = new Set<string>();
  readonly removed = new Set<string>();
  readonly notes: Text[] = [];

  constructor(readonly isDry: boolean) {}

  /** `bytes` is as `readBytes` gives it. A link is written through. `quiet` leaves deslop's own book-keeping out of the report. */
  write(path: string, bytes: string, { executable = false, quiet = false } = {}): void {
    if (isFile(path) && readBytes(path) === bytes) return;
    if (!quiet) this.written.add(path);
    if (this.isDry) return;
    writeAtomically(isFile(path) ? realpathSync(path) : path, Buffer.from(bytes, "latin1"));
    if (executable) chmodSync(path, 0o755);
  }

  makeExecutable(path: string): void {
    this.written.add(path);
    if (!this.isDry) chmodSync(path, 0o755);
  }

  remove(path: string, { quiet = false, recursive = false } = {}): void {
    if (!isThere(path)) return;
    this.written.delete(path);
    if (!quiet) this.removed.add(path);
    if (!this.isDry) rmSync(path, { recursive });
  }

  move(from: string, to: string): void {
    this.removed.delete(to);
    this.written.add(to);
    if (this.isDry) return;
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  }

  link(target: string, path: string): void {
    if (isThere(path)) return;
    if (!this.isDry) symlinkSync(target, path);
    this.written.add(path);
  }

  copy(from: string, to: string): void {
    this.written.add(to);
    if (!this.isDry) cpSync(from, to, { recursive: true, dereference: true });
  }

  removeIfEmpty(folder: string): void {
    if (!this.isDry && isFolder(folder) && !isLink(folder) && namesIn(folder).length === 0) rmdirSync(folder);
  }

  /** Runs a hook manager's own command, which must succeed. */
  run(cwd: string, command: readonly string[]): void {
    if (this.isDry) return;
    const { succeeded, output } = runProgram(cwd, command);
    if (!succeeded)
      throw new UserError(
        t(
          `"${command.join(" ")}" failed: ${output.trim().replace(/\s*\n\s*/g, " ")}`,
          `"${command.join(" ")}" 失败：${output.trim().replace(/\s*\n\s*/g, " ")}`,
        ),
      );
  }

  note(text: Text): void {
    if (!this.notes.some(({ en }) => en === text.en)) this.notes.push(text);
  }
}
