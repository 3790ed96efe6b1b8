import { spawnSync } from "node:child_process";
import { errorMessage } from "../../base/errors";
import { executable } from "../../base/paths";

export interface Outcome {
  succeeded: boolean;
  stdout: string;
  /** Both streams, or why the program did not start. */
  output: string;
}

/** Long enough for the pre-commit framework to build a hook's environment. */
const TIMEOUT_MS = 300_000;

export function runProgram(cwd: string, [program, ...args]: readonly string[], env: Readonly<Record<string, string>> = {}): Outcome {
  try {
    const { status, stdout, stderr, error } = spawnSync(executable(program!), args, {
      cwd,
      env: { ...process.env, NO_COLOR: "1", ...env },
      encoding: "utf8",
      timeout: TIMEOUT_MS,
      stdio: ["ignore", "pipe", "pipe"],
    });
    if (error) throw error;
    return { succeeded: status === 0, stdout, output: stdout + stderr };
  } catch (error) {
    return { succeeded: false, stdout: "", output: errorMessage(error) };
  }
}

export function isAtLeast(version: string, wanted: string): boolean {
  return (/\d+(?:\.\d+)*/.exec(version)?.[0] ?? "").localeCompare(wanted, "en", { numeric: true }) >= 0;
}
