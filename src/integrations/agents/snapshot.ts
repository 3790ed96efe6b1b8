// The findings of a working tree at one moment, kept so that they can be known again after an agent's edits.
import { groupBy } from "../../base/collections";
import { digest } from "../../base/digest";
import type { ChangedFile } from "../../core/change/change";
import { matchLines } from "../../core/change/match-lines";
import type { Finding } from "../../core/engine/finding";

export interface Work {
  findings: readonly Finding[];
  files: readonly ChangedFile[];
}

export interface FileSnapshot {
  path: string;
  /** A digest of each line, with spaces between them. */
  lines: string;
  findings: Pick<Finding, "id" | "rule" | "line">[];
}

export const lineDigests = (text = ""): string[] => text.split("\n").map((line) => digest(line.trim()).slice(0, 6));

/** Every changed file, and every other that has a finding. */
export function snapshotOf({ findings, files }: Work): FileSnapshot[] {
  const findingsAt = groupBy(findings, ({ path }) => path);
  const textAt = new Map(files.map(({ path, text }) => [path, text]));
  return [...new Set([...textAt.keys(), ...findingsAt.keys()])].map((path) => ({
    path,
    lines: lineDigests(textAt.get(path)).join(" "),
    findings: (findingsAt.get(path) ?? []).map(({ id, rule, line }) => ({ id, rule, line })),
  }));
}

/** An id counts the like lines above it, so a new twin takes over the id of an old line. Lines are followed first, and ids settle the rest. */
function knownAgain(before: FileSnapshot, findings: readonly Finding[], lines: string[]): Finding[] {
  const oldIndexes = matchLines(before.lines.split(" "), lines);
  const placeNow = ({ rule, line }: Finding): string => `${rule} ${oldIndexes[line - 1]}`;
  const placeThen = ({ rule, line }: FileSnapshot["findings"][number]): string => `${rule} ${line - 1}`;
  const [placesNow, placesThen] = [new Set(findings.map(placeNow)), new Set(before.findings.map(placeThen))];
  const looseIds = new Set(before.findings.filter((finding) => !placesNow.has(placeThen(finding))).map(({ id }) => id));
  return findings.filter((finding) => placesThen.has(placeNow(finding)) || looseIds.has(finding.id));
}

export function findingsSince(snapshot: readonly FileSnapshot[], work: Work): Finding[] {
  const byPath = groupBy(work.findings, ({ path }) => path);
  const textAt = new Map(work.files.map(({ path, text }) => [path, text]));
  const withFindings = snapshot.filter(({ findings }) => findings.length > 0);
  const old = new Set(withFindings.flatMap((file) => knownAgain(file, byPath.get(file.path) ?? [], lineDigests(textAt.get(file.path)))));
  return work.findings.filter((finding) => !old.has(finding));
}
