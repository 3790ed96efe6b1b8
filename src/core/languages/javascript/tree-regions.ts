import type { Region } from "../../syntax/region";
import { region } from "../../syntax/regions";
import type { Tree } from "../../syntax/tree";

/** The regions of JavaScript that the scanner cannot follow. */
export function treeRegions(tree: Tree): Region[] {
  const kinds = ["comment", "string", "template_string", "regex", "hash_bang_line", "jsx_text"];
  const regions: Region[] = [];
  for (const { kind, start, end } of tree.search(kinds)) {
    if (start < (regions.at(-1)?.end ?? 0)) continue;
    if (kind === "comment") {
      const opener = /^\/(?:\/\/?|\*(?:!|\*(?!\/))?)/.exec(tree.source.slice(start, start + 4))![0];
      regions.push(region("comment", start, end, { start: start + opener.length, end: opener[1] === "*" ? end - 2 : end }));
    } else if (kind.endsWith("string")) regions.push(region("string", start, end, { start: start + 1, end: end - 1 }));
    else regions.push(region("data", start, end));
  }
  return regions;
}
