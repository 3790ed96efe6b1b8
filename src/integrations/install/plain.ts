// Git's own hooks, with no manager.
import { basename, dirname, isAbsolute, join } from "node:path";
import { UserError } from "../../base/errors";
import { shellWord } from "../../base/terminal-text";
import { t } from "../../base/text";
import { writeHooksPath } from "../../repo/git/hook-settings";
import { asBytes, isExecutable, isThere, namesIn, readBytes, type Actions } from "./actions";
import { unwireHookFiles, wireHookFile } from "./hook-files";
import type { Hook } from "./hook-names";
import { readRecord, updateRecord, type InstallRecord } from "./record";
import { isUnder, type Site } from "./site";

/** Forwarded even if the shared folder lacks them today. The others are slow or change what git does just by being there. */
const USUAL_HOOKS = [
  "pre-commit",
  "pre-merge-commit",
  "prepare-commit-msg",
  "commit-msg",
  "post-commit",
  "pre-rebase",
  "post-checkout",
  "post-merge",
  "pre-push",
  "post-rewrite",
];

const ownFolder = ({ repo }: Site): string => join(repo.commonDir, "deslop", "hooks");
/** By its name, so that it is also known after the repository has moved. */
const usesOwnFolder = ({ setting }: Site): boolean => /[\\/]deslop[\\/]hooks$/.test(setting?.value ?? "");

function isShared({ repo, folder, setting }: Omit<Site, "configured">): boolean {
  // The folder may be in this working tree all the same, as in a repository of dotfiles.
  if (setting && ["global", "system"].includes(setting.scope) && (isAbsolute(setting.value) || setting.value.startsWith("~"))) return true;
  const mainWorkTree = basename(repo.commonDir) === ".git" ? dirname(repo.commonDir) : repo.commonDir;
  return ![repo.root, mainWorkTree, repo.commonDir].some((own) => isUnder(own, folder));
}

function forwarder(sharedFolder: string, name: string): string {
  const word = asBytes(shellWord(join(sharedFolder, name)));
  return `#!/bin/sh\n[ ! -x ${word} ] || exec ${word} "$@"\n`;
}

function sharedOf({ folder, setting }: Site): NonNullable<InstallRecord["shared"]> {
  if (setting?.scope === "command")
    throw new UserError(
      t(
        "core.hooksPath is set in the environment, which deslop cannot change. Unset it and try again.",
        "core.hooksPath 由环境变量设定，deslop 无法更改。请取消后重试。",
      ),
    );
  const scope = setting?.scope === "worktree" ? "worktree" : "local";
  return { folder, scope, value: setting?.scope === scope ? setting.value : undefined };
}

/** Other repositories must not change, so this one gets a hooks folder of its own that runs the shared hooks too. */
async function standInForShared(actions: Actions, site: Site, shared: NonNullable<InstallRecord["shared"]>): Promise<string> {
  const folder = ownFolder(site);
  const present = namesIn(shared.folder).filter((name) => !name.includes(".") && isExecutable(join(shared.folder, name)));
  for (const name of new Set([...USUAL_HOOKS, ...present])) {
    if (!isThere(join(folder, name))) actions.write(join(folder, name), forwarder(shared.folder, name), { executable: true, quiet: true });
  }
  updateRecord(actions, site.repo, { shared });
  if (site.folder !== folder) {
    if (!actions.isDry) await writeHooksPath(site.repo, shared.scope, folder);
    actions.note(
      t(
        `Other repositories may use ${shared.folder}, so it is unchanged. This one's core.hooksPath is now ${folder}, which runs those hooks too.`,
        `其他仓库可能也在使用 ${shared.folder}，因此未改动它。本仓库的 core.hooksPath 现为 ${folder}，它也会运行那些钩子。`,
      ),
    );
  }
  return folder;
}

export async function wirePlain(actions: Actions, site: Site, hooks: readonly Hook[]): Promise<void> {
  const shared = (usesOwnFolder(site) && readRecord(site.repo).shared) || (isShared(site) && sharedOf(site));
  const path = shared ? await standInForShared(actions, site, shared) : site.folder;
  const isCommitted = isUnder(site.repo.root, path) && !isUnder(site.repo.commonDir, path);
  for (const hook of hooks) wireHookFile(actions, { path, isCommitted }, hook);
}

/** Once a manager runs both hooks, the plain ones that stood in for it would run deslop a second time. */
export function retirePlain(actions: Actions, site: Site): void {
  if (!site.setting && !isShared(site)) unwireHookFiles(actions, site.folder);
}

export async function unwirePlain(actions: Actions, site: Site): Promise<void> {
  const unused = [join(site.repo.commonDir, "hooks"), ownFolder(site)].filter((folder) => folder !== site.folder);
  for (const each of [site, ...unused.map((folder) => ({ repo: site.repo, folder }))])
    if (!isShared(each)) unwireHookFiles(actions, each.folder);
  const { shared } = readRecord(site.repo);
  if (!shared || actions.isDry) return;
  if (usesOwnFolder(site)) await writeHooksPath(site.repo, shared.scope, shared.value);
  for (const name of namesIn(ownFolder(site))) {
    const file = join(ownFolder(site), name);
    if (readBytes(file) === forwarder(shared.folder, name)) actions.remove(file, { quiet: true });
    else
      actions.note(
        t(`${file} is not deslop's, so it stays, but git no longer runs it.`, `${file} 不属于 deslop，因此予以保留，但 git 不再运行它。`),
      );
  }
  actions.removeIfEmpty(ownFolder(site));
}
