// lefthook and lint-staged take the unstaged edits out of partly staged files while they run, and put them back from a
// patch. If a fix has moved the lines meanwhile, an added line silently lands in the wrong place, or the patch fails.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { splitNames } from "../../base/file-names";
import type { Repo } from "./repo";

/** Some versions put a linked worktree's name before the ending. */
const LEFTHOOK_PATCH = /^lefthook-unstaged\.(?:.*\.)?patch$/;

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

function lefthookPatches({ commonDir }: Repo): string[] {
  const info = join(commonDir, "info");
  return namesIn(info)
    .filter((name) => LEFTHOOK_PATCH.test(name))
    .map((name) => join(info, name));
}

/** Since version 17.7 each run has a folder of its own. */
function lintStagedPatches({ gitDir }: Repo): string[] {
  const runs = join(gitDir, "lint-staged");
  return [join(gitDir, "lint-staged_unstaged.patch"), ...namesIn(runs).map((run) => join(runs, run, "unstaged.patch"))];
}

/** The files whose unstaged edits are hidden at this moment. */
export async function pathsWithHiddenEdits(repo: Repo): Promise<Set<string>> {
  const patches = [...lefthookPatches(repo), ...lintStagedPatches(repo)].filter((patch) => existsSync(patch) && statSync(patch).size > 0);
  if (patches.length === 0) return new Set();
  const listed = await repo.git(["apply", "--numstat", "-z", "--unidiff-zero", "--recount", "--whitespace=nowarn", ...patches], {
    accept: [128],
  });
  return new Set(splitNames(listed).map((record) => record.replace(/^\S+\t\S+\t/, "")));
}
