// What `install` and `uninstall` have in common.
import { dirname, relative } from "node:path";
import { errorCode, errorMessage, UserError } from "../base/errors";
import { shellWord } from "../base/terminal-text";
import { t } from "../base/text";
import { Repo } from "../repo/git/repo";
import { Actions } from "../integrations/install/actions";
import { isUnder } from "../integrations/install/files";
import { readSite, type Site } from "../integrations/install/site";
import type { Invocation } from "./invocation";

function report(invocation: Invocation, repo: Repo, { isDry, written, removed, notes }: Actions): void {
  const shown = (path: string): string => shellWord(isUnder(repo.root, dirname(path)) ? relative(invocation.cwd, path) : path);
  for (const path of [...written].map(shown))
    invocation.say(isDry ? t(`Would write ${path}`, `将写入 ${path}`) : t(`Wrote ${path}`, `已写入 ${path}`));
  for (const path of [...removed].map(shown))
    invocation.say(isDry ? t(`Would remove ${path}`, `将删除 ${path}`) : t(`Removed ${path}`, `已删除 ${path}`));
  for (const note of notes) invocation.say(note);
}

/** Runs `change` and says what it did, also when it stops half-way. A broken config stands in the way of neither command. */
export async function changeSetUp<Result>(invocation: Invocation, change: (site: Site) => Promise<Result>): Promise<[Site, Result]> {
  await invocation.learnLang();
  const repo = await Repo.open(invocation.cwd);
  const actions = new Actions(invocation.flags["dry-run"] === true);
  try {
    const site = await readSite(repo, actions);
    return [site, await change(site)];
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new UserError(t(`Cannot change the hooks: ${errorMessage(error)}`, `无法修改钩子：${errorMessage(error)}`));
  } finally {
    report(invocation, repo, actions);
    repo.close();
  }
}
