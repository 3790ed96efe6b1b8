// Prints an analysis in the format that was asked for, and gives the exit code.
import { join, relative } from "node:path";
import { t, type Text } from "../base/text";
import type { CleanUp } from "../core/engine/clean-up";
import type { Analysis } from "../core/engine/finding";
import { maskOf } from "../core/engine/masking";
import { obstaclesOf } from "../core/engine/warning-limit";
import { formatJson, toJsonReport } from "../report/json";
import type { FilePatch } from "../report/patch";
import { formatText } from "../report/text";
import type { Workspace } from "../repo/workspace/workspace";
import { blockedAdvice, listAdvice } from "./advice";
import type { Invocation } from "./invocation";
import { writePatches } from "./patch-output";
import { withProgram } from "./program";

export interface Presentation {
  title: Text;
  /** What can be done about the removals and the warnings. Only the text report has it. */
  advice?: (Text | false | undefined)[];
  /** What must be done about fixes that were not applied. */
  cures?: (Text | false | undefined)[];
  /** The command line that shows what the report cuts. */
  listAll?: () => string;
  /** What the edits of a clean-up came to. */
  cleanUp?: CleanUp;
  /** Shown after the text report. */
  patches?: FilePatch[];
}

const ADD_ALL = t('To list them all, run this again with "--all".', '要列出全部，请加上 "--all" 再运行一次。');

const given = (texts: Presentation["advice"] = []): Text[] => texts.filter((text): text is Text => Boolean(text));

export function locator({ cwd }: Invocation, { root, repo }: Workspace): (path: string) => string {
  return (path) => (repo?.hasWorkTree === false ? path : relative(cwd, join(root, path)));
}

export async function present(
  invocation: Invocation,
  workspace: Workspace,
  analysis: Analysis,
  { title, advice, cures, listAll, cleanUp, patches = [] }: Presentation,
): Promise<number> {
  const { format = "text", verbose = false, all = false } = invocation.flags;
  if (format === "json") invocation.write(formatJson(toJsonReport(analysis)));
  else if (format !== "text")
    invocation.write(invocation.formatters![format](analysis, { rules: workspace.policy.rules, lang: invocation.lang }));
  else {
    const options = {
      title,
      lang: invocation.lang,
      verbose,
      showsAll: all,
      isBrief: workspace.policy.isCleanUp(),
      cleanUp,
      rules: workspace.policy.rules,
      columns: analysis.findings.length > 0 ? process.stdout.columns : undefined,
      locate: locator(invocation, workspace),
      advice: given(advice),
      cures: [...given(cures), ...blockedAdvice(analysis)],
      listAll: (): Text => (listAll ? listAdvice(listAll()) : ADD_ALL),
    };
    invocation.write(formatText({ ...analysis, notes: analysis.notes.map(withProgram) }, options));
    writePatches(invocation, patches, maskOf(workspace.policy));
  }
  return obstaclesOf(analysis).length > 0 ? 1 : 0;
}
