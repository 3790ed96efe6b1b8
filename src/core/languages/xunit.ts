// The frameworks that descend from JUnit. Their languages differ in little but how a test is marked and switched off.
import { anyOf } from "../../base/patterns";
import { bracedBody, declaredTests, XUNIT_TAUTOLOGIES, type Testing } from "./model/testing";

const shared = {
  assertions: /\b(?:(?:XCT)?[aA]ssert\w*|verify\w*|expect\w*|(?:XCT)?[fF]ail|[sS]hould\w*)\b(?= ?[.({<=])/g,
  tautologies: anyOf("g", ...XUNIT_TAUTOLOGIES, String.raw`\bassertThat\(true\)\.isTrue\(`),
  existence: /^(?:XCT)?[aA]ssert\.?(?:Is)?NotN(?:ull|il)\(|^assertThat\(\w+\)\.isNotNull\(\);?$/,
  otherChecks: /\b(?:throw|try|expected\w*|Expected\w+|andExpect|Verify\w*|Received)\b|\bcontextLoads\b/,
  mocks: anyOf(
    "g",
    String.raw`\b(?:when\(|given\(|(?:coE|e)very \{ )([\w.]+)\(`,
    String.raw`\)\.when\((\w+)\)\.(\w+)\(`,
    String.raw`\b(\w+)\.Setup\(\w+ => \w+\.(\w+)`,
    String.raw`(\$\w+)->method\(["'](\w+)`,
  ),
};

const CLASS = String.raw`\bclass (?<suite>\w+)`;

/** JUnit and TestNG, in Java and Kotlin. */
export const junit: Testing = {
  ...shared,
  find: declaredTests(
    anyOf("g", String.raw`\b(?:void|fun) (?:\w+|\x60[^\x60\n]+\x60)(?=\()`, CLASS),
    bracedBody,
    /@(?:\w+\.)*\w*Test\b|\bvoid test/,
  ),
  skips: /@(?:\w+\.)*(?:Disabled|Ignore)\b|@Test\([^()]{0,200}\benabled ?= ?false/,
  exits: /^(?:Assum\w+\.)?assume(?:True\(false|False\(true)[,)]/,
};

/** xUnit.net, NUnit and MSTest. */
export const dotnetTesting: Testing = {
  ...shared,
  find: declaredTests(anyOf("g", String.raw`\b(?:void|Task) \w+(?=\()`, CLASS), bracedBody, /\[(?:Fact|Theory|Test\w*)\b/),
  skips: /\[(?:\w+, ?)?Ignore\b|\[(?:Fact|Theory)\(Skip ?=(?![^\]]*Skip(?:When|Unless))/,
  exits: /^Assert\.(?:Ignore|Inconclusive|Skip)\(/,
};

export const phpunit: Testing = {
  ...shared,
  find: declaredTests(/\bfunction \w+(?=\()/g, bracedBody, /#\[Test\]|\bfunction test/),
  exits: /^(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(/,
};

export const xctest: Testing = {
  ...shared,
  find: declaredTests(/\bfunc test\w*(?=\()/g, bracedBody),
  exits: /^(?:throw XCTSkip\(|try XCTSkipIf\(true\b)/,
};
