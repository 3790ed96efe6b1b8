import { OverBudget } from "../../base/budget";
import type { Change } from "../../core/change/change";
import { diffIndex, type DiffEntry } from "../git/diffs";
import { currentOperation, type Operation } from "../git/operation";
import type { Repo } from "../git/repo";
import { ownChange } from "./authorship";
import { buildWithAttributes, newPathsOf, readableEntries, readInputs } from "./load-files";
import { GitTree } from "./trees";

export interface Staged {
  change: Change;
  /** Everything that is staged, whether or not deslop reads it. */
  entries: DiffEntry[];
  operation: Operation;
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
  const change = await ownChange(repo, operation, {
    repository: new GitTree(repo, base ?? repo.head, entries),
    entries,
    diffAgainst: (parent) => diffIndex(repo, parent),
    async load(own, resolved) {
      const readable = readableEntries(own);
      try {
        const loaded = buildWithAttributes(await readInputs(repo, readable), await attributes, resolved);
        return { scope: "commit", ...loaded, newPaths: newPathsOf(own) };
      } catch (error) {
        if (!(error instanceof OverBudget)) throw error;
        // Which lines are new is only known from all files together, so all are skipped.
        const skipped = readable.flatMap(({ path, version }) => (version ? { path, reason: error.reason, isOverBudget: true } : []));
        return { scope: "commit", files: [], skipped, newPaths: newPathsOf(own) };
      }
    },
  });
  return { change, entries, operation };
}
