// Where an agent's hook finds deslop.
import { delimiter, join } from "node:path";
import { isFile } from "../actions";

export const LOCAL_BIN = "node_modules/.bin/deslop";

export const hasLocalCopy = (root: string): boolean => isFile(join(root, LOCAL_BIN));

/** npx puts its own folder on the PATH, for this run only. */
export function isOnPath(): boolean {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => !/[\\/]_npx[\\/]/.test(folder) && isFile(join(folder, "deslop")));
}
