// What each run took out, one file for each run. It is written before the first edit.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { unlessRefused } from "../../base/disk";
import { UserError, writtenByNewer } from "../../base/errors";
import { isRecord, parseObject } from "../../base/json";
import { t } from "../../base/text";
import type { LineEdit } from "../../core/change/line-edits";
import type { Repo } from "../git/repo";
import { writeAtomically } from "./atomic-file";
import { stateFolder } from "./state-folder";

/** Version 1 is the same without `deleted`. */
const VERSION = 2;
export const MAX_RUNS = 50;
export const MAX_JOURNAL_BYTES = 50 * 1024 * 1024;

export interface JournalFile {
  path: string;
  /** The working file before and after the run, in base64. Absent if only the index was edited. */
  before?: string;
  after?: string;
  /** The edits of the working file, by its lines before the run. */
  edits: LineEdit[];
  /** Edits that only the index got, because the working file no longer had those lines. */
  indexOnlyEdits: LineEdit[];
}

export interface DeletedFile {
  path: string;
  /** Its bytes, in base64. */
  content: string;
  /** Its permission bits. */
  mode: number;
}

export interface JournalMessage {
  /** The author's own lines before and after the run, in base64. */
  before: string;
  after: string;
  edits: LineEdit[];
}

export interface JournalRun {
  version: 1 | typeof VERSION;
  time: string;
  command: string;
  root: string;
  /** What was checked out: `null` for a detached HEAD. Absent where that is not known. */
  branch?: string | null;
  /** The commit that the work was based on. */
  head?: string;
  files: JournalFile[];
  deleted?: DeletedFile[];
  message?: JournalMessage;
  undone?: boolean;
}

const isLines = (value: unknown): boolean => Array.isArray(value) && value.every((line) => typeof line === "string");
const isEdits = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.every((edit) => isRecord(edit) && Number.isInteger(edit.line) && isLines(edit.removed) && isLines(edit.inserted));
const isFile = (file: unknown): boolean =>
  isRecord(file) && isLines([file.path, file.before ?? "", file.after ?? ""]) && isEdits(file.edits) && isEdits(file.indexOnlyEdits);
const isDeleted = (file: unknown): boolean => isRecord(file) && isLines([file.path, file.content]) && Number.isInteger(file.mode);
const isMessage = (message: unknown): boolean => isRecord(message) && isLines([message.before, message.after]) && isEdits(message.edits);
const isRun = (run: unknown): run is JournalRun =>
  isRecord(run) &&
  (run.version === 1 || run.version === VERSION) &&
  (run.deleted === undefined || (Array.isArray(run.deleted) && run.deleted.every(isDeleted))) &&
  isLines([run.time, run.command, run.root, run.branch ?? "", run.head ?? ""]) &&
  (run.message === undefined || isMessage(run.message)) &&
  Array.isArray(run.files) &&
  run.files.every(isFile);

export class Journal {
  private readonly folder: string;

  constructor(repo: Repo | undefined) {
    this.folder = join(stateFolder(repo), "journal");
  }

  private fileOf(number: number): string {
    return join(this.folder, `${number}.json`);
  }

  /** The numbers of the runs, newest first. */
  numbers(): number[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => /^\d+\.json$/.test(name))
      .map((name) => parseInt(name))
      .sort((a, b) => b - a);
  }

  add(run: Omit<JournalRun, "version" | "time" | "undone">): number {
    const number = (this.numbers()[0] ?? 0) + 1;
    this.write(number, { version: VERSION, time: new Date().toISOString(), ...run });
    return number;
  }

  write(number: number, run: JournalRun): void {
    writeAtomically(this.fileOf(number), JSON.stringify(run));
  }

  remove(number: number): void {
    rmSync(this.fileOf(number), { force: true });
  }

  /** Drops the oldest runs past the bounds. The newest always stays. */
  prune(): void {
    let bytes = 0;
    this.numbers().forEach((number, index) => {
      bytes += statSync(this.fileOf(number)).size;
      if (index > 0 && (index >= MAX_RUNS || bytes > MAX_JOURNAL_BYTES)) this.remove(number);
    });
  }

  /** The run, or why it cannot be used. */
  tryToRead(number: number): JournalRun | UserError {
    const file = this.fileOf(number);
    const run = parseObject(unlessRefused(() => readFileSync(file, "utf8")) ?? "");
    if (typeof run?.version === "number" && run.version > VERSION) return writtenByNewer(file);
    if (isRun(run)) return run;
    return new UserError(
      t(`${file} is damaged. "deslop undo NUMBER" undoes another run.`, `${file} 已损坏。可用 "deslop undo 编号" 撤销其他运行。`),
    );
  }

  read(number: number): JournalRun {
    const run = this.tryToRead(number);
    if (run instanceof UserError) throw run;
    return run;
  }
}
