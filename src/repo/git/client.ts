// simple-git, for questions about history whose answer is plain text. No hook's clean run loads it.
import { errorMessage } from "../../base/errors";
import { simpleGit } from "../../base/libraries";
import { executable } from "../../base/paths";
import { GitError, gitEnvironment } from "./run";

export async function askGit(cwd: string, ...args: string[]): Promise<string> {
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
    return await client.raw(args);
  } catch (error) {
    throw new GitError(args, errorMessage(error));
  }
}
