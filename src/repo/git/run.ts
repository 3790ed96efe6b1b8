// Git as a plain child process, for exact bytes, exit codes and the running commit's environment. simple-git gives none of these.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { childProcess } from "../../base/libraries";
import { executable } from "../../base/paths";

export class GitError extends Error {
  constructor(
    args: readonly string[],
    readonly stderr: string,
  ) {
    super(`git ${args.find((arg) => !/^-|=/.test(arg))}: ${stderr.trim().split("\n")[0]}`);
  }
}

export interface GitOptions {
  /** Git starts without waiting for it. */
  input?: Buffer | Promise<Buffer>;
  env?: Record<string, string>;
  /** Exit codes besides 0 that are an answer and not a failure. */
  accept?: number[];
}

/** These change what git prints or how it reads a path. Every other variable is the user's, or the running commit's. */
const MISLEADING = ["DIFF_OPTS", "EXTERNAL_DIFF", "FLUSH", "GLOB_PATHSPECS", "NOGLOB_PATHSPECS", "ICASE_PATHSPECS"];

export function gitEnvironment(extra?: GitOptions["env"]): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { ...process.env, GIT_LITERAL_PATHSPECS: "1", ...extra };
  for (const name of MISLEADING) delete env[`GIT_${name}`];
  return env;
}

export function startGit(cwd: string, args: readonly string[], env?: GitOptions["env"]): ChildProcessWithoutNullStreams {
  const child = childProcess().spawn(executable("git"), args, { cwd, env: gitEnvironment(env), windowsHide: true });
  // A write to a git that has died fails. Its exit says why.
  child.stdin.on("error", () => undefined);
  return child;
}

/** Runs git and gives its exact bytes. */
export function git(cwd: string, args: readonly string[], { input, env, accept = [] }: GitOptions = {}): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = startGit(cwd, args, env);
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("error", (error) => reject(new GitError(args, error.message)));
    child.on("close", (code, signal) => {
      if (code === 0 || accept.includes(code!)) resolve(Buffer.concat(stdout));
      else reject(new GitError(args, signal ?? (Buffer.concat(stderr).toString() || `exit code ${code}`)));
    });
    void Promise.resolve(input)
      .catch(reject)
      .then((bytes) => child.stdin.end(bytes));
  });
}

/** Git's output as text, without the final line break. */
export async function gitText(cwd: string, args: readonly string[], options?: GitOptions): Promise<string> {
  return (await git(cwd, args, options)).toString().replace(/\n$/, "");
}

/** For the rare caller that cannot wait. */
export function readBlobNow(cwd: string, oid: string): Buffer {
  return childProcess().execFileSync(executable("git"), ["cat-file", "blob", oid], { cwd, windowsHide: true, maxBuffer: Infinity });
}
