// Paths as git gives them: from the root, with forward slashes.
import { posix } from "node:path";

/** The folder of a path. The root is "". */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** A path as it is seen from a folder that holds it. */
export const within = (folder: string, path: string): string => (folder ? path.slice(folder.length + 1) : path);
/** The folders that hold a path, nearest first. The root is "". */
export const foldersAround = (path: string): string[] =>
  path.split("/").map((_, index, parts) => parts.slice(0, parts.length - 1 - index).join("/"));
export const withoutEnding = (path: string): string => path.replace(/\.\w{1,8}$/, "");
/** The name of a path's folder, without those above it. */
export const folderName = (path: string): string => posix.basename(folderOf(path));

export const isInFolder = (folder: string, path: string): boolean => folder === "" || path.startsWith(`${folder}/`);
