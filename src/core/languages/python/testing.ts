// pytest and unittest.
import type { Source } from "../model/source";
import { anyOf, constant, declaredTests, indentedBody, XUNIT_TAUTOLOGIES, type Test, type Testing } from "../model/testing";

const declared = declaredTests(/\bdef test\w*(?=\()|\bclass (?<suite>\w*Test\w*)/g, indentedBody);

/** The module is a suite too, since a mark or a call at its top level skips all of it. */
function moduleOf({ code }: Source): Test {
  const whole = { start: 0, end: code.length };
  return { ...whole, name: "", head: { start: 0, end: 0 }, body: whole, isSuite: true };
}

/** With a first argument that has no keyword, `xfail` has a condition. */
const MARK = String.raw`(?:pytest\.)?mark\.(?:skip\b|skipif\(\s*True\b|xfail\b(?!\(\s*(?!\s|\)|reason|strict|raises|run)))`;

export const testing: Testing = {
  find: (source) => [moduleOf(source), ...declared(source)],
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
    String.raw`\bassert len\([\w.]{1,100}\) >= 0(?=[ \t]*(?:$|[,#]))`,
    String.raw`\bassert ?\([^()[\]\n,]{1,200}, f?"[^"\n]*"\)(?=[ \t]*$)`,
    ...XUNIT_TAUTOLOGIES,
  ),
};
