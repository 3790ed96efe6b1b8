// History's evidence that a file or a function is dead, and the signs that speak against it.
import { folderOf, foldersAround, withoutEnding } from "../../base/folders";
import { excerpt, t, type Text } from "../../base/text";
import type { Document } from "../../core/facts/document";
import { linkageOf } from "../../core/languages/linkages";
import { conventionDoubt, importedFolders, isForTools, LOADS_BY_NAME } from "../../core/rules/audit/graph/dead-code";
import type { Graph } from "../../core/rules/audit/graph/graph";
import { DATA, PROSE } from "../../core/rules/audit/graph/mentions";
import { readCommit } from "../../repo/git/history";
import { isPartialClone, readPastFiles, type PastCommit } from "../../repo/git/past-files";
import type { Repo } from "../../repo/git/repo";
import { isShallow } from "../../repo/git/revisions";
import { LastUses, pastModuleOf, type LastUse, type Subject } from "./last-uses";
import { Past } from "./past";
import { guesses, type Evidence, type Hold, type Row } from "./row";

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

/** A decorator, a Go `init` or a Go directive: with these, code is found without its name. */
const REGISTERS = /^@(?!(?:\w+\.)?(?:dataclass|lru_cache|cache|\w*contextmanager))\w|^func init\(|^\/\/\w+:\w/m;
/** What a host calls in a file that it is pointed to from outside the repository. */
export const ENTRY_NAME = /^(?:main|app|application|handle|(?:\w+_)?handler|activate)$/i;

/** What a tool loads unasked is in a folder near its settings, such as `api` or `src/pages`. */
const MAX_DEPTH = 2;

/** The name of a file with that of its folder. It stays the same when a whole project moves. */
const placeOf = ({ path }: Document): string => withoutEnding(path).split("/").slice(-2).join("/");
const isSettings = (path: string): boolean =>
  linkageOf(path) ? path.includes(".config.") : path.endsWith("requirements.txt") || !(PROSE.test(path) || DATA.test(path));

function exportsOf(document: Document): string[] {
  const names = pastModuleOf(document)!.declarations.flatMap(({ name, isExported }) => (isExported ? name : []));
  return /\bexport default\b/.test(document.code) ? [...names, "default"] : names;
}

/** A sign that a file lost its last import only because something else took over its loading. `then` is the file as that commit found it. */
function takeoverSign(commit: PastCommit, then: Document, now: Document, isAmongImported: boolean): Text | undefined {
  if (placeOf(then) !== placeOf(now))
    return t(
      `it has since moved from ${then.path}, perhaps to be found by its path`,
      `此后它从 ${then.path} 移了过来，可能是为了按路径加载`,
    );

  const had = exportsOf(then);
  const entry = exportsOf(now).find((name) => !had.includes(name) || ENTRY_NAME.test(name));
  if (entry && had.includes(entry)) return t(`a host may call its "${entry}"`, `宿主可能会调用其中的 "${entry}"`);
  if (entry) return t(`it has since gained "${entry}", so it may have a new use`, `此后它新增了 "${entry}"，因此可能有新的用途`);

  if (pastModuleOf(then)!.nature === "declares" && pastModuleOf(now)!.nature !== "declares")
    return t("it has since begun to do something when it is loaded", "此后它开始在加载时执行操作");

  if (REGISTERS.test(now.path.endsWith(".go") ? now.text : now.code))
    return t("it registers itself, so a framework may find it with no import", "它会自行注册，因此框架无需导入即可找到它");

  const around = foldersAround(now.path).slice(0, MAX_DEPTH + 1);
  const settings = commit.changes.find(({ blob, path }) => blob && around.includes(folderOf(path)) && isSettings(path))?.path;
  if (!settings || isAmongImported) return undefined;
  return t(
    `that commit also changed ${settings}, and little in its folder is imported, so a tool may load it now`,
    `该提交还修改了 ${settings}，且其文件夹中几乎没有文件被导入，因此现在可能由某个工具加载它`,
  );
}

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

/** A dynamic loader cannot have replaced the import if it was there before, and the commit did not change it. */
async function isOldLoader({ reason, at }: Hold, commit: PastCommit, past: Past): Promise<boolean> {
  const loader = reason === LOADS_BY_NAME ? past.fileAt(at!.path) : undefined;
  if (!loader || loader.changes.some((change) => change.commit === commit)) return false;
  const then = await past.documentBefore(loader, commit);
  return !!then && pastModuleOf(then)?.loaderLine !== undefined;
}

/** Gives each row the evidence that history has. It returns what this clone cannot know. */
export async function askHistory(
  rows: readonly Row[],
  graph: Graph,
  repo: Repo,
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

  for (const [subject, lastUse] of await new LastUses(past, graph).find([...subjects.keys()])) {
    const row = subjects.get(subject)!;
    const { commit } = lastUse.change;
    const isAmongImported = row.name !== undefined || importedFolders(graph).has(folderOf(row.path));
    const isCleared = await Promise.all(row.holds.map(async (hold) => isAmongImported && isOldLoader(hold, commit, past)));
    row.holds = row.holds.filter((_, index) => !isCleared[index]);
    row.evidence = await evidenceOf(lastUse, repo);
    if (row.kind !== "unreached-file") continue;
    const [then, now] = [(await past.documentBefore(subject.file, commit))!, graph.tree.document(row.path)!];
    const ignoresFolder = isAmongImported && (row.path.endsWith(".vue") || !ROUTE_EXPORT.test(now.code));
    // An index that was imported is known by its folder's name.
    const path = row.path.replace(/([^/]+)\/index(?=\.\w+$)/, "$1/$1");
    const file = graph.files.get(row.path)!;
    const doubt = takeoverSign(commit, then, now, isAmongImported) ?? conventionDoubt({ ...file, path }, ignoresFolder);
    row.holds.push(...guesses(doubt, isForTools(file, graph) && AT_ROOT));
  }
  return (await isShallow(repo)) ? SHALLOW : undefined;
}
