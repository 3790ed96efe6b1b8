// What can go. A file goes only if all that object to it go too, so one plan leaves nothing for a second.
import type { Erasure } from "../../repo/apply/apply-erasure";
import { readHeadCopies, readIndexCopies } from "../../repo/apply/index-rewrites";
import { isReadOnly, READ_ONLY } from "../../repo/apply/rewrite";
import type { Graph } from "../audit/graph/graph";
import type { SurveyedTree } from "../audit/probe";
import { survey, type SurveyOptions } from "../audit/survey";
import { compareStrings, groupBy } from "../../base/collections";
import { readRegularFile } from "../../base/disk";
import { isUtf8Name } from "../../base/file-names";
import { t, type Text } from "../../base/text";
import { decode } from "../../core/change/encoding";
import type { Content } from "../../core/change/readable";
import { unusedExport } from "../../core/rules/audit/unused-export";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import type { Candidate } from "./candidate";
import { deadCopies } from "./dead-copies";
import { deadFiles, needsOf } from "./dead-files";
import { objectionsTo, type Objections } from "./objections";
import { erasureProbe } from "./probe";
import { twinDocuments } from "./twins";
import { witnessesOf } from "./witnesses";

export interface Plan {
  rows: Candidate[];
  held: Candidate[];
  erasures: Erasure[];
}

export const NOT_COMMITTED = t("it has changes that are not committed; commit them first", "它有尚未提交的改动，请先提交");

const isGoing = ({ heldBy }: Candidate): boolean => heldBy === undefined;

/** Holds back what the user has a claim on, and gives the bytes of the rest. */
async function holdClaimed(candidates: readonly Candidate[], { root, repo, policy }: RepoWorkspace): Promise<Map<string, Buffer>> {
  const going = candidates.filter(isGoing);
  const paths = [...new Set(going.map(({ path }) => path))];
  const bytes = new Map<string, Buffer>();
  if (paths.length === 0) return bytes;
  const [head, index] = await Promise.all([readHeadCopies(repo, paths), readIndexCopies(repo, paths)]);

  function claimOn(path: string): Text | undefined {
    const content = readRegularFile(root, path);
    if (!isUtf8Name(path)) return t("its name is not UTF-8, so it cannot be searched for", "它的名称不是 UTF-8，因此无法搜索");
    if (!policy.isOn(unusedExport, path)) return t("the config turns unused-export off for it", "配置为它关闭了 unused-export");
    // Texts are compared, because git's own answer trusts the file's time and its assume-unchanged mark.
    const isSame = (other: Content | undefined): boolean =>
      Buffer.isBuffer(other) && Buffer.isBuffer(content) && decode(other) === decode(content);
    if (!Buffer.isBuffer(content) || !isSame(head.get(path)?.content) || !isSame(index.get(path)?.content)) return NOT_COMMITTED;
    if (/\bdeslop: ?ignore/.test(decode(content))) return t("it has a deslop:ignore marker", "它带有 deslop:ignore 标记");
    bytes.set(path, content);
    return isReadOnly(root, path) ? READ_ONLY : undefined;
  }

  for (const candidate of going) candidate.heldBy = claimOn(candidate.path);
  return bytes;
}

/** Holds back each file to which a file that stays objects. That one then stays, and its own objections count. */
function holdObjected(candidates: readonly Candidate[], objections: readonly ReadonlyMap<string, Objections>[]): void {
  const going = new Map(candidates.filter(isGoing).map((candidate) => [candidate.path, candidate]));
  const all = objections.flatMap((byFile) => [...byFile].flatMap(([path, own]) => [...own].map(([by, text]) => ({ path, by, text }))));
  const byObjector = groupBy(all, ({ by }) => by);
  const staying = new Set([...byObjector.keys()].filter((path) => !going.has(path)));
  for (const objector of staying) {
    for (const { path, text } of byObjector.get(objector) ?? []) {
      const candidate = going.get(path);
      if (!candidate || staying.has(path)) continue;
      candidate.heldBy = text;
      staying.add(path);
    }
  }
}

async function settleFiles(
  files: readonly Candidate[],
  graph: Graph,
  tree: SurveyedTree,
  workspace: RepoWorkspace,
): Promise<Map<string, Buffer>> {
  const bytes = await holdClaimed(files, workspace);
  const going = files.filter(isGoing);
  const needs = needsOf(
    going.map(({ path }) => path),
    graph,
  );
  holdObjected(files, [needs, await objectionsTo(going, witnessesOf(workspace.repo, tree), tree)]);
  return bytes;
}

export async function planErasure(workspace: RepoWorkspace, { onProgress }: Pick<SurveyOptions, "onProgress"> = {}): Promise<Plan> {
  const { tree, conclude } = await survey(workspace, [erasureProbe], { onProgress });
  const findings = await conclude(erasureProbe);
  const files = [...deadFiles(findings.graph, tree), ...twinDocuments(findings, tree)];
  const fileBytes = await settleFiles(files, findings.graph, tree, workspace);
  const gone = new Set(files.filter(isGoing).map(({ path }) => path));
  const copies = await deadCopies(findings, tree, witnessesOf(workspace.repo, tree), gone);
  const copyBytes = await holdClaimed(copies, workspace);

  const all = [...files, ...copies].sort((a, b) => compareStrings(a.path, b.path) || a.line - b.line);
  const rows = all.filter(isGoing);
  const erasures = [...groupBy(rows, ({ path }) => path)].map(([path, own]): Erasure =>
    gone.has(path) ? { path, before: fileBytes.get(path)! } : { path, before: copyBytes.get(path)!, edits: own.map(({ edit }) => edit!) },
  );
  return { rows, held: all.filter((candidate) => !isGoing(candidate)), erasures };
}
