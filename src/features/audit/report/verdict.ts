// What the comparison with the baseline says.
import { joinTexts, t, type Text } from "../../../base/text";
import type { AuditFinding } from "../../../core/engine/analyse-tree";
import { listed, many, whole } from "../../../report/figures";
import type { Comparison, Worsening } from "../ratchet/ratchet";
import { FORMULA } from "../score";
import { someOf } from "./wording";

/** What got worse, as a finding that stands in the way. Of a group of copies, it is the one that is new. */
export function worseFinding({ debt: { finding, place, measure }, was }: Worsening): AuditFinding {
  const { original } = finding;
  const source = original && `${original.path}:${original.line}-${original.endLine}`;
  const own = original && {
    column: 1,
    text: place === finding ? finding.text : "",
    message: t(`Repeats ${source}.`, `与 ${source} 重复。`),
  };
  const change =
    was === undefined
      ? t("New since the baseline.", "基线之后新增。")
      : t(`Grew from ${was} to ${measure}.`, `从 ${was} 增长到 ${measure}。`);
  const placed = { ...finding, path: place.path, line: place.line, endLine: place.endLine, ...own };
  return { ...placed, action: "block", message: joinTexts(change, placed.message) };
}

function changedConditions({ changedKeys, newRules, revisedRules, changedVendored, gained, dropped }: Comparison): Text[] {
  const why = listed([
    changedKeys.length > 0 && t(`the config changed (${someOf(changedKeys)})`, `配置有变动（${someOf(changedKeys)}）`),
    newRules.length > 0 && t(`deslop has new rules (${someOf(newRules)})`, `deslop 有了新规则（${someOf(newRules)}）`),
    revisedRules.length > 0 &&
      t(`deslop has a newer formula (${someOf(revisedRules)})`, `deslop 有了更新的公式（${someOf(revisedRules)}）`),
    changedVendored.length > 0 &&
      t(
        `what counts as other people's code changed (${someOf(changedVendored)})`,
        `被视为他人代码的范围有变动（${someOf(changedVendored)}）`,
      ),
  ]);
  if (why.en === "") return [];
  const [came, went] = [gained.length, dropped.length];
  const effect =
    came + went === 0
      ? t("That changed no finding.", "这没有改变任何发现。")
      : t(
          `With that ${many(came, "finding")} came and ${whole(went)} went, which counts as neither worse nor better.`,
          `因此多了 ${whole(came)} 项发现，少了 ${whole(went)} 项，这既不算变差也不算改善。`,
        );
  return [joinTexts(t(`Since the baseline, ${why.en}.`, `基线之后，${why.zh}。`), effect)];
}

/** The last sentence is the verdict. */
export function verdictOf(comparison: Comparison): Text[] {
  const { worse, better, formula, isKnownFormula } = comparison;
  if (!isKnownFormula) {
    const cure = formula > FORMULA ? t("Upgrade deslop.", "请升级 deslop。") : t("Save it again.", "请重新保存。");
    return [
      t(
        `The baseline was saved under formula ${formula} and this deslop has formula ${FORMULA}, so nothing was compared. ${cure.en}`,
        `基线按公式 ${formula} 保存，而此 deslop 使用公式 ${FORMULA}，因此未做比较。${cure.zh}`,
      ),
    ];
  }
  const [lost, won] = [whole(worse.length), whole(better.length)];
  const verdict =
    worse.length + better.length === 0
      ? t("Nothing got worse since the baseline.", "基线之后没有任何变差。")
      : t(`Since the baseline: ${lost} worse, ${won} better.`, `与基线相比：${lost} 项变差，${won} 项改善。`);
  return [...changedConditions(comparison), verdict];
}
