// Writes fixes: drafts and the journal first, then the index in one call, then each working file by rename.
// Nothing here stashes, checks out, resets or adds.
import { join } from "node:path";
import { errorCode, errorMessage, UserError } from "../../base/errors";
import { t, verbatim, type Text } from "../../base/text";
import type { Change } from "../../core/change/change";
import { BYTES_AT_RISK, keepsBytes } from "../../core/change/line-edits";
import type { FileFix, Finding } from "../../core/engine/finding";
import { refixer } from "../../core/engine/refix";
import { commitEntries } from "../git/commit-entries";
import type { IndexEntry } from "../git/index-file";
import type { Repo } from "../git/repo";
import { currentBranch } from "../git/revisions";
import { GitError } from "../git/run";
import type { Policy } from "../../core/policy/policy";
import { Draft } from "./atomic-file";
import {
  findingsInCopy,
  IndexMovedError,
  indexStamp,
  readHeadCopies,
  readIndexCopies,
  settleIndex,
  storeRewrites,
  updateIndex,
  type IndexCopy,
  type IndexRewrite,
} from "./index-rewrites";
import { Journal, type JournalFile } from "./journal";
import { waitForIndex, withWriteLock } from "./locks";
import { CHANGED_MEANWHILE, holdsJudgedText, rewriteCopy, rewriteWorkingFile, type Rewrite, type Subject } from "./rewrite";

export interface ApplyRequest {
  root: string;
  repo?: Repo;
  policy: Policy;
  change: Change;
  fixes: readonly FileFix[];
  /** Names the run in `undo --list`. */
  command: string;
  /**
   * - `index`: the findings are the index's. It is edited, and so is each working file that has the same lines.
   * - `framework`: the findings are the index's, and only working files are edited.
   * - `work`: the findings are the working files'. They are edited, and so is the index where a line is staged.
   * - `disk`: the findings are the working files', and nothing else is edited.
   */
  mode: "index" | "framework" | "work" | "disk";
  /** In `work` mode: commit the fixes of committed lines with this message. */
  commitMessage?: string;
}

export interface Applied {
  notes: Text[];
  /** The index entries that were replaced. */
  entries: IndexEntry[];
  /** The new commit, and the findings that it fixes. */
  commit?: { id: string; findings: Finding[] };
}

interface FilePlan {
  path: string;
  disk?: Rewrite;
  index?: IndexRewrite;
  head?: IndexRewrite;
}

const leftAlone = (path: string, why: Text): Text => t(`${path} was left alone: ${why.en}.`, `${path} 未被改动：${why.zh}。`);

/** The versions that git holds of the files to fix, by path. */
interface Copies {
  index?: Map<string, IndexCopy>;
  head?: Map<string, IndexCopy>;
}

async function planFile({ root, mode, commitMessage }: ApplyRequest, subject: Subject, copies: Copies, notes: Text[]): Promise<FilePlan> {
  const { path, oldPath = path, oldText } = subject.file;
  const [staged, committed] = [copies.index?.get(path), copies.head?.get(path)];
  const rewriteEntry = async (copy: IndexCopy | undefined, findings?: Finding[]): Promise<IndexRewrite | undefined> => {
    const rewrite = copy && (await rewriteCopy(subject, copy.content, findings));
    return rewrite && { ...rewrite, entry: copy.entry };
  };
  if (mode === "index" && !holdsJudgedText(subject, staged?.content)) {
    notes.push(leftAlone(path, CHANGED_MEANWHILE));
    return { path };
  }
  if (subject.file.losslessText && !keepsBytes(subject.file.bytes!, subject.fix.edits)) {
    notes.push(leftAlone(path, BYTES_AT_RISK));
    return { path };
  }
  const { rewrite: disk, obstacle } = await rewriteWorkingFile(root, subject, mode === "work" || mode === "disk");
  if (obstacle)
    notes.push(
      mode === "index"
        ? t(`${path} was left alone on disk: ${obstacle.en}.`, `磁盘上的 ${path} 未被改动：${obstacle.zh}。`)
        : leftAlone(path, obstacle),
    );
  if (mode === "index") return { path, disk, index: await rewriteEntry(staged) };
  if (mode !== "work" || !disk) return { path, disk };

  const { added, old } = findingsInCopy(subject, staged?.content, (committed ?? copies.head?.get(oldPath))?.content);
  const head = commitMessage ? await rewriteEntry(committed, findingsInCopy(subject, committed?.content, oldText).added) : undefined;
  const inHead = new Set(head?.findings);
  return { path, disk, head, index: await rewriteEntry(staged, [...added, ...old.filter((finding) => inHead.has(finding))]) };
}

function journalFile({ path, disk, index }: FilePlan): JournalFile {
  const onDisk = new Set(disk?.findings);
  const indexOnlyEdits = [
    ...new Set(
      index?.findings
        .filter((finding) => !onDisk.has(finding))
        .flatMap(({ edit, scaffoldEdits = [] }) => (edit ? [edit, ...scaffoldEdits] : [])),
    ),
  ];
  return { path, before: disk?.before.toString("base64"), after: disk?.after.toString("base64"), edits: disk?.edits ?? [], indexOnlyEdits };
}

/** The repository as it was before the plans were made. */
interface Start {
  stamp: string;
  branch?: string | null;
}

async function writePlans(
  request: ApplyRequest,
  plans: FilePlan[],
  { stamp, branch }: Start,
  scratch: string,
  applied: Applied,
): Promise<void> {
  const { root, repo, mode, command, commitMessage } = request;
  const journal = new Journal(repo);
  const drafts = new Map<Rewrite, Draft>();
  const indexRewrites = plans.flatMap(({ index }) => index ?? []);
  const headRewrites = plans.flatMap(({ head }) => head ?? []);
  let run: number | undefined;
  try {
    for (const { path, disk } of plans) if (disk) drafts.set(disk, new Draft(join(root, path), disk.after, scratch));
    run = journal.add({ command, root, branch, head: repo?.head, files: plans.map(journalFile) });
    const stored = repo ? await storeRewrites(repo, [...indexRewrites, ...headRewrites], scratch) : [];
    if (headRewrites.length > 0) {
      const id = await commitEntries(repo!, stored.slice(indexRewrites.length), commitMessage!, scratch);
      applied.commit = { id, findings: headRewrites.flatMap(({ findings }) => findings) };
    }
    const entries = stored.slice(0, indexRewrites.length);
    if (entries.length > 0) await updateIndex(repo!, indexRewrites, entries, stamp);
    applied.entries = entries;
  } catch (error) {
    for (const draft of drafts.values()) draft.discard();
    if (run !== undefined && !applied.commit) journal.remove(run);
    throw error;
  }

  if (mode === "index") for (const finding of indexRewrites.flatMap(({ findings }) => findings)) finding.fixed = true;
  for (const [{ path, before, findings }, draft] of drafts) {
    try {
      if (!draft.commit(before)) applied.notes.push(leftAlone(path, CHANGED_MEANWHILE));
      else if (mode !== "index") for (const finding of findings) finding.fixed = true;
    } catch (error) {
      applied.notes.push(leftAlone(path, verbatim(errorMessage(error))));
    }
  }
  if (indexRewrites.length > 0) await settleIndex(repo!, applied.entries);
  journal.prune();
}

/** Sets `fixed` on the findings that it fixes. A fault of the disk leaves them unfixed, with a note. */
export async function applyFixes(request: ApplyRequest): Promise<Applied> {
  const { repo, change, policy, fixes, mode } = request;
  const applied: Applied = { notes: [], entries: [] };
  if (fixes.length === 0) return applied;
  const usesIndex = mode === "index" || mode === "work";
  const refix = refixer(change, policy);
  const files = new Map(change.files.map((file) => [file.path, file]));
  try {
    await withWriteLock(repo, async (scratch) => {
      if (usesIndex) await waitForIndex(repo!.indexFile);
      const stamp = usesIndex ? indexStamp(repo!) : "";
      const paths = fixes.map(({ path }) => path);
      const pathsInHead = [...new Set(paths.flatMap((path) => [path, files.get(path)!.oldPath ?? path]))];
      const [index, head, branch] = await Promise.all([
        usesIndex ? readIndexCopies(repo!, paths) : undefined,
        mode === "work" ? readHeadCopies(repo!, pathsInHead) : undefined,
        repo && currentBranch(repo),
      ]);
      const plans: FilePlan[] = [];
      for (const fix of fixes)
        plans.push(await planFile(request, { file: files.get(fix.path)!, fix, refix }, { index, head }, applied.notes));
      const needed = plans.filter(({ disk, index }) => disk ?? index);
      if (needed.length > 0) await writePlans(request, needed, { stamp, branch }, scratch, applied);
    });
  } catch (error) {
    if (error instanceof IndexMovedError)
      applied.notes.push(t("Nothing was edited: the index changed while deslop ran.", "未做任何修改：索引在 deslop 运行期间被改动。"));
    else if (error instanceof UserError || !(errorCode(error) || error instanceof GitError)) throw error;
    else applied.notes.push(t(`Could not write the fixes: ${errorMessage(error)}`, `无法写入修复：${errorMessage(error)}`));
  }
  return applied;
}
