// Git as a plain child process, for exact bytes, exit codes and the running commit's environment. simple-git gives none of these.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { executable } from "../../base/paths";
import { compiled } from "../../base/patterns";
import { childProcess } from "../../base/libraries";

export class GitError extends Error {
  constructor(
    args: readonly string[],
    readonly exitCode: number,
    readonly stderr: string,
  ) {
    super(
      `git ${args.find((arg) => !arg.startsWith("-") && !arg.includes("="))}: ${stderr.trim().split("\n")[0] || `exit code ${exitCode}`}`,
    );
  }
}

export interface GitOptions {
  /** Git starts without waiting for it. */
  input?: Buffer | Promise<Buffer>;
  env?: Readonly<Record<string, string>>;
  /** Exit codes besides 0 that are an answer and not a failure. */
  accept?: readonly number[];
}

/** These change what git prints or how it reads a path. Every other variable is the user's, or the running commit's. */
const MISLEADING = /^GIT_(?:DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS|FLUSH)$/;

export function gitEnvironment(extra: GitOptions["env"] = {}): Record<string, string> {
  const inherited = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !compiled(MISLEADING).test(entry[0]),
  );
  return { ...Object.fromEntries(inherited), GIT_LITERAL_PATHSPECS: "1", ...extra };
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
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("error", (error) => reject(new GitError(args, 1, error.message)));
    child.on("close", (code, signal) => {
      if (code === 0 || (code !== null && accept.includes(code))) resolve(Buffer.concat(stdout));
      else reject(new GitError(args, code ?? 1, signal ?? Buffer.concat(stderr).toString()));
    });
    Promise.resolve(input).then(
      (bytes) => child.stdin.end(bytes),
      (error: Error) => {
        child.stdin.end();
        reject(error);
      },
    );
  });
}

/** For the rare caller that cannot wait. */
export function gitNow(cwd: string, args: readonly string[]): Buffer {
  return childProcess().execFileSync(executable("git"), args, { cwd, env: gitEnvironment(), windowsHide: true, maxBuffer: Infinity });
}

/** Git's output as text, without the final line break. */
export async function gitText(cwd: string, args: readonly string[], options?: GitOptions): Promise<string> {
  return (await git(cwd, args, options)).toString().replace(/\n$/, "");
}
