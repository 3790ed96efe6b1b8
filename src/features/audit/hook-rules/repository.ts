import type { Repository } from "../../../core/change/change";
import { readContent } from "../../../core/change/readable";
import { isWorthReading, MAX_GREP_STRINGS, mayBeText } from "../../../repo/source/trees";
import { escapeRegExp } from "../../../core/syntax/scanner";
import type { TrackedTree } from "../tracked-tree";

/** The tree as rules ask about it. It has only tracked files, so whatever else lies in a checkout changes no result. */
export function repositoryOf(tree: TrackedTree): Repository {
  const paths = [...tree.paths, ...tree.absent];
  return {
    list: async () => paths,
    async read(path) {
      const content = tree.contentOf(path);
      return content && readContent(path, content).text;
    },
    async search(strings, kind) {
      const readable = tree.paths.filter(kind ? mayBeText : isWorthReading);
      if (strings.length > MAX_GREP_STRINGS) return readable;
      const anyString = new RegExp(strings.map(escapeRegExp).join("|"), "i");
      return readable.filter((path) => anyString.test(tree.read(path) ?? ""));
    },
    // The audit has the fingerprints itself, and hands a rule the files that share any.
    findFingerprints: async () => ({ holders: new Map(), isPartial: false }),
  };
}
