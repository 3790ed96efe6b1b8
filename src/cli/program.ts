// How the reader of a report can start this copy of deslop from their own shell.
import { existsSync, realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import { findOnPath } from "../base/paths";
import { shellWord } from "../base/terminal-text";
import type { Text } from "../base/text";
import { POLICY_FLAGS, type Flags } from "./flags";

const realPathOf = (path: string): string | undefined => (existsSync(path) ? realpathSync.native(path) : undefined);

function onReadersPath(name: string): string | undefined {
  const file = process.platform === "win32" ? findOnPath(`${name}.exe`, `${name}.cmd`) : findOnPath(name);
  return file && realPathOf(file);
}

/** Git runs hooks at the top, and the reader may be in a folder below it. */
const readersFolder = (): string => resolve(process.env.GIT_PREFIX ?? "");

function findProgram(): string[] {
  if (process.versions.pnp) return ["yarn", "deslop"];
  const own = realPathOf(process.argv[1]!) ?? process.argv[1]!;
  if (onReadersPath("deslop") === own) return ["deslop"];
  const local = resolve("node_modules/.bin/deslop");
  if (realPathOf(local) === own) return [relative(readersFolder(), local)];
  return [onReadersPath("node") ? "node" : process.execPath, own];
}

let program: string[] | undefined;

/** A command line that runs deslop with these arguments. */
export function deslopCommand(...args: string[]): string {
  return [...(program ??= findProgram()), ...args].map(shellWord).join(" ");
}

/** The same for a reader in any folder of the repository. */
export function commandFromAnywhere(...args: string[]): string {
  const [first, ...rest] = (program ??= findProgram());
  return [first!.includes("node_modules") ? resolve(readersFolder(), first!) : first!, ...rest, ...args].map(shellWord).join(" ");
}

/** A note from deeper down names the program plainly, in quotes. */
export function withProgram(note: Text): Text {
  const spell = (words: string): string => words.replace(/(?<=")deslop(?=[ "])/g, () => deslopCommand());
  return { en: spell(note.en), zh: spell(note.zh) };
}

/** The flags that give this run's policy. With `isElsewhere`, they hold in any folder. */
export function policyFlags(given: Flags, isElsewhere: boolean): string[] {
  const flags = { ...given, config: given.config && isElsewhere ? resolve(given.config) : given.config };
  return POLICY_FLAGS.flatMap((name) =>
    [flags[name] ?? []].flat().flatMap((value) => (value === true ? `--${name}` : [`--${name}`, value])),
  );
}

/** A command line that runs under the policy of these flags. A hook's folder is not its reader's. */
export const commandUnderPolicy = (flags: Flags, ...args: string[]): string =>
  deslopCommand(...args, ...policyFlags(flags, Boolean(process.env.GIT_PREFIX)));

/** The same, and it reads what a run with these flags read. */
export function repeatCommand(flags: Flags, ...args: string[]): string {
  const { base, turn, path = [] } = flags;
  return commandUnderPolicy(
    flags,
    ...args,
    ...(base ? ["--base", base] : []),
    ...(turn ? ["--turn", turn] : []),
    ...path.map((each) => `--path=${each}`),
  );
}
