// Prints an analysis, and its patch, in the format that was asked for.
import { fstatSync } from "node:fs";
import { compact } from "../base/collections";
import { joinTexts, t, type Text } from "../base/text";
import { MESSAGE_PATH } from "../core/change/change";
import type { CleanUp } from "../core/engine/clean-up";
import type { Analysis } from "../core/engine/finding";
import { maskOf, type Mask } from "../core/engine/masking";
import { obstaclesOf } from "../core/engine/warning-limit";
import type { Workspace } from "../repo/workspace/workspace";
import { colours } from "../report/colours";
import { formatJson, toJsonReport } from "../report/json";
import { canSteer, exactPatch, readablePatch, type FilePatch } from "../report/patch";
import { formatText } from "../report/text";
import type { Invocation, Lines } from "./invocation";
import { deslopCommand, withProgram } from "./program";

interface Presentation {
  title: Text;
  /** What can be done about the removals and the warnings. Only the text report has it. */
  advice?: Lines;
  /** What must be done about fixes that were not applied. */
  cures?: Lines;
  /** The command line that shows what the report cuts. */
  listAll?: () => string;
  /** What the edits of a clean-up came to. */
  cleanUp?: CleanUp;
  /** Shown after the text report. */
  patches?: FilePatch[];
}

/** The cure comes first. No refusal says how to skip the hook, because its reader may be an agent. */
function blockedAdvice({ findings }: Analysis): Text[] {
  const blocking = findings.filter(({ action }) => action === "block");
  if (blocking.length === 0) return [];
  const cure = t("Change what is marked ✗ as its message says.", "请按提示修改标有 ✗ 的内容。");
  const exception = t(
    'A line that is right as it is can end with a "deslop:ignore" comment.',
    '确实无误的行可在行尾加 "deslop:ignore" 注释。',
  );
  const command = deslopCommand("explain", blocking.at(-1)!.rule);
  const isOnLine = blocking.some(({ path, isOnPath }) => path !== MESSAGE_PATH && !isOnPath);
  return [isOnLine ? joinTexts(cure, exception) : cure, t(`For the reasons: ${command}`, `查看原因：${command}`)];
}

function masked(invocation: Invocation, { path, hunks }: FilePatch, mask: Mask): FilePatch {
  // A line's sign is no part of its text, and would hide the line's start from a pattern.
  const text = hunks.toString();
  const shown = mask(text).replace(/(?<=^[-+ ]).+/gm, (line) => mask(line));
  if (shown === text) return { path, hunks };
  invocation.say(
    t(
      `A private detail is masked in the patch of ${path}, so git cannot apply it.`,
      `${path} 的补丁中有私密信息被遮盖，因此 git 无法应用它。`,
    ),
  );
  return { path, hunks: Buffer.from(shown) };
}

/** A pipe may end in a terminal or a log, so only a file gets control characters as they are. */
function writePatches(invocation: Invocation, whole: readonly FilePatch[], mask: Mask): void {
  const patches = whole.map((patch) => masked(invocation, patch, mask));
  invocation.write("\n");
  if (process.stdout.isTTY || colours().enabled) return invocation.write(patches.map(readablePatch).join(""));
  const withheld = new Set(fstatSync(1).isFile() ? [] : patches.filter(canSteer));
  for (const { path } of withheld)
    invocation.say(
      t(
        `The patch of ${path} has control characters, so it is left out. Redirect the output to a file to get it.`,
        `${path} 的补丁含有控制字符，因此已略去。把输出重定向到文件即可得到它。`,
      ),
    );
  for (const patch of patches) if (!withheld.has(patch)) invocation.write(exactPatch(patch));
}

/** Gives the exit code. */
export function present(invocation: Invocation, { policy }: Workspace, analysis: Analysis, presentation: Presentation): number {
  const { title, advice = [], cures = [], listAll, cleanUp, patches = [] } = presentation;
  const {
    flags: { format = "text", verbose = false, all = false },
    lang,
    locate,
  } = invocation;
  const { rules } = policy;
  if (format === "json") invocation.write(formatJson(toJsonReport(analysis)));
  else if (format !== "text") invocation.write(invocation.formatters![format](analysis, { rules, lang }));
  else {
    const options = {
      title,
      lang,
      verbose,
      cleanUp,
      rules,
      locate,
      showsAll: all,
      isBrief: policy.isCleanUp(),
      columns: analysis.findings.length > 0 ? process.stdout.columns : undefined,
      advice: compact(advice),
      cures: [...compact(cures), ...blockedAdvice(analysis)],
      listAll: (): Text =>
        listAll
          ? t(`To list them all: ${listAll()}`, `列出全部：${listAll()}`)
          : t('To list them all, run this again with "--all".', '要列出全部，请加上 "--all" 再运行一次。'),
    };
    invocation.write(formatText({ ...analysis, notes: analysis.notes.map(withProgram) }, options));
    if (patches.length > 0) writePatches(invocation, patches, maskOf(policy));
  }
  return obstaclesOf(analysis).length > 0 ? 1 : 0;
}
