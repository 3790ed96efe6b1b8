import { matchesGlob } from "../../base/globs";
import type { Repository } from "../change/change";
import { manifestsAround } from "./project";

// Before git 2.40, check-attr cannot read a commit, and a bare repository has nothing else.
export async function isMarkedGenerated(tree: Repository, path: string): Promise<boolean> {
  for (const { folder, text } of await manifestsAround(tree, path, ".gitattributes")) {
    for (const [, pattern, unset, value] of [
      ...text.matchAll(/^([^\s#]\S*)[ \t](?:.*[ \t])?([-!]?)linguist-generated(?:=(\w+))?/gm),
    ].reverse()) {
      const glob = pattern!.includes("/") ? pattern! : `**/${pattern}`;
      if (matchesGlob(path.slice(folder ? folder.length + 1 : 0), glob)) return !unset && value !== "false";
    }
  }
  return false;
}
