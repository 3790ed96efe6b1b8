import { counted, t, type Text } from "../../base/text";
import { standsInTheWay, type Analysis, type Finding } from "./finding";

/** Why a check fails for its warnings alone, if it does. */
export function excessOfWarnings(findings: readonly Finding[], limit: number): Text | undefined {
  const count = findings.filter(({ action }) => action === "warn").length;
  if (count <= limit) return undefined;
  return t(
    `${counted(count, "warning")}, and the most allowed is ${limit} ("maxWarnings" or --max-warnings).`,
    `有 ${count} 条警告，最多允许 ${limit} 条（"maxWarnings" 或 --max-warnings）。`,
  );
}

/** Marks an analysis that has too many warnings, and says so in its notes. */
export function limitWarnings(analysis: Analysis, limit: number): Analysis {
  const excess = excessOfWarnings(analysis.findings, limit);
  return excess ? { ...analysis, notes: [...analysis.notes, excess], excessOfWarnings: excess } : analysis;
}

/** The findings that make the exit code 1. */
export function obstaclesOf({ findings, excessOfWarnings: excess }: Analysis): Finding[] {
  return findings.filter((finding) => standsInTheWay(finding) || (excess !== undefined && finding.action === "warn"));
}
