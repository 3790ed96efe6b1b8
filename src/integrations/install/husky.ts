import { basename, dirname, join } from "node:path";
import { t } from "../../base/text";
import { isExecutable, isFile, isFolder, isUnder, MARK, namesIn, readBytes } from "./files";
import { unwireHookFiles, wireHookFile, type HookFolder } from "./hook-files";
import { HOOKS, type Hook, type Site } from "./site";

const OLD_PREAMBLE = '. "$(dirname -- "$0")/_/husky.sh"';
const IGNORE_ALL = `${MARK}\n*\n`;

/** husky 9 points git at `.husky/_`, and husky 5 to 8 at `.husky`. The folder may have another name or place. */
function folderInUse({ root, folder }: Site): HookFolder | undefined {
  if (!isUnder(root, folder)) return undefined;
  if (basename(folder) === "_" && (isFile(join(folder, "h")) || basename(dirname(folder)) === ".husky"))
    return { path: dirname(folder), isRunBySh: true };
  if (isFile(join(folder, "_", "husky.sh"))) return { path: folder, preamble: OLD_PREAMBLE };
  return basename(folder) === ".husky" ? { path: folder } : undefined;
}

export function huskyFolder(site: Site): HookFolder | undefined {
  const path = join(site.root, ".husky");
  return folderInUse(site) ?? (isFolder(path) ? { path, isRunBySh: true } : undefined);
}

export const isHuskyConfigured = (site: Site): boolean => folderInUse(site) !== undefined;

/** Whether git's hook leads to the file in husky's folder. */
export function huskyRuns(site: Site, hook: Hook): boolean {
  const folder = folderInUse(site);
  const entry = join(site.folder, hook);
  return folder !== undefined && (!folder.isRunBySh || (isExecutable(entry) && !readBytes(entry).includes(MARK)));
}

/** Gives the hooks that git now reaches. Activating husky would turn off every other hook of this clone, so that is left to its owner. */
export function wireHusky(site: Site): Hook[] {
  for (const hook of HOOKS) wireHookFile(site.actions, { ...huskyFolder(site)!, isCommitted: true }, hook);
  const reached = HOOKS.filter((hook) => huskyRuns(site, hook));
  if (reached.length < HOOKS.length) {
    if (isHuskyConfigured(site) && !isFolder(site.folder)) site.actions.write(join(site.folder, ".gitignore"), IGNORE_ALL, { quiet: true });
    site.actions.note(
      t(
        'husky is not active in this working tree ("npm install" usually does that). Until it is, plain hooks run deslop.',
        'husky 尚未在此工作区启用（通常由 "npm install" 启用）。在此之前由普通钩子运行 deslop。',
      ),
    );
  }
  return reached;
}

export function unwireHusky(site: Site): void {
  const folder = huskyFolder(site);
  if (!folder) return;
  unwireHookFiles(site.actions, folder.path);
  const generated = join(folder.path, "_");
  if (namesIn(generated).length === 1 && readBytes(join(generated, ".gitignore")) === IGNORE_ALL) {
    site.actions.remove(join(generated, ".gitignore"), { quiet: true });
    site.actions.removeIfEmpty(generated);
  }
}
