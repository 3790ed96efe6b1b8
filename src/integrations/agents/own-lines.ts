// Tells an agent's work from what was there when its turn began.
// The lines that it wrote are saved when it is told of them, so that its command edits no others.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../base/collections";
import { digest } from "../../base/digest";
import { errorCode, UserError } from "../../base/errors";
import { parseObject } from "../../base/json";
import { t } from "../../base/text";
import { AddedLines } from "../../core/change/added-lines";
import type { Change, ChangedFile } from "../../core/change/change";
import { matchLines, UNMATCHED } from "../../core/change/match-lines";
import type { Finding } from "../../core/engine/finding";
import { writeAtomically } from "../../repo/apply/atomic-file";
import { stateFolder } from "../../repo/apply/state-folder";
import type { Repo } from "../../repo/git/repo";

const VERSION = 1;

interface SavedFile extends Omit<FileSnapshot, "findings"> {
  /** The first and last line of each run that the agent wrote. */
  own: [first: number, last: number][];
}

export interface Work {
  findings: readonly Finding[];
  files: readonly ChangedFile[];
}

/** A file and its findings at one moment, kept so that they can be known again after an agent's edits. */
export interface FileSnapshot {
  path: string;
  /** A digest of each line, with spaces between them. */
  lines: string;
  findings: Pick<Finding, "id" | "rule" | "line">[];
}

const lineDigests = (text = ""): string[] => text.split("\n").map((line) => digest(line.trim()).slice(0, 6));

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

/** The change with only some of its added lines. `keep` gives a test of each line's index, for the files that it knows. */
function withLines(change: Change, keep: (file: ChangedFile, lines: string[]) => ((index: number) => boolean) | undefined): Change {
  const files = change.files.flatMap((file) => {
    const lines = lineDigests(file.text);
    const isKept = keep(file, lines);
    const added = new AddedLines(
      lines.slice(0, file.text?.endsWith("\n") ? -1 : undefined).map((_, at) => Number(file.added.has(at + 1) && isKept?.(at) === true)),
    );
    return added.count > 0 ? [{ ...file, added }] : [];
  });
  return { ...change, files, newPaths: [], skipped: [], withOthersLines: undefined };
}

/** What was not there when the turn began. A line that has left its place may have been moved, so all like it stay the user's. */
export function linesSince(snapshot: readonly FileSnapshot[], change: Change): Change {
  const textOf = new Map(change.files.map(({ path, text }) => [path, text]));
  const moved = new Set<string>();
  const matchesIn = new Map(
    snapshot.map(({ path, lines }) => {
      const before = lines.split(" ");
      const matches = matchLines(before, lineDigests(textOf.get(path)));
      const inPlace = new Set(matches);
      before.forEach((line, index) => inPlace.has(index) || moved.add(line));
      return [path, matches];
    }),
  );
  return withLines(
    change,
    ({ path }, lines) =>
      (at) =>
        (matchesIn.get(path)?.[at] ?? UNMATCHED) === UNMATCHED && !moved.has(lines[at]!),
  );
}

export const turnsFolder = (repo: Repo): string => join(stateFolder(repo), "turns");

const fileOf = (repo: Repo, id: string): string => join(turnsFolder(repo), `lines-${id}.json`);

/** Gives the id by which `linesOfTurn` finds them. */
export function saveLines(repo: Repo, { files }: Change): string {
  const saved = files.map(({ path, text, added }): SavedFile => ({
    path,
    lines: lineDigests(text).join(" "),
    own: added.runs.map(({ first, last }) => [first, last]),
  }));
  const record = JSON.stringify({ version: VERSION, files: saved });
  writeAtomically(fileOf(repo, digest(record)), record);
  return digest(record);
}

function readLines(repo: Repo, id: string): SavedFile[] {
  try {
    const record = /^\w+$/.test(id) ? readFileSync(fileOf(repo, id), "utf8") : "";
    if (digest(record) === id) return parseObject(record)!.files as SavedFile[];
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
  throw new UserError(t(`This working tree has no record of the turn "${id}".`, `此工作区没有轮次 "${id}" 的记录。`));
}

/** As many of the saved lines as are still there. */
export function linesOfTurn(repo: Repo, id: string, change: Change): Change {
  const saved = new Map(readLines(repo, id).map((file) => [file.path, file]));
  return withLines(change, ({ path }, lines) => {
    const file = saved.get(path);
    const matches = file && matchLines(file.lines.split(" "), lines);
    return matches && ((at) => file.own.some(([first, last]) => first <= matches[at]! + 1 && matches[at]! < last));
  });
}
