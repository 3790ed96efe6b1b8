// The one way to the model, and the guards on both sides of it.
import { UserError } from "../../base/errors";
import { readNamedFile } from "../../base/named-file";
import { counted, excerpt, t, verbatim, type Text } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import { denylistGuard, loadDenylist } from "../../core/facts/denylist";
import type { Guard } from "../../core/facts/guards";
import type { JudgeConfig } from "../../core/policy/config";
import { BUILT_IN_GUARDS, trippedGuard } from "./guards";
import { modelOf, type Model } from "./model";
import { askedAgain, MAX_REASON_LENGTH, questionAbout, readAnswer, type Message, type Subject } from "./question";

export type Judgment = NonNullable<Finding["judgment"]>;

export class Judge {
  readonly denylist: readonly RegExp[];
  readonly model: Model;
  private readonly guards: readonly Guard[];
  private isLocal?: Promise<void>;

  /** Checks the settings and loads the denylist. It makes no request. */
  constructor(config: JudgeConfig, root: string, projectsDenylist: readonly RegExp[] = []) {
    this.model = modelOf(config);
    this.denylist = config.denylist === undefined ? [] : loadDenylist(config.denylist, (path) => readNamedFile(root, path));
    this.guards = [...BUILT_IN_GUARDS, denylistGuard([...this.denylist, ...projectsDenylist])];
  }

  guardOn(...texts: string[]): Guard | undefined {
    return trippedGuard(this.guards, ...texts);
  }

  /** The model's sentence as one line, unless a guard holds it back. */
  vetted(sentence: Text): Text {
    const line = (text: string): string => excerpt(text, MAX_REASON_LENGTH);
    const guard = this.guardOn(sentence.en, line(sentence.en));
    if (guard) return t(`Its sentence is withheld, because it holds ${guard.name.en}.`, `它给出的理由含有${guard.name.zh}，因此不予显示。`);
    return t(line(sentence.en), line(sentence.zh));
  }

  /** Two unreadable answers in a row give no judgment. */
  async ask(question: Message[]): Promise<Judgment | undefined> {
    await (this.isLocal ??= this.model.requireLocal());
    const answer = readAnswer(await this.model.chat(question)) ?? readAnswer(await this.model.chat(askedAgain(question)));
    return answer && { verdict: answer.verdict, reason: this.vetted(verbatim(answer.reason)) };
  }
}

const RULE = { summary: t("A function whose body was never written.", "函数体从未写完的函数。") };
const SAMPLE: Subject = {
  language: "Python",
  code: ["def total(prices):", "    pass"],
  flaggedLine: "def total(prices):",
  suspicion: "`total` does nothing.",
};

/**
 * Tries the configured judge end to end. It sends none of the user's code, stores nothing, and throws what a real run would throw.
 * The verdict itself is not checked: one sample says nothing of a model's accuracy.
 */
export async function checkJudge(config: JudgeConfig, root: string): Promise<Text> {
  const judge = new Judge(config, root);
  const { denylist } = judge;
  const { identity } = judge.model;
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
