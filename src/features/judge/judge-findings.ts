// Marks Phase 3 findings with the judge's view. It changes nothing else about them.
import { groupBy } from "../../base/collections";
import { t, type Text } from "../../base/text";
import type { Change } from "../../core/change/change";
import type { Finding } from "../../core/engine/finding";
import type { Policy } from "../../core/policy/policy";
import { Document } from "../../core/facts/document";
import { DENYLIST } from "../../core/rules/comments/private-detail";
import { JudgmentCache } from "./cache";
import { Judge, type Judgment } from "./judge";
import { questionAbout, type Message } from "./question";
import { unitOf } from "./unit";

export interface JudgeRequest {
  root: string;
  stateFolder: string;
  policy: Policy;
  change: Change;
  findings: readonly Finding[];
  /** Called before each question that goes to the model. `number` counts from 1. */
  onQuestion(number: number, total: number): void;
}

const UNREADABLE: Judgment = { verdict: "unsure", reason: t("Its answer could not be read, twice.", "它的回答两次都无法读取。") };
const setAside = (reason: Text): Judgment => ({ verdict: "set-aside", reason });

/** The question, or why the finding is set aside. The path is never sent, but one that trips a guard marks its code as private. */
function prepare(judge: Judge, policy: Policy, document: Document, finding: Finding): Message[] | Judgment {
  const { subject, guarded } = unitOf(document, finding);
  const inCode = judge.guardOn(guarded, finding.message.en, subject?.code.join("\n") ?? "");
  if (inCode) return setAside(t(`The code holds ${inCode.name.en}.`, `代码中含有${inCode.name.zh}。`));
  const inPath = judge.guardOn(finding.path);
  if (inPath) return setAside(t(`The path holds ${inPath.name.en}.`, `路径中含有${inPath.name.zh}。`));
  if (!subject) return setAside(t("The code is too long.", "代码太长。"));
  return questionAbout(
    policy.rules.find(({ name }) => name === finding.rule)!,
    subject,
  );
}

export async function judgeFindings({ root, stateFolder, policy, change, findings, onQuestion }: JudgeRequest): Promise<void> {
  const judge = new Judge(policy.config.judge!, root, policy.option(DENYLIST));
  const cache = new JudgmentCache(stateFolder, judge.model.identity);
  const texts = new Map(change.files.map(({ path, text }) => [path, text]));
  const open: { finding: Finding; question: Message[]; key: string }[] = [];
  for (const [path, inFile] of groupBy(findings, (finding) => finding.path)) {
    const document = Document.of({ path, text: texts.get(path) });
    if (!document) continue;
    for (const finding of inFile) {
      const question = prepare(judge, policy, document, finding);
      if (!Array.isArray(question)) {
        finding.judgment = question;
        continue;
      }
      const key = cache.keyOf(question);
      const known = cache.get(key);
      // The denylist may have grown since the sentence was stored.
      if (known) finding.judgment = { ...known, reason: judge.vetted(known.reason) };
      else open.push({ finding, question, key });
    }
  }

  const questions = [...groupBy(open, ({ key }) => key)];
  for (const [index, [key, askers]] of questions.entries()) {
    onQuestion(index + 1, questions.length);
    const judgment = await judge.ask(askers[0]!.question);
    if (judgment) cache.set(key, judgment);
    for (const { finding } of askers) finding.judgment = judgment ?? UNREADABLE;
  }
  if (questions.length > 0) cache.prune();
}
