// Runs the hook managers' own programs.
import { spawnSync } from "node:child_process";
import { errorMessage, UserError } from "../../base/errors";
import { executable } from "../../base/paths";
import { t } from "../../base/text";

export interface Program {
  command: string[];
  version: string;
}

/** Long enough for the pre-commit framework to build a hook's environment. */
const TIMEOUT_MS = 300_000;

/** `output` is both streams, or why the program did not start. `stdout` is absent if it failed. */
export function runProgram(cwd: string, [program, ...args]: string[], more = {}): { stdout?: string; output: string } {
  try {
    const env = { ...process.env, NO_COLOR: "1", ...more };
    const { status, stdout, stderr, error } = spawnSync(executable(program!), args, { cwd, env, encoding: "utf8", timeout: TIMEOUT_MS });
    return { stdout: status === 0 ? stdout : undefined, output: error?.message ?? stdout + stderr };
  } catch (error) {
    return { output: errorMessage(error) };
  }
}

export function mustRun(cwd: string, command: string[]): string {
  const { stdout, output } = runProgram(cwd, command);
  if (stdout !== undefined) return stdout;
  const cause = output.trim().replace(/\s+/g, " ");
  throw new UserError(t(`"${command.join(" ")}" failed: ${cause}`, `"${command.join(" ")}" 失败：${cause}`));
}

/** The first of these commands that tells its version. */
export function findProgram(cwd: string, commands: string[][], versionFlag: string): Program | undefined {
  for (const command of commands.filter(([program]) => program)) {
    const version = runProgram(cwd, [...command, versionFlag]).stdout;
    if (version) return { command, version };
  }
  return undefined;
}

export function isAtLeast(version: string, wanted: string): boolean {
  return (/\d+(?:\.\d+)*/.exec(version)?.[0] ?? "").localeCompare(wanted, "en", { numeric: true }) >= 0;
}
