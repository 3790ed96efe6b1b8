import { t } from "../../base/text";
import type { Versions } from "../../core/change/added-lines";
import { parentText } from "../../core/change/build-files";
import type { Change, Repository } from "../../core/change/change";
import { againstEveryParent, diffIndex, type DiffEntry } from "../git/diffs";
import { resolvedConflicts } from "../git/index-file";
import { currentOperation, type Operation } from "../git/operation";
import type { Repo } from "../git/repo";
import { buildWithAttributes, loadWithinBudget, newPathsOf, readableEntries, readInputs } from "./load-files";
import { withSquashedLines } from "./squash";
import { GitTree, isWorthReading } from "./trees";

export interface Staged {
  change: Change;
  /** Everything that is staged, whether or not deslop reads it. */
  entries: DiffEntry[];
  operation: Operation;
}

export function authorshipDoubt({ hasUnknownSource }: Operation): Change["uncertainAuthorship"] {
  return hasUnknownSource
    ? t(
        "this commit concludes a revert, a cherry-pick or a patch, so its lines may be someone else's",
        "本次提交用于完成还原、拣选或补丁，这些行可能出自他人",
      )
    : undefined;
}

/** Each file that was in conflict, against the other side's version. Whoever resolved it may have carried their lines to another file. */
export async function resolutions(repo: Repo, otherParents: readonly string[], tree: Repository): Promise<Versions[]> {
  const conflicts = otherParents.length > 0 ? (await resolvedConflicts(repo)).filter(({ path }) => isWorthReading(path)) : [];
  return Promise.all(
    conflicts.map(async ({ path, theirs }) => ({ text: await tree.read(path), parents: [parentText(await repo.objects.read(theirs))] })),
  );
}

/** The index against HEAD, or against `base` for an amend. */
export async function stagedChange(repo: Repo, base?: string): Promise<Staged> {
  repo.requireWorkTree();
  const staging = diffIndex(repo, base);
  repo.objects.start();
  repo.attributes.start();
  const attributes = staging.then((entries) => repo.attributes.ofEach(readableEntries(entries).map(({ path }) => path)));
  // Its failure is met below, unless the diff has failed first.
  attributes.catch(() => undefined);
  const [entries, operation] = await Promise.all([staging, currentOperation(repo)]);
  const repository = new GitTree(repo, base ?? repo.head, entries);
  const change = await withSquashedLines(operation, async (otherParents) => {
    const others = await Promise.all(otherParents.map((parent) => diffIndex(repo, parent)));
    const own = againstEveryParent(entries, others);
    const readable = readableEntries(own);
    const loaded = await loadWithinBudget(readable, async () =>
      buildWithAttributes(await readInputs(repo, readable), await attributes, await resolutions(repo, otherParents, repository)),
    );
    return { scope: "commit", ...loaded, newPaths: newPathsOf(own), repository, uncertainAuthorship: authorshipDoubt(operation) };
  });
  return { change, entries, operation };
}
