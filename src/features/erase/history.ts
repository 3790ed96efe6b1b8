// History's evidence of death.
import { excerpt, t, type Text } from "../../base/text";
import { folderOf } from "../../core/languages/model/linkage";
import { readCommit } from "../../repo/git/history";
import { isPartialClone, readPastFiles, type PastCommit } from "../../repo/git/past-files";
import type { Repo } from "../../repo/git/repo";
import { isShallow } from "../../repo/git/revisions";
import { judgedFiles, type Graph } from "../../core/rules/audit/graph/graph";
import { conventionDoubt, LOADS_BY_NAME, provenFoldersOf } from "../../core/rules/audit/graph/unreached";
import type { SurveyedTree } from "../../core/rules/audit/tree-check";
import { LastUses, pastModuleOf, type LastUse, type Subject } from "./last-uses";
import { Past } from "./past";
import { guesses, type Evidence, type Hold, type Row } from "./row";
import { takeoverSign } from "./takeover";

const SHALLOW = t(
  'This clone is shallow, so it cannot know what older commits used. Run "git fetch --unshallow".',
  '这是浅克隆，无法得知更早的提交使用过什么。请运行 "git fetch --unshallow"。',
);
const PARTIAL = t(
  "This clone is partial and lacks old texts, so it cannot know what was once used. Run erase in a full clone.",
  "这是部分克隆，缺少旧版本的内容，无法得知哪些代码曾被使用。请在完整克隆中运行 erase。",
);

const AT_ROOT = t("it is at its project's root, where tools look for files by name", "它位于项目根目录，工具会按名称在那里查找文件");

/** A default export with no name, or one that is named after a request: so a file offers itself to a host. */
const ROUTE_EXPORT = /^export (?:default (?:async )?(?:function ?|define\w+)?\(|[\w ]+ (?:GET|POST|PUT|DELETE|onRequest\w*)\b)/m;

async function evidenceOf({ change, through }: LastUse, repo: Repo): Promise<Evidence> {
  const { id } = change.commit;
  const commit = `${id.slice(0, 7)} ("${excerpt((await readCommit(repo, id))!.message.split("\n")[0]!, 60)}")`;
  const reason = through
    ? t(
        `It was used through ${through}, whose last use went in ${commit}.`,
        `它曾通过 ${through} 被使用，后者的最后一处使用在 ${commit} 中被移除。`,
      )
    : t(`Its last use, in ${change.oldPath}, went in ${commit}.`, `它的最后一处使用位于 ${change.oldPath}，在 ${commit} 中被移除。`);
  return { reason, commit: id };
}

/** A loader of any name that was there while the import was still needed, and that the commit left alone, did not take over. */
async function isOldLoader({ reason, at }: Hold, commit: PastCommit, past: Past): Promise<boolean> {
  const loader = reason === LOADS_BY_NAME ? past.fileAt(at!.path) : undefined;
  if (!loader || loader.changes.some((change) => change.commit === commit)) return false;
  const then = await past.documentBefore(loader, commit);
  return !!then && pastModuleOf(then)?.loaderLine !== undefined;
}

/** Gives each row the evidence that history has. It returns what this clone cannot know. */
export async function askHistory(
  rows: readonly Row[],
  { graph, tree, repo }: { graph: Graph; tree: SurveyedTree; repo: Repo },
  onProgress?: (line: Text) => void,
): Promise<Text | undefined> {
  if (rows.length === 0) return undefined;
  if (await isPartialClone(repo)) return PARTIAL;
  onProgress?.(t("Reading history", "正在读取历史"));
  const past = new Past(repo, await readPastFiles(repo), (done, total) =>
    onProgress?.(t(`Reading the history of file ${done} of ${total}`, `正在读取第 ${done}/${total} 个文件的历史`)),
  );
  const subjects = new Map<Subject, Row>();
  for (const row of rows) if (past.fileAt(row.path)) subjects.set({ file: past.fileAt(row.path)!, name: row.name }, row);
  const proven = provenFoldersOf(graph, tree);

  for (const [subject, lastUse] of await new LastUses(past, graph, tree).find([...subjects.keys()])) {
    const row = subjects.get(subject)!;
    const { commit } = lastUse.change;
    const isAmongImported = row.name !== undefined || proven.has(folderOf(row.path));
    const isCleared = await Promise.all(row.holds.map(async (hold) => isAmongImported && isOldLoader(hold, commit, past)));
    row.holds = row.holds.filter((_, index) => !isCleared[index]);
    row.evidence = await evidenceOf(lastUse, repo);
    if (row.kind !== "unreached-file") continue;
    const death = { commit, isAmongImported, then: (await past.documentBefore(subject.file, commit))!, now: tree.document(row.path)! };
    const ignoresFolder = isAmongImported && (row.path.endsWith(".vue") || !ROUTE_EXPORT.test(death.now.code));
    // An index that was imported is known by its folder's name.
    const path = row.path.replace(/([^/]+)\/index(?=\.\w+$)/, "$1/$1");
    const file = graph.files.get(row.path)!;
    const isAtRoot = (each: typeof file): boolean => folderOf(each.path) === each.root;
    const isForTools = isAtRoot(file) && judgedFiles(graph, tree).some((other) => other.project === file.project && !isAtRoot(other));
    row.holds.push(...guesses(takeoverSign(death) ?? conventionDoubt({ ...file, path }, ignoresFolder), isForTools ? AT_ROOT : undefined));
  }
  return (await isShallow(repo)) ? SHALLOW : undefined;
}
