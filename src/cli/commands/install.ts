import { relative } from "node:path";
import { AGENT_NAMES } from "../../base/agent-names";
import { shellWord } from "../../base/terminal-text";
import { t } from "../../base/text";
import { committable } from "../../repo/git/hook-settings";
import { fillCopyCache } from "../../repo/index/fingerprint-index";
import { changeSetUp } from "../change-set-up";
import type { Command } from "../command";
import { Progress } from "../progress";

export const install: Command = {
  name: "install",
  summary: t(
    "Wires both hooks into husky, the pre-commit framework, prek, lefthook, simple-git-hooks or git's own hooks.",
    "把两个钩子接入 husky、pre-commit 框架、prek、lefthook、simple-git-hooks 或 git 自带的钩子。",
  ),
  flags: ["agent", "claude", "dry-run"],
  async run(invocation) {
    const { installHooks, MANAGERS } = await import("../../integrations/install/install");
    const { installAgents } = await import("../../integrations/install/agents");
    const { teammateWarnings } = await import("../../integrations/install/teammates");
    const { agent = [], claude } = invocation.flags;
    const agents = AGENT_NAMES.filter((name) => agent.includes(name) || (claude && name === "claude"));
    const [site, managers] = await changeSetUp(invocation, (found) => {
      // First, so that broken settings stop the run before it has changed anything.
      installAgents(found.actions, found.root, agents);
      return installHooks(found);
    });
    const { actions, repo } = site;
    if (actions.isDry) return 0;
    for (const [hook, manager] of Object.entries(managers)) {
      invocation.say(
        t(`The ${hook} hook runs deslop through ${MANAGERS[manager].en}.`, `${hook} 钩子通过 ${MANAGERS[manager].zh} 运行 deslop。`),
      );
    }
    const paths = (await committable(repo, [...actions.written])).map((path) => shellWord(relative(invocation.cwd, path))).join(" ");
    if (paths)
      invocation.say(t(`To share this with your team, commit it: git add ${paths}`, `要与团队共享，请提交这些文件：git add ${paths}`));
    for (const warning of await teammateWarnings(site, managers["pre-commit"])) if (warning) invocation.say(warning);
    const progress = new Progress();
    const showProgress = (done: number, total: number): void =>
      progress.show(
        t(`Indexing for repeated code and prose: ${done} of ${total} files`, `正在为重复检查建立索引：${done}/${total} 个文件`)[
          invocation.lang
        ],
      );
    await fillCopyCache(repo, showProgress).finally(() => {
      progress.clear();
      repo.close();
    });
    return 0;
  },
};
