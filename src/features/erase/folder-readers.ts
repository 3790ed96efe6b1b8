// Where a text may take in files without naming them: it lists their folder, globs it, hands it to a library, or is a link to it.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { folderName, folderOf, foldersAround } from "../../base/folders";
import { anyOf } from "../../base/patterns";
import { hasRole } from "../../core/facts/roles";
import { linkageOf } from "../../core/languages/linkages";
import type { Graph } from "../../core/rules/audit/graph/graph";
import { CODE_ROOT, isRootName, OWN_FOLDER, PROSE, SWEEPING } from "../../core/rules/audit/graph/mentions";
import { isLoadedByName } from "../../core/rules/audit/graph/plain-words";
import { escapeRegExp } from "../../core/syntax/scanner";
import type { FileText } from "./file-texts";
import { NameSearch } from "./name-search";

const LISTS = anyOf(
  "im",
  String.raw`\b(?:read|open|list|scan|iter|walk)_?dir(?:_?sync)?[(:]`, // readdirSync, listdir, read_dir, WalkDir::
  String.raw`\b(?:[rif]?glob\w*(?:\.sync)?|walk|list_?Files|Files\.(?:list|find))\(`,
  String.raw`\b(?:include_dir!|go:embed|Get-ChildItem|wildcard )`,
  String.raw`(?:^|[(|;&"'\x60] ?|: )(?:find|ls)(?: -\w+)* (?:["$.]|[\w-]*(?:/|$| -|\)))`, // a command, and no sentence
);
/** Before a folder's name on its line: it is a path on disk, and no address or plain word. */
const ON_DISK = anyOf(
  "",
  String.raw`["'\x60][\w.][\w./-]*/$`, // "src/jobs"
  String.raw`(?:\b(?:join|resolve|Path|File)\(|[dD]ir|DIR|[fF]older|__file__).*["'\x60/]$`, // join(here, "jobs")
);
/** An import names a folder for its index alone. */
const IMPORTED = /\b(?:from|import\(?|require\() ?["'][\w@~./-]*$/;
/** The name is only compared with something. */
const COMPARED = /(?:\.(?:includes|has)\(|[=!]= ?)["']$/;
/** A glob with no folder, or a name that is filled in before its ending. */
const ANY_NAME = /(?:(?:^|[\s"'(]|\.\/)\*|[\w)\]{]\}|%s|\+ ?["'])(\.\w+)/g;

/** Gives the search for those of these files that a text may take in. */
export function folderSearch(
  files: readonly string[],
  { packageOf }: Graph,
): (reader: FileText) => Generator<[file: string, offset: number]> {
  // Whoever lists all of `src` is not after one file deep in it.
  const holders = (file: string): string[] =>
    foldersAround(file).filter((folder, up) => folder && (up === 0 || !CODE_ROOT.test(posix.basename(folder))));
  const folders = new NameSearch(
    files.flatMap((file) => holders(file).map((folder) => [posix.basename(folder), { file, folder }] as const)),
  );
  const beside = groupBy(files, folderOf);

  return function* ({ path, text, isLink }) {
    if (files.length === 0 || SWEEPING.test(path) || hasRole(path, "test")) return;
    const listing = LISTS.exec(text);
    for (const [{ file, folder }, mention] of folders.find(text)) {
      const { before, after, left, right } = mention;
      const isRoot = isRootName(posix.basename(folder));
      const parent = /(?<![\w$}%-])([\w-]+)\/$/.exec(before)?.[1];
      if (parent && parent !== folderName(folder) && !isRootName(parent)) continue;
      // In another package, `src/jobs` is that package's own, unless the text also names this one.
      const project = packageOf(file);
      const isElsewhere = !foldersAround(file).includes(packageOf(path)) && folder.startsWith(`${project}/`);
      if (isElsewhere && !isLink && !new RegExp(`["'/]${escapeRegExp(posix.basename(project))}["'/]`).test(text)) continue;
      const isOwn = folder === folderOf(file);
      const [glob, ending] = /^\/[\w./-]*\*[\w./*-]*?(\.\w+)?(?![\w./*-])/.exec(right) ?? [];
      // In `join(root, "web", "package.json")` the path goes on.
      const goesOn = /^["'], *["'][\w.-]+["']/.test(right) && /\b(?:join|resolve)\([^()]*$/.test(left);
      const isWhole = /^\/?$/.test(after) && !glob && !goesOn && !IMPORTED.test(left) && !COMPARED.test(left);
      const isSweep = glob?.startsWith("/**/*.") && !linkageOf(path) && CODE_ROOT.test(posix.basename(folder));
      const isLoaded = isOwn && /\w\(["']$/.test(left) && !isRoot && linkageOf(path) === linkageOf(file) && isLoadedByName(text, mention);
      let takes: boolean;
      if (PROSE.test(path)) takes = isOwn && !linkageOf(file) && /\]\(\S*$/.test(left) && /^\/?\)/.test(right);
      else if (glob) takes = isOwn && after === "/" && (!ending || file.endsWith(ending)) && !isSweep;
      else if (isLink || isLoaded || LISTS.test(left)) takes = isWhole;
      else takes = isWhole && ON_DISK.test(left) && (isOwn ? !!listing || !isRoot : !!listing);
      if (takes) yield [file, mention.start];
    }
    for (const file of PROSE.test(path) ? [] : (beside.get(folderOf(path)) ?? [])) {
      const listsItsOwn = listing && (OWN_FOLDER.test(text) || /cwd\(|\b(?:listdir|scandir|Path)\(\)/.test(text));
      const match = listsItsOwn ? listing : [...text.matchAll(ANY_NAME)].find(([, ending]) => file.endsWith(ending!));
      if (match) yield [file, match.index];
    }
  };
}
