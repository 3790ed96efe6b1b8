import { basename } from "node:path";
import { UserError, writtenByNewer } from "../../base/errors";
import { joinTexts, t, verbatim, type Text } from "../../base/text";
import { affordableCommits, assessHealth, type Health } from "../../features/audit/health";
import { BASELINE_FILE, readBaseline, storeBaseline, type Baseline } from "../../features/audit/ratchet/baseline";
import { firstBaseline } from "../../features/audit/ratchet/ratchet";
import { analysisFor, toAuditJson } from "../../features/audit/report/for-programs";
import { formatAuditPage } from "../../features/audit/report/page/page";
import { formatAuditText } from "../../features/audit/report/text";
import { FORMULA } from "../../features/audit/score";
import { isIgnored } from "../../repo/git/ignored";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { many, whole } from "../../report/figures";
import { formatJson } from "../../report/json";
import { clash } from "../arguments";
import { POLICY_FLAGS, type Flags } from "../flags";
import type { Command } from "../invocation";
import { pageWriter } from "../page-file";
import { commandUnderPolicy } from "../program";
import { pathsFromRoot } from "../work-source";

/** What leaves paths or rules out, as it was typed. */
function narrowingWords({ rule = [], phase, "skip-low": skipLow }: Flags, paths: readonly string[]): string[] {
  const ofRules = [...rule.map((name) => `--rule ${name}`), ...(phase ? [`--phase ${phase}`] : []), ...(skipLow ? ["--skip-low"] : [])];
  return [...(paths.includes("") ? [] : paths), ...ofRules];
}

function progressLine(done: number, total: number, commit?: string): Text {
  const where = commit ? `${commit.slice(0, 9)}: ` : "";
  return done < total
    ? t(`${where}Read ${done} of ${total} files`, `${where}已读取 ${done}/${total} 个文件`)
    : t(`${where}Comparing ${total} files`, `${where}正在比较 ${total} 个文件`);
}

function loosenAdvice(flags: Flags): Text {
  const command = commandUnderPolicy(flags, "audit", "--save", "--loosen");
  return t(`Mend what got worse, or accept it with: ${command}`, `请修正变差之处，或用此命令接受：${command}`);
}

function savingAdvice(flags: Flags, { comparison }: Health): Text | false {
  const command = commandUnderPolicy(flags, "audit", "--save");
  if (!comparison) return t(`To fail from now on when anything gets worse: ${command}`, `要让今后的任何变差都导致失败：${command}`);
  const { worse, better, gained, dropped, formula } = comparison;
  if (worse.length > 0) return loosenAdvice(flags);
  const isStale = better.length + gained.length + dropped.length > 0 || formula < FORMULA;
  return isStale && t(`To hold the tree to this: ${command}`, `要以当前状态为准：${command}`);
}

async function saveBaseline(workspace: RepoWorkspace, { comparison, audit }: Health, former?: Baseline): Promise<Text> {
  const next = comparison?.next ?? firstBaseline(audit, workspace.policy);
  if (!(await storeBaseline(workspace, next, former))) return t(`${BASELINE_FILE} is up to date.`, `${BASELINE_FILE} 已是最新。`);
  const count = next.debts.length;
  const saved = t(
    `Saved ${BASELINE_FILE}, which allows ${many(count, "finding")}.`,
    `已保存 ${BASELINE_FILE}，其中允许 ${whole(count)} 项发现。`,
  );
  const advice = (await isIgnored(workspace.repo, BASELINE_FILE))
    ? t("Git ignores it, so nobody else will be held to it.", "git 忽略了该文件，因此它不会约束其他人。")
    : t("Commit the .deslop folder.", "请提交 .deslop 文件夹。");
  return joinTexts(saved, advice);
}

export const audit: Command = {
  operands: "[PATH...]",
  summary: t("Scores the whole tree, shows where to start, and holds it to a baseline.", "为整个仓库评分，指出从何处着手，并以基线把关。"),
  flags: ["save", "loosen", "html", "history", "path", ...POLICY_FLAGS, "format", "all"],
  takesAuditRules: true,
  async run(invocation) {
    const { flags, cwd, locate } = invocation;
    const { save, loosen, history, format = "text", all = false } = flags;
    if (loosen && !save) throw new UserError(t("--loosen goes only with --save.", "--loosen 只能与 --save 一起使用。"));
    const writePage = pageWriter(invocation);
    const workspace = await invocation.openRepo();
    const { root, policy } = workspace;
    const { lang } = invocation;
    const paths = pathsFromRoot(cwd, root, flags.path);
    const words = narrowingWords(flags, paths).join(" ");
    if (save && words) throw clash("--save", words);
    const baseline = readBaseline(workspace);
    if (save && baseline && baseline.formula > FORMULA) throw writtenByNewer(BASELINE_FILE);

    const health = await assessHealth(workspace, {
      paths,
      baseline,
      pastCommits: history === undefined ? writePage && affordableCommits : () => history,
      onProgress: (done, total, commit) => invocation.showProgress(progressLine(done, total, commit), done === total),
    });
    if (format === "json") invocation.write(formatJson(toAuditJson(health)));
    else if (format !== "text")
      invocation.write(invocation.formatters![format](analysisFor(format, health), { rules: policy.rules, lang }));
    else invocation.write(formatAuditText(health, { lang, showsAll: all, narrowing: words ? verbatim(words) : undefined, locate }));

    const fails = !loosen && Boolean(health.comparison?.worse.length);
    if (save) {
      const said = fails
        ? joinTexts(t("The baseline was not saved.", "基线未保存。"), loosenAdvice(flags))
        : await saveBaseline(workspace, health, baseline);
      invocation[format === "text" ? "say" : "complain"](said);
    } else if (format === "text" && !words && health.files.length > 0) invocation.say(savingAdvice(flags, health));
    writePage?.(formatAuditPage(health, policy, `${basename(root)} ${words}`.trim(), lang));
    return fails ? 1 : 0;
  },
};
