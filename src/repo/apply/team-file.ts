// Writes a file that a team commits under .deslop, and the attribute that lets two branches' lines merge.
import { lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readOptionalFile, unwritable } from "../../base/disk";
import { errorCode, UserError } from "../../base/errors";
import { t } from "../../base/text";
import type { Repo } from "../git/repo";
import { writeAtomically } from "./atomic-file";
import { withWriteLock } from "./locks";

/** A cloned repository could point a link at any file of the user's. */
function refuseLinks(root: string, paths: readonly string[]): void {
  const link = paths.find((path) => lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink());
  if (link) throw new UserError(t(`${link} is a symbolic link, so nothing was stored.`, `${link} 是符号链接，因此未保存任何内容。`));
}

function addMergeAttribute(attributesFile: string, name: string): void {
  const text = readOptionalFile(attributesFile)?.toString("latin1") ?? "";
  if (new RegExp(String.raw`^/?${name.replaceAll(".", "\\.")}\s.*\bmerge\b`, "m").test(text)) return;
  writeAtomically(attributesFile, Buffer.from(`${text}${/[^\n]$/.test(text) ? "\n" : ""}${name} merge=union\n`, "latin1"));
}

/** `update` gets the file as it is now, because the work that led here can last long. */
export async function updateTeamFile(
  { root, repo }: { root: string; repo?: Repo },
  path: string,
  update: (stored: Buffer | undefined) => string,
): Promise<void> {
  const attributes = `${dirname(path)}/.gitattributes`;
  try {
    await withWriteLock(repo, async () => {
      refuseLinks(root, [dirname(path), path, attributes]);
      const text = update(readOptionalFile(join(root, path)));
      addMergeAttribute(join(root, attributes), basename(path));
      writeAtomically(join(root, path), text);
    });
  } catch (error) {
    throw errorCode(error) ? unwritable(path, error) : error;
  }
}
