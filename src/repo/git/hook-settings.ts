// Git's settings, and the rest of what installing hooks asks of it.
import { join, resolve, sep } from "node:path";
import type { Repo } from "./repo";
import { gitText } from "./run";

export interface HooksPath {
  /** The folder in which git looks for hooks. It may not exist. */
  folder: string;
  /** `core.hooksPath` as it is written, and the config that sets it: system, global, local, worktree or command. */
  setting?: { value: string; scope: string };
}

const NO_SUCH_KEY = 5;
const UNKNOWN_SUBCOMMAND = 129;

export const gitVersion = async (cwd: string): Promise<string> => (await gitText(cwd, ["version"])).replace("git version ", "");
export const configuredEditor = (cwd: string): Promise<string> => gitText(cwd, ["var", "GIT_EDITOR"]).catch(() => "");

/** The settings whose names match a pattern. Of two with one name, the last counts. */
export async function readSettings(repo: Repo, pattern: string): Promise<[name: string, value: string][]> {
  const listed = await repo.text(["config", "-z", "--get-regexp", pattern], { accept: [1] });
  return Array.from(listed.matchAll(/([^\n\0]+)\n?([^\0]*)\0/g), ([, name, value]) => [name!, value!]);
}

export async function readHooksPath(repo: Repo): Promise<HooksPath> {
  const folder = resolve(repo.root, await repo.text(["rev-parse", "--git-path", "hooks"]));
  const [scope, value = ""] = await repo.fields(["config", "-z", "--show-scope", "--get", "core.hooksPath"], { accept: [1] });
  return { folder, setting: scope ? { value, scope } : undefined };
}

export async function writeHooksPath(repo: Repo, scope: string, value?: string): Promise<void> {
  const change = value === undefined ? ["--unset", "core.hooksPath"] : ["core.hooksPath", value];
  await repo.git(["config", `--${scope}`, ...change], { accept: [NO_SUCH_KEY] });
}

/** The commands in `hook.NAME.command` that this git would run. Its own list leaves no doubt about scopes, and an older git has none. */
export async function configuredHooks(repo: Repo, hook: string): Promise<string[]> {
  const commands = new Map(await readSettings(repo, String.raw`^hook\..+\.command$`));
  // A hook that is turned off is listed with a word before its name.
  const listed = commands.size > 0 ? await repo.text(["hook", "list", "-z", hook], { accept: [1, UNKNOWN_SUBCOMMAND] }) : "";
  return listed.split("\0").flatMap((name) => commands.get(`hook.${name}.command`) ?? []);
}

export const isTracked = async (repo: Repo, path: string): Promise<boolean> => (await repo.text(["ls-files", "--", path])) !== "";

export async function hasUnstagedEdits(repo: Repo, path: string): Promise<boolean> {
  return (await repo.text(["diff", "--numstat", "--no-ext-diff", "--", path])) !== "";
}

/** Those of `files` that are in the working tree, not ignored and not yet staged. */
export async function committable(repo: Repo, files: string[]): Promise<string[]> {
  const inside = files.filter((file) => file.startsWith(repo.root + sep) && !file.startsWith(repo.commonDir + sep));
  if (inside.length === 0) return [];
  const listed = await repo.fields(["ls-files", "-z", "--modified", "--others", "--exclude-standard", "--", ...inside]);
  return listed.map((path) => join(repo.root, path));
}

/** Makes the index say what the disk says about these files. */
export const stageFiles = (repo: Repo, paths: string[]): Promise<Buffer> => repo.git(["update-index", "--add", "--remove", "--", ...paths]);
