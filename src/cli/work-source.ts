// The work that a command reads, and what the judge makes of it. The hooks must not import this.
import { UserError } from "../base/errors";
import { pathUnder } from "../base/paths";
import { joinTexts, t, type Text } from "../base/text";
import type { Change } from "../core/change/change";
import type { Finding } from "../core/engine/finding";
import type { ApplyRequest } from "../repo/apply/apply-fixes";
import { stateFolder } from "../repo/apply/state-folder";
import type { Repo } from "../repo/git/repo";
import { namePaths, wholeFiles } from "../repo/source/whole-files";
import { workingChange } from "../repo/source/working";
import type { Workspace } from "../repo/workspace/workspace";
import { atMostOne } from "./arguments";
import type { Invocation } from "./invocation";

export interface WorkSource {
  workspace: Workspace;
  change: Change;
  title: Text;
  mode: ApplyRequest["mode"];
  untracked?: ReadonlySet<string>;
  /** The ref since which commits are read too. */
  base?: string;
}

export const titleOfWork = (base?: string): Text =>
  base ? t(`changes since ${base}`, `自 ${base} 以来的改动`) : t("uncommitted changes", "未提交的改动");

/** The path from the root of one that the user named. */
export function requireInside(root: string, path: string | undefined, name: string): string {
  if (path === undefined) throw new UserError(t(`"${name}" is not inside ${root}.`, `"${name}" 不在 ${root} 内。`));
  return path;
}

export const pathsFromRoot = (cwd: string, root: string, names: readonly string[] = []): string[] =>
  namePaths(cwd, names).map(({ absolute }, index) => requireInside(root, pathUnder(root, absolute), names[index]!));

/** `defaultBase` gives the base when the command line names neither a base nor a path. */
export async function readWork(invocation: Invocation, defaultBase?: (repo: Repo) => Promise<string | undefined>): Promise<WorkSource> {
  const { flags, cwd } = invocation;
  atMostOne(flags, "base", "path");
  if (flags.path) {
    const named = namePaths(cwd, flags.path);
    const workspace = await invocation.open(named);
    const listed = [...flags.path.slice(0, 3), ...(named.length > 3 ? ["…"] : [])].join(", ");
    const title = t(`whole files in ${listed}`, `${listed} 中的完整文件`);
    return { workspace, change: await wholeFiles(workspace.root, workspace.repo, named), title, mode: "disk" };
  }
  const workspace = await invocation.openRepo();
  const base = flags.base ?? (await defaultBase?.(workspace.repo));
  return { workspace, ...(await workingChange(workspace.repo, base)), base, title: titleOfWork(base), mode: "work" };
}

const MAX_PROGRESS_LINES = 20;
const WAY_ROUND = t("--skip-low leaves out Phase 3, and the judge with it.", "--skip-low 会略过第 3 阶段，也就不使用评判。");

export async function consultJudge(
  invocation: Invocation,
  { root, repo, policy }: Workspace,
  change: Change,
  all: readonly Finding[],
): Promise<void> {
  const findings = all.filter(({ phase }) => phase === 3);
  if (!policy.config.judge || findings.length === 0) return;
  const { judgeFindings } = await import("../features/judge/judge-findings");
  const onQuestion = (number: number, total: number): void => {
    const line = t(`Asking the judge: ${number} of ${total}`, `正在询问评判：${number}/${total}`);
    if (process.stderr.isTTY) invocation.showProgress(line);
    else if ((number - 1) % Math.ceil(total / MAX_PROGRESS_LINES) === 0) invocation.complain(line);
  };
  await judgeFindings({ root, stateFolder: stateFolder(repo), policy, change, findings, onQuestion }).catch((error: unknown) => {
    throw error instanceof UserError ? new UserError(joinTexts(error.text, WAY_ROUND)) : error;
  });
}
