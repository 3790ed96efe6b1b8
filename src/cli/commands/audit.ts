import { auditTree } from "../../audit/audit";
import { t } from "../../base/text";
import type { Command } from "../command";
import { present } from "../present";
import { AUDIT } from "./audit-names";

export const audit: Command = {
  ...AUDIT,
  flags: ["rule", "config", "format", "all"],
  async run(invocation) {
    const workspace = await invocation.openRepo();
    await present(invocation, workspace, await auditTree(workspace), { title: t("all tracked files", "所有已跟踪的文件") });
    return 0;
  },
};
