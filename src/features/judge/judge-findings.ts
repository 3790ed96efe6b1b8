// Marks Phase 3 findings with the judge's view. It changes nothing else about them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../base/collections";
import { unlessRefused } from "../../base/disk";
import { parseObject } from "../../base/json";
import { t, type Text } from "../../base/text";
import type { Change } from "../../core/change/change";
import type { Finding } from "../../core/engine/finding";
import { Document } from "../../core/facts/document";
import type { Policy } from "../../core/policy/policy";
import { DENYLIST } from "../../core/rules/comments/private-detail";
import { writeAtomically } from "../../repo/apply/atomic-file";
import { Judge, type Judgment } from "./judge";
import { asAnswer, questionAbout, unitOf, type Message } from "./question";

interface JudgeRequest {
  root: string;
  stateFolder: string;
  policy: Policy;
  change: Change;
  findings: readonly Finding[];
  /** Called before each question that goes to the model. `number` counts from 1. */
  onQuestion(number: number, total: number): void;
}

const CACHE_VERSION = 1;
const MAX_CACHED = 5000;

/** Past judgments are kept in one file for each question. Its name is a hash of the question, which is not stored. */
function cacheName({ model }: Judge, question: Message[]): string {
  const asked = JSON.stringify([CACHE_VERSION, model.identity, question]);
  return `${createHash("sha256").update(asked).digest("hex").slice(0, 32)}.json`;
}

function readCached(file: string): Judgment | undefined {
  const entry = parseObject(unlessRefused(() => readFileSync(file, "utf8")) ?? "");
  const answer = entry?.version === CACHE_VERSION ? asAnswer(entry) : undefined;
  return answer && { verdict: answer.verdict, reason: t(answer.reason, typeof entry!.zh === "string" ? entry!.zh : answer.reason) };
}

function writeCached(file: string, { verdict, reason: { en, zh } }: Judgment): void {
  writeAtomically(file, JSON.stringify({ version: CACHE_VERSION, verdict, reason: en, zh: zh === en ? undefined : zh }));
}

function dropOldest(folder: string): void {
  const files = readdirSync(folder).map((name) => join(folder, name));
  if (files.length <= MAX_CACHED) return;
  const newestFirst = files.map((file) => ({ file, time: statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
  for (const { file } of newestFirst.slice(MAX_CACHED)) rmSync(file, { force: true });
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
  return questionAbout(policy.ruleNamed(finding.rule), subject);
}

export async function judgeFindings({ root, stateFolder, policy, change, findings, onQuestion }: JudgeRequest): Promise<void> {
  const judge = new Judge(policy.config.judge!, root, policy.option(DENYLIST));
  const cache = join(stateFolder, "judgments");
  const texts = new Map(change.files.map(({ path, text }) => [path, text]));
  const open: { finding: Finding; question: Message[]; file: string }[] = [];
  for (const [path, inFile] of groupBy(findings, (finding) => finding.path)) {
    const document = Document.of({ path, text: texts.get(path) });
    if (!document) continue;
    for (const finding of inFile) {
      const question = prepare(judge, policy, document, finding);
      if (!Array.isArray(question)) {
        finding.judgment = question;
        continue;
      }
      const file = join(cache, cacheName(judge, question));
      const known = readCached(file);
      // The denylist may have grown since the sentence was stored.
      if (known) finding.judgment = { ...known, reason: judge.vetted(known.reason) };
      else open.push({ finding, question, file });
    }
  }

  const questions = [...groupBy(open, ({ file }) => file)];
  for (const [index, [file, askers]] of questions.entries()) {
    onQuestion(index + 1, questions.length);
    const judgment = await judge.ask(askers[0]!.question);
    if (judgment) unlessRefused(() => writeCached(file, judgment));
    for (const { finding } of askers) finding.judgment = judgment ?? UNREADABLE;
  }
  if (questions.length > 0) unlessRefused(() => dropOldest(cache));
}
