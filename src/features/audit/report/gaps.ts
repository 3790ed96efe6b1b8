// What an audit could not know.
import { t, type Text } from "../../../base/text";
import { many, whole } from "../../../report/figures";
import { CHURN_COMMITS, type Health } from "../health";
import { someOf } from "./wording";

/** Skipped files are told apart from these. */
export function gapsOf({ files, commits, isShallow, unparsed, audit }: Health): Text[] {
  const { missing } = audit.tree;
  const places = someOf(unparsed.map(({ path, line }) => `${path}:${line}`));
  const gaps = [
    files.length === 0 &&
      t(
        'There is no tracked file that deslop reads, so the score says nothing. "git add" makes a file tracked.',
        '没有 deslop 会读取的已跟踪文件，因此评分没有意义。"git add" 可让文件被跟踪。',
      ),
    commits === 0 && t("There are no commits yet, so there is no churn and no history.", "还没有任何提交，因此没有改动频率和历史。"),
    isShallow &&
      commits < CHURN_COMMITS &&
      t(
        `This clone is shallow, so hotspots and history rest on ${many(commits, "commit")}. The score and the baseline do not depend on that. "git fetch --unshallow" gets the rest.`,
        `这是浅克隆，热点和历史仅基于 ${whole(commits)} 个提交。评分和基线不受影响。"git fetch --unshallow" 可获取其余历史。`,
      ),
    unparsed.length > 0 &&
      t(
        `Could not fully parse ${many(unparsed.length, "file")} (${places}), so functions and names there may be missed.`,
        `有 ${whole(unparsed.length)} 个文件无法完整解析（${places}），其中的函数和名称可能被遗漏。`,
      ),
    missing.length > 0 &&
      t(
        `Did not read ${many(missing.length, "tracked file")} that the disk lacks (${someOf(missing)}).`,
        `有 ${whole(missing.length)} 个已跟踪的文件不在磁盘上，未被读取（${someOf(missing)}）。`,
      ),
  ];
  return [...gaps.filter((gap) => gap !== false), ...audit.notes];
}
