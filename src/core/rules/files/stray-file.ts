import { posix } from "node:path";
import { compiled } from "../../../base/patterns";
import { shellWord } from "../../../base/terminal-text";
import { joinTexts, t, type Text } from "../../../base/text";
import type { NewPath, Repository } from "../../change/change";
import { filesMentioning } from "../../facts/mentions";
import type { PathHit, Rule } from "../rule";
import { keepsAnything, STRAY_KINDS, type StrayKind } from "./stray-kinds";

type Stray = NewPath & { kind: StrayKind };

async function kindOf({ path, oldPath }: NewPath, repository: Repository): Promise<StrayKind | undefined> {
  if (oldPath && posix.basename(oldPath) === posix.basename(path)) return undefined;
  for (const kind of STRAY_KINDS) {
    const match = kind.mayFit?.(path) === false ? null : compiled(kind.path).exec(path);
    if (match && (kind.isStrayAnywhere || !keepsAnything(path)) && (!kind.confirm || (await kind.confirm(match, repository)))) return kind;
  }
  return undefined;
}

/** A script is imported, and a page linked, without its ending. */
function nameOf(path: string): string {
  const { base, name, ext } = posix.parse(path);
  return /^\.(?:py|[cm]?[jt]s|md)$/.test(ext) && /[-_]/.test(name) ? name : base;
}

/** The strays that a file which is no stray itself names. A list of files to leave out does not count. */
async function referredTo(strays: readonly Stray[], repository: Repository): Promise<Set<Stray>> {
  const open = strays.filter(({ kind }) => !kind.isNamedAnyway);
  const found = new Set<Stray>();
  const own = new Set(strays.map(({ path }) => path));
  const names = [...new Set(open.map(({ path }) => nameOf(path)))];
  for await (const { text } of filesMentioning(repository, names, (path) => !own.has(path) && !path.endsWith("ignore"), "any")) {
    for (const stray of open) if (text.includes(nameOf(stray.path))) found.add(stray);
  }
  return found;
}

/** It works from any folder, before the commit and after it, and leaves the file on disk. */
function unstageCommand(path: string): string {
  return `git rm --cached ${shellWord(/^[\w.][^*?[\\]*$/.test(path) ? `:/${path}` : `:(top,literal)${path}`)}`;
}

function toHit({ path, oldPath, isUntracked, kind }: Stray): PathHit {
  const command = unstageCommand(path);
  const cure: Text = isUntracked
    ? t("Keep it out of the commit.", "请不要提交它。")
    : t(`To take it out of git: ${command}`, `从 git 中移除：${command}`);
  // To rename a file is a choice, and nobody has yet chosen to commit an untracked one.
  const grade = kind.blocks && !oldPath && !isUntracked ? "barred" : "suspect";
  return { path, grade: kind.isKept ? "taste" : grade, label: kind.label, message: joinTexts(kind.advice, cure) };
}

export const strayFile: Rule = {
  name: "stray-file",
  phase: 2,
  label: t("stray file", "误入的文件"),
  summary: t(
    "A new backup, temporary file, captured output, local agent setting, scratch script, or plan or report that nothing refers to.",
    "新增的备份、临时文件、捕获的输出、智能体本地设置、临时脚本，或无人引用的计划与报告。",
  ),
  grades: ["suspect", "barred", "taste"],
  certainty: "high",
  reads: [],
  roles: { test: "read" },
  isWorkingAid: true,
  async checkNewPaths(paths, { repository }) {
    const strays: Stray[] = [];
    for (const newPath of paths) {
      const kind = await kindOf(newPath, repository);
      if (kind) strays.push({ ...newPath, kind });
    }
    const wanted = await referredTo(strays, repository);
    return strays.filter((stray) => !wanted.has(stray)).map(toHit);
  },
};
