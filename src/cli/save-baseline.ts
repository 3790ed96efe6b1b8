// `deslop audit --save`, and what to say of saving when it is not given.
import { BASELINE_FILE, storeBaseline, type Baseline } from "../features/audit/ratchet/baseline";
import type { Health } from "../features/audit/health";
import { firstBaseline } from "../features/audit/ratchet/ratchet";
import { FORMULA } from "../features/audit/score";
import { joinTexts, t, type Text } from "../base/text";
import { isIgnored } from "../repo/git/ignored";
import { many, whole } from "../report/figures";
import type { RepoWorkspace } from "../repo/workspace/workspace";
import type { Invocation } from "./invocation";
import { commandUnderPolicy } from "./repeat-command";

export interface Outcome {
  said?: Text;
  fails: boolean;
}

function loosenAdvice(invocation: Invocation): Text {
  const command = commandUnderPolicy(invocation, "audit", "--save", "--loosen");
  return t(`Mend what got worse, or accept it with: ${command}`, `请修正变差之处，或用此命令接受：${command}`);
}

/** `isWhole` says that every rule ran on every path, as a save needs. */
export function adviseSaving(invocation: Invocation, { comparison, files }: Health, isWhole: boolean): Outcome {
  const fails = comparison !== undefined && comparison.worse.length > 0;
  if (!isWhole || files.length === 0) return { fails };
  if (fails) return { said: loosenAdvice(invocation), fails };
  const command = commandUnderPolicy(invocation, "audit", "--save");
  if (!comparison)
    return { said: t(`To fail from now on when anything gets worse: ${command}`, `要让今后的任何变差都导致失败：${command}`), fails };
  const { better, gained, dropped, formula } = comparison;
  const isStale = better.length + gained.length + dropped.length > 0 || formula < FORMULA;
  return { said: isStale ? t(`To hold the tree to this: ${command}`, `要以当前状态为准：${command}`) : undefined, fails };
}

export async function saveBaseline(invocation: Invocation, workspace: RepoWorkspace, health: Health, former?: Baseline): Promise<Outcome> {
  const { comparison, audit } = health;
  if (comparison && comparison.worse.length > 0 && !invocation.flags.loosen)
    return { said: joinTexts(t("The baseline was not saved.", "基线未保存。"), loosenAdvice(invocation)), fails: true };
  const next = comparison?.next ?? firstBaseline(audit, workspace.policy);
  if (!(await storeBaseline(workspace, next, former)))
    return { said: t(`${BASELINE_FILE} is up to date.`, `${BASELINE_FILE} 已是最新。`), fails: false };
  const count = next.debts.length;
  const saved = t(
    `Saved ${BASELINE_FILE}, which allows ${many(count, "finding")}.`,
    `已保存 ${BASELINE_FILE}，其中允许 ${whole(count)} 项发现。`,
  );
  const advice = (await isIgnored(workspace.repo, BASELINE_FILE))
    ? t("Git ignores it, so nobody else will be held to it.", "git 忽略了该文件，因此它不会约束其他人。")
    : t("Commit the .deslop folder.", "请提交 .deslop 文件夹。");
  return { said: joinTexts(saved, advice), fails: false };
}
