import { t } from "../../base/text";
import { changeSetUp } from "../change-set-up";
import type { Command } from "../command";

export const uninstall: Command = {
  name: "uninstall",
  summary: t('Takes out what "deslop install" added, and nothing else.', '移除 "deslop install" 添加的内容，不动其他内容。'),
  flags: ["dry-run"],
  async run(invocation) {
    const { uninstallHooks } = await import("../../integrations/install/install");
    const { uninstallAgents } = await import("../../integrations/install/agents");
    const [{ actions }] = await changeSetUp(invocation, async (site) => {
      await uninstallHooks(site);
      uninstallAgents(site.actions, site.root);
    });
    if (actions.written.size + actions.removed.size === 0)
      invocation.say(t('"deslop install" has added nothing here.', '"deslop install" 未在此处添加任何内容。'));
    return 0;
  },
};
