// Brings what an earlier release installed to today's form. No other file knows of earlier releases.
import { join } from "node:path";
import { HOOKS, ownerOf, readRecord, updateRecord, type Site } from "./site";

const RESPELLINGS: readonly [RegExp, string][] = [
  // A hook's own folder, which on Windows may end in a backslash.
  [/\$\{0%\/\*\}(?=.*# added by deslop)/g, "${0%[/\\\\]*}"],
  [/ # added for deslop\b/g, " # holds deslop's hooks"],
  // Claude Code's settings: a command that PowerShell can parse, and that cannot fail. And the tool for notebooks.
  [/"\\"\$CLAUDE_PROJECT_DIR\\"(\/node_modules\/\.bin\/deslop)(?= hook claude)/g, '"env \\"$$CLAUDE_PROJECT_DIR$1\\"'],
  [/(?<="command":\s*"(?:deslop|env \S+deslop\\") hook claude[^";&|]*)(?=")/g, "; exit 0"],
  [/"Write\|Edit\|MultiEdit(?=",\s*"hooks":\s*\[\s*\{[^{}]*deslop\S* hook claude[^{}]*\}\s*\])/g, "$&|NotebookEdit"],
];

/** The text of a hook, a manager's config or an agent's settings, with deslop's own lines as today's release writes them. */
export const migrated = (text: string): string => RESPELLINGS.reduce((result, [old, now]) => result.replace(old, now), text);

/** The first release installed the framework over prek. */
export const coversPrek = ({ folder }: Site, hook: string): boolean =>
  ownerOf(folder, hook) === "framework" && ownerOf(folder, `${hook}.legacy`) === "prek";

/** The hook that comes back is the user's own, and not for `uninstall` to remove. */
export function uncoverPrek(site: Site): void {
  for (const hook of HOOKS.filter((each) => coversPrek(site, each))) {
    site.actions.move(join(site.folder, `${hook}.legacy`), join(site.folder, hook));
    updateRecord(site, { activated: readRecord(site).activated?.filter((each) => each !== hook) });
  }
}
