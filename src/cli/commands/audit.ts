import { basename } from "node:path";
import { affordableCommits, assessHealth, type Health, type HealthRequest } from "../../features/audit/health";
import { BASELINE_FILE, readBaseline } from "../../features/audit/ratchet/baseline";
import { analysisFor, toAuditJson } from "../../features/audit/report/for-programs";
import { formatAuditPage } from "../../features/audit/report/page/page";
import { formatAuditText } from "../../features/audit/report/text";
import { FORMULA } from "../../features/audit/score";
import { UserError, writtenByNewer } from "../../base/errors";
import { pathUnder } from "../../base/paths";
import { t, verbatim, type Text } from "../../base/text";
import { formatJson } from "../../report/json";
import { namePaths } from "../../repo/source/whole-files";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { atMostOne } from "../arguments";
import type { Command } from "../command";
import type { Invocation } from "../invocation";
import { pageWriter } from "../page-file";
import { locator } from "../present";
import { Progress } from "../progress";
import { adviseSaving, saveBaseline } from "../save-baseline";
import { namedPaths } from "../work-source";
import { AUDIT } from "./audit-names";

function pathsFromRoot(invocation: Invocation, { root }: RepoWorkspace): string[] {
  const given = namedPaths(invocation);
  return namePaths(invocation.cwd, given).map(({ absolute }, index) => {
    const path = pathUnder(root, absolute);
    if (path === undefined) throw new UserError(t(`"${given[index]}" is not inside ${root}.`, `"${given[index]}" 不在 ${root} 内。`));
    return path;
  });
}

/** What leaves paths or rules out, as it was typed. */
function narrowingWords({ flags }: Invocation, paths: readonly string[]): string[] {
  const { rule = [], phase, "skip-low": skipLow } = flags;
  const ofRules = [...rule.map((name) => `--rule ${name}`), ...(phase ? [`--phase ${phase}`] : []), ...(skipLow ? ["--skip-low"] : [])];
  return [...(paths.includes("") ? [] : paths), ...ofRules];
}

function pastCommits({ flags: { history, html } }: Invocation): HealthRequest["pastCommits"] {
  if (history === undefined) return html === undefined ? undefined : affordableCommits;
  if (/^\d+$/.test(history)) return () => Number(history);
  throw new UserError(
    t(`--history must be a whole number from 0 up, not "${history}".`, `--history 必须是不小于 0 的整数，而不是 "${history}"。`),
  );
}

function progressLine(done: number, total: number, commit?: string): Text {
  const where = commit ? `${commit.slice(0, 9)}: ` : "";
  return done < total
    ? t(`${where}Read ${done} of ${total} files`, `${where}已读取 ${done}/${total} 个文件`)
    : t(`${where}Comparing ${total} files`, `${where}正在比较 ${total} 个文件`);
}

function report(invocation: Invocation, workspace: RepoWorkspace, health: Health, narrowing: Text | undefined): string {
  const { flags, lang, formatters } = invocation;
  const { format = "text", all = false } = flags;
  if (format === "json") return formatJson(toAuditJson(health));
  if (format !== "text") return formatters![format](analysisFor(format, health), { rules: workspace.policy.rules, lang });
  return formatAuditText(health, { lang, showsAll: all, narrowing, locate: locator(invocation, workspace) });
}

export const audit: Command = {
  ...AUDIT,
  operands: "[PATH...]",
  maxOperands: Infinity,
  flags: ["save", "loosen", "html", "history", "path", "phase", "rule", "skip-low", "preset", "config", "format", "all"],
  takesAuditRules: true,
  async run(invocation) {
    const { save, loosen, format = "text" } = invocation.flags;
    if (loosen && !save) throw new UserError(t("--loosen goes only with --save.", "--loosen 只能与 --save 一起使用。"));
    const writePage = pageWriter(invocation);
    const workspace = await invocation.openRepo();
    const paths = pathsFromRoot(invocation, workspace);
    const words = narrowingWords(invocation, paths).join(" ");
    const narrowing = words ? verbatim(words) : undefined;
    atMostOne({ "--save": save, [words]: narrowing });
    const baseline = readBaseline(workspace);
    if (save && baseline && baseline.formula > FORMULA) throw writtenByNewer(BASELINE_FILE);

    const progress = new Progress();
    const health = await assessHealth(workspace, {
      paths,
      baseline,
      pastCommits: pastCommits(invocation),
      onProgress: (done, total, commit) => progress.show(progressLine(done, total, commit)[invocation.lang], done === total),
    }).finally(() => progress.clear());
    invocation.write(report(invocation, workspace, health, narrowing));
    const { said, fails } = save
      ? await saveBaseline(invocation, workspace, health, baseline)
      : adviseSaving(invocation, health, !narrowing);
    if (said && format === "text") invocation.say(said);
    else if (said && save) invocation.complain(said);
    writePage?.(formatAuditPage(health, workspace.policy, [basename(workspace.root), words].join(" ").trim(), invocation.lang));
    return fails ? 1 : 0;
  },
};
