// The three checks that a program can ask for, through the library or the MCP server.
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import { MESSAGE_PATH } from "../../core/change/change";
import { decode } from "../../core/change/encoding";
import { readContent } from "../../core/change/readable";
import { analyse } from "../../core/engine/analyse";
import type { Analysis } from "../../core/engine/finding";
import { analyseRange } from "../replay/range";
import { messageChange } from "../../repo/source/commit-message";
import { branchChange } from "../../repo/source/committed";
import { givenTextChange } from "../../repo/source/given-text";
import { stagedChange } from "../../repo/source/staged";
import { workingChange } from "../../repo/source/working";
import type { RepoWorkspace, Workspace } from "../../repo/workspace/workspace";
import { pathInside } from "./paths";

/** At most one is given. With none, the change is all uncommitted work. */
interface ChangeSource {
  staged?: boolean;
  base?: string;
  range?: string;
}

export function analyseText(workspace: Workspace, name: string, text: string, oldText?: string): Promise<Analysis> {
  const path = pathInside(workspace.root, name);
  if (!path) throw new UserError(t(`"${name}" is not a file inside ${workspace.root}.`, `"${name}" 不是 ${workspace.root} 内的文件。`));
  return analyse(
    givenTextChange(workspace, path, Buffer.from(text), oldText === undefined ? undefined : Buffer.from(oldText)),
    workspace.policy,
  );
}

export async function analyseChange({ repo, policy }: RepoWorkspace, { staged, base, range }: ChangeSource): Promise<Analysis> {
  if ([staged || undefined, base, range].filter((source) => source !== undefined).length > 1) {
    throw new UserError(t("Give at most one of staged, base and range.", "staged、base 和 range 最多只能指定一个。"));
  }
  if (range !== undefined) return analyseRange(repo, policy, range);
  if (base !== undefined) return analyse(await branchChange(repo, base), policy);
  return analyse((await (staged ? stagedChange(repo) : workingChange(repo))).change, policy);
}

export async function analyseMessage(workspace: Workspace, given: string): Promise<Analysis> {
  const { skipped } = readContent(MESSAGE_PATH, Buffer.from(given));
  const bytes = Buffer.from(skipped ? "" : given);
  const message = decode(bytes);
  const change = workspace.repo
    ? await messageChange(workspace.repo, message, workspace.policy.needsFilesFor(message))
    : givenTextChange(workspace, MESSAGE_PATH, bytes);
  const analysis = await analyse(change, workspace.policy);
  if (skipped) analysis.skipped.push({ path: MESSAGE_PATH, reason: skipped });
  return analysis;
}
