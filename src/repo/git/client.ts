// simple-git, for questions about history whose answer is plain text. No hook's clean run loads it.
import type { SimpleGit } from "simple-git";
import { errorMessage } from "../../base/errors";
import { simpleGit } from "../../base/libraries";
import { executable } from "../../base/paths";
import { GitError, gitEnvironment } from "./run";

/** `command` names the question in an error. */
export async function askGit<Answer>(cwd: string, command: string, ask: (git: SimpleGit) => PromiseLike<Answer>): Promise<Answer> {
  const client = simpleGit()({
    baseDir: cwd,
    binary: executable("git"),
    trimmed: true,
    // The variables and settings are the user's own, such as GIT_DIR, or a CI job's safe.directory.
    allowEnvironment: Object.keys(gitEnvironment()),
    allowConfig: ["*"],
    unsafe: { allowUnsafeConfigEnvCount: true, allowUnsafeCustomBinary: true },
    completion: { onClose: true, onExit: false },
  });
  try {
    return await ask(client);
  } catch (error) {
    throw new GitError([command], 1, errorMessage(error));
  }
}
