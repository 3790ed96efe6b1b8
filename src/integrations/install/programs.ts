import { spawnSync } from "node:child_process";

export interface Outcome {
  succeeded: boolean;
  stdout: string;
  /** Both streams, or why the program did not start. */
  output: string;
}

/** Long enough for the pre-commit framework to build a hook's environment. */
const TIMEOUT_MS = 300_000;

export function runProgram(cwd: string, [program, ...args]: readonly string[], env: Readonly<Record<string, string>> = {}): Outcome {
  const { status, stdout, stderr, error } = spawnSync(program!, args, {
    cwd,
    env: { ...process.env, NO_COLOR: "1", ...env },
    encoding: "utf8",
    timeout: TIMEOUT_MS,
    stdio: ["ignore", "pipe", "pipe"],
  });
  return { succeeded: status === 0, stdout: stdout ?? "", output: error ? error.message : stdout + stderr };
}

export function isAtLeast(version: string, wanted: string): boolean {
  return (/\d+(?:\.\d+)*/.exec(version)?.[0] ?? "").localeCompare(wanted, "en", { numeric: true }) >= 0;
}
