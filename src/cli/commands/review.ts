import { UserError } from "../../base/errors";
import { shellWord } from "../../base/terminal-text";
import { counted, t, type Text } from "../../base/text";
import { analyse } from "../../core/engine/analyse";
import type { Policy } from "../../core/policy/policy";
import { VERDICTS_FILE } from "../../core/policy/verdicts";
import { holdDialogue } from "../../features/review/dialogue";
import { amendmentAfter, Review, type Work } from "../../features/review/review";
import { Terminal } from "../../features/review/terminal";
import { readCommit } from "../../repo/git/history";
import type { Repo } from "../../repo/git/repo";
import { mergeBase } from "../../repo/git/revisions";
import { undoAdvice } from "../advice";
import { POLICY_FLAGS, type Flags } from "../flags";
import type { Command, Invocation, Lines } from "../invocation";
import { withProgram } from "../program";
import { consultJudge, readWork } from "../work-source";
import { skippedNotes } from "../../report/finding-lines";

const NO_TERMINAL = t(
  '"deslop review" needs a terminal. "deslop --dry-run" lists the same findings without one.',
  '"deslop review" 需要终端。没有终端时，可用 "deslop --dry-run" 列出相同的发现。',
);

/** A later reading keeps the first one's policy, so that the review can still follow what it has kept. */
async function read(invocation: Invocation, firstPolicy?: Policy): Promise<Work & { title: Text; remarks: Text[] }> {
  invocation.close();
  const { workspace, change, mode, title } = await readWork(invocation);
  const policy = firstPolicy ?? workspace.policy;
  const { findings, skipped, notes } = await analyse(change, policy);
  const remarks = [...skippedNotes(skipped, invocation.locate), ...notes];
  return { ...workspace, policy, change, mode, findings, title, remarks };
}

function closingLines({ notes, tally: { applied, kept }, left, work }: Review): Lines {
  return [
    ...notes,
    t(
      `Applied ${counted(applied, "edit")}, kept ${kept}, left ${left.length}.`,
      `已应用 ${applied} 处修改，保留 ${kept} 项，剩余 ${left.length} 项。`,
    ),
    applied > 0 && undoAdvice(),
    kept > 0 &&
      work.repo !== undefined &&
      t(
        `What you kept is in ${VERDICTS_FILE}. Commit that folder to share it.`,
        `你保留的内容记录在 ${VERDICTS_FILE}。提交该文件夹即可与他人共享。`,
      ),
  ];
}

/** The first commit has no base, so it is reviewed by path. */
async function reviewsLastCommit({ base, path }: Flags, repo: Repo): Promise<boolean> {
  const parents = repo.head ? (await readCommit(repo, repo.head))?.parents : undefined;
  if (base === undefined) return parents?.length === 0 && path !== undefined;
  return parents?.[0] === (await mergeBase(repo, base));
}

/** Naming the paths keeps whatever else is staged out of the commit. */
async function amendAdvice(invocation: Invocation, work: Work): Promise<Text | undefined> {
  if (!work.repo || !(await reviewsLastCommit(invocation.flags, work.repo))) return undefined;
  const { paths, hasOtherEdits } = await amendmentAfter(work.repo, work);
  if (paths.length === 0) return undefined;
  const located = paths.map(invocation.locate);
  const git = located.some((path) => /^:|[*?[\\]/.test(path)) ? ["git", "--literal-pathspecs"] : ["git"];
  const command = [...git, "commit", "--amend", "--no-edit", ...(hasOtherEdits ? ["--patch"] : []), "--", ...located]
    .map(shellWord)
    .join(" ");
  return hasOtherEdits
    ? t(
        `These files hold other edits too. To pick what goes into the last commit: ${command}`,
        `这些文件中还有其他改动。挑选要并入上一个提交的内容：${command}`,
      )
    : t(`To put the edits into the last commit: ${command}`, `把这些修改并入上一个提交：${command}`);
}

export const review: Command = {
  operands: "[PATH...]",
  summary: t("Goes through the findings one by one: apply, keep, skip or edit.", "逐条审阅发现：应用、保留、跳过或编辑。"),
  flags: ["path", "base", ...POLICY_FLAGS],
  async run(invocation) {
    if (!process.stdin.isTTY || !process.stdout.isTTY) throw new UserError(withProgram(NO_TERMINAL));
    const first = await read(invocation);
    invocation.say(...first.remarks);
    if (first.findings.length === 0)
      return invocation.say(t(`Nothing to review in ${first.title.en}.`, `${first.title.zh}中没有需要审阅的内容。`));
    const session = await Review.of(first, () => read(invocation, first.policy));
    const terminal = new Terminal(process.stdin);
    const judge = (): Promise<void> => consultJudge(invocation, session.work, session.work.change, session.undecided);
    try {
      await holdDialogue(session, {
        terminal,
        judge,
        say: (text) => invocation.say(text),
        lang: invocation.lang,
        write: (text) => invocation.write(text),
        locate: invocation.locate,
      });
    } finally {
      terminal.release();
      invocation.write("\n");
      invocation.say(...closingLines(session));
    }
    invocation.say(await amendAdvice(invocation, { ...first, repo: session.work.repo }));
    return terminal.exitCode ?? (session.isBlocked ? 1 : 0);
  },
};
