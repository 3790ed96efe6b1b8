// The hooks that git's config names, as `hook.NAME.event` and `hook.NAME.command`. Git runs them before the one in its folder.
import type { Repo } from "../../repo/git/repo";
import type { Hook } from "./hook-names";

const NOTHING_FOUND = 1;
const UNKNOWN_SUBCOMMAND = 129;

/** The shell commands that this git would run. Its own list leaves no doubt about scopes, and an older git has none. */
export async function configuredCommands(repo: Repo, hook: Hook): Promise<string[]> {
  const settings = await repo.text(["config", "-z", "--get-regexp", String.raw`^hook\..+\.command$`], { accept: [NOTHING_FOUND] });
  if (!settings) return [];
  const commands = new Map(Array.from(settings.matchAll(/hook\.(.+)\.command\n([^\0]*)\0/g), ([, name, command]) => [name!, command!]));
  // A hook that is turned off is listed with a word before its name.
  const listed = await repo.text(["hook", "list", "-z", hook], { accept: [NOTHING_FOUND, UNKNOWN_SUBCOMMAND] });
  return listed.split("\0").flatMap((name) => commands.get(name) ?? []);
}
