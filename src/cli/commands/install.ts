// `deslop install` and `deslop uninstall`.
import { dirname, relative } from "node:path";
import { AGENT_NAMES } from "../../base/agent-names";
import { errorCode, errorMessage, UserError } from "../../base/errors";
import { shellWord } from "../../base/terminal-text";
import { t } from "../../base/text";
import { Actions } from "../../integrations/install/actions";
import { installAgents, uninstallAgents } from "../../integrations/install/agents";
import { isUnder } from "../../integrations/install/files";
import { installHooks, MANAGERS, uninstallHooks } from "../../integrations/install/install";
import { readSite, type Site } from "../../integrations/install/site";
import { teammateWarnings } from "../../integrations/install/teammates";
import { committable } from "../../repo/git/hook-settings";
import { Repo } from "../../repo/git/repo";
import { fillCopyCache } from "../../repo/index/fingerprint-index";
import type { Command, Invocation } from "../invocation";

function report(invocation: Invocation, repo: Repo, { isDry, written, removed, notes }: Actions): void {
  const shown = (path: string): string => shellWord(isUnder(repo.root, dirname(path)) ? relative(invocation.cwd, path) : path);
  for (const path of [...written].map(shown))
    invocation.say(isDry ? t(`Would write ${path}`, `将写入 ${path}`) : t(`Wrote ${path}`, `已写入 ${path}`));
  for (const path of [...removed].map(shown))
    invocation.say(isDry ? t(`Would remove ${path}`, `将删除 ${path}`) : t(`Removed ${path}`, `已删除 ${path}`));
  invocation.say(...notes);
}

/** Runs `change` and says what it did, also when it stops half-way. A broken config stands in the way of neither command. */
async function changeSetUp<Result>(invocation: Invocation, change: (site: Site) => Promise<Result>): Promise<[Site, Result]> {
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
  }
}

export const install: Command = {
  summary: t(
    "Wires both hooks into husky, the pre-commit framework, prek, lefthook, simple-git-hooks or git's own hooks.",
    "把两个钩子接入 husky、pre-commit 框架、prek、lefthook、simple-git-hooks 或 git 自带的钩子。",
  ),
  flags: ["agent", "claude", "dry-run"],
  async run(invocation) {
    const { agent = [], claude } = invocation.flags;
    const agents = AGENT_NAMES.filter((name) => agent.includes(name) || (claude && name === "claude"));
    const [site, managers] = await changeSetUp(invocation, (found) => {
      // First, so that broken settings stop the run before it has changed anything.
      installAgents(found.actions, found.root, agents);
      return installHooks(found);
    });
    const { actions, repo } = site;
    if (actions.isDry) return;
    for (const [hook, manager] of Object.entries(managers)) {
      invocation.say(
        t(`The ${hook} hook runs deslop through ${MANAGERS[manager].en}.`, `${hook} 钩子通过 ${MANAGERS[manager].zh} 运行 deslop。`),
      );
    }
    const paths = (await committable(repo, [...actions.written])).map((path) => shellWord(relative(invocation.cwd, path))).join(" ");
    if (paths)
      invocation.say(t(`To share this with your team, commit it: git add ${paths}`, `要与团队共享，请提交这些文件：git add ${paths}`));
    invocation.say(...(await teammateWarnings(site, managers["pre-commit"])));
    await fillCopyCache(repo, (done, total) =>
      invocation.showProgress(
        t(`Indexing for repeated code and prose: ${done} of ${total} files`, `正在为重复检查建立索引：${done}/${total} 个文件`),
      ),
    );
  },
};

export const uninstall: Command = {
  summary: t('Takes out what "deslop install" added, and nothing else.', '移除 "deslop install" 添加的内容，不动其他内容。'),
  flags: ["dry-run"],
  async run(invocation) {
    const [{ actions }] = await changeSetUp(invocation, async (site) => {
      await uninstallHooks(site);
      uninstallAgents(site.actions, site.root);
    });
    if (actions.written.size + actions.removed.size === 0)
      invocation.say(t('"deslop install" has added nothing here.', '"deslop install" 未在此处添加任何内容。'));
  },
};
