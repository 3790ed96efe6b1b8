// Signs that a file lost its last import only because something else took over its loading. Each one holds the file back.
import { t, type Text } from "../../base/text";
import type { Document } from "../../core/facts/document";
import { linkageOf } from "../../core/languages/linkages";
import { folderOf } from "../../core/languages/model/linkage";
import { withoutEnding } from "../../core/languages/model/modules";
import { foldersAround } from "../../core/languages/model/project";
import type { PastCommit } from "../../repo/git/past-files";
import { DATA, PROSE } from "../../core/rules/audit/graph/text-kinds";
import { pastModuleOf } from "./last-uses";

export interface Death {
  commit: PastCommit;
  /** The file as that commit found it. */
  then: Document;
  now: Document;
  /** The files beside it are imported one by one. */
  isAmongImported: boolean;
}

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

export function takeoverSign({ commit, then, now, isAmongImported }: Death): Text | undefined {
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
