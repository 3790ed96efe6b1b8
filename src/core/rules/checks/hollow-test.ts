// Tests that pass whatever the code under test does.
import { groupBy, lastAtOrBefore, oncePer } from "../../../base/collections";
import { anyOf } from "../../../base/patterns";
import { joinTexts, t, type Text } from "../../../base/text";
import { stem, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { keywordsOf, Role } from "../../facts/fingerprints/keywords";
import { hashText } from "../../facts/fingerprints/stream";
import { importsOf } from "../../facts/imports";
import { hasRole } from "../../facts/roles";
import { setupOf, type Assertion, type TestCase } from "../../facts/tests";
import { lineStartBefore, type Span } from "../../syntax/region";
import { phrases } from "../phrases";
import type { Hit } from "../rule";

/** A name that is no member, no key and no keyword argument. */
const FREE_NAME = /(?<![\w$]|(?<!\.\.)\.)(?!(?<=[{,(;]\s*)\w+(?:\??:|=[^=]))[A-Za-z_$][\w$]*/g;
const DECLARED = anyOf(
  "g",
  String.raw`[\w$]+(?=(?:: [^=\n]+)? =[^=])|(?<=const )[[{][\w, ]+[\]}](?= =)`, // a variable
  String.raw`\bfor [\w, (]+? (?:in|of) `, // a loop's item
  String.raw`\b(?:function|def|catch) \w*\([^()]{0,300}\)|\([\w, :?|[\]<>]*\)(?=(?:: \w+)? =>)`, // parameters
  String.raw`\b(?:lambda|function|def|class|let|as) [\w, ]+`,
);
/** The framework's own words, a string's prefix, and a pattern's flags. */
const NO_NAME =
  /\b(?:expect|assert|self\.assert\w*|pytest\.(?:approx|raises|fixture)|(?:before|after)(?:Each|All)|console(?=\.\w+\())\b|\b[a-z]{1,2}(?=["'])|(?<=\/)[gimsuy]+\b/g;
/** It runs before each test of its suite. */
const HOOK = /^(?:[\w ]* )?(?:before\w*|set_?up\w*)\b/i;
/** It hands something to the real code, which a test then need not name. */
const INJECTS = /\.(?:do)?mock\(|\.(?:require|import)Actual|\.stub|\.hoisted/i;
const FEW_ASSERTIONS = 4;
const MAX_MOCKS = 20;
const MAX_SETUP = 30;
const OTHER_CALL = /[(, ](?!len\(|eq\(|\.)[\w.]+\(/;
const CHECKING_NAME = /check|verif|assert|expect|ensure|valid|must|should|test|compare|match|snapshot|golden|round_?trip|raise/i;
/** That nothing is thrown is what it means to check. */
const ONLY_RUNS = phrases`
  (no|not|\w+n't|without|never)( \w+){0,2} (throw|rais|crash|panic|error|fail|exception|hang|block)\w*, no[\s-]?op, smoke, compiles?, safe(ly)?, idempotent, cleanly, accepts, allows, 不\S{0,2} ?(crash|崩溃|抛出|报错)`;
const GIVES_UP = phrases`
  just (verify|check|ensure|confirm)(ing)?, either (succeed|fail|reject|work)s?, can only (test|verify|check), can(no|')t (\w+ly )?(test|verify|check|inspect|call|mock), in (a )?(real|full) (\w+ )?(test|implementation|scenario),
  would (\w+ly )?(need|require), would be tested, may or may not, test documents, placeholder test`;
/** That a search found something or that an error came back is a result. */
const LOOKS_UP = /\b(?:find|search|match|query|lookup|resolve|detect|parse|fetchone|scalar)\w*\(|\.get\(|By[A-Z]|\berr(?:or)?\b/i;
/** A title in another script cannot be judged. */
const CLAIMS_LITTLE =
  /valid|accept|allow|succe|\bok\b|pass(?:es)?$|fail|error|reject|warn|true|call|invok|trigger|fire|emit|\blog|clos|empty|\bsets?\b|\bnil|zero|at least|required|\bhas\b|ignor|regist|render|show|[^\0-~—–→]/i;
const TAKES_ANY_VALUE = /(?: in |expect\()[[({]\s*2\d\d,[\d, ]* [45]\d\d|\.\w+ >= 0$|(?<!ndex.*)\.toBeGreaterThanOrEqual\(0\)/;

const ASSERT_ON_RESULT = t(
  "Call the real code, and assert on what it returns or changes.",
  "请调用真实的代码，并对其返回值或造成的变化做断言。",
);

function hitAt({ start, end }: Span, label: Text, fault: Text): Hit {
  return { start, end, label, message: joinTexts(fault, ASSERT_ON_RESULT) };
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

/** The callees to which a file gives a fixed answer, each as its names in order. */
const allMocksOf = oncePer(({ testing: { mocks }, text }: Document) =>
  [...(mocks ? text.matchAll(mocks) : [])].map((match) => ({
    start: match.index,
    names: [...(match.slice(1).join(" ").match(/\w+/g) ?? [])],
  })),
);

function mocksIn(document: Document, { start, end }: Span): string[][] {
  const all = allMocksOf(document);
  const firstFrom = (offset: number): number => lastAtOrBefore(all, offset - 1, (mock) => mock.start) + 1;
  return all.slice(firstFrom(start), firstFrom(end)).map(({ names }) => names);
}

/** The hooks and fixtures that mock something. What a fixture hands over goes by the fixture's name. */
const mockingSetupOf = oncePer((document: Document) =>
  setupOf(document).flatMap((setup) => {
    const text = document.slice(setup);
    const fixture = HOOK.test(text) ? undefined : /^(?:async )?def (\w+)/.exec(text)?.[1];
    const given = /\b(?:return|yield) (\w+)$/.exec(text)?.[1];
    const mocks = fixture || HOOK.test(text) ? mocksIn(document, setup) : [];
    if (mocks.length === 0) return [];
    return { suite: setup.suite, fixture, mocks: mocks.map((names) => names.map((name) => (name === given && fixture) || name)) };
  }),
);

function mocksOf(document: Document, { test, header, code }: TestCase): string[][] {
  if (allMocksOf(document).length === 0) return [];
  const asked = new Set(header.match(/\w+/g));
  const inherited = mockingSetupOf(document)
    .filter(({ suite, fixture }) => (!suite || (suite.start <= test.start && test.end <= suite.end)) && (!fixture || asked.has(fixture)))
    .flatMap(({ mocks, fixture }) => mocks.filter(([name]) => !fixture || name === fixture || !asked.has(name!)))
    .filter((names) => !/restore|callThrough|\.stop/i.test(code) && !code.includes(`${names[0]} = `));
  return [...mocksIn(document, test), ...inherited];
}

/** Matches a use of a mocked callee. A method that is mocked on its class is mocked on each instance. */
function calleePattern(code: string, names: string[]): string {
  const [owner = "", ...members] = names.filter((name) => name !== "prototype");
  const made = String.raw`(?:new )?${owner}\([^()]*\)`;
  const instances =
    /^[A-Z]/.test(owner) && members.length > 0 ? [made, ...(code.match(new RegExp(String.raw`\w+(?= = ${made}(?!\.))`, "g")) ?? [])] : [];
  const owners = [owner, ...instances];
  return String.raw`(?<![\w.])\$?${[`(?:${owners.join("|")})`, ...members].join(String.raw`(?:\.Object)?(?:\.|->)`)}\b`;
}

/** The test itself calls what is mocked, and each assertion is about that call or its result and calls nothing else. */
function assertsOwnMock(document: Document, test: TestCase): boolean {
  const { code, assertions } = test;
  const isOnOneLine = (first: number, second: number): boolean => lineStartBefore(code, first) === lineStartBefore(code, second);
  return mocksOf(document, test)
    .slice(0, MAX_MOCKS)
    .filter((names) => code.includes(`${names.at(-1)}(`) || code.includes(`${names.at(-1)}).to eq`))
    .some((names) => {
      const callee = calleePattern(code, names);
      const calls = [
        ...code.matchAll(new RegExp(String.raw`(?:(\w+) :?= (?:await )?|(?<!when\(|given\(|very \{ ))${callee}(?:\(|(?=\)\.to eq))`, "g")),
      ];
      const subject = new RegExp([callee, ...calls.flatMap(([, result]) => (result ? [String.raw`\b${result}\b`] : []))].join("|"), "g");
      const isAboutMock = (said: string): boolean => said.search(subject) >= 0 && !OTHER_CALL.test(said.replace(subject, " "));
      // A call in a callback is one that the real code makes.
      const isDirect = ({ index, 1: result }: RegExpExecArray): boolean =>
        result !== undefined ||
        [...test.statementStarts, ...assertions.map(({ start }) => start)].some((start) =>
          isOnOneLine(start - test.test.body.start, index),
        );
      // A mock may be called in an assertion only to reach a spy that it holds.
      const reachesSpy = ({ index }: RegExpExecArray): boolean => /^.*called/i.test(code.slice(index));
      return calls.some((call) => isDirect(call) && !reachesSpy(call)) && assertions.every((each) => isAboutMock(each.code));
    });
}

/** The names that some code takes from around it, less the language's own. */
function outerNamesIn({ codeLanguage, testing }: Document, code: string): string[] {
  const own = new Set(`${testing.builtIns} ${code.match(DECLARED)?.join(" ")}`.match(/[\w$]+/g));
  const isOuter = (name: string): boolean =>
    /^(?:this|self)$/.test(name) || (!own.has(name) && (keywordsOf(codeLanguage).get(hashText(name)) ?? Role.Import) === Role.Import);
  return (code.replace(NO_NAME, "").match(FREE_NAME) ?? []).filter(isOuter);
}

const setupByName = oncePer((document: Document) => {
  const codes = setupOf(document).map((setup) => document.codeIn(setup));
  const mentions = codes.flatMap((code) => [...new Set(code.match(FREE_NAME))].map((name) => ({ name, code })));
  return groupBy(mentions, ({ name }) => name);
});

/** Each of the names is defined in the file, and only from others that are. Nothing hands it to the real code. */
function areDefinedInFile(document: Document, names: string[]): boolean {
  const reached = new Set(names);
  for (const name of reached) {
    const codes = (setupByName(document).get(name) ?? []).map(({ code }) => code);
    const definition = new RegExp(String.raw`\b(?:function|def|class) ${name}\b|(?<![\w.])${name}(?:: [^=\n]+)? = (?![[{][\]}];?$)`, "m");
    if (reached.size > MAX_SETUP || !codes.some((code) => definition.test(code)) || INJECTS.test(codes.join())) return false;
    for (const code of codes) for (const outer of outerNamesIn(document, code)) reached.add(outer);
  }
  return true;
}

/** It runs only under an `if` with no `else`, or in a handler that nothing demands. A plain failure there is how Go asserts. */
function isOptional({ code }: Document, { statementStarts, test }: TestCase, { start, code: said }: Assertion): boolean {
  const from = statementStarts[lastAtOrBefore(statementStarts, start, (each) => each)];
  const rest = code.slice(from, test.end);
  if (/^(?:\} )?(?:catch|except)\b/.test(rest))
    return !/fail|throw|raise|assertions|unreachable|assert False/i.test(code.slice(test.start, test.end));
  return /^if\b/.test(rest) && !/\bel(?:se|if)\b/.test(rest) && !/^(?:t\.|fail|panic|assert False)|\.fail\(/.test(said);
}

/** The title promises only a verdict, or names the very call or class that is checked. */
function claimsNoMore(title: string, assertion: string): boolean {
  const subject = /called|awaited|instance/i.test(assertion) ? wordsOf(assertion).map(stem) : [];
  return CLAIMS_LITTLE.test(spaced(title)) || wordsOf(title).some((word) => word.length > 2 && subject.includes(stem(word)));
}

/** No assertion compares a result with what was expected. A vague one will do where the title claims no more. */
function comparesNothing(document: Document, testCase: TestCase): boolean {
  return testCase.assertions.every((assertion) => {
    const match = document.testing.existence.exec(assertion.code);
    const isLoose = match && !(match.groups?.vague && claimsNoMore(testCase.test.name, assertion.code));
    return isLoose || isOptional(document, testCase, assertion) || TAKES_ANY_VALUE.test(assertion.code);
  });
}

const spaced = (said: string): string => said.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
const meansOnlyToRun = (said: string): boolean => ONLY_RUNS.occursIn(spaced(said));

/** Something other than an assertion can fail it, such as a helper, or it says that running is all that it checks. */
function checksOtherwise(document: Document, testCase: TestCase): boolean {
  const { test, code, callees } = testCase;
  const { assertions, otherChecks } = document.testing;
  const isHelper = (callee: string): boolean => {
    const head = new RegExp(String.raw`\b(?:def|fn|func?|function|void|const) ${callee}\b`);
    const helper =
      setupByName(document)
        .get(callee)
        ?.find((each) => head.test(each.code))?.code ?? "";
    return CHECKING_NAME.test(callee) || helper.search(assertions) >= 0 || CHECKING_NAME.test(helper) || otherChecks?.test(helper) === true;
  };
  if (!code || hasRole(document.path, "command") || otherChecks?.test(testCase.header + code)) return true;
  // One that prints its results leaves the checking to its reader.
  return !/\bprint|\bconsole\.log/.test(code) && (meansOnlyToRun(document.slice(test)) || [...callees].some(isHelper));
}

/** A module of the project that is imported for its effect may extend the built-in types. */
const namesAllThatItUses = oncePer(({ testing, text }: Document) => testing.builtIns && !/^import ["']\./m.test(text));

/** Most tests call something that they import, which is quicker to see than all that they take from outside. */
const importedNames = oncePer((document: Document) => new Set(importsOf(document).flatMap(({ name }) => outerNamesIn(document, name))));
const callsImport = (document: Document, { code }: TestCase): boolean =>
  code.match(/(?<![\w$.])[\w$]+(?=[(.])/g)?.some((name) => importedNames(document).has(name)) === true;

function hollowness(document: Document, test: TestCase, isCleanUp: boolean, isNew: () => boolean): Hit | undefined {
  const { assertions } = test;
  const added = assertions.find((each) => document.touches(each));
  const label = t("hollow test", "空洞的测试");
  if (added && assertsOwnMock(document, test))
    return hitAt(added, label, t("This test calls its own mock, and checks only that.", "这个测试调用的是自己的 mock，而且只检查了它。"));
  if (added && namesAllThatItUses(document) && !callsImport(document, test)) {
    const outer = outerNamesIn(document, test.code);
    const fault = t("This test checks only what its own file made.", "这个测试只检查了它所在文件自己构造的东西。");
    if ((outer.length === 0 || (isCleanUp && areDefinedInFile(document, outer))) && isNew())
      return { ...hitAt(added, label, fault), grade: outer.length === 0 ? "likely" : "taste" };
  }

  if (!isCleanUp || !document.touches(test.test.head)) return undefined;
  const admission = document.regionsIn(test.test.body, "comment").find((comment) => GIVES_UP.occursIn(document.slice(comment)));
  if (admission && assertions.length <= FEW_ASSERTIONS && isNew()) {
    const fault = t("This test admits that it checks too little.", "这个测试自己承认检查得不够。");
    return { ...hitAt(admission, label, fault), grade: "taste" };
  }
  if (!comparesNothing(document, test)) return undefined;
  const isResult = (): boolean =>
    (LOOKS_UP.test(test.test.name + test.code) && !isOptional(document, test, assertions.at(-1)!)) ||
    meansOnlyToRun(test.test.name) ||
    /\bnot (?:raise|throw)/.test(document.slice(test.test));
  if ((added ? isResult() : checksOtherwise(document, test)) || !isNew()) return undefined;
  const fault = added
    ? t(
        "This test checks only existence, a type or a bare call, takes nearly any value, or asserts only under a condition.",
        "这个测试只检查是否存在、类型或是否被调用、几乎接受任何值，或只在某个条件下断言。",
      )
    : t("This test asserts nothing.", "这个测试没有任何断言。");
  return { ...hitAt(added ?? test.test.head, label, fault), grade: "taste" };
}

/** `isNew` is asked last, since it reads the old text. */
export function hollowHit(document: Document, test: TestCase, isCleanUp: boolean, isNew: () => boolean): Hit | undefined {
  const constant = constantAssertion(document, test);
  if (constant) return constant;
  const hit = hollowness(document, test, isCleanUp, isNew);
  return hit && test.runs ? hit : undefined;
}
