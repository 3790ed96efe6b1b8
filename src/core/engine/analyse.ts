// The one sequence: documents, rules, the filter for added lines, policy, verified edits.
import { compareStrings, groupBy, sumBy } from "../../base/collections";
import { t, type Text } from "../../base/text";
import { MESSAGE_PATH, type Change } from "../change/change";
import type { Policy } from "../policy/policy";
import { Document } from "../facts/document";
import { Sides } from "../facts/old-side";
import { commitMessage } from "../languages";
import { grammarFaults, withUsableGrammars } from "../facts/usable-grammars";
import { withoutVendored } from "../facts/vendored";
import type { Analysis, Finding } from "./finding";
import { limitWarnings } from "./warning-limit";
import { checkContainers, checkDocuments, checkNewPaths, checkWholeChange } from "./passes";

function documentsOf(change: Change, sides: readonly Sides[], policy: Policy): Document[] {
  const documents = change.messageOnly ? [] : sides.flatMap(({ now }) => (now && !policy.ignores(now.path) ? now : []));
  return change.message === undefined ? documents : [...documents, new Document(MESSAGE_PATH, change.message, commitMessage)];
}

export function inReadingOrder<Found extends Finding>(findings: Found[]): Found[] {
  const byPlace = (a: Finding, b: Finding): number => a.line - b.line || a.column - b.column || compareStrings(a.rule, b.rule);
  return [...groupBy(findings, ({ path }) => path)].sort(([a], [b]) => compareStrings(a, b)).flatMap(([, inFile]) => inFile.sort(byPlace));
}

const onlyWarned = (doubt: Text): Text => t(`Not edited or blocked: ${doubt.en}.`, `未修改也未阻止：${doubt.zh}。`);

async function analyseOnce(change: Change, policy: Policy): Promise<Analysis> {
  const sides = change.files.map((file) => new Sides(file));
  const documents = documentsOf(change, sides, policy);
  const files = documents.filter(({ language }) => language.kind !== "message");
  const analysis: Analysis = {
    findings: [],
    fixes: [],
    skipped: change.messageOnly ? [] : change.skipped.filter(({ path }) => !policy.ignores(path)),
    notes: [],
    read: { files: files.length, addedLines: sumBy(files, ({ added }) => added.count) },
  };
  const run = { change, policy, analysis };
  // What can block comes first, in case a hook's budget runs out.
  await checkNewPaths(documents, run);
  await checkDocuments(documents, run);
  await checkContainers(run);
  await checkWholeChange(documents, sides, run);
  if (change.withOthersLines) {
    const own = new Set(analysis.findings.map(({ id }) => id));
    const others = (await analyse(change.withOthersLines, policy)).findings.filter(({ id }) => !own.has(id));
    analysis.findings = analysis.findings.concat(others);
    if (others.length > 0) analysis.notes.push(onlyWarned(change.withOthersLines.uncertainAuthorship!));
  }
  analysis.findings = inReadingOrder(analysis.findings);
  analysis.notes.push(...policy.layers.misplacedKeys);
  const doubt = change.uncertainAuthorship;
  if (doubt && analysis.findings.length > 0) analysis.notes.push(onlyWarned(doubt));
  return doubt ? analysis : limitWarnings(analysis, policy.maxWarnings);
}

export const grammarNotes = (): Text[] =>
  grammarFaults().map(({ parser, reason }) =>
    t(
      `The ${parser} grammar cannot be loaded (${reason}), so such code was checked without it and not edited.`,
      `无法加载 ${parser} 语法（${reason}），因此这类代码在没有语法树的情况下检查，且未被修改。`,
    ),
  );

export async function analyse(change: Change, policy: Policy): Promise<Analysis> {
  const { own, notes } = await withoutVendored(change, (path) => policy.ignores(path));
  const analysis = await withUsableGrammars(() => analyseOnce(own, policy));
  analysis.notes.push(...notes, ...grammarNotes());
  return analysis;
}
