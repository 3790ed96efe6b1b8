// History's evidence of death, and the signs that an import went only because something else took over the loading.
import { excerpt, t, type Text } from "../../base/text";
import type { Document } from "../../core/facts/document";
import { linkageOf } from "../../core/languages/linkages";
import { folderOf } from "../../core/languages/model/linkage";
import { withoutEnding } from "../../core/languages/model/modules";
import { foldersAround } from "../../core/languages/model/project";
import { readCommit } from "../../repo/git/history";
import { isPartialClone, readPastFiles, type PastCommit } from "../../repo/git/past-files";
import type { Repo } from "../../repo/git/repo";
import { isShallow } from "../../repo/git/revisions";
import type { Graph } from "../audit/graph/graph";
import type { SourceFile } from "../audit/graph/source-files";
import type { Module } from "../audit/graph/summary";
import { PROSE } from "../audit/graph/text-kinds";
import { conventionDoubt, provenFoldersOf } from "../audit/graph/unreached";
import type { SurveyedTree } from "../audit/probe";
import { LastUses, pastModuleOf, type Subject } from "./last-uses";
import { Past, type Removal } from "./past";
import { guesses, type Row } from "./row";

const SHALLOW = t(
  'This clone is shallow, so it cannot know what older commits used. Run "git fetch --unshallow".',
  '这是浅克隆，无法得知更早的提交使用过什么。请运行 "git fetch --unshallow"。',
);
const PARTIAL = t(
  "This clone is partial and lacks old texts, so it cannot know what was once used. Run erase in a full clone.",
  "这是部分克隆，缺少旧版本的内容，无法得知哪些代码曾被使用。请在完整克隆中运行 erase。",
);
/** A decorator, a Go `init` or a directive in a comment: with these, code is found without its name. */
const REGISTERS = /^@(?!(?:\w+\.)?(?:dataclass|lru_cache|cache|\w*contextmanager))\w|^func init\(|^\/\/\w+:\w/m;

/** What hosts call in a file that they are pointed to from outside the repository. */
const ENTRY_NAME = /^(?:main|app|application|handle|(?:\w+_)?handler|activate)$/i;

const exportsOf = ({ code }: Document, { declarations }: Module): string[] => [
  ...declarations.filter(({ isExported }) => isExported).map(({ name }) => name),
  ...(/\bexport default\b/.test(code) ? ["default"] : []),
];
const placeOf = (path: string): string => withoutEnding(path).split("/").slice(-2).join("/");

/** A manifest or a config in a folder around the file. */
function settingsChangedBy({ changes }: PastCommit, path: string): string | undefined {
  const around = foldersAround(path);
  const isSettings = (other: string): boolean =>
    linkageOf(other) ? /\.config\./.test(other) : !PROSE.test(other) || other.endsWith("requirements.txt");
  return changes.find((change) => change.blob && around.includes(folderOf(change.path)) && isSettings(change.path))?.path;
}

/** `then` is the file as the commit found it. */
function takeoverDoubt(file: SourceFile, then: Document, commit: PastCommit, isAmongImported: boolean, now: Document): Text | undefined {
  const { path, declarations, nature } = file;
  const old = pastModuleOf(then)!;
  const had = exportsOf(then, old);
  const gained = exportsOf(now, file).find((name) => !had.includes(name));
  if (placeOf(then.path) !== placeOf(path))
    return t(
      `it has since moved from ${then.path}, perhaps to be found by its path`,
      `此后它从 ${then.path} 移了过来，可能是为了按路径被加载`,
    );
  if (gained) return t(`it has since gained "${gained}", so it may have a new use`, `此后它新增了 "${gained}"，因此可能有新的用途`);
  const entry = declarations.find(({ name, isExported }) => isExported && ENTRY_NAME.test(name))?.name;
  if (entry) return t(`a host may call its "${entry}"`, `宿主可能会调用其中的 "${entry}"`);
  if (nature === "acts" && old.nature === "declares")
    return t("it has since begun to do something when it is loaded", "此后它开始在加载时执行操作");
  if (REGISTERS.test(/\.(?:vue|svelte)$/.test(path) ? now.code : now.text))
    return t("it registers itself, so a framework may find it with no import", "它会自行注册，因此框架无需导入即可找到它");
  const settings = isAmongImported ? undefined : settingsChangedBy(commit, path);
  return (
    (settings &&
      t(
        `that commit also changed ${settings}, and little in its folder is imported, so a tool may load it now`,
        `该提交还修改了 ${settings}，且其文件夹中几乎没有文件被导入，因此现在可能由某个工具加载它`,
      )) ||
    undefined
  );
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
  const subjects = rows.flatMap((row) => (past.fileAt(row.path) ? { row, name: row.name, file: past.fileAt(row.path)! } : []));
  const lastUses = new LastUses(past, graph, tree);
  const found: Map<Subject, Removal & { through?: string }> = await lastUses.find(subjects);

  // What a file imported as it died, died with it.
  const files = new Map(subjects.filter(({ row }) => row.kind === "unreached-file").map((subject) => [subject.file.path, subject]));
  const dying = [...files.values()].filter((subject) => found.has(subject));
  for (const subject of dying) {
    const removal = found.get(subject)!;
    const then = await past.documentBefore(subject.file, removal.change.commit);
    for (const { path } of graph.files.get(subject.file.path)!.imports) {
      const other = files.get(path);
      if (!other || !then || (found.get(other)?.change.commit.age ?? Infinity) <= removal.change.commit.age) continue;
      if (!lastUses.imports(then, other.file) || !(await past.documentBefore(other.file, removal.change.commit))) continue;
      found.set(other, { ...removal, through: removal.through ?? subject.file.path });
      dying.push(other);
    }
  }

  const proven = provenFoldersOf(graph, tree);
  for (const subject of subjects) {
    const { row, file } = subject;
    if (!found.has(subject)) continue;
    const { change, through } = found.get(subject)!;
    const { id } = change.commit;
    const commit = `${id.slice(0, 7)} ("${excerpt((await readCommit(repo, id))!.message.split("\n")[0]!, 60)}")`;
    const reason = through
      ? t(
          `It was used through ${through}, whose last use went in ${commit}.`,
          `它曾通过 ${through} 被使用，而后者的最后一处使用在 ${commit} 中被移除。`,
        )
      : t(`Its last use, in ${change.oldPath}, went in ${commit}.`, `它的最后一处使用位于 ${change.oldPath}，在 ${commit} 中被移除。`);
    row.evidence = { reason, commit: id };
    if (row.kind !== "unreached-file") continue;
    const [then, isProven] = [await past.documentBefore(file, change.commit), proven.has(folderOf(row.path))];
    const source = graph.files.get(row.path)!;
    row.holds.push(
      ...guesses(takeoverDoubt(source, then!, change.commit, isProven, tree.document(row.path)!) ?? conventionDoubt(source, isProven)),
    );
  }
  return (await isShallow(repo)) ? SHALLOW : undefined;
}
