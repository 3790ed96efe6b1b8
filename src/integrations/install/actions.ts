// Every change that `install` and `uninstall` make goes through here, so that each is reported and `--dry-run` makes none.
import { chmodSync, mkdirSync, realpathSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Text } from "../../base/text";
import { writeAtomically } from "../../repo/apply/atomic-file";
import { isFile, isFolder, isLink, isThere, namesIn, readBytes } from "./files";

export class Actions {
  readonly written = new Set<string>();
  readonly removed = new Set<string>();
  readonly notes: Text[] = [];

  constructor(readonly isDry: boolean) {}

  /** `quiet` leaves deslop's own book-keeping out of the report. */
  change(path: string, work: () => void, quiet = false): void {
    if (!this.isDry) work();
    if (!quiet) this.written.add(path);
  }

  /** `bytes` is as `readBytes` gives it. A link is written through. */
  write(path: string, bytes: string, { executable = false, quiet = false } = {}): void {
    if (isFile(path) && readBytes(path) === bytes) return;
    this.change(path, () => writeAtomically(isFile(path) ? realpathSync(path) : path, Buffer.from(bytes, "latin1")), quiet);
    if (executable) this.makeExecutable(path, quiet);
  }

  makeExecutable(path: string, quiet = false): void {
    this.change(path, () => chmodSync(path, 0o755), quiet);
  }

  remove(path: string, { quiet = false, recursive = false } = {}): void {
    if (!isThere(path)) return;
    this.written.delete(path);
    if (!quiet) this.removed.add(path);
    if (!this.isDry) rmSync(path, { recursive });
  }

  move(from: string, to: string): void {
    this.removed.delete(to);
    this.change(to, () => {
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
    });
  }

  removeIfEmpty(folder: string): void {
    if (!this.isDry && isFolder(folder) && !isLink(folder) && namesIn(folder).length === 0) rmdirSync(folder);
  }

  note(text: Text): void {
    if (!this.notes.some(({ en }) => en === text.en)) this.notes.push(text);
  }
}
