import { readRegularFile } from "../../base/disk";
import type { FileInput } from "../../core/change/build-files";
import type { Change } from "../../core/change/change";
import { diffWorkTree, type DiffEntry } from "../git/diffs";
import { listFiles } from "../git/listing";
import { currentOperation } from "../git/operation";
import type { Repo } from "../git/repo";
import { mergeBase } from "../git/revisions";
import { buildWithAttributes, newPathsOf, readableEntries, readBlob } from "./load-files";
import { ownChange } from "./authorship";
import { DiskTree, isWorthReading } from "./trees";

export interface Working {
  change: Change;
  untracked: Set<string>;
}

async function readWorking(repo: Repo, { path, oldPath, version, parents }: DiffEntry): Promise<FileInput> {
  // A file outside a sparse checkout is not on disk, and is not deleted either.
  const content = version && (readRegularFile(repo.root, path) ?? (await readBlob(repo, version)));
  return { path, oldPath, content, parents: await Promise.all(parents.map((parent) => readBlob(repo, parent))) };
}

/** As a base, it stands for the start of history. No ref can have this name. */
export const ROOT = "the first commit";

/** Staged, unstaged and untracked work. With `baseRef`, also the commits since the merge base. */
export async function workingChange(repo: Repo, baseRef?: string): Promise<Working> {
  repo.requireWorkTree();
  return workSince(
    repo,
    await (baseRef === undefined ? repo.headOrEmptyTree() : baseRef === ROOT ? repo.emptyTree() : mergeBase(repo, baseRef)),
  );
}

/** The same, against a commit or a tree that is known already. */
export async function workSince(repo: Repo, base: string): Promise<Working> {
  const [tracked, others, operation] = await Promise.all([diffWorkTree(repo, base), listFiles(repo, "untracked"), currentOperation(repo)]);
  // A repository inside this one is listed as a folder.
  const files = others.filter((path) => !path.endsWith("/"));
  const untracked = new Set(files.filter(isWorthReading));
  const inBase = new Set(tracked.map(({ path }) => path));
  const loose = files.filter((path) => !inBase.has(path));
  const change = await ownChange(repo, operation, {
    repository: new DiskTree(repo.root, repo),
    entries: tracked,
    diffAgainst: (parent) => diffWorkTree(repo, parent),
    async load(own, resolved) {
      const newPaths = [...newPathsOf(own), ...loose.map((path) => ({ path, isUntracked: true }))];
      const entries = new Map(readableEntries(own).map((entry) => [entry.path, entry]));
      // After `git rm --cached`, a file is both deleted and untracked, and its lines are old.
      for (const path of untracked)
        entries.set(path, { path, version: { mode: "100644" }, parents: entries.get(path)?.parents ?? [undefined] });
      const [inputs, attributes] = await Promise.all([
        Promise.all([...entries.values()].map((entry) => readWorking(repo, entry))),
        repo.attributes.ofEach([...entries.keys()]),
      ]);
      return { scope: "work", ...buildWithAttributes(inputs, attributes, resolved), newPaths };
    },
  });
  return { change, untracked };
}
