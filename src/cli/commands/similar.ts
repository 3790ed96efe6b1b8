import { formatSimilar, toSimilarJson } from "../../features/similar/report";
import { DEFAULT_MATCHES, findSimilar } from "../../features/similar/search";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import { formatJson } from "../../report/json";
import type { Command } from "../command";
import { countOf } from "../count-flag";
import { Progress } from "../progress";
import { SIMILAR } from "./audit-names";

export const similar: Command = {
  ...SIMILAR,
  operands: "WORDS|PATH:LINE",
  maxOperands: Infinity,
  flags: ["limit", "config", "format"],
  async run(invocation) {
    const workspace = await invocation.openRepo();
    const { format = "text" } = invocation.flags;
    if (format !== "text" && format !== "json")
      throw new UserError(
        t(`"deslop similar" prints text or json, not ${format}.`, `"deslop similar" 只能输出 text 或 json，不能输出 ${format}。`),
      );
    const progress = new Progress();
    const found = await findSimilar(workspace, {
      query: invocation.operands.join(" "),
      cwd: invocation.cwd,
      limit: countOf(invocation, "limit", 1) ?? DEFAULT_MATCHES,
      onProgress: (done, total) =>
        progress.show(t(`Reading file ${done} of ${total}`, `正在读取第 ${done}/${total} 个文件`)[invocation.lang]),
    }).finally(() => progress.clear());
    invocation.write(format === "json" ? formatJson(toSimilarJson(found)) : formatSimilar(found, invocation.lang));
    return 0;
  },
};
