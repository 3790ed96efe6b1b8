import { groupBy, lastAtOrBefore, oncePer } from "../../../base/collections";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { hunksIn, lostText, oldSideOf } from "../../facts/old-side";
import { hasRole, VERBATIM } from "../../facts/roles";
import { testsOf, type TestCase } from "../../facts/tests";
import type { Span } from "../../syntax/region";
import { TRACKER } from "../passages";
import type { Hit, Rule } from "../rule";
import { hollowHit } from "./hollow-test";

const MAY_SKIP =
  /skip|ignore|disabled|enabled|incomplete|inconclusive|pending|assume|todo|fixme|fail|runIf|\bx[a-z]+[ (.]|return(?:;|$| Ok)/im;
const ONLY_TELLS = /^(?:log|print|warn)(?:f|ln|ing)?$/i;

/** Whether an old test may have been skipped, or have lost its assertions. */
function mayBeWeakened(document: Document): boolean {
  const { addedText, oldText, testing } = document;
  return oldText !== undefined && (MAY_SKIP.test(addedText) || lostText(document).search(testing.assertions) >= 0);
}

/** Gives the old tests that a test may have been: those of its name or, if it was renamed, those with its body. */
const formerSelves = oncePer((document: Document): ((test: TestCase) => TestCase[]) => {
  const oldSide = oldSideOf(document);
  const oldTests = oldSide ? testsOf(oldSide) : [];
  const byName = groupBy(oldTests, ({ fullName }) => fullName);
  const names = new Set(testsOf(document).map(({ fullName }) => fullName));
  const gone = oldTests.filter(({ fullName, assertionCount }) => !names.has(fullName) && assertionCount > 0);
  const byBody = groupBy(gone, ({ essence }) => essence);
  return (test) => byName.get(test.fullName) ?? byBody.get(test.essence) ?? [];
});

/** Whether any line of a test was added, moved or taken out. */
function differs(document: Document, { test }: TestCase): boolean {
  const [first, last] = document.linesOf(test);
  const hunks = hunksIn(document);
  return (hunks[lastAtOrBefore(hunks, last + 1, (hunk) => hunk.first)]?.last ?? -1) >= first - 1;
}

const LINES_ABOVE = 2;

function namesIssue(document: Document, test: TestCase, skip: Span): boolean {
  const line = document.lineOf(skip.start);
  const above = Array.from({ length: Math.min(LINES_ABOVE, line - 1) }, (_, index) => line - 1 - index);
  const comments = above.filter((each) => !document.lineCode(each).trim()).map((each) => document.lineText(each));
  return TRACKER.test([test.header, document.lineText(line), ...comments].join("\n"));
}

function newSkip(document: Document, test: TestCase): Hit | undefined {
  const { skip } = test;
  const former = skip ? formerSelves(document)(test) : [];
  if (!skip || former.length === 0 || !former.every(({ runs }) => runs)) return undefined;
  return {
    ...skip,
    label: t("skipped test", "被跳过的测试"),
    message: t(
      "This ran before the change, and now cannot fail the run. Make it pass, name the issue that tracks it, or delete it if its subject is gone.",
      "它在改动之前会运行，现在却不再能让测试失败。请让它通过，写明跟踪它的 issue，或在被测功能已不存在时删除它。",
    ),
    isExcused: namesIssue(document, test, skip),
    // The same mark may have been taken off another test, and then its line counts as moved.
    causedElsewhere: true,
  };
}

function lostAssertions(document: Document, test: TestCase): Hit | undefined {
  const former = test.assertionCount === 0 && test.runs ? formerSelves(document)(test) : [];
  if (former.length === 0 || !former.every(({ assertionCount }) => assertionCount > 0)) return undefined;
  // The assertions may have moved to an annotation, or to a helper.
  if (!former.some(({ header }) => header === test.header)) return undefined;
  const known = new Set(former.flatMap(({ callees }) => [...callees]));
  if ([...test.callees].some((callee) => !known.has(callee) && !ONLY_TELLS.test(callee))) return undefined;
  return {
    ...test.test.head,
    label: t("test without assertions", "没有断言的测试"),
    message: t(
      "This test lost all its assertions. Put them back and make them pass, or delete the test.",
      "这个测试失去了全部断言。请恢复断言并让它们通过，或删除该测试。",
    ),
    causedElsewhere: true,
  };
}

export const weakenedTest: Rule = {
  name: "weakened-test",
  phase: 2,
  mayBeBug: true,
  label: t("weakened test", "被削弱的测试"),
  summary: t("A test that is now skipped, lost its assertions, or cannot fail.", "现在被跳过、失去断言或不可能失败的测试。"),
  grades: ["likely", "taste"],
  reads: ["code"],
  needs: "testing",
  roles: { test: "read", example: "skip" },
  waivers: ["no-disabled-tests", "no-skipped-test", "noSkippedTests", "expect-expect", "assertions_on_constants"],
  // It has no trigger, since losing an assertion adds no line.
  *check(document, { isCleanUp }) {
    const holdsTests = document.isTest || document.language.inlineTests?.hint.test(document.text);
    if (!holdsTests || hasRole(document.path, ...VERBATIM)) return;
    const comparesWithOld = mayBeWeakened(document);
    if (!comparesWithOld && !isCleanUp && document.addedText.search(document.testing.assertions) < 0) return;
    const tests = testsOf(document);
    const parents = new Set(tests.map(({ suite }) => suite));
    for (const test of tests) {
      const isEdited = comparesWithOld && differs(document, test);
      const isNew = (): boolean => formerSelves(document)(test).length === 0;
      const isLeaf = !test.test.isSuite && !parents.has(test);
      const hit =
        (isEdited ? newSkip(document, test) : undefined) ??
        (isEdited && isLeaf ? lostAssertions(document, test) : undefined) ??
        (isLeaf && document.touches(test.test) ? hollowHit(document, test, isCleanUp, isNew) : undefined);
      if (hit) yield hit;
    }
  },
};
