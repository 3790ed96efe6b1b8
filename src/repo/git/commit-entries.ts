import { devNull } from "node:os";
import { join } from "node:path";
import { writeIndexEntries } from "./index-file";
import type { TreeEntry } from "./listing";
import type { Repo } from "./repo";

/**
 * Commits HEAD with these entries replaced, and nothing else: not what is staged, and not what a hook would add.
 * It fails if the branch has moved since the repository was opened. It leaves an index in `scratch`.
 */
export async function commitEntries(repo: Repo, entries: readonly TreeEntry[], message: string, scratch: string): Promise<string> {
  const indexFile = join(scratch, "index");
  const env = { GIT_INDEX_FILE: indexFile };
  await repo.git(["read-tree", repo.head!], { env });
  await writeIndexEntries(repo, entries, indexFile);
  const [tree, signs] = await Promise.all([
    repo.text(["write-tree"], { env }),
    repo.text(["config", "--bool", "--get", "commit.gpgSign"], { accept: [1] }),
  ]);
  const commit = await repo.text(["commit-tree", tree, "-p", repo.head!, "-m", message, ...(signs === "true" ? ["-S"] : [])]);
  await repo.git(["update-ref", "-m", `commit: ${message}`, "HEAD", commit, repo.head!]);
  return commit;
}

/** Gives HEAD another message. What is staged stays out of it, and no hook adds to it. */
export async function amendMessage(repo: Repo, message: string): Promise<void> {
  const settings = ["-c", "i18n.commitEncoding=UTF-8", "-c", `core.hooksPath=${devNull}`];
  const flags = ["--quiet", "--amend", "--only", "--allow-empty", "--cleanup=whitespace", "--file=-"];
  await repo.git([...settings, "commit", ...flags], { input: Buffer.from(message) });
}
