import { t } from "../../../base/text";
import { hasBorrowedSubject, subjectOf } from "../../change/message";
import { filledLinesOf } from "../passages";
import { phrases } from "../phrases";
import type { Rule } from "../rule";

const FILE_LISTS = phrases`files? (changed|modified|added|created|updated|touched), (changed|modified|new|updated) files`;
const BOASTS = phrases`(key )?benefits, key (changes|features|improvements), summary of (the )?changes, what (was|I) (done|did|changed)`;
const REPORT_TITLES = phrases`
  ${FILE_LISTS}, ${BOASTS}, summary, overview, changes( made)?, what('s)? changed, implementation( details| summary)?,
  technical (details|changes), testing, tests, test (plan|results|coverage), verification, validation, impact, results?, next steps`;
const ALL_PASS = phrases`
  all( [\w/,+]+){0,3} (tests|checks)( are| now| still){0,2} pass(es|ing|ed)?( successfully)?( \([^\)]{1,30}\))?,
  (ready for|ready to) (review|merge|production)`;

const ONLY_IN_REPORTS = phrases`${FILE_LISTS}, ${BOASTS}, summary, ready`;
/** Some projects give a long message a few headings, and say that its tests pass. */
const MAX_SIGNS_OF_A_STYLE = 3;

const PASTED_INDENT = 4;
const HEADING = /^(?:#{1,4} +(.+)|\*\*(.+)\*\*:?)$/;
const BULLET = /^(?:[-*+•]|\d+\.) +/;
const CHECK_MARK = /[✅✔✓☑]\uFE0F?/g;
const ORNAMENTS = /^\W+|(?<=[\w)])[^\w)]+$/g;
/** A forge writes such a subject when it squashes a pull request, whose description it takes for the body. */
const SQUASHED = /\([#!]\d+\)$/;

function isSignOfReport(line: string, next: string): boolean {
  const [, heading, bold] = HEADING.exec(line) ?? [];
  const words = line.replace(BULLET, "").replace(ORNAMENTS, "");
  if (heading ?? bold) return REPORT_TITLES.isAllOf(words);
  if (/^[^a-z].*:$/.test(line) && BULLET.test(next)) return FILE_LISTS.isAllOf(words) || BOASTS.isAllOf(words);
  const item = line.replace(BULLET, "");
  const isTicked = [...item.matchAll(CHECK_MARK)].some(
    ({ 0: mark, index }) => index === 0 || (index + mark.length === item.length && /pass/i.test(item)),
  );
  return isTicked || ALL_PASS.isAllOf(words);
}

export const paddedMessage: Rule = {
  name: "padded-message",
  phase: 2,
  label: t("message written as a report", "写成汇报的提交信息"),
  summary: t("A commit message written as a report to the user.", "写成给用户汇报的提交信息。"),
  grades: ["suspect", "taste"],
  reads: ["message"],
  *check(document) {
    if (hasBorrowedSubject(document.text)) return;
    const body = filledLinesOf(document.passages[0]!, "ownWords").slice(1);
    const signs = body.filter(
      ({ start, text }, index) => document.columnOf(start) < PASTED_INDENT && isSignOfReport(text, body[index + 1]?.text ?? ""),
    );
    const [sign] = signs;
    if (!sign) return;
    const isReport =
      signs.length > MAX_SIGNS_OF_A_STYLE || signs.some(({ text }) => ONLY_IN_REPORTS.occursIn(text) || text.search(CHECK_MARK) >= 0);
    yield {
      start: sign.start,
      end: sign.end,
      grade: isReport ? "suspect" : "taste",
      isExcused: SQUASHED.test(subjectOf(document.text)),
      message: t(
        "Say what changed and why, in a few plain sentences. Leave out headings, the list of files and the test results.",
        "请用几句平实的话说明改了什么以及为什么。不要写标题、文件列表和测试结果。",
      ),
    };
  },
};
