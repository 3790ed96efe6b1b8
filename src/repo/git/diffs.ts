// Which files differ. Names, modes and object ids come from `--raw -z`, which no setting of the user's changes.
import { splitNames } from "../../base/file-names";
import type { Repo } from "./repo";

export interface Version {
  mode: string;
  /** Absent for a working file that git has not hashed. */
  oid?: string;
}

export interface DiffEntry {
  path: string;
  oldPath?: string;
  /** Absent for a deleted file. */
  version?: Version;
  /** The file in each parent. */
  parents: (Version | undefined)[];
}

export const RAW_FLAGS = [
  "--raw",
  "-z",
  "--no-abbrev",
  "-M",
  "-l1000",
  "--no-color",
  "--no-ext-diff",
  "--no-textconv",
  "--no-relative",
  "--ignore-submodules=dirty",
];

export const isRegularFile = (version: Version | undefined): version is Version => version?.mode.startsWith("100") === true;

function versionOf(mode: string, oid: string): Version | undefined {
  return mode === "000000" ? undefined : { mode, oid: /^0+$/.test(oid) ? undefined : oid };
}

/** Parses plain and combined raw records. Unmerged paths are left out. */
export function parseRaw(output: Buffer): DiffEntry[] {
  const fields = splitNames(output);
  const entries: DiffEntry[] = [];
  for (let at = 0; at < fields.length;) {
    const header = fields[at++]!;
    const parentCount = header.lastIndexOf(":") + 1;
    if (parentCount === 0) continue;
    const words = header.slice(parentCount).split(" ");
    const status = words.at(-1)!;
    const versions = words.slice(0, parentCount + 1).map((mode, index) => versionOf(mode, words[parentCount + 1 + index]!));
    const oldPath = parentCount === 1 && /^[RC]/.test(status) ? fields[at++] : undefined;
    const path = fields[at++]!;
    if (status !== "U") entries.push({ path, oldPath, version: versions.pop(), parents: versions });
  }
  return entries;
}

/** The index against a commit, or against HEAD even before the first commit. */
export async function diffIndex(repo: Repo, base?: string): Promise<DiffEntry[]> {
  return parseRaw(await repo.git(["diff", "--cached", ...RAW_FLAGS, ...(base ? [base, "--"] : [])]));
}

/** The working tree against a commit. Unlike `git diff`, this never takes the index's lock. */
export async function diffWorkTree(repo: Repo, base: string): Promise<DiffEntry[]> {
  return parseRaw(await repo.git(["diff-index", ...RAW_FLAGS, base, "--"]));
}

export async function diffTrees(repo: Repo, from: string, to: string): Promise<DiffEntry[]> {
  return parseRaw(await repo.git(["diff-tree", "-r", ...RAW_FLAGS, from, to, "--"]));
}

/** The files that differ from every parent, given the diff against each. */
export function againstEveryParent(first: DiffEntry[], others: DiffEntry[][]): DiffEntry[] {
  const byPath = others.map((entries) => new Map(entries.map((entry) => [entry.path, entry])));
  return first.flatMap((entry) => {
    const twins = byPath.map((entries) => entries.get(entry.path));
    return twins.every((twin) => twin) ? [{ ...entry, parents: [...entry.parents, ...twins.map((twin) => twin!.parents[0])] }] : [];
  });
}
