// Jest, Vitest, Mocha, Jasmine, Playwright, AVA and node:test.
import { anyOf } from "../../../base/patterns";
import { afterClosingBracket } from "../../syntax/brackets";
import { spanOf } from "../../syntax/region";
import type { Source } from "../model/source";
import { constant, type Test, type Testing } from "../model/testing";

const AT_STATEMENT = String.raw`(?<=(?:^|[;{]|=>)[ \t]{0,200}(?:await |void )?)`;
const RUNNER = String.raw`(?:it|test(?:[A-Z]\w*)?|\w+Test|specify|describe|suite|context|t\.test|Deno\.test)`;
const MODIFIERS = String.raw`(?:\.(?:describe|serial|parallel|concurrent|sequential|only|skip|todo|fixme|fails?|failing|each|for|skipIf|runIf))*`;
const CALLEE = new RegExp(String.raw`\b(?=[a-zD])${AT_STATEMENT}[xf]?${RUNNER}${MODIFIERS}(?=\()`, "gm");
const TITLE = /^\(\s*(["'`])[^"'`]*\1(?=\s*[,)])/;
const CALLBACK = /=>\s*\{?|\bfunction\b[^{]*\{/;
const MAX_HEADER = 1000;

function testAt(source: Source, match: RegExpExecArray): Test | undefined {
  const { code } = source;
  const head = spanOf(match);
  const open = /\.(?:each|for|skipIf|runIf)$/.test(match[0]) ? afterClosingBracket(code, head.end) : head.end;
  const title = TITLE.exec(code.slice(open, open + MAX_HEADER));
  if (!title) return undefined;
  const end = afterClosingBracket(code, open);
  const callback = CALLBACK.exec(code.slice(open, Math.min(end, open + MAX_HEADER)));
  const name = source.slice(spanOf(title, open)).replace(/^\(\s*.|.$/g, "");
  const body = { start: callback ? spanOf(callback, open).end : end, end };
  return { start: head.start, end, name, head, body, isSuite: /describe|suite|context/.test(match[0]) };
}

const TITLED = String.raw`\(\s*["'\x60][^"'\x60]{0,500}["'\x60]\s*,\s*`;

export const testing: Testing = {
  find: (source) => [...source.code.matchAll(CALLEE)].flatMap((match) => testAt(source, match) ?? []),
  focus: anyOf(
    "gm",
    String.raw`\b${AT_STATEMENT}${RUNNER}${MODIFIERS}\.only${MODIFIERS}(?=(?<=each|for)[(\x60<]|${TITLED}|\(\s*(?<computed>[\w$({]))`,
    String.raw`\b${AT_STATEMENT}f(?:it|describe)(?=\.each\b|${TITLED}(?:async\b|function\b|\w*\(|\w+ =>))`,
    String.raw`\b${AT_STATEMENT}${RUNNER}${TITLED}\{[^{}]{0,200}\bonly: true\b`,
  ),
  skips: /^x\w+|\.(?:skip|todo|fixme|fails?|failing)\b|\.skipIf\(true\)|\.runIf\(false\)|\b(?:skip|todo): (?:true\b|["'`])/,
  exits: /^(?:(?:return )?(?:this|t|ctx|context|test)\.(?:skip|fixme|todo)\(\s*(?:\)|true\b|(["'`]) *\1\s*\))|return;?[ \t]*\n\s*\w)/,
  assertions:
    /\b(?:expect|assert|verify)\w*\b(?=[.(<])|\.should\b|\bt\.(?:is|not|ok|true|false|same|\w*[eE]qual|throws\w*|match|snapshot)\(/g,
  tautologies: anyOf(
    "g",
    String.raw`\bexpect\(${constant("literal")}\)\.(?:toBe|to(?:Strict)?Equal|to\.(?:be\.)?(?:equal|eql?))\(\k<literal>\)`,
    String.raw`\bexpect\((?<name>[\w$]+)\)\.(?:toBe|to(?:Strict)?Equal)\(\k<name>\)`,
    String.raw`\bexpect\((?:[^\n]{1,200} \|\| )?true\)\.(?:toBe\(true\)|toBeTruthy\(|toBeDefined\(|to\.be\.(?:true|ok)\b)`,
    String.raw`\bexpect\((?:\d+ [+*] \d+\)\.to(?:Be|Equal)\(\d+|true\)\.not\.toBe\(false)\)`,
    String.raw`\bexpect\(false\)\.(?:toBeFalsy\(|to\.be\.false\b)`,
    String.raw`\bexpect\([\w$.()]{1,100}\.length\)\.toBeGreaterThanOrEqual\(0\)`,
    String.raw`\bexpect\([\w$.()]{1,100}\.length >= 0\)\.toBe(?:\(true|Truthy)`,
    String.raw`\bexpect\(\[true, false\]\)\.toContain\(`,
    String.raw`\bexpect\((?<either>[\w$.]+)(?: === (?<value>\w+) \|\| \k<either> !== \k<value>| \|\| !\k<either>)\)`,
    String.raw`\bassert(?:\.ok|\.isTrue)?\((?:[^\n]{1,200} \|\| )?(?:true|1)[,)]`,
    String.raw`\bassert\.\w*[eE]qual\(${constant("actual")}, ?\k<actual>[,)]`,
  ),
  existence: anyOf(
    "",
    String.raw`^expect\([\w$]+(?:[\w$.]*\([^()]*\))?\)\.(?:toBeDefined|not\.toBe(?:Null|Undefined))\(\)`,
    String.raw`^expect\((?:typeof [\w$.]+|Array\.isArray\([\w$.]+\))\)\.toBe\(|^assert\.\w+\(typeof `,
    String.raw`^expect\([\w$.]+\)\.(?:toBeInstanceOf\((?:Function|Array|Object)\)|to\.exist\b)|^expect\([\w$]+\)\.toBe(?:Truthy|InstanceOf)\(`,
    String.raw`^expect\([^]*\)\.(?<vague>toBe(?:Defined|Truthy)\(|not\.toBeNull\(|toHaveBeenCalled\(|toBeGreaterThan\(0|toHaveProperty\([^,]*)\)$`,
    String.raw`^expect\(\(\) =>[^]*\.not\.toThrow\(\)$`,
    String.raw`^assert(?:\.ok)?\([\w$]+(?: !== (?:undefined|null))\)`,
  ),
  // A query or a wait throws if it finds nothing, and a callback that is never called times out.
  otherChecks: /\b(?:throw|(?:get|find)(?:All)?By\w+|waitFor(?!Timeout|LoadState)\w*|done|reject|cy)\b|@ts-expect-error/,
  mocks: anyOf(
    "g",
    String.raw`\b(?:spyOn|stub)\(([\w$.]+), ["'](\w+)["']\)(?:;?\s+\w+|\s*)\.(?:mock(?:Return|Resolved)|and\.return|returns|resolves|mockImplementation)`,
    String.raw`: (?:vi|jest)\.fn\((?<=\b(\w+)(?:: \w+)? = \{[^{}]{0,500}\b(\w+): \w+\.fn\()`,
    String.raw`(?<![\w$.])([\w$.]+) = (?:vi|jest)\.fn\(`,
    String.raw`(?<![\w$.])([\w$.]+)(?:(?: as [\w.]+)?\))?\.mock(?:Return|Resolved)Value`,
  ),
  builtIns:
    "any string number boolean Record Math JSON Object Array String Number Boolean Set Map Promise parseInt parseFloat Date RegExp Error isNaN void unknown vi jest",
  plans: /\.plan\(|\bexpect\.(?:assertions|hasAssertions)\(/,
};
