// The testing package, testify and Ginkgo.
import { anyOf } from "../../../base/patterns";
import { bracedBody, constant, declaredTests, type Testing } from "../model/testing";

export const testing: Testing = {
  find: declaredTests(/\bfunc (?:\([^()]{1,100}\) )?Test\w*(?=\()|\bt\.Run\(" *", func(?=\()/g, bracedBody),
  focus: /\b(?<=^[ \t]{0,200}(?:var _ = )?(?:ginkgo\.)?)F(?:It|Describe|DescribeTable|Context|When|Specify|Entry)(?=\(" *",)/gm,
  exits: /^(?:(?:t|\w+\.T\(\))\.Skip(?:f|Now)?\(|return[ \t]*\n\s*\w)/,
  assertions: /\bt\.(?:Error|Fatal|Fail)\w*\(|\b(?:assert|require|Expect|Assert|Require)\w*[.(]/g,
  tautologies: anyOf(
    "g",
    String.raw`\b(?:assert|require)\.(?:True\(t, true|False\(t, false|(?:Nil|NoError)\(t, nil)[,)]`,
    String.raw`\b(?:assert|require)\.Equal\(t, ${constant("expected")}, \k<expected>[,)]`,
  ),
  existence: /^(?:assert|require)\.(?:NotNil|(?<vague>NoError|NotEmpty))\(/,
  // A helper that is handed the test can fail it.
  otherChecks: /[(,] ?t[,)]|\bpanic\(|\b(?:t|s|suite)\.(?!Log|Parallel)\w+\(|\bTestMain\b/,
  mocks: /\b(\w+)\.(?:On\("|EXPECT\(\)\.)(\w+)/g,
};
