// pytest and unittest.
import { anyOf } from "../../../base/patterns";
import type { Source } from "../model/source";
import { constant, declaredTests, indentedBody, XUNIT_TAUTOLOGIES, type Test, type Testing } from "../model/testing";

const declared = declaredTests(/\bdef test\w*(?=\()|\bclass (?<suite>\w*Test\w*)/g, indentedBody);

/** The module is a suite too, since a mark or a call at its top level skips all of it. */
function moduleOf({ code }: Source): Test {
  const whole = { start: 0, end: code.length };
  return { ...whole, name: "", head: { start: 0, end: 0 }, body: whole, isSuite: true };
}

/** A function inside a test is no test, whatever its name. */
function collected(tests: Test[]): Test[] {
  let end = 0;
  return tests.filter((test) => test.head.start >= end && (test.isSuite || (end = test.end)));
}

/** With a first argument that has no keyword, `xfail` has a condition. */
const MARK = String.raw`(?:pytest\.)?mark\.(?:skip\b|skipif\(\s*True\b|xfail\b(?!\(\s*(?!\s|\)|reason|strict|raises|run)))`;

const ARGUMENTS = String.raw`\([^()\n]{0,100}\)`;
const LENGTH = String.raw`len\((?:[\w.[\]"']|${ARGUMENTS}){1,100}\)`;

export const testing: Testing = {
  find: (source) => [moduleOf(source), ...collected(declared(source))],
  focus: /@pytest\.mark\.only\b(?![.(])/g,
  skips: anyOf("", `@${MARK}`, String.raw`@(?:unittest\.)?(?:skip\b|expectedFailure\b|skipIf\(\s*True\b|skipUnless\(\s*False\b)`),
  exits: anyOf(
    "",
    String.raw`^(?:pytest\.(?:skip|xfail)\(|self\.skipTest\(|raise (?:unittest\.)?SkipTest\b|return[ \t]*\n\s*\w)`,
    String.raw`^pytestmark = \[?\s*${MARK}`,
  ),
  assertions: /\bassert\w*|\b(?:raises|warns|fail)\(/g,
  tautologies: anyOf(
    "gm",
    String.raw`\bassert (?:[^\n#]{1,200} or )?(?:True|1|not False)(?=[ \t]*(?:$|[,#]))`,
    String.raw`\bassert ${constant("left")} (?:==|is) \k<left>(?=[ \t]*(?:$|[,#]))`,
    String.raw`\bassert ${LENGTH} >= 0(?=[ \t]*(?:$|[,#]))`,
    String.raw`\bassert ?\((?:[^()[\]\n,]|${ARGUMENTS}){1,200}, f?"[^"\n]*"\)(?=[ \t]*$)`,
    String.raw`\bassert (?<either>[\w.]+) (?:is (?:not None or \k<either> is|None or \k<either> is not) None|in [[(]True, False[\])])(?=[ \t]*(?:$|[,#]))`,
    String.raw`\bassert [\w.]+\.called_(?:once|once_with|with)\(`,
    String.raw`\bassertGreaterEqual\(${LENGTH}, 0\)`,
    ...XUNIT_TAUTOLOGIES,
  ),
  existence: anyOf(
    "",
    String.raw`^assert (?:\w+(?:[\w.]*\([^()]*\))? is not None|(?:callable|hasattr)\([^()]*\))\s*(?:,|$)`,
    String.raw`^assert (?:[\w.]+ is None or )?isinstance\([\w.]+, \(?[a-z, ]+\)\)?\s*(?:,|$)`,
    String.raw`^assert(?:IsNotNone\(|IsInstance\([\w.]+, [a-z]+\))`,
    String.raw`^(?<vague>assert \w+(?:$|\S* is not None$)|assert len\(.*\) (?:> 0|>= 1)|assert_(?:called|awaited)(?:_once)?\(|assert isinstance\([^()]*\)$|assertIsInstance\()`,
  ),
  otherChecks: /\b(?:raise|deprecated_call|skip|exit|wait_for\w*|fixture|expected\w*)\b|@property|\) -> (?!None)/,
  mocks: anyOf(
    "g",
    String.raw`(?<![\w.])([\w.]+)(?:\.return_value =| = [\w.]*Mock\(return_value)`,
    String.raw`\b(?:patch\.object|setattr)\(([\w.]+), ["'](\w+)["'](?:\)|, (?:return_value|lambda))`,
    // The test calls it by its whole path, or else through its module.
    String.raw`\bpatch\(["'](?<path>[\w.]+)["'](?:\)|, return_value)(?=[^]{0,500}?\k<path>\()`,
    String.raw`\bpatch\(["'][\w.]*\b(\w+\.\w+)["'](?:\)|, return_value)`,
  ),
  builtIns:
    "len str int float bool list dict set tuple sum min max abs round sorted any all range isinstance enumerate zip print json re Exception ValueError Mock MagicMock AsyncMock",
};
