// Tries the configured judge end to end, on a sample of deslop's own.
import { UserError } from "../../base/errors";
import { counted, t, type Text } from "../../base/text";
import type { JudgeConfig } from "../../core/policy/config";
import { Judge } from "./judge";
import { questionAbout, type Subject } from "./question";

const RULE = { summary: t("A function whose body was never written.", "函数体从未写完的函数。") };
const SAMPLE: Subject = {
  language: "Python",
  code: ["def total(prices):", "    pass"],
  flaggedLine: "def total(prices):",
  suspicion: "`total` does nothing.",
};

/**
 * It sends none of the user's code, stores nothing, and throws what a real run would throw.
 * The verdict itself is not checked: one sample says nothing of a model's accuracy.
 */
export async function checkJudge(config: JudgeConfig, root: string): Promise<Text> {
  const judge = new Judge(config, root);
  const {
    model: { identity },
    denylist,
  } = judge;
  if (denylist.some((pattern) => pattern.test("")))
    throw new UserError(
      t(
        `judge: a pattern in ${config.denylist} matches empty text, so it can set all code aside. Mend it.`,
        `评判：${config.denylist} 中有模式能匹配空文本，可能导致所有代码都不被评判。请修正。`,
      ),
    );
  const started = performance.now();
  if (!(await judge.ask(questionAbout(RULE, SAMPLE))))
    throw new UserError(
      t(
        `judge: ${identity} gave two answers that could not be read. Try a larger model.`,
        `评判：${identity} 的两次回答都无法读取。请换用更大的模型。`,
      ),
    );
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const { en, zh } = config.denylist
    ? t(`the denylist has ${counted(denylist.length, "pattern")}`, `拒绝列表有 ${denylist.length} 个模式`)
    : t("no denylist", "没有拒绝列表");
  return t(`judge: ${identity} answered a sample in ${seconds} s; ${en}`, `评判：${identity} 用 ${seconds} 秒回答了示例问题；${zh}`);
}
