// A report to the user on work just done, known by what it says.
import { phrases } from "../phrases";

const DONE = phrases`implemented, done, changed, fixed, added, built, created, accomplished, completed, delivered, resolved, addressed, applied`;
const WORK = phrases`implementation, fix(es)?, refactor(ing)?, clean-?up, migration, changes, tasks?, work, features?, issues?, errors?, solutions?`;
const WORK_TITLE = phrases`${WORK}\W{1,5}(\w+ )?(summary|report|complete|${DONE}), status report, (完成|修复|实施|实现)(总结|报告)`;
const TITLE = phrases`summary, report, complete(d)?\W*$, fix(es)?\W*$`;
const HEADINGS = [
  phrases`what( was| has been|'s been| I| I've| we|'s)( \w+)? ${DONE}, ${WORK} (made|${DONE}), ${DONE} ${WORK}, summary of changes`,
  phrases`files? (${DONE}|modified|updated), (modified|changed|new) files, (修改|变更|新增)的?文件`,
  phrases`(test|testing|verification|validation) (results|status|performed|verification), success criteria (met|achieved), final status`,
  phrases`root causes?, benefits, achievements, mission accomplished`,
];
const CLAIMS = [
  phrases`I('ve| have) (\w+ly )?(${DONE}|updated|made), (has|have) been (successfully|fully) \w+, successfully ${DONE}`,
  phrases`status\W{1,8}(complete|${DONE}), all (\d+ )?tests (are )?(now )?pass(ing|ed)?, ready for (review|merge|production|testing)`,
];
/** How many titles, headings and claims make a report. A title that names the work counts twice. */
const MIN_SIGNS = 3;

export function isWorkReport(text: string): boolean {
  const prose = text.replace(/^```[^]*?^```/gm, "");
  const [title = "", ...headings] = prose.match(/^#{1,3} .*/gm) ?? [];
  const inTitle = WORK_TITLE.occursIn(title) ? 2 : Number(TITLE.occursIn(title));
  const inHeadings = HEADINGS.filter((each) => each.occursIn(headings.join(".\n"))).length;
  const claims = CLAIMS.filter((each) => each.occursIn(prose)).length;
  return inTitle + inHeadings > (claims > 1 ? 0 : 1) && inTitle + inHeadings + claims >= MIN_SIGNS;
}
