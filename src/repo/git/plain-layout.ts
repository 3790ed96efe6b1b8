// Reads the commonest layout of a repository from its files, because one more git, which all else waits for, costs a hook 3%.
// Anything else gives `undefined`, and git is asked.
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compiled } from "../../base/patterns";

const REDIRECTS = ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_NAMESPACE"];
const UNUSUAL_SETTING = /^\s*(?:worktree\s*=|bare\s*=(?!\s*false)|\[(?:extensions|include))/im;

/** For the top folder of an ordinary working tree that is on a branch with a loose ref. */
export function plainLayout(folder: string): { gitDir: string; branch: string; head: string } | undefined {
  if (REDIRECTS.some((name) => process.env[name] !== undefined)) return undefined;
  try {
    const gitDir = join(folder, ".git");
    const stats = lstatSync(gitDir);
    // Git decides whether to trust a repository that belongs to someone else.
    if (
      !stats.isDirectory() ||
      stats.uid !== process.getuid?.() ||
      compiled(UNUSUAL_SETTING).test(readFileSync(join(gitDir, "config"), "latin1"))
    )
      return undefined;
    const branch = /^ref: refs\/heads\/([\w/-]+)\n$/.exec(readFileSync(join(gitDir, "HEAD"), "latin1"))?.[1];
    const head = branch && /^([0-9a-f]{40})\n$/.exec(readFileSync(join(gitDir, "refs/heads", branch), "latin1"))?.[1];
    return head ? { gitDir, branch, head } : undefined;
  } catch {
    return undefined;
  }
}
