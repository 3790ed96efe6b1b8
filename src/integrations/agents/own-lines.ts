// The lines that an agent wrote in one turn. They are saved when it is told of them, so that its command edits no others.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../base/digest";
import { errorCode, UserError } from "../../base/errors";
import { parseObject } from "../../base/json";
import { t } from "../../base/text";
import { AddedLines } from "../../core/change/added-lines";
import type { Change, ChangedFile } from "../../core/change/change";
import { matchLines, UNMATCHED } from "../../core/change/match-lines";
import { writeAtomically } from "../../repo/apply/atomic-file";
import type { Repo } from "../../repo/git/repo";
import { lineDigests, type FileSnapshot } from "./snapshot";
import { turnsFolder } from "./turn-log";

const VERSION = 1;

interface SavedFile {
  path: string;
  /** A digest of each line, with spaces between them. */
  lines: string;
  /** The first and last line of each run that the agent wrote. */
  own: [first: number, last: number][];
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
