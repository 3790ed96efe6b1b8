// Git's own hooks, with no manager.
import { basename, dirname, isAbsolute, join } from "node:path";
import { UserError } from "../../base/errors";
import { shellWord } from "../../base/terminal-text";
import { t } from "../../base/text";
import { wordSet } from "../../base/words";
import { writeHooksPath } from "../../repo/git/hook-settings";
import { asBytes, isThere, isUnder, namesIn, readBytes } from "./files";
import { unwireHookFiles, wireHookFile } from "./hook-files";
import { hooksIn, readRecord, stateFile, updateRecord, type Hook, type SharedHooks, type Site } from "./site";

/** Forwarded even if the shared folder lacks them today. The others are slow or change what git does just by being there. */
const USUAL_HOOKS = wordSet(
  "pre-commit pre-merge-commit prepare-commit-msg commit-msg post-commit pre-rebase post-checkout post-merge pre-push post-rewrite",
);

const ownFolder = (site: Site): string => stateFile(site, "hooks");
/** By its name, so that it is also known after the repository has moved. */
const usesOwnFolder = ({ setting }: Site): boolean => /[\\/]deslop[\\/]hooks$/.test(setting?.value ?? "");

function isShared({ repo, folder, setting }: Site): boolean {
  // The folder may be in this working tree all the same, as in a repository of dotfiles.
  if (setting && ["global", "system"].includes(setting.scope) && (isAbsolute(setting.value) || setting.value.startsWith("~"))) return true;
  const mainWorkTree = basename(repo.commonDir) === ".git" ? dirname(repo.commonDir) : repo.commonDir;
  return ![repo.root, mainWorkTree, repo.commonDir].some((own) => isUnder(own, folder));
}

function forwarder(sharedFolder: string, name: string): string {
  const word = asBytes(shellWord(join(sharedFolder, name)));
  return `#!/bin/sh\n[ ! -x ${word} ] || exec ${word} "$@"\n`;
}

function sharedOf({ folder, setting }: Site): SharedHooks {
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
async function standInForShared(site: Site, shared: SharedHooks): Promise<string> {
  const folder = ownFolder(site);
  for (const name of new Set([...USUAL_HOOKS, ...hooksIn(shared.folder)])) {
    if (!isThere(join(folder, name)))
      site.actions.write(join(folder, name), forwarder(shared.folder, name), { executable: true, quiet: true });
  }
  updateRecord(site, { shared });
  if (site.folder !== folder) {
    if (!site.actions.isDry) await writeHooksPath(site.repo, shared.scope, folder);
    site.actions.note(
      t(
        `Other repositories may use ${shared.folder}, so it is unchanged. This one's core.hooksPath is now ${folder}, which runs those hooks too.`,
        `其他仓库可能也在使用 ${shared.folder}，因此未改动它。本仓库的 core.hooksPath 现为 ${folder}，它也会运行那些钩子。`,
      ),
    );
  }
  return folder;
}

export async function wirePlain(site: Site, hooks: readonly Hook[]): Promise<void> {
  const shared = (usesOwnFolder(site) && readRecord(site).shared) || (isShared(site) && sharedOf(site));
  const path = shared ? await standInForShared(site, shared) : site.folder;
  const isCommitted = isUnder(site.root, path) && !isUnder(site.repo.commonDir, path);
  for (const hook of hooks) wireHookFile(site.actions, { path, isCommitted }, hook);
}

/** Once a manager runs both hooks, the plain ones that stood in for it would run deslop a second time. */
export function retirePlain(site: Site): void {
  if (!site.setting && !isShared(site)) unwireHookFiles(site.actions, site.folder);
}

export async function unwirePlain(site: Site): Promise<void> {
  for (const folder of new Set([site.folder, join(site.repo.commonDir, "hooks"), ownFolder(site)]))
    if (!isShared(folder === site.folder ? site : { ...site, folder, setting: undefined })) unwireHookFiles(site.actions, folder);
  const { shared } = readRecord(site);
  if (!shared || site.actions.isDry) return;
  if (usesOwnFolder(site)) await writeHooksPath(site.repo, shared.scope, shared.value);
  for (const name of namesIn(ownFolder(site))) {
    const file = join(ownFolder(site), name);
    if (readBytes(file) === forwarder(shared.folder, name)) site.actions.remove(file, { quiet: true });
    else
      site.actions.note(
        t(`${file} is not deslop's, so it stays, but git no longer runs it.`, `${file} 不属于 deslop，因此予以保留，但 git 不再运行它。`),
      );
  }
  site.actions.removeIfEmpty(ownFolder(site));
}
