// The second guard: it reads every text for a use that the graph did not see. A comment, or a plain word in a string, is none.
import { posix } from "node:path";
import { compact, groupBy } from "../../base/collections";
import { isUtf8Name } from "../../base/file-names";
import { folderName, folderOf, withoutEnding } from "../../base/folders";
import { anyOf } from "../../base/patterns";
import { t, type Text } from "../../base/text";
import { wordsOf } from "../../base/words";
import { Document } from "../../core/facts/document";
import { linkageOf } from "../../core/languages/linkages";
import { importedBy, type Graph } from "../../core/rules/audit/graph/graph";
import { DATA, isRootName, PROSE, SWEEPING, WORDY } from "../../core/rules/audit/graph/mentions";
import { isLoadedByName, withoutComments, withoutPlainWords } from "../../core/rules/audit/graph/plain-words";
import { escapeRegExp } from "../../core/syntax/scanner";
import { breaksIn, type FileText } from "./file-texts";
import { folderSearch } from "./folder-readers";
import { IMPORT_LINE } from "./last-uses";
import { NameSearch, type Mention } from "./name-search";
import type { Row } from "./row";

interface Hit {
  row: Row;
  offset: number;
  reason: Text;
  isGuess?: boolean;
}

/** The fixed start of a name that is put together, as in `"cmd_" + verb` and `f"cmd_{verb}"`. */
const NAME_START = /["'](\w{2,}_)(?:["'] ?\+|\{|%s)/g;
/** Python looks up a name that is not spelt out. The group is what it looks in. */
const LOOK_UP = /\b(?:getattr\((?![^,\n]+, *["']\w+["'] *[,)])|getmembers\()([^,\n]+)/g;
const COMPONENT = /\.(?:vue|svelte)$/;
const A_MODULE = /__main__|module|\bmod\b|__import__/i;
/** What stands before a name on a line by which a page, as it is built, takes code in. */
const TAKES_IN = anyOf(
  "",
  String.raw`^\s*(?:<<<|:::|--8<--|include::)`, // VitePress, MkDocs, AsciiDoc
  String.raw`^\s*\.\. (?:auto|\w*include)\w*::`, // Sphinx
  String.raw`\{[{%]\W*include|\b(?:file|src)=\S*$`, // mdBook, Jekyll, a fence or a tag with a source
);
const COMMAND = /\b(?:node|tsx|ts-node|bun|deno|python[\d.]*|run)(?: -\S+)* \S*$/;
/** An import in a notebook or a script, or a name that a Rust macro is given. */
const NAMES_A_MODULE = /\b(?:import [\w, ]*|from )$|\w! ?[({[][\w, ]*$/;

const moduleOf = (path: string): string => linkageOf(path)?.moduleOf(path) ?? withoutEnding(path);
const mentions = (words: string): Text => t(`mentions "${words}"`, `提到了 "${words}"`);

/** The file's own name, the one that it is imported by, and where there need be no import, each class in it. */
function namesOf({ path, name }: Row, { files }: Graph): string[] {
  if (name !== undefined) return [name];
  const own = posix.basename(withoutEnding(path));
  const file = files.get(path);
  const classes = file && !file.linkage.runsOnImport && !file.linkage.isClosed ? file.declarations.filter((each) => !each.isFunction) : [];
  const tags = COMPONENT.test(path) ? [`${folderName(path)}-${own}`] : [];
  const names = [own, isUtf8Name(own) ? encodeURI(own) : own, posix.basename(moduleOf(path)), ...classes.map((each) => each.name)];
  return [...new Set([...names, ...tags])];
}

/** Twins often share a name, and a page's name is often a plain word. So a mention of a page is read closely. */
function meansPage(page: string, { path, text }: FileText, { name, start, before, after }: Mention, paths: ReadonlySet<string>): boolean {
  if (!before && !after && PROSE.test(path)) return /(?:\[\[|\]\(|\]: *)$/.test(text.slice(Math.max(0, start - 5), start));
  const token = before + name + after;
  const meant = [posix.join(folderOf(path), token), posix.normalize(token)].filter((each) => paths.has(each));
  return meant.length === 0 || meant.includes(page);
}

/** Whether a path or a dotted name can be this file's: it has a source's ending, starts with a dot, or names the right folder. */
function isPathTo(file: string, before: string, after: string): boolean {
  const parent = /([^/.]*)[/.]$/.exec(before)?.[1];
  if (before.includes("node_modules/")) return false;
  if (/^\.\w+$/.test(after) && !linkageOf(after) && !linkageOf(file)!.hasDottedNames) return false;
  if (parent && [file, moduleOf(file)].some((each) => folderName(each) === parent))
    return before.endsWith("/") || linkageOf(file)!.hasDottedNames === true;
  // `dist/run.js` is built from `src/run.ts`.
  if (parent && !(isRootName(parent) && isRootName(folderName(file)))) return false;
  return linkageOf(after) === linkageOf(file) || (before.endsWith("./") && after === "");
}

/** A page uses nothing, unless it is built with the code, or tells people to run a file that does something. */
function isUsedByPage({ path, name }: Row, { text }: FileText, { start, left }: Mention, { files }: Graph): boolean {
  const script = text.lastIndexOf("<script", start);
  const isInScript = script > text.lastIndexOf("</script>", start) && text.slice(0, script).split("```").length % 2 === 1;
  const isRun = name === undefined && files.get(path)!.nature !== "declares" && COMMAND.test(left);
  return isRun || TAKES_IN.test(left) || (isInScript && IMPORT_LINE.test(left));
}

function hitOnFile(row: Row, { path, text, isFromGit }: FileText, mention: Mention, graph: Graph): Hit | undefined {
  const { name, before, after, left, right } = mention;
  const line = left + name + right;
  const hit = { row, offset: mention.start, reason: mentions(before + name + after) };
  const source = isFromGit ? undefined : graph.files.get(path);
  if (isPathTo(row.path, before, after)) {
    const isNamesake = source?.imports.some((edge) => posix.basename(moduleOf(edge.path)) === name && edge.path !== row.path);
    return isNamesake && IMPORT_LINE.test(line) ? undefined : hit;
  }
  const isTag = /(?:<|\bis="'?)$/.test(left) && COMPONENT.test(row.path) && /\.(?:vue|svelte|html|mdx|astro)$/.test(path);
  if (isTag) return new RegExp(`import[^;]*\\b${wordsOf(name).join("")}\\b`, "i").test(text) ? undefined : { ...hit, isGuess: true };
  const { declarations, linkage } = graph.files.get(row.path)!;
  // `sweep.run` and `sweep:run` are how a host is told what to call.
  const member = /^[.:#]+(\w+)/.exec(right)?.[1];
  const isTarget = declarations.some((each) => each.name === member) && (!source || /["'][\w./ -]*$/.test(left));
  const isModule = !linkage.runsOnImport || (linkage.hasDottedNames && !source) ? NAMES_A_MODULE.test(left) : false;
  const isMeant = isTarget || (isModule && !before) || (linkageOf(path) && isLoadedByName(text, mention));
  if (isMeant && name === posix.basename(moduleOf(row.path))) return { ...hit, isGuess: true };
  // A bare name counts in a config, and in an import that the graph has not read.
  const isImport = linkageOf(path)?.hasDottedNames && (IMPORT_LINE.test(line) || !linkageOf(path)!.runsOnImport);
  if (source || before || WORDY.test(path) || SWEEPING.test(path) || (linkageOf(path) && !isImport)) return undefined;
  return wordsOf(name).length > 1 || (path.endsWith(".xml") && !linkage.runsOnImport) || !graph.summaries.has(path) || isFromGit
    ? { ...hit, isGuess: true }
    : undefined;
}

function* lookUps(functions: readonly Row[], { path, text }: FileText): Generator<Hit> {
  const reason = t("may look it up by a name that is worked out", "可能按计算出的名称查找它");
  const found = [...text.matchAll(LOOK_UP)];
  const starts = found.length > 0 ? [...text.matchAll(NAME_START)] : [];
  for (const row of found.length > 0 ? functions.filter((each) => linkageOf(each.path) === linkageOf(path)) : []) {
    const module = posix.basename(moduleOf(row.path));
    const isInSight = path === row.path || new RegExp(`["'.]${escapeRegExp(module)}["']`).test(text);
    const match =
      found.find(
        ([, holder]) => holder!.endsWith(module) || (isInSight && (A_MODULE.test(holder!) || (path !== row.path && holder !== "self"))),
      ) ?? starts.find(([, start]) => row.name!.startsWith(start!));
    if (match) yield { row, offset: match.index, reason, isGuess: true };
  }
}

/** Adds to each row a hold for each file that may use it. */
export async function searchForUses(rows: readonly Row[], texts: AsyncIterable<FileText>, graph: Graph): Promise<void> {
  if (rows.length === 0) return;
  const paths = new Set(graph.tree.paths);
  const functions = rows.filter(({ name }) => name !== undefined);
  const files = new Map(rows.filter(({ name }) => name === undefined).map((row) => [row.path, row]));
  const searchOf = (some: Iterable<Row>): NameSearch<Row> =>
    new NameSearch([...some].flatMap((row) => namesOf(row, graph).flatMap((name) => (name ? [[name, row] as const] : []))));
  const [fileNames, allNames] = [searchOf(files.values()), searchOf(rows)];
  const byModule = groupBy(files.values(), ({ path }) => moduleOf(path));
  const takenInBy = folderSearch([...files.keys()], graph);

  function* hitsIn(reader: FileText): Generator<Hit> {
    const { path, text, isFromGit } = reader;
    const isProse = PROSE.test(path);
    // The graph has read the live files, and knows where a function's name means something else.
    const source = isFromGit ? undefined : graph.files.get(path);
    const isRead = source ? source.isReached : !isFromGit && graph.summaries.has(path);
    const hasOwn = (row: Row): boolean =>
      !!source?.declarations.some(({ name }) => name === row.name) && !importedBy(source).includes(row.path);
    for (const [row, mention] of (isRead && !isProse ? fileNames : allNames).find(text)) {
      const hit = { row, offset: mention.start, reason: mentions(mention.name) };
      if (row.kind === "twin-document") {
        if (meansPage(row.path, reader, mention, paths)) yield { ...hit, isGuess: true };
      } else if (isProse) {
        if (isUsedByPage(row, reader, mention, graph)) yield { ...hit, isGuess: true };
      } else if (row.name === undefined) yield* compact([hitOnFile(row, reader, mention, graph)]);
      else if (mention.name === row.name && !hasOwn(row)) yield hit;
    }
    if (linkageOf(path)) yield* lookUps(functions, reader);
    for (const row of linkageOf(path) ? (byModule.get(moduleOf(path)) ?? []) : [])
      yield { row, offset: 0, reason: t("is part of the same module", "与它属于同一个模块") };
    for (const [file, offset] of takenInBy(reader))
      yield { row: files.get(file)!, offset, reason: t("may take in its whole folder", "可能会读入它所在的整个文件夹"), isGuess: true };
  }

  for await (const reader of texts) {
    const { path, text, line, isFromGit, isLink } = reader;
    if (DATA.test(path)) continue;
    // A file's mention of itself is no use, unless it looks up its own functions.
    const mayBeUse = ({ row, isGuess }: Hit): boolean => row.path !== path || (row.name !== undefined && isGuess === true);
    const hits = [...hitsIn(reader)].filter(mayBeUse);
    const document = hits.length > 0 && line === 1 && !isLink ? Document.of({ path, text }) : undefined;
    const [code, names] = document ? [withoutComments(document), withoutPlainWords(document)] : [text, text];
    const isBlanked = ({ row, offset, isGuess }: Hit): boolean => (row.name && !isGuess ? names : code)[offset] !== text[offset];
    const inCode = hits.filter((hit) => hit.offset === 0 || !isBlanked(hit));
    for (const [row, own] of groupBy(inCode, (hit) => hit.row)) {
      const { offset, reason, isGuess } = own.find((hit) => !hit.isGuess) ?? own[0]!;
      const where = isFromGit && !isLink ? t(", as committed", "（已提交的版本）") : t("", "");
      // A slice of the text would keep all of it alive.
      const said = structuredClone(t(reason.en + where.en, reason.zh + where.zh));
      row.holds.push({ reason: said, isGuess, at: { path, line: line + breaksIn(text.slice(0, offset)) } });
    }
  }
}
