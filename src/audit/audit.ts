import type { Change } from "../change/change";
import type { Analysis } from "../engine/finding";
import { DiskTree } from "../source/trees";
import type { RepoWorkspace } from "../workspace/workspace";
import { admitHits } from "./admit-hits";
import { PROBES } from "./probes";
import { survey, type SurveyOptions } from "./survey";

export async function auditTree(workspace: RepoWorkspace, { onProgress }: SurveyOptions = {}): Promise<Analysis> {
  const { root, repo, policy } = workspace;
  const probes = PROBES.filter(({ rules }) => rules.some((rule) => policy.isChosen(rule)));
  const { tree, skipped, conclude } = await survey(workspace, probes, { onProgress });
  const change: Change = { scope: "tree", files: [], skipped, repository: new DiskTree(root, repo) };
  const analysis: Analysis = { findings: [], fixes: [], skipped, notes: [], read: { files: tree.paths.length, addedLines: 0 } };
  for (const probe of probes) {
    const { hits, notes = [] } = await conclude(probe);
    analysis.findings = analysis.findings.concat(admitHits(hits, tree, { change, policy, analysis }));
    analysis.notes.push(...notes);
  }
  return analysis;
}
