// What a file says about the project's checks. Everything here needs a language with `gates`.
import { compiled } from "../../base/patterns";
import type { ChangedFile } from "../change/change";
import { buildSettings, languageOf, shell } from "../languages";
import type { Commands, Gates, Setting } from "../languages/model/gates";
import { standsFirstOnLine } from "../syntax/passages";
import { lineStartBefore, spanOf, type Span } from "../syntax/region";
import { Document } from "./document";

export interface SettingValue extends Span {
  key: string;
  value: string;
}

/** A line that runs a test, a linter or a type checker. */
export interface CheckRun extends Span {
  command: string;
  isCommentedOut: boolean;
  /** What hides its failure: its own line, or a line of its step or job. */
  mask?: Span;
}

const COMMENTED = /^\s*(?:#|\/\/|;|<!--)/;

export const settingsFor = ({ language, path }: Document): Setting[] =>
  language.gates!.settings().filter(({ paths }) => compiled(paths).test(path));

const runsCommands = ({ commands }: Gates, path: string): boolean => commands !== undefined && compiled(commands().paths).test(path);

export function mayHoldGates(document: Document): boolean {
  const { gates } = document.language;
  if (!gates || gates.paths?.test(document.path) === false) return false;
  return settingsFor(document).length > 0 || runsCommands(gates, document.path);
}

export function valuesOf({ text }: Document, { pattern }: Setting): SettingValue[] {
  return [...text.matchAll(pattern)]
    .filter(({ index }) => !COMMENTED.test(text.slice(lineStartBefore(text, index), index)))
    .map((match) => ({ ...spanOf(match), key: match.groups!.key!, value: match.groups!.value! }));
}

/** The first and last line of the mapping to which a line's key belongs. */
function blockAround(document: Document, line: number): [first: number, last: number] {
  const keyColumn = (at: number): number => document.lineText(at).search(/[^\s-]/);
  const column = keyColumn(line);
  const isBlank = (at: number): boolean => /^\s*(?:#|$)/.test(document.lineText(at));
  const opensItem = (at: number): boolean => keyColumn(at) === column && /^\s*- /.test(document.lineText(at));
  let [first, last] = [line, line];
  while (first > 1 && !opensItem(first) && (isBlank(first - 1) || keyColumn(first - 1) >= column)) first--;
  while (last < document.lineCount && !opensItem(last + 1) && (isBlank(last + 1) || keyColumn(last + 1) >= column)) last++;
  return [first, last];
}

/** For each line of a step or job that may fail, the line that allows it. */
function toleratedLines(document: Document, { tolerances, isFollowedUp }: Commands): Map<number, Span> {
  const tolerated = new Map<number, Span>();
  for (let line = 1; line <= document.lineCount; line++) {
    if (tolerated.has(line) || !tolerances?.test(document.lineText(line))) continue;
    const [first, last] = blockAround(document, line);
    if (isFollowedUp?.(document.slice(document.lineSpan(first, last)), document.text)) continue;
    for (let inside = first; inside <= last; inside++) tolerated.set(inside, document.lineSpan(line));
  }
  return tolerated;
}

/** The scripts that have neither an ending nor a shebang, as Husky's hooks do, so that no language claims them. */
export function bareScriptsAmong(files: readonly ChangedFile[]): Document[] {
  return files.flatMap(({ path, text, added, oldText }) =>
    text !== undefined && !languageOf(path, text) && runsCommands(buildSettings().gates!, path)
      ? [new Document(path, text, buildSettings(), added, oldText)]
      : [],
  );
}

/** The comment that ends a line. A recipe, a bare script and a block of commands have the shell's comments. */
export function commentOn(document: Document, line: number): { words: string; standsAlone: boolean } | undefined {
  const { start, end } = document.lineSpan(line);
  const around = document.regionAt(start);
  const isShell = document.language === buildSettings() || (around?.kind === "string" && around.start < start);
  const source = isShell ? new Document(document.path, document.lineText(line), shell()) : document;
  const region = source.regionAt((isShell ? source.text.length : end) - 1);
  if (region?.kind !== "comment") return undefined;
  return { words: source.slice(region.body), standsAlone: standsFirstOnLine(source.text, region.start) };
}

export function checkRunsIn(document: Document): CheckRun[] {
  const gates = document.language.gates!;
  if (!runsCommands(gates, document.path)) return [];
  const commands = gates.commands!();
  const tolerated = toleratedLines(document, commands);
  return document.text.split("\n").flatMap((text, index) => {
    const check = commands.checks.exec(text.replace(/^\t@?-/, (prefix) => " ".repeat(prefix.length)));
    if (!check) return [];
    let last = index + 1;
    while (document.lineText(last).endsWith("\\")) last++;
    const ending = last > index + 1 ? document.lineText(last).trim() : text;
    const mask = commands.masks.test(ending) ? document.lineSpan(last) : tolerated.get(index + 1);
    return [{ ...document.lineSpan(index + 1), command: check[0], isCommentedOut: COMMENTED.test(text), mask }];
  });
}
