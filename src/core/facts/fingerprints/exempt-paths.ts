// Files that repeat others by design. These are sets because a hook takes a millisecond to compile a long pattern.
import { wordSet, type WordSet } from "../../../base/words";

/** Each file in these is meant to stand alone. */
const STANDALONE = "examples samples fixtures migrations";
const CODE_FOLDERS = wordSet(STANDALONE);
const CODE_ENDINGS = [".sql", ".pyi", ".d.ts", ".d.mts", ".d.cts"];
/** Records of the past, legal texts, frozen versions and forms. */
const PROSE_FOLDERS = wordSet(
  `${STANDALONE} changeset changelog changelogs changelogd releasenotes versioneddocs licenses licences issuetemplate pullrequesttemplate`,
);
const PROSE_NAMES = ["changelog", "changes", "history", "news", "releasenotes", "license", "licence", "copying", "notice", "codeofconduct"];

/** The parts of a path, with no case and no marks: `Release-Notes` is `releasenotes`. */
const partsOf = (path: string): string[] => path.toLowerCase().replace(/[-_.]/g, "").split("/");
const isIn = (path: string, folders: WordSet): boolean =>
  partsOf(path)
    .slice(0, -1)
    .some((folder) => folders.has(folder));

export const mayRepeatCode = (path: string): boolean => isIn(path, CODE_FOLDERS) || CODE_ENDINGS.some((ending) => path.endsWith(ending));

export function mayRepeatProse(path: string, isDocument: boolean): boolean {
  return isIn(path, PROSE_FOLDERS) || (isDocument && PROSE_NAMES.some((name) => partsOf(path).at(-1)!.startsWith(name)));
}

const SHIPPED_FOLDERS = wordSet("assets data resources static public templates");
const isShipped = (path: string): boolean => isIn(path, SHIPPED_FOLDERS) || /(?:^|\/)\.[^/]+\//.test(path);
const stemOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1).replace(/\.\w+$/, "");

/** Whether one file is the other as it is packaged, or as it is installed for a tool. */
export function isShippedCopy(first: string, second: string): boolean {
  return stemOf(first) === stemOf(second) && first.split("/")[0] !== second.split("/")[0] && (isShipped(first) || isShipped(second));
}
