// Where a hook that cannot take a line of shell is kept. Hooks look at their own name, their neighbours and `../..`,
// so it keeps its name, in a folder at the same depth that has links to its neighbours.
import { cpSync, readlinkSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { errorCode, UserError } from "../../base/errors";
import { t } from "../../base/text";
import type { Actions } from "./actions";
import { isFile, isFolder, isLink, isThere, namesIn, readBytes, realFolder } from "./files";
import { ATTRIBUTES, RUNNER } from "./runner";
import { HOOKS, type Hook } from "./site";

/** Windows lets only administrators and developers make links, and some file systems have none. */
const NO_LINKS = ["EPERM", "ENOTSUP", "ENOSYS"];
/** A copy of these would go out of date with the next install, or be taken for a kept hook. */
const NEVER_COPIED: readonly string[] = [...HOOKS, RUNNER];

export const keptFolder = (folder: string): string => `${realFolder(folder)}.before-deslop`;
const neighbourLink = (folder: string, name: string): string => join("..", basename(realFolder(folder)), name);

function isNeighbourLink(folder: string, name: string): boolean {
  const link = join(keptFolder(folder), name);
  return isLink(link) && readlinkSync(link) === neighbourLink(folder, name);
}

function isCopy(copy: string, original: string): boolean {
  if (isFolder(copy)) return isFolder(original) && namesIn(copy).every((name) => isCopy(join(copy, name), join(original, name)));
  return isFile(copy) && isFile(original) && readBytes(copy) === readBytes(original);
}

export const isKept = (folder: string, hook: Hook): boolean => isThere(join(keptFolder(folder), hook)) && !isNeighbourLink(folder, hook);

/** `file` is the hook under the name that it has in `folder`. */
export function keepAside(actions: Actions, folder: string, hook: Hook, file: string): void {
  const kept = join(keptFolder(folder), hook);
  if (isKept(folder, hook))
    throw new UserError(t(`${kept} holds an earlier hook. Move it away and try again.`, `${kept} 中存有早先的钩子。请移走后重试。`));
  actions.move(file, kept);
}

export function linkNeighbours(actions: Actions, folder: string): void {
  const kept = keptFolder(folder);
  if (!isThere(kept)) return;
  for (const name of namesIn(folder)) {
    const link = join(kept, name);
    if (name.endsWith(".sample") || name === ATTRIBUTES || isThere(link)) continue;
    try {
      actions.change(link, () => symlinkSync(neighbourLink(folder, name), link));
    } catch (error) {
      if (!NO_LINKS.includes(errorCode(error) ?? "")) throw error;
      if (NEVER_COPIED.includes(name)) continue;
      actions.change(link, () => cpSync(join(folder, name), link, { recursive: true, dereference: true }));
      actions.note(
        t(
          `Links cannot be made here, so ${kept} has copies of the files beside your hook, which later changes will not reach.`,
          `此处无法创建链接，因此 ${kept} 中是钩子旁各文件的副本，不会随原文件更新。`,
        ),
      );
    }
  }
}

/** Once no hook is kept, the folder goes, except for what has been changed or put there since. */
export function removeKeptFolder(actions: Actions, folder: string): void {
  const kept = keptFolder(folder);
  if (HOOKS.some((hook) => isKept(folder, hook))) return;
  for (const name of namesIn(kept)) {
    if (isNeighbourLink(folder, name) || isCopy(join(kept, name), join(folder, name)))
      actions.remove(join(kept, name), { recursive: true });
  }
  actions.removeIfEmpty(kept);
}
