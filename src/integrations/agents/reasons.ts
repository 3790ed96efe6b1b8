// What an agent is told when its write is refused, or it is sent back.
import { stripVTControlCharacters } from "node:util";
import { inert } from "../../base/terminal-text";
import { counted, t, type Lang, type Text } from "../../base/text";
import { standsInTheWay, type Finding } from "../../core/engine/finding";
import { countsByKind } from "../../report/clean-up";
import { excerptLines, placeOf } from "../../report/finding-lines";
import { mostSeriousFirst } from "../../report/seriousness";

/** Claude Code passes on 10,000 characters of a hook's text. This leaves room for the lines around the lists. */
const MAX_LISTS_LENGTH = 8000;

/** What an agent has yet to hear of. */
export interface News {
  findings: Finding[];
  /** What one command removes from its own lines. */
  removal?: { command: string; findings: Finding[] };
}

interface Wording {
  opening: Text;
  closing: Text;
}

const REFUSED_WRITE: Wording = {
  opening: t(
    "deslop refused this write, so the file is unchanged. It would add:",
    "deslop 拒绝了这次写入，文件未被改动。它会引入以下问题：",
  ),
  closing: t(
    "The write will pass once each of these is changed as its message says. Line numbers are those of the text that you meant to leave. If the user asked for exactly this, tell them that the project's deslop policy blocks it.",
    "按各条说明修改后，写入即可通过。行号以你打算写入的文本为准。如果用户要求的正是这些内容，请告知用户：项目的 deslop 策略不允许这样写。",
  ),
};

const LEFTOVERS: Wording = {
  opening: t(
    "deslop found leftovers in the uncommitted change. A commit would remove these, or be blocked by them:",
    "deslop 在未提交的改动中发现了残留。提交时，以下内容会被清除或导致提交被阻止：",
  ),
  closing: t(
    'Before you finish, clean up those that you wrote. Lines marked "-" go and lines marked "+" take their place. Leave any line that the user wrote or asked for, and tell them about it. "deslop --dry-run" lists everything.',
    '结束之前，请清理其中由你写入的内容。标有 "-" 的行应删除，标有 "+" 的行是替换后的内容。用户自己写的或要求保留的行请不要改动，并告知用户。"deslop --dry-run" 可列出全部内容。',
  ),
};

const WARNINGS: Wording = {
  opening: t("deslop has warnings about the uncommitted change:", "deslop 对未提交的改动提出了警告："),
  closing: t(
    "Before you finish, look at each one that you wrote and that still holds by then. Where it points to unfinished work, finish that work, or tell the user what is missing and why. Never just delete, reword or suppress the sign while its cause stays. Leave alone what the user wrote or asked for, and what a warning has misjudged. You will not be told of these again.",
    "结束之前，请逐条查看其中由你写入且届时仍然存在的问题。如果它指向未完成的工作，请把工作做完，或告知用户缺少什么以及原因。切勿在问题仍然存在时只删除、改写或屏蔽这些迹象。用户自己写的、要求保留的以及警告判断有误的内容请不要改动。这些警告不会再次提示。",
  ),
};

function entryOf(finding: Finding, lang: Lang): string {
  const { rule, message } = finding;
  const details = excerptLines(finding, lang);
  // FORCE_COLOR may be set, and the reader is no terminal.
  return [`${placeOf(finding)} [${rule}] ${inert(message[lang])}`, ...details.map((line) => `    ${stripVTControlCharacters(line)}`)].join(
    "\n",
  );
}

function sectionOf({ opening, closing }: Wording, findings: readonly Finding[], lang: Lang, room: number): string {
  const entries: string[] = [];
  let length = 0;
  for (const finding of findings) {
    const entry = entryOf(finding, lang).slice(0, room);
    length += entry.length + 1;
    if (length > room && entries.length > 0) break;
    entries.push(entry);
  }
  const left = findings.length - entries.length;
  if (left > 0) entries.push(t(`… and ${left} more.`, `……另有 ${left} 项。`)[lang]);
  return [opening[lang], entries.join("\n"), closing[lang]].join("\n\n");
}

export const refusalOf = (findings: readonly Finding[], lang: Lang): string => sectionOf(REFUSED_WRITE, findings, lang, MAX_LISTS_LENGTH);

function removalSection({ command, findings }: NonNullable<News["removal"]>, lang: Lang): string {
  const opening = t(
    `deslop can remove ${counted(findings.length, "leftover")} from the lines that you wrote in this turn:`,
    `deslop 可以从你本轮写入的行中清除 ${findings.length} 处残留：`,
  );
  const closing = t(
    "Run this command last, unless the user asked for those lines. It edits none of the user's lines, and proves that the rest of the code stays the same:",
    "除非这些行是用户要求的，否则请最后运行下面的命令。它不会改动用户写的行，并会验证其余代码保持不变：",
  );
  const kinds = countsByKind(findings, lang).map(([count, kind]) => `- ${kind}: ${count}`);
  return [opening[lang], kinds.join("\n"), closing[lang], `    ${command}`].join("\n\n");
}

export function newsOf({ findings, removal }: News, lang: Lang): string {
  const sections = [
    { wording: LEFTOVERS, listed: findings.filter(standsInTheWay) },
    { wording: WARNINGS, listed: mostSeriousFirst(findings.filter((finding) => !standsInTheWay(finding))) },
  ].filter(({ listed }) => listed.length > 0);
  const last = removal ? [removalSection(removal, lang)] : [];
  const room = (MAX_LISTS_LENGTH - last.join().length) / sections.length;
  return [...sections.map(({ wording, listed }) => sectionOf(wording, listed, lang, room)), ...last].join("\n\n");
}
