// Replaces a file by rename, so that at every moment it is wholly old or wholly new.
import {
  chmodSync,
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from "node:fs";
import { dirname, join } from "node:path";
import { onDisk } from "../../base/disk";
import { errorCode } from "../../base/errors";

/** On Windows a rename fails like this while a virus scanner, an indexer or an editor has either file open. */
const HELD_OPEN = ["EPERM", "EACCES", "EBUSY"];
const PAUSES_MS = [10, 20, 40, 80, 160, 320];

let drafts = 0;

function writeDraft(draft: string | Buffer, bytes: Buffer, like?: Stats): void {
  const file = openSync(draft, "wx", like ? 0o600 : 0o666);
  try {
    writeFileSync(file, bytes);
    if (like) {
      try {
        fchownSync(file, like.uid, like.gid);
      } catch {
        // Only root may give a file away. Editors that save by rename have the same limit.
      }
      fchmodSync(file, like.mode & 0o7777);
    }
    fsyncSync(file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  } finally {
    closeSync(file);
  }
}

/** New bytes for a file, written in full but not yet in its place. */
export class Draft {
  private draft: string | Buffer;
  private readonly stats?: Stats;

  /** `scratch` keeps the draft out of the working tree, where a killed run would leave it for `git status` to show. */
  constructor(
    private readonly target: string,
    private readonly bytes: Buffer,
    scratch?: string,
  ) {
    this.stats = lstatSync(onDisk(target), { throwIfNoEntry: false });
    const sharesDevice = scratch !== undefined && this.stats?.dev === statSync(scratch).dev;
    this.draft = this.write(sharesDevice ? scratch : dirname(target));
  }

  private write(folder: string): string | Buffer {
    const draft = onDisk(join(folder, `.deslop-${process.pid}-${Date.now()}-${drafts++}.tmp`));
    writeDraft(draft, this.bytes, this.stats);
    return draft;
  }

  private holds(expected: Buffer): boolean {
    const target = onDisk(this.target);
    return lstatSync(target, { throwIfNoEntry: false })?.isFile() === true && readFileSync(target).equals(expected);
  }

  private rename(): void {
    try {
      renameSync(this.draft, onDisk(this.target));
    } catch (error) {
      // Two mounts of one device, as in a container, refuse a rename between them.
      if (errorCode(error) !== "EXDEV") throw error;
      this.discard();
      this.draft = this.write(dirname(this.target));
      renameSync(this.draft, onDisk(this.target));
    }
  }

  /** Puts the new bytes in place, unless the file no longer holds `expected`. */
  commit(expected?: Buffer): boolean {
    try {
      for (let tries = 0; ; tries++) {
        try {
          // Before every try: whoever held the file may have been writing it.
          if (expected && !this.holds(expected)) return false;
          this.rename();
          return true;
        } catch (error) {
          if (tries === PAUSES_MS.length || !HELD_OPEN.includes(errorCode(error) ?? "")) throw error;
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSES_MS[tries]);
        }
      }
    } finally {
      this.discard();
    }
  }

  /** Puts a new file in place, unless something has taken its name. */
  create(mode: number): boolean {
    try {
      chmodSync(this.draft, mode);
      return !lstatSync(onDisk(this.target), { throwIfNoEntry: false }) && this.commit();
    } finally {
      this.discard();
    }
  }

  discard(): void {
    rmSync(this.draft, { force: true });
  }
}

/** Creates or replaces a file, and keeps the mode of one that was there. */
export function writeAtomically(path: string, content: Buffer | string): void {
  mkdirSync(dirname(path), { recursive: true });
  new Draft(path, Buffer.from(content)).commit();
}
