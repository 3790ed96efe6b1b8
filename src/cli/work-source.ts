// What bare `deslop` and `deslop review` read.
import type { ApplyRequest } from "../repo/apply/apply-fixes";
import { t, type Text } from "../base/text";
import type { Change } from "../core/change/change";
import { namePaths, wholeFiles } from "../repo/source/whole-files";
import { workingChange } from "../repo/source/working";
import type { RepoWorkspace, Workspace } from "../repo/workspace/workspace";
import { atMostOne } from "./arguments";
import type { Arguments } from "./flags";
import type { Invocation } from "./invocation";

export interface WorkSource {
  workspace: Workspace;
  change: Change;
  title: Text;
  mode: ApplyRequest["mode"];
  untracked: ReadonlySet<string>;
}

export function namedPaths({ flags, operands }: Arguments): string[] {
  return [...(flags.path ?? []), ...operands];
}

export function titleOfPaths(paths: readonly string[]): Text {
  const named = paths.length > 3 ? `${paths.slice(0, 3).join(", ")}, …` : paths.join(", ");
  return paths.length === 0 ? t("all tracked files", "所有已跟踪的文件") : t(`whole files in ${named}`, `${named} 中的完整文件`);
}

/** `defaultBase` gives the base when the command line names neither a base nor a path. */
export async function readWork(
  invocation: Invocation,
  defaultBase?: (workspace: RepoWorkspace) => Promise<string | undefined>,
): Promise<WorkSource> {
  const paths = namedPaths(invocation);
  atMostOne({ "--base": invocation.flags.base, "--path": paths.length });
  if (paths.length > 0) {
    const named = namePaths(invocation.cwd, paths);
    const workspace = await invocation.open(named);
    return {
      workspace,
      change: await wholeFiles(workspace.root, workspace.repo, named),
      title: titleOfPaths(paths),
      mode: "disk",
      untracked: new Set(),
    };
  }
  const workspace = await invocation.openRepo();
  const base = invocation.flags.base ?? (await defaultBase?.(workspace));
  const title = base === undefined ? t("uncommitted changes", "未提交的改动") : t(`changes since ${base}`, `自 ${base} 以来的改动`);
  return { workspace, ...(await workingChange(workspace.repo, base)), title, mode: "work" };
}
