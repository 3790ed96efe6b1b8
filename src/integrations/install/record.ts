// What `install` knows of this clone that the hooks themselves cannot show.
import { join } from "node:path";
import { UserError } from "../../base/errors";
import { parseObject } from "../../base/json";
import { t } from "../../base/text";
import { asBytes, isThere, readText } from "./files";
import { forShell, PACKAGE } from "./runner";
import type { Site } from "./site";

/** A shared hooks folder that this clone's own stands in for, and the `core.hooksPath` of this clone that named it. */
export interface SharedHooks {
  folder: string;
  scope: "local" | "worktree";
  value?: string;
}

interface InstallRecord {
  /** The hooks that a manager wrote because `install` asked it to. */
  activated?: string[];
  shared?: SharedHooks;
}

export const stateFile = ({ repo }: Site, name = ""): string => join(repo.commonDir, "deslop", name);

export function readRecord(site: Site): InstallRecord {
  const file = stateFile(site, "install.json");
  const record = parseObject(readText(file) || '{"version":1}');
  if (record?.version === 1) return record;
  throw new UserError(
    t(`${file} is damaged or from a newer deslop. Delete it and try again.`, `${file} 已损坏或来自更新版本的 deslop。请删除后重试。`),
  );
}

export function updateRecord(site: Site, change: InstallRecord): void {
  site.actions.write(stateFile(site, "install.json"), asBytes(`${JSON.stringify({ ...readRecord(site), ...change })}\n`), { quiet: true });
}

export function recordActivated(site: Site, hooks: string[]): void {
  // prek may have put itself into git's config instead.
  const files = hooks.map((hook) => join(site.folder, hook)).filter((file) => site.actions.isDry || isThere(file));
  for (const file of files) site.actions.written.add(file);
  updateRecord(site, { activated: [...new Set([...(readRecord(site).activated ?? []), ...hooks])] });
}

/** hooks/deslop.sh reads this: the format's version, Node, and deslop. */
export function recordPaths(site: Site): void {
  site.actions.write(stateFile(site, "paths"), asBytes(forShell(`1\n${process.execPath}\n${join(PACKAGE, "bin", "deslop.cjs")}\n`)));
}

export function removeRecords(site: Site): void {
  site.actions.remove(stateFile(site, "install.json"), { quiet: true });
  site.actions.remove(stateFile(site, "paths"));
  site.actions.removeIfEmpty(stateFile(site));
}
