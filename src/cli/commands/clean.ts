// Bare `deslop`.
import { existsSync } from "node:fs";
import { version } from "../../../package.json";
import { UserError } from "../../base/errors";
import { didYouMean } from "../../base/nearest";
import { joinTexts, t } from "../../base/text";
import type { Repo } from "../../repo/git/repo";
import { findCommit } from "../../repo/git/revisions";
import { ROOT } from "../../repo/source/working";
import { CLEANING_FLAGS, cleanWork } from "../clean-work";
import type { Command } from "../invocation";
import { readWork } from "../work-source";

async function baseForCommit(repo: Repo): Promise<string | undefined> {
  for (const ref of ["@{upstream}", "HEAD~1"]) if (await findCommit(repo, ref)) return ref;
  return repo.head && ROOT;
}

/** A first word that is neither a command nor a path is most likely a mistyped command. */
function refuseMistypedCommand([first]: string[], commands: readonly string[]): void {
  if (first === undefined || !/^[a-z-]+$/.test(first) || existsSync(first)) return;
  throw new UserError(
    joinTexts(t(`"${first}" is neither a command nor a path.`, `"${first}" 既不是命令也不是路径。`), didYouMean(first, commands)),
  );
}

export const clean = (commands: readonly string[]): Command => ({
  operands: "[PATH...]",
  summary: t("Cleans AI leftovers out of your uncommitted work, or out of whole files.", "清理未提交的改动或完整文件中的 AI 残留。"),
  flags: [...CLEANING_FLAGS, "version"],
  async run(invocation) {
    if (invocation.flags.version) return invocation.write(`${version}\n`);
    refuseMistypedCommand(invocation.operands, commands);
    const source = await readWork(invocation, invocation.flags.commit && baseForCommit);
    return cleanWork(invocation, { ...source, name: "" });
  },
});
