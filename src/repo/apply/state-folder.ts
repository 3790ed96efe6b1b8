import { isAbsolute, join } from "node:path";
import { os } from "../../base/libraries";
import type { Repo } from "../git/repo";

/** Where deslop keeps its journal: in this worktree's git folder, or outside a repository in the user's state folder. */
export function stateFolder(repo?: Repo): string {
  if (repo) return join(repo.gitDir, "deslop");
  const base = process.env.XDG_STATE_HOME || process.env.LOCALAPPDATA;
  return join(base && isAbsolute(base) ? base : join(os().homedir(), ".local", "state"), "deslop");
}
