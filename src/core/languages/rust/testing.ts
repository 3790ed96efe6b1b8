import { anyOf } from "../../../base/patterns";
import { bracedBody, constant, declaredTests, type Testing } from "../model/testing";

export const testing: Testing = {
  find: declaredTests(/\bfn \w+(?=\()/g, bracedBody, /#\[(?:\w+::)*(?:test|rstest|test_case)\b/),
  skips: /#\[ignore\b/,
  exits: /^return(?: Ok\(\(\)\))?;\s*\w/,
  assertions: /\b\w*assert\w*!?(?=[(:])|\b(?:panic|unreachable)!/g,
  tautologies: anyOf(
    "g",
    String.raw`\bassert!\((?:[^\n]{1,200} \|\| )?true[,)]`,
    String.raw`\bassert_eq!\(${constant("left")}, \k<left>[,)]`,
    String.raw`\bassert!\([\w.]{1,100}\.len\(\) >= 0[,)]`,
    String.raw`\bassert!\((?<result>\w+)\.is_(?:ok|some)\(\) \|\| \k<result>\.is_(?:err|none)\(\)[,)]`,
  ),
  existence: /^(?<vague>assert!\(\s*(?:\w+\.is_(?:some|ok)|![\w.]+\.is_empty)\(\)[,)])/,
  otherChecks: /should_panic|\.(?:unwrap|expect)\w*\(|\?[;.]|\b(?!e?print|vec|format)\w+!\s*[({]|\blet _\w*:/,
  mocks: /\b(\w+)\s*\.expect_(\w+)\(\)/g,
};
