// A fix can settle another finding or change what is true of it, and it moves the lines below it.
import { groupBy } from "../../base/collections";
import type { Change } from "../change/change";
import { editedFile, linesAfter } from "../change/edited-file";
import type { Policy } from "../policy/policy";
import { analyse } from "./analyse";
import type { Analysis, FileFix, Finding } from "./finding";
import { limitWarnings } from "./warning-limit";

export const appliedFixes = ({ fixes }: Analysis): FileFix[] => fixes.filter(({ findings }) => findings.every(({ fixed }) => fixed));

/** The analysis, in which what is left describes each file as the applied fixes have left it. */
export async function afterFixes(analysis: Analysis, change: Change, policy: Policy): Promise<Analysis> {
  const editsOf = new Map(appliedFixes(analysis).map(({ path, edits }) => [path, edits]));
  const left = analysis.findings.filter(({ path, fixed, isOnPath }) => editsOf.has(path) && !fixed && !isOnPath);
  if (left.length === 0) return analysis;

  const readsCode = ({ rule }: Finding): boolean => policy.ruleNamed(rule).reads.includes("code");
  const lostCode = new Set(analysis.findings.filter((finding) => finding.fixed && readsCode(finding)).map(({ path }) => path));
  // The loss of a comment matters only to a rule with a limit, and rules that compare files are too slow to ask twice.
  const mayHaveChanged = ({ path, rule, isScaffolding }: Finding): boolean => {
    const { check, checkChange, options } = policy.ruleNamed(rule);
    return !isScaffolding && check !== undefined && !checkChange && (lostCode.has(path) || options !== undefined);
  };
  const doubted = new Set(left.filter(mayHaveChanged));
  const paths = new Set([...doubted].map(({ path }) => path));
  const files = change.files.filter(({ path }) => paths.has(path)).map((file) => editedFile(file, editsOf.get(file.path)!));
  const only = [...doubted].map(({ rule }) => rule);
  const again =
    doubted.size > 0 ? await analyse({ ...change, files, newPaths: [], withOthersLines: undefined }, policy.with({ only })) : undefined;
  const foundAgain = groupBy(again?.findings ?? [], ({ path, rule }) => `${rule} ${path}`);

  const isLeft = new Set(left);
  const findings = analysis.findings.flatMap((finding): Finding[] => {
    if (!isLeft.has(finding)) return [finding];
    const lines = linesAfter(editsOf.get(finding.path)!, finding.line, finding.endLine);
    if (!doubted.has(finding)) return lines ? [{ ...finding, linesNow: lines }] : [];
    const alike = foundAgain.get(`${finding.rule} ${finding.path}`) ?? [];
    const same =
      alike.find(({ line, endLine }) => lines && line <= lines[1] && lines[0] <= endLine) ?? alike.find(({ id }) => id === finding.id);
    return same ? [{ ...finding, message: same.message, linesNow: [same.line, same.endLine] }] : [];
  });
  const { excessOfWarnings, ...rest } = analysis;
  const settled = { ...rest, findings, notes: analysis.notes.filter((note) => note !== excessOfWarnings) };
  return excessOfWarnings ? limitWarnings(settled, policy.maxWarnings) : settled;
}
