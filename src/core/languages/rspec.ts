// RSpec and Minitest.
import { anyOf } from "../../base/patterns";
import { lineEndAfter, spanOf } from "../syntax/region";
import { constant, indentedBody, type Testing } from "./model/testing";

const AT_LINE_START = String.raw`\b(?<=^[ \t]{0,200}(?:RSpec\.)?)`;
const HEADS = anyOf(
  "gm",
  String.raw`${AT_LINE_START}[xf]?(?:it|specify|test|(?<suite>describe|context))[ (](?<name>["'] *["']|[A-Z][\w:]*)(?=.* do\b)`,
  String.raw`\bdef (?<method>test_\w+)`,
);

export const rspec: Testing = {
  find: (source) =>
    [...source.code.matchAll(HEADS)].map((match) => {
      const head = spanOf(match);
      const { name, method, suite } = match.groups!;
      const body = indentedBody(source.code, { start: head.start, end: lineEndAfter(source.code, head.end) });
      const title = method ?? source.slice({ start: head.end - name!.length, end: head.end });
      return { start: head.start, end: body.end, name: title, head, body, isSuite: suite !== undefined };
    }),
  focus: anyOf(
    "gm",
    String.raw`${AT_LINE_START}f(?:it|describe|context)(?=[ (]["'A-Z].* do\b)`,
    String.raw`${AT_LINE_START}(?:it|describe|context)[ (].{1,300}, (?::focus|focus: true)(?=\)? do\b)`,
  ),
  skips: /^x\w+|, (?::skip\b|skip: (?:true\b|["']))/,
  exits: /^(?:skip|pending)(?:[ (]["'] *["']\)?)?[ \t]*(?:\n|$)/,
  assertions: /\b(?:expect|is_expected|assert|refute|should|must_)\w*/g,
  tautologies: anyOf(
    "gm",
    String.raw`\bexpect\(${constant("actual")}\)\.to (?:be|eq)[ (]\k<actual>(?=\)|$)`,
    String.raw`\bassert[ (]true(?=[,)]|$)`,
  ),
  existence: /^expect\([@\w.]+\)\.(?:not_to|to_not) be_nil$|^(?:assert_not|refute)_nil\b/,
  otherChecks: /\b(?:raise|flunk|it_behaves_like|run_test)\b/,
  mocks: /\ballow\(([@\w.]+)\)\.to receive\(:(\w+)\)\.and_return/g,
};
