// Tests that pass whatever the code under test does.
import { t, type Text } from "../../../base/text";
import type { Document } from "../../facts/document";
import { keywordsOf, Role } from "../../facts/fingerprints/keywords";
import { hashText } from "../../facts/fingerprints/stream";
import { hasRole } from "../../facts/roles";
import type { TestCase } from "../../facts/tests";
import { lineStartBefore, type Span } from "../../syntax/region";
import { phrases } from "../phrases";
import type { Hit } from "../rule";

/** A name that is no member, no key and no keyword argument. */
const FREE_NAME = /(?<![\w$]|(?<!\.\.)\.)(?!(?<=[{,(;]\s*)\w+(?:\??:|=[^=]))[A-Za-z_$][\w$]*/g;
/** What a test declares: a variable, a loop's item, or a parameter of a callback. */
const DECLARED =
  /[\w$]+(?=(?:: [^=\n]+)? =[^=])|\bfor [\w, (]+? (?:in|of) |\b(?:lambda|function|def) [\w, (]+|\([\w, :]*\)(?=(?:: \w+)? =>)/g;
/** The framework's own words, and a string's prefix. */
const NO_NAME = /\b(?:expect|assert|self\.assert\w*)\b|\b[a-z]{1,2}(?=["'])/g;
const MAX_MOCKS = 20;
const OTHER_CALL = /[(, ](?!len\(|eq\(|\.)[\w.]+\(/;
const CHECKING_NAME = /check|verif|assert|expect|ensure|valid|must|should|test|compare|match|snapshot|golden|round_?trip|raise/i;
/** That nothing is thrown is what it means to check. */
const ONLY_RUNS = phrases`
  (no|not|\w+n't|without|never)( \w+){0,2} (throw|rais|crash|panic|error|fail|exception|hang|block)\w*, no[\s-]?op, smoke, compiles?, safe(ly)?, graceful(ly)?`;
/** That a search found something, that an error came back or that a module loads is a result. */
const LOOKS_UP =
  /\b(?:find|search|match|query|lookup|resolve|detect)\w*\(|\.get\(|\b(?:get|load)_|By[A-Z]|\berr(?:or)?\b|importable|import_?(?:succeeds|works)/i;

const ASSERT_ON_RESULT = t(
  "Call the real code, and assert on what it returns or changes.",
  "请调用真实的代码，并对其返回值或造成的变化做断言。",
);

function hitAt({ start, end }: Span, label: Text, fault: Text): Hit {
  return { start, end, label, message: t(`${fault.en} ${ASSERT_ON_RESULT.en}`, fault.zh + ASSERT_ON_RESULT.zh) };
}

function constantAssertion(document: Document, test: TestCase): Hit | undefined {
  const { tautologies } = test;
  const added = tautologies.find((span) => document.touches(span));
  if (!added) return undefined;
  const marksBranch =
    test.assertionCount > tautologies.length && !test.statementStarts.some((at) => document.lineOf(at) === document.lineOf(added.start));
  const fault = t("This assertion holds whatever the code does.", "无论代码做什么，这个断言都成立。");
  return { ...hitAt(added, t("assertion that cannot fail", "不可能失败的断言"), fault), isExcused: marksBranch || test.countsAssertions };
}

/** The test itself calls what it has mocked, and each assertion is about that call or its result and calls nothing else. */
function assertsOwnMock(test: TestCase): boolean {
  const { code, assertions } = test;
  const isOnOneLine = (first: number, second: number): boolean => lineStartBefore(code, first) === lineStartBefore(code, second);
  return test.mocks.slice(0, MAX_MOCKS).some((names) => {
    const callee = String.raw`(?<![\w.])\$?${names.join(String.raw`(?:\.Object)?(?:\.|->)`)}\b`;
    const calls = [
      ...code.matchAll(new RegExp(String.raw`(?:(\w+) :?= (?:await )?|(?<!when\(|given\(|very \{ ))${callee}(?:\(|(?=\)\.to eq))`, "g")),
    ];
    const subject = new RegExp([callee, ...calls.flatMap(([, result]) => (result ? [String.raw`\b${result}\b`] : []))].join("|"), "g");
    const isAboutMock = (said: string): boolean => said.search(subject) >= 0 && !OTHER_CALL.test(said.replace(subject, " "));
    // A call in a callback is one that the real code makes.
    const isDirect = ({ index, 1: result }: RegExpExecArray): boolean =>
      result !== undefined ||
      [...test.statementStarts, ...assertions.map(({ start }) => start)].some((start) => isOnOneLine(start - test.test.body.start, index));
    return calls.some(isDirect) && assertions.every((each) => isAboutMock(each.code));
  });
}

/** Every name in it is the language's or the test's own. */
function usesNothingOutside({ text, codeLanguage }: Document, test: TestCase): boolean {
  const { builtIns } = codeLanguage.testing!;
  // A module of the project that is imported for its effect may extend the built-in types.
  if (!builtIns || /^import ["']\./m.test(text)) return false;
  const own = new Set(`${builtIns} ${test.code.match(DECLARED)?.join(" ")}`.match(/[\w$]+/g));
  const names = test.code.replace(NO_NAME, "").match(FREE_NAME) ?? [];
  return names.every(
    (name) => own.has(name) || (name !== "this" && (keywordsOf(codeLanguage).get(hashText(name)) ?? Role.Import) !== Role.Import),
  );
}

/** Something other than an assertion can fail it, such as a helper, or it says that running is all that it checks. */
function checksOtherwise(document: Document, { test, code, callees }: TestCase): boolean {
  const isHelper = (callee: string): boolean =>
    CHECKING_NAME.test(callee) || new RegExp(String.raw`\b(?:def|fn|func?|function|void|const) ${callee}\b`).test(document.code);
  if (!code || hasRole(document.path, "command") || document.codeLanguage.testing!.otherChecks?.test(document.slice(test))) return true;
  // One that prints its results leaves the checking to its reader.
  return (
    !/\bprint|\bconsole\.log/.test(code) && (ONLY_RUNS.occursIn(document.slice(test).replaceAll("_", " ")) || [...callees].some(isHelper))
  );
}

/** `isNew` is asked last, since it reads the old text. */
export function hollowHit(document: Document, test: TestCase, isCleanUp: boolean, isNew: () => boolean): Hit | undefined {
  const constant = constantAssertion(document, test);
  if (constant || !test.runs) return constant;
  const { assertions } = test;
  const added = assertions.find((each) => document.touches(each));
  const label = t("hollow test", "空洞的测试");
  if (added && assertsOwnMock(test))
    return hitAt(added, label, t("This test calls its own mock, and checks only that.", "这个测试调用的是自己的 mock，而且只检查了它。"));
  if (added && usesNothingOutside(document, test) && isNew())
    return hitAt(added, label, t("This test checks only values that it made itself.", "这个测试只检查了它自己构造的值。"));

  const { existence } = document.codeLanguage.testing!;
  if (!isCleanUp || !document.touches(test.test.head) || !assertions.every(({ code }) => existence.test(code))) return undefined;
  if ((added ? LOOKS_UP.test(test.test.name + test.code) : checksOtherwise(document, test)) || !isNew()) return undefined;
  const fault = added
    ? t("This test checks only that something exists, or its type.", "这个测试只检查了某个东西是否存在，或它的类型。")
    : t("This test asserts nothing.", "这个测试没有任何断言。");
  return { ...hitAt(added ?? test.test.head, label, fault), grade: "taste" };
}
