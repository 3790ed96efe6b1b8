// hooks/deslop.sh, which every hook calls, and the record of this machine's paths that it reads.
import { dirname, join, sep } from "node:path";
import type { Repo } from "../../repo/git/repo";
import { asBytes, readBytes, type Actions } from "./actions";
import type { Hook } from "./hook-names";
import { keepLineEnds, releaseLineEnds } from "./line-ends";

export const RUNNER = "deslop.sh";
/** Where it goes for a manager that has no folder of hooks. */
export const PROJECT_RUNNER = `.deslop/${RUNNER}`;

const PACKAGE = join(__dirname, "..");
const PATHS_VERSION = 1;
const ORIGIN = /^origin='([^'\n]*)'/m;

/** Whether a script or command runs this hook of deslop's, by a line of ours or one written by hand. */
export function callsDeslop(script: string, hook: Hook): boolean {
  return new RegExp(String.raw`^(?![ \t]*#).*\bdeslop(?:\.sh|\.cjs)?["']? +(?:${hook}|"\$0")`, "m").test(script);
}

/** An origin that is there stays, so that teammates with different copies of deslop do not change it back and forth. */
export function copyRunner(actions: Actions, path: string): void {
  const origin = ORIGIN.exec(readBytes(path))?.[1] || readBytes(join(PACKAGE, "dist", "origin.txt"));
  const script = readBytes(join(PACKAGE, "hooks", RUNNER));
  actions.write(
    path,
    script.replace(ORIGIN, () => `origin='${origin}'`),
  );
}

export function copyProjectRunner(actions: Actions, { root }: Repo): void {
  copyRunner(actions, join(root, PROJECT_RUNNER));
  keepLineEnds(actions, join(root, PROJECT_RUNNER));
}

export function removeRunner(actions: Actions, path: string): void {
  if (!readBytes(path).includes('Written by "deslop install"')) return;
  actions.remove(path);
  releaseLineEnds(actions, path);
}

export const forShell = (path: string): string => path.replaceAll(sep, "/");

const pathsFile = (repo: Repo): string => join(repo.commonDir, "deslop", "paths");

export function recordPaths(actions: Actions, repo: Repo): void {
  const paths = [process.execPath, join(PACKAGE, "bin", "deslop.cjs")].map(forShell);
  actions.write(pathsFile(repo), asBytes(`${[PATHS_VERSION, ...paths].join("\n")}\n`));
}

export function forgetPaths(actions: Actions, repo: Repo): void {
  actions.remove(pathsFile(repo));
  actions.removeIfEmpty(dirname(pathsFile(repo)));
}
