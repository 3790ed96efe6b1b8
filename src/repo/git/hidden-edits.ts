// lefthook and lint-staged take the unstaged edits out of partly staged files while they run, and put them back from a
// patch. If a fix has moved the lines meanwhile, an added line silently lands in the wrong place, or the patch fails.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Repo } from "./repo";

/** Some versions put a linked worktree's name before the ending. */
const LEFTHOOK_PATCH = /^lefthook-unstaged\.(?:.*\.)?patch$/;

const filesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);

/** The files whose unstaged edits are hidden at this moment. */
export async function pathsWithHiddenEdits(repo: Repo): Promise<Set<string>> {
  const patches = [
    ...filesIn(join(repo.commonDir, "info")).filter((file) => LEFTHOOK_PATCH.test(basename(file))),
    join(repo.gitDir, "lint-staged_unstaged.patch"),
    // Since version 17.7 each run has a folder of its own.
    ...filesIn(join(repo.gitDir, "lint-staged")).map((run) => join(run, "unstaged.patch")),
  ].filter((patch) => existsSync(patch) && statSync(patch).size > 0);
  if (patches.length === 0) return new Set();
  const listed = await repo.fields(["apply", "--numstat", "-z", "--unidiff-zero", "--recount", "--whitespace=nowarn", ...patches], {
    accept: [128],
  });
  return new Set(listed.map((record) => record.replace(/^\S+\t\S+\t/, "")));
}
