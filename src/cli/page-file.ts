// Where `--html` writes.
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { unwritable } from "../base/disk";
import { UserError } from "../base/errors";
import { t } from "../base/text";
import { writeAtomically } from "../repo/apply/atomic-file";
import type { Invocation } from "./invocation";

function writing<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? error : unwritable(file, error);
  }
}

function pageTarget(cwd: string, file: string): string {
  const path = resolve(cwd, file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile())
    throw new UserError(t(`Cannot write ${file}: it is not a regular file.`, `无法写入 ${file}：它不是普通文件。`));
  const target = stats ? realpathSync(path) : path;
  let folder = dirname(target);
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  accessSync(folder, constants.W_OK);
  return target;
}

/** Absent without `--html`. The work can take minutes, so a path that cannot be written is refused at once. */
export function pageWriter(invocation: Invocation): ((page: string) => void) | undefined {
  const { html, format = "text" } = invocation.flags;
  if (html === undefined) return undefined;
  const target = writing(html, () => pageTarget(invocation.cwd, html));
  return (page) => {
    writing(html, () => writeAtomically(target, page));
    if (format === "text") invocation.say(t(`Wrote ${html}.`, `已写入 ${html}。`));
  };
}
