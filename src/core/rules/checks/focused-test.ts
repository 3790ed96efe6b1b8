import { t } from "../../../base/text";
import { hasRole, VERBATIM } from "../../facts/roles";
import { focusMarksIn } from "../../facts/tests";
import type { Rule } from "../rule";

export const focusedTest: Rule = {
  name: "focused-test",
  phase: 1,
  mayBeBug: true,
  label: t("focused test", "独占运行的测试"),
  summary: t("A mark such as `.only`, which keeps the other tests from running.", "`.only` 之类的标记，它会让其他测试不再运行。"),
  grades: ["barred", "suspect"],
  reads: ["code"],
  needs: "testing",
  roles: { test: "read", example: "skip" },
  isWorkingAid: true,
  waivers: ["no-focused-tests", "no-focused-test", "no-only-tests", "no-exclusive-tests", "no-only-test", "noFocusedTests", "RSpec/Focus"],
  trigger: /\.only\b|\bonly: true|:focus\b(?![-\w])|\bfocus: true|\b[fF](?:[iI]t|[dD]escribe\w*|[cC]ontext|When|Specify|Entry)\b/,
  *check(document) {
    if (hasRole(document.path, ...VERBATIM)) return;
    const marks = focusMarksIn(document);
    // A file that was committed with such marks may be a test of the marks themselves.
    const hadMarks = marks.some((mark) => !document.touches(mark));
    const message = t(
      "While this is focused, the other tests do not run. Take the mark off, and run them all.",
      "只要它被设为独占，其他测试就不会运行。请去掉该标记，并运行全部测试。",
    );
    for (const { isComputed, ...span } of marks) {
      if (isComputed && !document.isTest) continue;
      yield { ...span, message, grade: isComputed || hadMarks ? "suspect" : "barred" };
    }
  },
};
