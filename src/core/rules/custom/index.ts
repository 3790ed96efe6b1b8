// A team's own rules, from the config's `patterns`.
import { matchesGlobs } from "../../../base/globs";
import { t, verbatim, type Text } from "../../../base/text";
import type { Rule } from "../rule";
import { unusable, type Pattern, type PatternConfig } from "./pattern";
import { phraseFinder } from "./phrase";
import { shapeFinder } from "./shape";

export type { PatternConfig };

function faultOf({ match, code, files, in: places, action, replace }: PatternConfig): Text | undefined {
  if (match && code) return t('it has both "match" and "code"', '它同时有 "match" 和 "code"');
  if (!match && !code && !files?.length) return t('it needs "match", "code" or "files"', '它需要 "match"、"code" 或 "files"');
  if (!match && places) return t('"in" goes only with "match"', '"in" 只能与 "match" 一起使用');
  if (!match && !code && (action === "fix" || replace !== undefined))
    return t("a path cannot be fixed, since deslop never deletes a file", "路径无法修复，因为 deslop 从不删除文件");
  return undefined;
}

function pathFinder({ files, takes, message }: Pattern): Pick<Rule, "summary" | "reads" | "checkNewPaths"> {
  return {
    summary: verbatim(files!.join(", ")),
    reads: [],
    checkNewPaths: (paths) =>
      paths.filter(({ path, oldPath }) => takes(path) && !(oldPath && takes(oldPath))).map(({ path }) => ({ path, message })),
  };
}

/** `origin` names the config that holds the pattern, and `folder` is where its globs start. */
export function customRule(config: PatternConfig, origin: string, folder: string): Rule {
  const { name, match, code, files, action } = config;
  const message = config.message
    ? verbatim(config.message)
    : t(`Matches the pattern "${name}" of the config.`, `与配置中的模式 "${name}" 匹配。`);
  const takes = (path: string): boolean => path.startsWith(folder) && (!files || matchesGlobs(path.slice(folder.length), files));
  const pattern: Pattern = { ...config, message, origin, takes };
  const fault = faultOf(config);
  if (fault) throw unusable(pattern, fault);
  return {
    name,
    phase: 1,
    label: verbatim(name),
    manual: message,
    grades: [action === "fix" ? "forbidden" : action === "block" ? "barred" : "suspect"],
    certainty: "high",
    edits: Boolean(match ?? code),
    isOptIn: action === "off",
    takes,
    roles: { test: files ? "read" : "skip" },
    ...(match ? phraseFinder(pattern, match) : code ? shapeFinder(pattern, code) : pathFinder(pattern)),
  };
}
