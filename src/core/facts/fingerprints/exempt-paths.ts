// Files that repeat others by design.
import { posix } from "node:path";
import { compiled } from "../../../base/patterns";
import { hasRole, outsideDocs } from "../roles";

const SCHEMA = /(?:^|\/)migrations\/|\.(?:sql|pyi|d\.[cm]?ts)$/i;
const RECORD_FOLDER = /(?:^|\/)(?:migrations|\.?changeset|changelogs?(?:\.d)?|release.?notes|versioned.?docs|licen[cs]es)\//i;
const RECORD = /(?:^|\/)(?:change.?log|changes|history|news|release.?notes|licen[cs]e|copying|notice|code.?of.?conduct)[^/]*$/i;
const SHIPPED_FOLDER = /(?:^|\/)(?:assets|data|resources|static|public)\//i;

/** A numbered name alone does not make a file stand apart. */
const isInSamples = (path: string): boolean => hasRole(outsideDocs(`${posix.dirname(path)}/`), "example", "generated");

export const mayRepeatCode = (path: string): boolean => isInSamples(path) || SCHEMA.test(path);

export const mayRepeatProse = (path: string, isDocument: boolean): boolean =>
  isInSamples(path) || compiled(RECORD_FOLDER).test(path) || (isDocument && (compiled(RECORD).test(path) || hasRole(path, "template")));

/** Whether one file is the other as it is packaged, or as it is installed for a tool. */
export function isShippedCopy(first: string, second: string): boolean {
  const isShipped = (path: string): boolean => SHIPPED_FOLDER.test(path) || hasRole(path, "template", "tool");
  const areNamesakes = posix.parse(first).name === posix.parse(second).name && first.split("/")[0] !== second.split("/")[0];
  return areNamesakes && (isShipped(first) || isShipped(second));
}
