// Turns git's entries into the files of a Change.
import { requireBudget } from "../../base/budget";
import { t } from "../../base/text";
import type { Versions } from "../../core/change/added-lines";
import { buildFiles, parentText, type FileInput } from "../../core/change/build-files";
import type { Attributes, Change, NewPath } from "../../core/change/change";
import type { Content } from "../../core/change/readable";
import { isRegularFile, type DiffEntry, type Version } from "../git/diffs";
import type { Repo } from "../git/repo";
import { containerOf, languageOf } from "../../core/languages";
import { isWorthReading } from "./trees";

export type LoadedFiles = Pick<Change, "files" | "newPaths" | "skipped">;

const FILES_AT_ONCE = 64;

export class MissingObjectError extends Error {}

export async function readBlob(repo: Repo, version: Version | undefined): Promise<Content | undefined> {
  if (!isRegularFile(version) || !version.oid) return undefined;
  const content = await repo.objects.read(version.oid);
  if (!content) throw new MissingObjectError(`git has no object ${version.oid}`);
  return content;
}

export function readableEntries(entries: readonly DiffEntry[]): DiffEntry[] {
  return entries.filter(({ path, version, parents }) => isWorthReading(path) && isRegularFile(version ?? parents[0]));
}

export function newPathsOf(entries: readonly DiffEntry[]): NewPath[] {
  const isNew = ({ version, oldPath, parents }: DiffEntry): boolean =>
    isRegularFile(version) && (oldPath !== undefined || !parents.some(Boolean));
  return entries.filter(isNew).map(({ path, oldPath }) => ({ path, oldPath }));
}

export async function readInputs(repo: Repo, entries: readonly DiffEntry[]): Promise<FileInput[]> {
  const readInput = async ({ path, oldPath, version, parents }: DiffEntry): Promise<FileInput> => {
    const [content, ...olds] = await Promise.all([version, ...parents].map((each) => readBlob(repo, each)));
    return { path, oldPath, content, parents: olds };
  };
  const inputs: FileInput[] = [];
  for (let from = 0; from < entries.length; from += FILES_AT_ONCE) {
    requireBudget();
    inputs.push(...(await Promise.all(entries.slice(from, from + FILES_AT_ONCE).map(readInput))));
  }
  return inputs;
}

/** A file with no ending in its name is only loaded to look for a shebang. */
export function hasLanguage({ path, content, parents }: FileInput): boolean {
  if (containerOf(path)) return true;
  const bytes = content ?? parents[0];
  return languageOf(path, Buffer.isBuffer(bytes) ? bytes.toString("utf8", 0, 200).replace("\uFEFF", "") : "") !== undefined;
}

/** A filter such as nbstripout changes only what no rule reads. One that encrypts, or stores a pointer, leaves nothing to compare. */
function opensAsContainer({ path, content, parents }: FileInput): boolean {
  return [content, ...parents].every((version) => !version || containerOf(path)?.open(parentText(version) ?? ""));
}

/** Builds the files in a known language, less those that their git attributes rule out. */
export function buildWithAttributes(
  inputs: readonly FileInput[],
  attributes?: ReadonlyMap<string, Attributes>,
  elsewhere?: readonly Versions[],
): LoadedFiles {
  const wanted = inputs.filter((input) => hasLanguage(input) && !attributes?.get(input.path)?.isGenerated);
  const converted = new Set(wanted.filter((input) => attributes?.get(input.path)?.isConverted && !opensAsContainer(input)));
  const { files, skipped } = buildFiles(
    wanted.filter((input) => !converted.has(input)),
    elsewhere,
  );
  const reason = t("git converts it with a filter or an encoding", "git 会用过滤器或编码转换它");
  return { files, skipped: [...skipped, ...[...converted].filter(({ content }) => content).map(({ path }) => ({ path, reason }))] };
}
