// Writes a patch in the form that suits where standard output goes.
import { fstatSync } from "node:fs";
import { t } from "../base/text";
import type { Mask } from "../core/engine/masking";
import { colours } from "../report/colours";
import { canSteer, exactPatch, readablePatch, type FilePatch } from "../report/patch";
import type { Invocation } from "./invocation";

function masked(invocation: Invocation, { path, hunks }: FilePatch, mask: Mask): FilePatch {
  // A line's sign is no part of its text, and would hide the line's start from a pattern.
  const text = hunks.toString();
  const shown = mask(text).replace(/(?<=^[-+ ]).+/gm, (line) => mask(line));
  if (shown === text) return { path, hunks };
  invocation.say(
    t(
      `A private detail is masked in the patch of ${path}, so git cannot apply it.`,
      `${path} 的补丁中有私密信息被遮盖，因此 git 无法应用它。`,
    ),
  );
  return { path, hunks: Buffer.from(shown) };
}

/** A pipe may end in a terminal or a log, so only a file gets control characters as they are. */
export function writePatches(invocation: Invocation, whole: readonly FilePatch[], mask: Mask): void {
  if (whole.length === 0) return;
  const patches = whole.map((patch) => masked(invocation, patch, mask));
  invocation.write("\n");
  if (process.stdout.isTTY || colours().enabled) return invocation.write(patches.map(readablePatch).join(""));
  const withheld = new Set(fstatSync(1).isFile() ? [] : patches.filter(canSteer));
  for (const { path } of withheld) {
    invocation.say(
      t(
        `The patch of ${path} has control characters, so it is left out. Redirect the output to a file to get it.`,
        `${path} 的补丁含有控制字符，因此已略去。把输出重定向到文件即可得到它。`,
      ),
    );
  }
  for (const patch of patches) if (!withheld.has(patch)) invocation.write(exactPatch(patch));
}
