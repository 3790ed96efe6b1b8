// Where settings are read from: the disk, or the HEAD of a bare repository. Paths are absolute in both.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { unreadable } from "../../base/disk";
import { decodeSettings } from "../../core/change/encoding";
import { listTree } from "../git/listing";
import type { Repo } from "../git/repo";
import { readBlobNow } from "../git/run";

export interface SettingsFiles {
  /** Whether installed packages can be reached from here. */
  hasPackages: boolean;
  /** Where a path leads, with every link resolved, if anything is there. */
  find(path: string): string | undefined;
  isFile(path: string): boolean;
  /** `name` is what an error calls it. */
  read(path: string, name: string): string;
}

export const DISK: SettingsFiles = {
  hasPackages: true,
  find: (path) => (existsSync(path) ? realpathSync.native(path) : undefined),
  isFile: (path) => statSync(path).isFile(),
  read(path, name) {
    try {
      return decodeSettings(readFileSync(path));
    } catch (error) {
      throw unreadable(name, error);
    }
  },
};

export async function filesInHead(repo: Repo): Promise<SettingsFiles> {
  const entries = repo.head ? await listTree(repo, repo.head) : [];
  const blobs = new Map(entries.filter(({ mode }) => mode.startsWith("100")).map(({ path, oid }) => [join(repo.root, path), oid]));
  return {
    hasPackages: false,
    find: (path) => (blobs.has(path) ? path : undefined),
    isFile: (path) => blobs.has(path),
    read: (path) => decodeSettings(readBlobNow(repo.root, blobs.get(path)!)),
  };
}
