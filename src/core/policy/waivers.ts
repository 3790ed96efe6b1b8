// Other linters' waivers. Someone who told ESLint that a console.log is meant need not tell deslop too.
import type { Rule } from "../rules/rule";
import type { Document } from "../facts/document";
import { standsFirstOnLine } from "../syntax/passages";
import type { Region } from "../syntax/region";

export interface Reach {
  first: number;
  last: number;
  silences(rule: Rule): boolean;
}

const HINT = /lint|noqa|nosec|biome-ignore|rubocop|allow\(|expect\(|SuppressWarnings/i;
const COMMENT_WAIVER =
  /\b((?:es|ox)lint-(?:disable(?:-next-line|-line)?|enable)|tslint:(?:disable(?:-next-line|-line)?|enable)|biome-ignore(?:-all)?|deno-lint-ignore(?:-file)?|(?:ruff|flake8): *noqa|noqa|nosec|pylint: *(?:disable(?:-next)?|enable)|rubocop: *(?:disable|enable)|nolint)(?![\w-])(.*)/gi;

/** A code such as T2 also stands for all that start with it. */
const CODE = /^[A-Z]+\d+$/;

function silencer(listed: string, bare: RegExp): Reach["silences"] {
  const names = listed.split(/ -- |#|\/\//)[0]!.match(/[\w@-]+/g) ?? [];
  const isListed = (waiver: string): boolean => names.some((name) => name === waiver || (CODE.test(name) && waiver.startsWith(name)));
  return ({ waivers = [] }) => waivers.some((waiver) => (names.length === 0 ? bare.test(waiver) : isListed(waiver.replace(/^.*[/:]/, ""))));
}

/** The last line of the indented block in which a comment stands. */
function endOfBlock(document: Document, line: number): number {
  const indent = document.lineText(line).search(/\S/);
  let last = line;
  while (last < document.lineCount && !new RegExp(`^[ \\t]{0,${indent - 1}}\\S`).test(document.lineText(last + 1))) last++;
  return last;
}

function linesReached(document: Document, comment: Region, directive: string): [number, number] {
  const [line, lastLine] = document.linesOf(comment);
  const isAlone = standsFirstOnLine(document.text, comment.start);
  if (/-all$|-file$|^(?:ruff|flake8)/.test(directive)) return [1, Infinity];
  if (/-next(?:-line)?$|^biome|^deno/.test(directive) || (directive === "nolint" && isAlone)) return [lastLine + 1, lastLine + 1];
  if (directive.startsWith("pylint") && isAlone) return [line, document.lineText(line)[0] === "#" ? Infinity : endOfBlock(document, line)];
  if (directive.startsWith("rubocop")) return [line, isAlone ? Infinity : line];
  return /lint[-:]disable$/.test(directive) && !directive.startsWith("pylint") ? [line, Infinity] : [line, line];
}

export function waiversIn(document: Document): Reach[] {
  const { waivers } = document.codeLanguage;
  if (!waivers || !HINT.test(document.text)) return [];
  const reaches: Reach[] = [];
  for (const comment of document.regions.filter(({ kind }) => kind === "comment")) {
    for (const [, spelled, listed] of document.slice(comment.body).matchAll(COMMENT_WAIVER)) {
      const directive = spelled!.toLowerCase();
      const silences = silencer(listed!, waivers.ruleNames);
      if (!directive.endsWith("enable")) {
        const [first, last] = linesReached(document, comment, directive);
        reaches.push({ first, last, silences });
        continue;
      }
      const line = document.lineOf(comment.start);
      for (const open of reaches.filter(({ last }) => last === Infinity)) {
        reaches.push({ first: line, last: Infinity, silences: (rule) => open.silences(rule) && !silences(rule) });
        open.last = line;
      }
    }
  }
  for (const { listed, ...span } of waivers.inCode?.(document) ?? []) {
    const [first, last] = document.linesOf(span);
    reaches.push({ first, last, silences: silencer(listed, waivers.ruleNames) });
  }
  return reaches;
}
