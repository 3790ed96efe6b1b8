import { t } from "../../base/text";
import { DEFAULT_MATCHES, findSimilar } from "../../features/similar/search";
import { formatJson } from "../../report/json";
import type { Command } from "../invocation";
import { formatSimilar, toSimilarJson } from "../../features/similar/report";

export const similar: Command = {
  operands: "WORDS...|PATH:LINE",
  summary: t("Lists the functions that may already do a job.", "列出可能已经实现某项功能的函数。"),
  isTextOrJson: true,
  flags: ["limit", "config", "format"],
  async run(invocation) {
    const {
      flags: { format, limit = DEFAULT_MATCHES },
      operands,
      cwd,
    } = invocation;
    const found = await findSimilar(await invocation.openRepo(), {
      query: operands.join(" "),
      cwd,
      limit,
      onProgress: (done, total) => invocation.showProgress(t(`Reading file ${done} of ${total}`, `正在读取第 ${done}/${total} 个文件`)),
    });
    invocation.write(format === "json" ? formatJson(toSimilarJson(found)) : formatSimilar(found, invocation.lang));
  },
};
