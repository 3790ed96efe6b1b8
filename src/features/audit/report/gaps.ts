// What an audit could not know.
import { t, type Text } from "../../../base/text";
import { isWorthReading } from "../../../repo/source/trees";
import { many, whole } from "../../../report/figures";
import type { Health } from "../health";
import { CHURN_COMMITS } from "../hotspots";
import { someOf } from "./wording";

const NOTHING_TO_READ = t(
  'There is no tracked file that deslop reads, so the score says nothing. "git add" makes a file tracked.',
  '没有 deslop 会读取的已跟踪文件，因此评分没有意义。"git add" 可让文件被跟踪。',
);
const NO_COMMITS = t("There are no commits yet, so there is no churn and no history.", "还没有任何提交，因此没有改动频率和历史。");

function shallowGap({ commits }: Health): Text {
  return t(
    `This clone is shallow, so hotspots and history rest on ${many(commits, "commit")}. The score and the baseline do not depend on that. "git fetch --unshallow" gets the rest.`,
    `这是浅克隆，热点和历史仅基于 ${whole(commits)} 个提交。评分和基线不受影响。"git fetch --unshallow" 可获取其余历史。`,
  );
}

function unparsedGap({ unparsed }: Health): Text {
  const [count, places] = [unparsed.length, someOf(unparsed.map(({ path, line }) => `${path}:${line}`))];
  return t(
    `Could not fully parse ${many(count, "file")} (${places}), so functions and names there may be missed.`,
    `有 ${whole(count)} 个文件无法完整解析（${places}），其中的函数和名称可能被遗漏。`,
  );
}

function absentGap(paths: readonly string[]): Text {
  return t(
    `Did not read ${many(paths.length, "tracked file")} that the disk lacks (${someOf(paths)}).`,
    `有 ${whole(paths.length)} 个已跟踪的文件不在磁盘上，未被读取（${someOf(paths)}）。`,
  );
}

/** Skipped files are told apart from these. */
export function gapsOf(health: Health): Text[] {
  const { files, commits, isShallow, unparsed, audit, notes } = health;
  const missing = audit.tree.missing.filter(isWorthReading);
  const gaps = [
    files.length === 0 && NOTHING_TO_READ,
    commits === 0 && NO_COMMITS,
    isShallow && commits < CHURN_COMMITS && shallowGap(health),
    unparsed.length > 0 && unparsedGap(health),
    missing.length > 0 && absentGap(missing),
  ];
  return [...gaps.filter((gap) => gap !== false), ...notes];
}
