// Past judgments, one file for each question. A file's name is a hash of the question, which is not stored.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../../repo/apply/atomic-file";
import { errorCode } from "../../base/errors";
import { parseObject } from "../../base/json";
import { t } from "../../base/text";
import type { Judgment } from "./judge";
import { asAnswer, type Message } from "./question";

const VERSION = 1;
const MAX_ENTRIES = 5000;

/** A cache that cannot be read or written only costs time. */
function tolerantly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (errorCode(error)) return undefined;
    throw error;
  }
}

export class JudgmentCache {
  private readonly folder: string;

  constructor(
    stateFolder: string,
    private readonly model: string,
  ) {
    this.folder = join(stateFolder, "judgments");
  }

  keyOf(question: Message[]): string {
    return createHash("sha256")
      .update(JSON.stringify([VERSION, this.model, question]))
      .digest("hex")
      .slice(0, 32);
  }

  get(key: string): Judgment | undefined {
    const entry = parseObject(tolerantly(() => readFileSync(join(this.folder, `${key}.json`), "utf8")) ?? "");
    const answer = entry?.version === VERSION ? asAnswer(entry) : undefined;
    return answer && { verdict: answer.verdict, reason: t(answer.reason, typeof entry!.zh === "string" ? entry!.zh : answer.reason) };
  }

  set(key: string, { verdict, reason }: Judgment): void {
    const entry = { version: VERSION, verdict, reason: reason.en, zh: reason.zh === reason.en ? undefined : reason.zh };
    tolerantly(() => writeAtomically(join(this.folder, `${key}.json`), JSON.stringify(entry)));
  }

  /** Drops the oldest judgments past the bound. */
  prune(): void {
    tolerantly(() => {
      const files = readdirSync(this.folder).map((name) => join(this.folder, name));
      if (files.length <= MAX_ENTRIES) return;
      const newestFirst = files.map((file) => ({ file, time: statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
      for (const { file } of newestFirst.slice(MAX_ENTRIES)) rmSync(file, { force: true });
    });
  }
}
