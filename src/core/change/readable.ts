import { compiled, matchFrom } from "../../base/patterns";
import { MAX_FILE_BYTES, MAX_LINE_LENGTH, MAX_NESTING } from "../../base/limits";
import { t, type Text } from "../../base/text";
import { decode, isBinary, isUtf16 } from "./encoding";

/** A file's bytes, or word that there are too many to load. */
export type Content = Buffer | "too-large";

/** A file that deslop reads has `text`. One that the user should know was not read has `skipped`. */
export interface Reading {
  text?: string;
  skipped?: Text;
}

const UNREAD_FOLDER =
  /(?:^|\/)(?:\.git|\.venv|venv|site-packages|__pycache__|node_modules|dist|build|\.next|\.turbo|\.yarn|lcov-report|htmlcov|vendor)\//;
const UNREAD_NAME = /(?:\.lock|[.-]lock\.(?:json|ya?ml)|(?:^|\/)(?:npm-shrinkwrap|\.deslop\/baseline)\.json|[.-]min\.(?:m?js|css))$/;
export const NOTEBOOK_PATH = /\.ipynb$/i;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*|#|--|<!--|\{-|;|"""|''').*$/gm;
const HEADER_LENGTH = 2000;

export function isNeverRead(path: string): boolean {
  return compiled(UNREAD_FOLDER).test(path) || compiled(UNREAD_NAME).test(path);
}

const DATABASE_DUMP = /^\W{2,40}(?:(?:MySQL|MariaDB|phpMyAdmin SQL|PostgreSQL database) dump\b|Navicat )/i;
/** A compiler or a bundler ends its output with this line. */
const SOURCE_MAP = /\n\/[/*]# sourceMappingURL=[^\s`]+(?: \*\/)?\s*$/;

function isGenerated(text: string): boolean {
  const top = text.slice(0, HEADER_LENGTH);
  if (DATABASE_DUMP.test(top) || SOURCE_MAP.test(text.slice(-HEADER_LENGTH))) return true;
  if (!/generated/i.test(top)) return false;
  const header = [...(top.match(COMMENT_LINE) ?? []), /^\s*(?:"""|'''|\/\*|<!--)[^]*?(?:"""|'''|\*\/|-->)/.exec(top)?.[0]].join("\n");
  const warnsOff = /generated/i.test(header) && /\b(?:do not|don't) (?:\w+ )?(?:edit|modify)/i.test(header);
  return warnsOff || /(?<![`"'\w])@generated\b|^\W*this file (?:is|was|has been) auto(?:-?|matically )generated\b/im.test(header);
}

/** Where the lines start that are longer than `length`. */
function* linesOver(length: number, text: string): Generator<number> {
  for (let start = 0; text.length - start > length;) {
    const lastBreak = text.lastIndexOf("\n", start + length);
    if (lastBreak < start) yield start;
    start = (lastBreak < start ? text.indexOf("\n", start) >>> 0 : lastBreak) + 1;
  }
}

const hasLineOver = (length: number, text: string): boolean => !linesOver(length, text).next().done;

const DEEP_PREFIX = new RegExp(`(?:[ \\t]{${MAX_NESTING * 4}}[ \\t]*\\S|(?: {0,3}(?:>|[-*+] )){${MAX_NESTING}}.*\\w)`, "y");
const MINIFIED_MEAN_LINE = 1000;

// Counted on raw text, so it starts afresh at each unindented line after a blank one: brackets in prose don't add up.
function hasDeepBrackets(text: string): boolean {
  const marks = /[([{)\]}]|\n\n\S/g;
  let depth = 0;
  while (marks.test(text)) {
    const last = text[marks.lastIndex - 1]!;
    if (text[marks.lastIndex - 2] === "\n" && text[marks.lastIndex - 3] === "\n") depth = 0;
    if (last === ")" || last === "]" || last === "}") depth = Math.max(0, depth - 1);
    else if ((last === "(" || last === "[" || last === "{") && ++depth > MAX_NESTING) return true;
  }
  return false;
}

const USUAL_NESTING = 24;
const NO_BRACKETS = String.raw`[^([{)\]}]*`;
const [OPENS, CLOSES] = [String.raw`(?:[([{]${NO_BRACKETS}`, String.raw`(?:[)\]}]${NO_BRACKETS}|$))*`];
/** It passes the brackets of an ordinary file many times faster than a loop, and stops at a group that is deeper. */
const USUAL_BRACKETS = new RegExp(`[^([{]*${OPENS.repeat(USUAL_NESTING)}${CLOSES.repeat(USUAL_NESTING)}`, "y");

function hasUsualBrackets(text: string): boolean {
  for (let at = 0; at < text.length; at = USUAL_BRACKETS.lastIndex) if (!matchFrom(compiled(USUAL_BRACKETS), text, at)![0]) return false;
  return true;
}

function nestsTooDeeply(text: string): boolean {
  if (!hasUsualBrackets(text) && hasDeepBrackets(text)) return true;
  return [...linesOver(MAX_NESTING, text)].some((start) => matchFrom(DEEP_PREFIX, text, start));
}

function isMinified(path: string, text: string): boolean {
  if (!/\.(?:[cm]?js|css)$/.test(path) || text.length <= 2 * MINIFIED_MEAN_LINE || !hasLineOver(MINIFIED_MEAN_LINE, text)) return false;
  const lines = text.split("\n");
  // A minifier keeps the line breaks inside strings, so a bundle with many of those has short lines too.
  const packed = lines.filter((line) => line.length > MINIFIED_MEAN_LINE / 2 && /\)\{(?:let|var|const|return|if\()/.test(line));
  return text.length / lines.length > MINIFIED_MEAN_LINE || packed.join("").length > text.length / 4;
}

/** Why rules should not read a text, going by its lines and brackets. */
export function shapeFaultOf(path: string, text: string): Text | undefined {
  // To git and to every rule here, such a file is one line.
  if (text.includes("\r") && /\r./.test(text) && !text.trimEnd().includes("\n"))
    return t("its lines end in a carriage return alone", "它的行仅以回车符结尾");
  if (hasLineOver(MAX_LINE_LENGTH, text))
    return t(`has a line longer than ${MAX_LINE_LENGTH} characters`, `有一行超过 ${MAX_LINE_LENGTH} 个字符`);
  if (isMinified(path, text)) return t("minified", "已压缩");
  return nestsTooDeeply(text) ? t(`nested more than ${MAX_NESTING} deep`, `嵌套超过 ${MAX_NESTING} 层`) : undefined;
}

export function readContent(path: string, content: Content): Reading {
  if (content === "too-large" || content.length > MAX_FILE_BYTES) {
    const mebibytes = MAX_FILE_BYTES / 1024 / 1024;
    return { skipped: t(`larger than ${mebibytes} MiB`, `大于 ${mebibytes} MiB`) };
  }
  if (isUtf16(content)) return { skipped: t("encoded as UTF-16", "使用 UTF-16 编码") };
  if (isBinary(content)) return {};
  const text = decode(content);
  if (isGenerated(text)) return {};
  // Most of a notebook is data that no rule reads. The limits on lines and brackets apply to the texts in it.
  const skipped = NOTEBOOK_PATH.test(path) ? undefined : shapeFaultOf(path, text);
  return skipped ? { skipped } : { text };
}
