import { wholeMessage, type Analysis, type Finding } from "../core/engine/finding";

/** A finding as programs get it. Nothing in it is translated. */
interface JsonFinding extends Omit<Finding, "label" | "message" | "edit" | "judgment"> {
  message: string;
  judgment?: { verdict: NonNullable<Finding["judgment"]>["verdict"]; reason: string };
}

export interface JsonReport {
  version: 1;
  findings: JsonFinding[];
  skipped: { path: string; reason: string }[];
  /** What the user should know besides the findings. Left out when there is nothing. */
  notes?: string[];
}

export function toJsonFinding(finding: Finding): JsonFinding {
  const { id, rule, phase, certainty, action, fixed, path, line, endLine, column, text, commit, judgment } = finding;
  return {
    ...{ id, rule, phase, certainty, action, fixed, path, line, endLine, column, text, message: wholeMessage(finding).en },
    ...(commit && { commit }),
    ...(judgment && { judgment: { verdict: judgment.verdict, reason: judgment.reason.en } }),
  };
}

export function toJsonReport({ findings, skipped, notes }: Pick<Analysis, "findings" | "skipped" | "notes">): JsonReport {
  return {
    version: 1,
    findings: findings.map(toJsonFinding),
    skipped: skipped.map(({ path, reason }) => ({ path, reason: reason.en })),
    ...(notes.length > 0 && { notes: notes.map(({ en }) => en) }),
  };
}

/** JSON that is also safe in a terminal or a CI log: the controls that `JSON.stringify` leaves alone are escaped, and so is "##[". */
export function formatJson(value: unknown): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|(?<=#)#(?=\[)/g, escape)}\n`;
}
