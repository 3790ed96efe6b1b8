// The user's own patterns. A cloned config can name any file, so no message ever quotes what the file holds.
import { UserError } from "../../base/errors";
import { joinTexts, t, type Text } from "../../base/text";
import { withinTimeLimit } from "../../base/time-limit";
import { decodeSettings } from "../change/encoding";
import { spanOf } from "../syntax/region";
import type { FindingGuard } from "./guards";

const NOT_LOADED = t("The denylist cannot be loaded.", "无法加载拒绝列表。");
const TOO_SLOW = t(
  "A pattern of the denylist takes too long. Remove its nested repetition.",
  "拒绝列表中的某个模式耗时过长。请去掉其中嵌套的重复。",
);

const stopped = (why: Text): UserError => new UserError(joinTexts(NOT_LOADED, why));

function textOf(path: string, read: (path: string) => Buffer): string {
  let text: string;
  try {
    text = decodeSettings(read(path));
  } catch (error) {
    throw error instanceof UserError ? stopped(error.text) : error;
  }
  if (text.includes("\0")) throw stopped(t(`${path} is not a text file.`, `${path} 不是文本文件。`));
  return text;
}

export function loadDenylist(path: string, read: (path: string) => Buffer): RegExp[] {
  return textOf(path, read)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      const source = line.trim().normalize();
      try {
        return source === "" || source.startsWith("#") ? [] : [new RegExp(source, "gimu")];
      } catch {
        throw stopped(t(`${path}:${index + 1} is not a regular expression.`, `${path}:${index + 1} 不是正则表达式。`));
      }
    });
}

export function denylistGuard(patterns: readonly RegExp[]): FindingGuard {
  const matchesIn = (text: string): RegExpExecArray[] =>
    patterns.length === 0 ? [] : withinTimeLimit(() => patterns.flatMap((pattern) => [...text.matchAll(pattern)]), TOO_SLOW);
  return {
    name: t("a match of the denylist", "与拒绝列表匹配的内容"),
    holds: (text) => matchesIn(text).length > 0,
    find: (text) => matchesIn(text).flatMap((match) => (match[0].trim() ? [spanOf(match)] : [])),
  };
}
