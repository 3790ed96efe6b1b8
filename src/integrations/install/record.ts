// What `install` did to this clone that the files themselves cannot show.
import { join } from "node:path";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";
import type { Repo } from "../../repo/git/repo";
import { asBytes, isFile, readText, type Actions } from "./actions";

export interface InstallRecord {
  version: 1;
  /** The hooks that a manager wrote because `install` asked it to. */
  activated?: string[];
  /** The shared hooks folder that this clone's own stands in for, and the `core.hooksPath` of this clone that named it. */
  shared?: { folder: string; scope: "local" | "worktree"; value?: string };
}

const recordFile = (repo: Repo): string => join(repo.commonDir, "deslop", "install.json");

export function readRecord(repo: Repo): InstallRecord {
  const file = recordFile(repo);
  if (!isFile(file)) return { version: 1 };
  try {
    const record = JSON.parse(readText(file)) as InstallRecord;
    if (record.version === 1) return record;
  } catch {
    // Reported below, as a record of another version is.
  }
  throw new UserError(
    t(`${file} is damaged or from a newer deslop. Delete it and try again.`, `${file} 已损坏或来自更新版本的 deslop。请删除后重试。`),
  );
}

export function updateRecord(actions: Actions, repo: Repo, change: Partial<InstallRecord>): void {
  actions.write(recordFile(repo), asBytes(`${JSON.stringify({ ...readRecord(repo), ...change })}\n`), { quiet: true });
}

export function recordActivated(actions: Actions, repo: Repo, hooks: readonly string[]): void {
  updateRecord(actions, repo, { activated: [...new Set([...(readRecord(repo).activated ?? []), ...hooks])] });
}

export function removeRecord(actions: Actions, repo: Repo): void {
  actions.remove(recordFile(repo), { quiet: true });
}
