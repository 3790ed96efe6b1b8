import { afterClosingBracket, endOfDeclaration } from "../../syntax/brackets";
import type { Span } from "../../syntax/region";
import type { Source } from "../model/source";

/** What an attribute that starts at `start` applies to: the item after `#[…]`, or the block around `#![…]`. */
function attributeReach(code: string, start: number): Span {
  return { start, end: endOfDeclaration(code, afterClosingBracket(code, code.indexOf("[", start)), code[start + 1] === "!") };
}

const TEST_ATTRIBUTE = /#!?\[\s*(?:cfg\((?:(?:all|any)\((?:[^()]{0,200},\s*)?)?test\b|(?:\w+::)*(?:test|bench|rstest|test_case)\b)/g;

/** The test modules and functions of a file, in order and apart. */
export function testSpans(code: string): Span[] {
  const spans: Span[] = [];
  for (const { index } of code.matchAll(TEST_ATTRIBUTE)) {
    if (index >= (spans.at(-1)?.end ?? 0)) spans.push(attributeReach(code, index));
  }
  return spans;
}

const ALLOWANCE = /#!?\[\s*(?:allow|expect)\(([^\]]{0,2000})\]/g;

export function allowances({ code }: Source): (Span & { listed: string })[] {
  return [...code.matchAll(ALLOWANCE)].map((match) => ({ ...attributeReach(code, match.index), listed: match[1]! }));
}
