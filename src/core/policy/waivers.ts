// Other linters' waivers. Someone who told ESLint that a console.log is meant need not tell deslop too.
import type { Rule } from "../rules/rule";
import type { Document } from "../facts/document";
import type { Waivers } from "../languages/model/idioms";
import { standsFirstOnLine } from "../syntax/passages";

/** Lines on which some rules are off. */
export interface Silence {
  first: number;
  last: number;
  silences(rule: Rule): boolean;
}

type Extent = "file" | "line" | "next" | "block" | "onward" | "ends";

/** Each directive, what it covers, and what it covers in a comment on a line of its own, if that differs. */
const DIRECTIVES: readonly [string, Extent, Extent?][] = [
  ["biome-ignore-all|deno-lint-ignore-file|(?:ruff|flake8): *noqa", "file"],
  ["(?:es|ox|ts)lint[-:]disable-next-line|biome-ignore|deno-lint-ignore|pylint: *disable-next", "next"],
  ["(?:es|ox|ts)lint[-:]disable-line|noqa|nosec|suppress checkstyle", "line"],
  // What follows these is a reason, and no list of rules.
  ["(?:nopmd|nosonar)\\b.*", "line"],
  ["nolint", "line", "next"],
  ["pylint: *disable", "line", "block"],
  ["rubocop: *disable", "line", "onward"],
  ["(?:es|ox|ts)lint[-:]disable|checkstyle[:.] ?off|csoff", "onward"],
  ["(?:(?:es|ox|ts)lint|pylint|rubocop)[-:] *enable|checkstyle[:.] ?on|cson", "ends"],
];
const ANY_DIRECTIVE = new RegExp(String.raw`\b(?:${DIRECTIVES.map(([words]) => `(${words})`).join("|")})(?![\w-])(?<listed>.*)`, "gi");

/** Rules list Sonar's codes for Java. These are the same checks in PMD, Checkstyle and Error Prone. */
const SAME_AS_SONAR: Readonly<Record<string, string>> = {
  "java:S106": "SystemPrintln SystemOut Regexp RegexpSingleline RegexpSinglelineJava",
  "java:S108": "EmptyCatchBlock EmptyCatch EmptyBlock IllegalCatch AvoidCatchingGenericException AvoidCatchingThrowable S2486",
  "java:S1128": "UnusedImports UnnecessaryImport RemoveUnusedImports",
  "java:S1135": "TodoComment S1134",
  "java:S2737": "AvoidRethrowingException",
  "java:S3776": "CognitiveComplexity CyclomaticComplexity NPathComplexity",
};

function means(name: string, waiver: string): boolean {
  const own = waiver.replace(/^.*[/:]/, "");
  // A code such as T2 also stands for all that start with it.
  if (!waiver.startsWith("java:")) return name === own || (/^[A-Z]+\d+$/.test(name) && own.startsWith(name));
  // Checkstyle takes its names in any letter case, with or without "Check".
  return `${own} ${SAME_AS_SONAR[waiver] ?? ""}`
    .toLowerCase()
    .split(" ")
    .includes(name.toLowerCase().replace(/\Bcheck$/, ""));
}

function silencer(listed: string, { ruleNames }: Waivers): Silence["silences"] {
  const names = listed.split(/ -- |#|\/\//)[0]!.match(/[\w@-]+/g) ?? [];
  const isBare = names.length === 0 || /"(?:PMD|(?:checkstyle:)?all)"/.test(listed);
  return ({ waivers = [] }) => waivers.some((waiver) => (isBare && ruleNames.test(waiver)) || names.some((name) => means(name, waiver)));
}

/** The last line of the indented block in which a comment stands. */
function endOfBlock(document: Document, line: number): number {
  const indent = document.lineText(line).search(/\S/);
  if (indent === 0) return Infinity;
  let last = line;
  while (last < document.lineCount && !new RegExp(`^[ \\t]{0,${indent - 1}}\\S`).test(document.lineText(last + 1))) last++;
  return last;
}

export function waiversIn(document: Document): Silence[] {
  const { waivers } = document.codeLanguage;
  if (!waivers) return [];
  const found: Silence[] = [];
  for (const comment of document.regions.filter(({ kind }) => kind === "comment")) {
    for (const match of document.slice(comment.body).matchAll(ANY_DIRECTIVE)) {
      const [, afterCode, alone = afterCode] = DIRECTIVES[match.slice(1).findIndex(Boolean)]!;
      const extent = standsFirstOnLine(document.text, comment.start) ? alone : afterCode;
      const [line, lastLine] = document.linesOf(comment);
      const silences = silencer(match.groups!.listed!, waivers);
      if (extent === "ends") {
        for (const open of found.filter(({ last }) => last === Infinity)) {
          found.push({ first: line, last: Infinity, silences: (rule) => open.silences(rule) && !silences(rule) });
          open.last = line;
        }
        continue;
      }
      const first = extent === "file" ? 1 : extent === "next" ? lastLine + 1 : line;
      const last = extent === "block" ? endOfBlock(document, line) : extent === "file" || extent === "onward" ? Infinity : first;
      found.push({ first, last, silences });
    }
  }
  for (const { listed, ...span } of waivers.inCode?.(document) ?? []) {
    const [first, last] = document.linesOf(span);
    found.push({ first, last, silences: silencer(listed, waivers) });
  }
  return found;
}
