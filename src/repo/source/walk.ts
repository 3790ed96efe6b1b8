import { readdirSync } from "node:fs";
import { onDisk, unreadable } from "../../base/disk";
import { decodeName } from "../../base/file-names";
import { isNeverRead } from "../../core/change/readable";

/** The regular files under a folder, as paths from `root`. It enters no link and no folder that is never read. */
export function walkFolder(root: string, folder: string): string[] {
  const files: string[] = [];
  const pending = [folder];
  for (let current = pending.pop(); current !== undefined; current = pending.pop()) {
    try {
      for (const entry of readdirSync(onDisk(root, current), { withFileTypes: true, encoding: "buffer" })) {
        const path = (current && `${current}/`) + decodeName(entry.name);
        if (entry.isFile()) files.push(path);
        else if (entry.isDirectory() && !isNeverRead(`${path}/`)) pending.push(path);
      }
    } catch (error) {
      throw unreadable(current || root, error);
    }
  }
  return files;
}
