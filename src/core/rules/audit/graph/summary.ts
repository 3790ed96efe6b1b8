// What the graph keeps of one file.
import { folderOf } from "../../../../base/folders";
import { anyOf } from "../../../../base/patterns";
import type { Document } from "../../../facts/document";
import { linkageOf } from "../../../languages/linkages";
import type { Declaration, Outline, Use } from "../../../languages/model/linkage";
import { blankSpans, type Region } from "../../../syntax/region";
import { linksOf, type Link } from "./links";
import { OWN_FOLDER, patternOfLoad, patternsIn, PROSE, SETTINGS, SWEEPING, tokensIn, WORDY, type Mentions, type Pattern } from "./mentions";
import { withoutPlainWords } from "./plain-words";

export interface Declared extends Declaration {
  line: number;
  endLine: number;
  /** Its own file names it somewhere else. */
  isUsedHere: boolean;
}

export interface Module extends Pick<Outline, "nature" | "isReflective" | "isGlobal"> {
  uses: (Use & { line: number })[];
  declarations: Declared[];
  loads: Pattern[];
  /** The line on which it loads code by a name of which nothing is known. */
  loaderLine?: number;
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

export type Summaries = ReadonlyMap<string, FileSummary>;

const WORD = /[A-Za-z_]\w*/g;

/** The words of a config or a script that may name a module. The others are prose, keys or commands. */
const VALUE = anyOf(
  "gm",
  String.raw`(?<=[:=,[] {0,3}["']?|- ["']?)[\w-]+(?=["']? *(?:[,\]#]|$))`, // job: sweep
  String.raw`(?<=(?:[ "']--?\w+|\bnode|\btsx|\brun|\bimport|\bfrom)["',]{0,2}[ =]["']?)[\w-]+`, // celery -A sweep
  String.raw`\b[\w-]+(?=:\w)|(?<=\w=["']?)[\w-]+`, // sweep:app, APP=sweep
);

const wordsIn = (text: string): string => [...new Set(text.match(WORD))].join(" ");

/** A file that is no source file, or that deslop does not read as one. */
export function summariseText(path: string, text: string, lines = 0, counted = text): FileSummary {
  const isProse = PROSE.test(path);
  const { paths, names } = tokensIn(text);
  const isManifest = path.endsWith("package.json");
  const globs = isProse || SWEEPING.test(path) || path.endsWith(".mdx") ? [] : patternsIn(text);
  // A manifest's glob over a whole tree is a linter's or a packer's.
  const patterns = globs.filter(({ depth, pieces }) => !isManifest || depth < Infinity || pieces.length > 0);
  const words = isProse || WORDY.test(path) ? [] : names;
  const bare = isManifest || SETTINGS.test(path) ? [...new Set(text.match(VALUE))] : words;
  return { lines, words: wordsIn(counted), mentions: { paths, names: bare, patterns }, isProse };
}

const countOfWord = (word: string, text: string): number => text.match(WORD)?.filter((each) => each === word).length ?? 0;

function declaredIn(document: Document, { declarations, exportLists = [] }: Outline): Declared[] {
  const names = new Set(declarations.map(({ name }) => name));
  const text = names.size === 0 ? "" : blankSpans(withoutPlainWords(document), exportLists);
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
function looseText(document: Document, { uses }: Module): string {
  const imported = new Set(uses.map(({ start }) => start));
  const isLoose = ({ kind, body }: Region): boolean => kind === "string" && !imported.has(body.start);
  const strings = document.regions.filter(isLoose).map(({ body }) => document.slice(body));
  // A doc comment can import a type, and a compiler's directive can name a file.
  const inComments = document.text.match(/(?<=\bimport\(["']|<reference path=["'])[^"'\n]+/g) ?? [];
  const markup =
    document.language.kind === "markup" ? document.regions.filter(({ kind }) => kind === "data").map((tag) => document.slice(tag)) : [];
  return [...strings, ...inComments, ...markup].join("\n");
}

/** What a source file imports and declares. */
export function readModule(document: Document): Module | undefined {
  const outline = linkageOf(document.path)?.outline(document);
  if (!outline) return undefined;
  const { path, text, isTest } = document;
  const { nature, isReflective, isGlobal, computedLoads = [] } = outline;
  const loads = computedLoads.map((offset) => patternOfLoad(text.slice(offset, offset + 400), folderOf(path)));
  return {
    uses: outline.uses.map((use) => ({ ...use, line: document.lineOf(use.start) })),
    declarations: declaredIn(document, outline),
    nature,
    isReflective,
    isGlobal,
    loads: loads.filter((load) => typeof load !== "string"),
    loaderLine: loads.includes("unknown") && !isTest ? document.lineOf(computedLoads[loads.indexOf("unknown")]!) : undefined,
  };
}

function mentionsIn(document: Document, module: Module): Mentions {
  const { path, text } = document;
  const loose = looseText(document, module);
  // `/cart` is an address, unless the file has a folder to put before it.
  const hasFolder = OWN_FOLDER.test(text) || /cwd\(|_(?:DIR|PATH|ROOT)\b|[a-z](?:Dir|Root)\b/.test(text);
  const paths = tokensIn(loose).paths.filter((token) => hasFolder || !/^\/[^.]*$/.test(token));
  const names = [...new Set(loose.match(/^[\w-]{1,100}(?=$|:\w+$)/gm))];
  const patterns = [...(SWEEPING.test(path) ? [] : patternsIn(loose)), ...module.loads];
  if (module.loaderLine) {
    const folders = [...names, ...paths.map((token) => /([\w-]+)[./]*$/.exec(token)?.[1] ?? "").filter(Boolean)];
    if (OWN_FOLDER.test(text) || linkageOf(path)!.isClosed) folders.push(`/${folderOf(path)}`);
    // A plug-in is a file, or a folder of its own.
    patterns.push(...folders.map((folder): Pattern => ({ folder, pieces: [], depth: folder === "/" ? 0 : 1 })));
  }
  return { paths, names, patterns };
}

/** `counted` is the text whose words count as mentions of names. */
export function summarise(document: Document, counted = document.text): FileSummary {
  const { path, text, lineCount, language } = document;
  const module = readModule(document);
  if (module) return { lines: lineCount, words: wordsIn(counted), mentions: mentionsIn(document, module), module };
  const links = language.kind === "markdown" ? linksOf(document) : undefined;
  return { ...summariseText(path, text, lineCount, counted), links };
}
