// While a merge, a squash or a cherry-pick is concluded, not every new line is the committer's.
import { t } from "../../base/text";
import type { Versions } from "../../core/change/added-lines";
import { parentText } from "../../core/change/build-files";
import type { Change, Repository } from "../../core/change/change";
import { againstEveryParent, type DiffEntry } from "../git/diffs";
import { resolvedConflicts } from "../git/index-file";
import type { Operation } from "../git/operation";
import type { Repo } from "../git/repo";
import { isWorthReading } from "./trees";

const BROUGHT = t("the lines that a squash merge brought", "压缩合并带入的行");
const MAY_BE_OTHERS = t(
  "this commit concludes a revert, a cherry-pick or a patch, so its lines may be someone else's",
  "本次提交用于完成还原、拣选或补丁，这些行可能出自他人",
);

interface Work {
  repository: Repository;
  /** Its diff against the first parent. */
  entries: DiffEntry[];
  diffAgainst(parent: string): Promise<DiffEntry[]>;
  /** `resolved` has each file that was in conflict, against the other side: its lines may have been carried to another file. */
  load(own: DiffEntry[], resolved: Versions[]): Promise<Omit<Change, "repository">>;
}

/** The change that uncommitted work makes to all of its parents. */
export async function ownChange(repo: Repo, { otherParents, squashed, hasUnknownSource }: Operation, work: Work): Promise<Change> {
  const { repository, entries, diffAgainst, load } = work;
  async function against(parents: readonly string[]): Promise<Change> {
    const conflicts = parents.length > 0 ? (await resolvedConflicts(repo)).filter(({ path }) => isWorthReading(path)) : [];
    const resolved = await Promise.all(
      conflicts.map(async ({ path, theirs }) => ({
        text: await repository.read(path),
        parents: [parentText(await repo.objects.read(theirs))],
      })),
    );
    const loaded = await load(againstEveryParent(entries, await Promise.all(parents.map(diffAgainst))), resolved);
    return { ...loaded, repository, uncertainAuthorship: hasUnknownSource ? MAY_BE_OTHERS : undefined };
  }
  const change = await against(otherParents);
  if (squashed.length === 0) return change;
  // No hook may have seen these lines, and they are not the committer's to edit.
  const wider = await against(otherParents.filter((parent) => !squashed.includes(parent)));
  return { ...change, withOthersLines: { ...wider, uncertainAuthorship: BROUGHT } };
}
