// What a conversation's current turn has settled. An agent may run two of our hooks at once, so the file is only appended
// to during a turn, and the first line that names a key owns it.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "../../base/digest";
import { unlessRefused } from "../../base/disk";
import { isRecord, parseObject } from "../../base/json";
import { writeAtomically } from "../../repo/apply/atomic-file";
import type { Repo } from "../../repo/git/repo";
import { turnsFolder, type FileSnapshot } from "./own-lines";

interface Entry {
  kind: "began" | "claimed" | "ended";
  snapshot?: FileSnapshot[];
  /** The hook's budget ended before the snapshot was whole. */
  isPartial?: boolean;
  /** The snapshot has the changed files without findings too. */
  hasEveryFile?: boolean;
  keys?: readonly string[];
  by?: string;
}

const VERSION = 1;
const KEPT_MS = 14 * 24 * 60 * 60 * 1000;

const isEntry = (value: unknown): value is Entry => isRecord(value) && value.version === VERSION;
const lineOf = (entry: Entry): string => `${JSON.stringify({ version: VERSION, ...entry })}\n`;

function removeOldLogs(folder: string): void {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) if (statSync(file).mtimeMs < Date.now() - KEPT_MS) rmSync(file);
}

/** A log that cannot be read or written costs an agent a repeated message, and must not cost it the check. */
export class TurnLog {
  private constructor(private readonly file: string) {}

  static of(repo: Repo | undefined, conversation: string | undefined): TurnLog | undefined {
    return repo && conversation ? new TurnLog(join(turnsFolder(repo), `${digest(conversation)}.jsonl`)) : undefined;
  }

  private read(): Entry[] {
    const lines = unlessRefused(() => readFileSync(this.file, "utf8").split("\n")) ?? [];
    return lines.map<unknown>(parseObject).filter(isEntry);
  }

  private append(entry: Entry): void {
    unlessRefused(() => {
      mkdirSync(dirname(this.file), { recursive: true });
      appendFileSync(this.file, lineOf(entry));
    });
  }

  /** Whether the log knows what was there when the running turn began. */
  get isUnderWay(): boolean {
    const kinds = this.read().map(({ kind }) => kind);
    return kinds.includes("began") && !kinds.includes("ended");
  }

  /** What was there when the last turn began. */
  get beginning(): Entry | undefined {
    return this.read()[0];
  }

  begin(snapshot: FileSnapshot[], isPartial?: boolean): void {
    unlessRefused(() => {
      writeAtomically(this.file, lineOf({ kind: "began", snapshot, isPartial, hasEveryFile: true }));
      removeOldLogs(dirname(this.file));
    });
  }

  end(): void {
    if (this.isUnderWay) this.append({ kind: "ended" });
  }

  private owners(): Map<string, string | undefined> {
    return new Map(
      this.read()
        .toReversed()
        .flatMap(({ keys = [], by }) => keys.map((key) => [key, by] as const)),
    );
  }

  /** Takes the keys that nobody has, and gives all of them that are now this claimant's. */
  claim(keys: readonly string[], by: string): Set<string> {
    const before = this.owners();
    const free = keys.filter((key) => !before.has(key));
    if (free.length > 0) this.append({ kind: "claimed", keys: free, by });
    const owners = this.owners();
    return new Set(keys.filter((key) => !owners.has(key) || owners.get(key) === by));
  }
}
