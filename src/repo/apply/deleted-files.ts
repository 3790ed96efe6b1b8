// Brings back a file that a run deleted. It never replaces what has taken the name since.
import { lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { onDisk } from "../../base/disk";
import { t, type Text } from "../../base/text";
import { foldersAround } from "../../core/languages/model/project";
import { Draft } from "./atomic-file";
import type { DeletedFile } from "./journal";

export function obstacleToReviving(root: string, { path }: DeletedFile): Text | undefined {
  const statOf = (each: string): ReturnType<typeof lstatSync> => lstatSync(onDisk(root, each), { throwIfNoEntry: false });
  // From the root down, because nothing can be asked of a path that leads through a file.
  const blocked = foldersAround(path).findLast((folder) => folder !== "" && statOf(folder)?.isDirectory() === false);
  if (blocked !== undefined) return t(`${blocked} is no longer a folder`, `${blocked} 已不再是文件夹`);
  return statOf(path) && t("another file has its name; move that away first", "已有另一个同名文件，请先将其移走");
}

/** False if the name is taken. */
export function revive(root: string, { path, content, mode }: DeletedFile): boolean {
  mkdirSync(onDisk(root, dirname(path)), { recursive: true });
  return new Draft(join(root, path), Buffer.from(content, "base64")).create(mode);
}
