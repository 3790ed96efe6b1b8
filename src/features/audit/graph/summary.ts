// What the graph keeps of one file.
import type { Document } from "../../../core/facts/document";
import { linkageOf } from "../../../core/languages/linkages";
import { folderOf, type Declaration, type Outline, type Use } from "../../../core/languages/model/linkage";
import { blankSpans, type Region } from "../../../core/syntax/region";
import { linksOf, type Link } from "./links";
import { patternOfLoad, patternsIn, tokensIn, type Mentions, type Pattern } from "./mentions";
import { OWN_FOLDER, PROSE, SWEEPING, WORDY } from "./text-kinds";

export interface Declared extends Declaration {
  line: number;
  endLine: number;
  /** Its own file names it somewhere else. */
  isUsedHere: boolean;
}

export interface Module extends Pick<Outline, "nature" | "isReflective" | "isGlobal"> {
  uses: (Use & { line: number })[];
  declarations: Declared[];
  /** It loads code by a name of which nothing is known. */
  loadsAnything: boolean;
}

export interface FileSummary {
  lines: number;
  /** Each word that could be a name in code, once, with spaces between. */
  words: string;
  mentions: Mentions;
  /** It is for people, so it loads nothing. */
  isProse?: boolean;
  module?: Module;
  links?: Link[];
}

const WORD = /[A-Za-z_]\w*/g;

const wordsIn = (text: string): string => [...new Set(text.match(WORD))].join(" ");

/** A file that is no source file, or that deslop does not read as one. */
export function summariseText(path: string, text: string, lines = 0): FileSummary {
  const isProse = PROSE.test(path);
  const { paths, names } = tokensIn(text);
  const patterns =
    isProse || SWEEPING.test(path)
      ? []
      : patternsIn(text).filter(({ depth, pieces }) => !path.endsWith("package.json") || depth < Infinity || pieces.length > 0);
  const isWordy = isProse || (WORDY.test(path) && !path.endsWith("package.json"));
  return { lines, words: wordsIn(text), mentions: { paths, names: isWordy ? [] : names, patterns }, isProse };
}

const countOfWord = (word: string, text: string): number => text.match(WORD)?.filter((each) => each === word).length ?? 0;

function declaredIn(document: Document, { declarations, exportLists = [] }: Outline): Declared[] {
  const names = new Set(declarations.map(({ name }) => name));
  // Strings count: their holes are code, and a name in one may be looked up.
  const comments = document.regions.filter(({ kind }) => kind === "comment");
  const text = names.size === 0 ? "" : blankSpans(blankSpans(document.text, comments), exportLists);
  const counts = new Map<string, number>();
  for (const word of text.match(WORD) ?? []) if (names.has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return declarations.map((declaration) => {
    const { name, start, end } = declaration;
    const count = counts.get(name) ?? 0;
    const [line, endLine] = document.linesOf(declaration);
    return { ...declaration, line, endLine, isUsedHere: count > 1 && count > countOfWord(name, text.slice(start, end)) };
  });
}

/** The strings that are not imports. A component's markup is not parted into strings, so all of it counts. */
function looseText(document: Document, { uses }: Outline): string {
  const imported = new Set(uses.map(({ start }) => start));
  const isLoose = ({ kind, body }: Region): boolean => kind === "string" && !imported.has(body.start);
  const strings = document.regions.filter(isLoose).map(({ body }) => document.slice(body));
  // A doc comment can import a type, and a compiler's directive can name a file.
  const inComments = document.text.match(/(?<=\bimport\(["']|<reference path=["'])[^"'\n]+/g) ?? [];
  const markup =
    document.language.kind === "markup" ? document.regions.filter(({ kind }) => kind === "data").map((tag) => document.slice(tag)) : [];
  return [...strings, ...inComments, ...markup].join("\n");
}

function summariseModule(document: Document, outline: Outline): FileSummary {
  const { path, text, lineCount, isTest } = document;
  const loose = looseText(document, outline);
  const { paths } = tokensIn(loose);
  const names = [...new Set(loose.match(/^[\w-]{1,100}(?=$|:\w+$)/gm))];
  const loads = (outline.computedLoads ?? []).map((offset) => patternOfLoad(text.slice(offset, offset + 400), folderOf(path)));
  const patterns = [...(SWEEPING.test(path) ? [] : patternsIn(loose)), ...loads.filter((load) => typeof load !== "string")];
  const loadsAnything = loads.includes("unknown") && !isTest;
  if (loadsAnything) {
    const folders = [...names, ...paths.map((token) => /([\w-]+)[./]*$/.exec(token)?.[1] ?? "").filter(Boolean)];
    if (OWN_FOLDER.test(text) || linkageOf(path)!.isClosed) folders.push(`/${folderOf(path)}`);
    // A plug-in is a file, or a folder of its own.
    patterns.push(...folders.map((folder): Pattern => ({ folder, pieces: [], depth: folder === "/" ? 0 : 1 })));
  }
  const uses = outline.uses.map((use) => ({ ...use, line: document.lineOf(use.start) }));
  const module = {
    uses,
    declarations: declaredIn(document, outline),
    nature: outline.nature,
    isReflective: outline.isReflective,
    isGlobal: outline.isGlobal,
    loadsAnything,
  };
  return { lines: lineCount, words: wordsIn(text), mentions: { paths, names, patterns }, module };
}

export function summarise(document: Document): FileSummary {
  const { path, text, lineCount, language } = document;
  const outline = linkageOf(path)?.outline(document);
  if (outline) return summariseModule(document, outline);
  return { ...summariseText(path, text, lineCount), links: language.kind === "markdown" ? linksOf(document) : undefined };
}
