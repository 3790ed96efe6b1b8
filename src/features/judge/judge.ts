// The one way to the model, and the guards on both sides of it.
import { readNamedFile } from "../../base/named-file";
import { excerpt, t, verbatim, type Text } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import type { JudgeConfig } from "../../core/policy/config";
import { denylistGuard, loadDenylist } from "../../core/facts/denylist";
import type { Guard } from "../../core/facts/guards";
import { BUILT_IN_GUARDS, trippedGuard } from "./guards";
import { modelOf, type Model } from "./model";
import { askedAgain, MAX_REASON_LENGTH, readAnswer, type Message } from "./question";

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
