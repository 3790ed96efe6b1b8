// Where a text may take in files without naming them: it lists their folder, globs it, hands it to a library, or is a link to it.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { hasRole } from "../../core/facts/roles";
import { linkageOf } from "../../core/languages/linkages";
import { folderOf } from "../../core/languages/model/linkage";
import { foldersAround } from "../../core/languages/model/project";
import type { Span } from "../../core/syntax/region";
import { CODE_ROOT, OUTPUT_FOLDER } from "../../core/rules/audit/graph/mentions";
import { OWN_FOLDER, PROSE, SWEEPING } from "../../core/rules/audit/graph/text-kinds";
import type { FileText } from "./file-texts";
import { NameSearch } from "./name-search";

const LISTS_A_FOLDER = new RegExp(
  [
    /\b(?:read|open|list|scan|iter|walk)_?dir(?:_?sync)?\(/, // readdirSync, listdir, read_dir
    /\b(?:[ri]?glob(?:by|Sync|\.sync)?|klaw\w*|walk)\(/,
    /\b(?:list_?Files|Files\.(?:list|find)|newDirectoryStream)\(/, // Java
    /\b(?:include_dir!|WalkDir::|go:embed|Get-ChildItem)|\$\(wildcard /,
    /["'](?:[\w-]*-glob|glob(?:by)?|readdirp|fdir)["'];?$/, // the import of a library that lists
  ]
    .map(({ source }) => source)
    .join("|"),
  "im",
);
const SHELL_LISTS = /(?:^|[(`|;"]|\bin |\b(?:RUN|run:) )[ \t]*(?:find|ls) +(?:-\w+ +)?["'$.\w/]/m;
/** An import, or an alias that is only for imports, names a folder for its index alone. */
const IMPORTED = /\b(?:from|import\(?|require\() ?["'][\w@~./-]*$|["'][@~]\/[\w./-]*$/;
/** Before a folder's name: it is quoted, part of a path, or an argument. Otherwise it is a word of prose or code. */
const STARTS_PATH = /(?:^|[/\\"'`]|\b(?:find|ls|embed|wildcard) (?:-\w+ )?)$/;
/** After it: the path ends there, or goes on with a wildcard or a variable. */
const ENDS_PATH = /^(?:[/\\]?(?:["'`\s)]|$)|[/\\][*${%])/;
/** Before it, on its line: the string is a path on disk, and no address or plain word. */
const ON_DISK = /["'`][\w.][\w./-]*\/$|(?:\b(?:join|resolve|Path|walk|\w*glob\w*|File|embed)\b|dir|folder).*$/i;
const GLOB = /^["']?\/(?:\*\*\/)?[\w.-]*\*[\w.*-]*?(?:\.(\w+|\{[^{}]*\}))?(?![\w.*-])/;
/** A glob with no folder, or a name that is filled in before its ending. */
const ANY_NAME = /(?:(?:^|[\s"'(]|\.\/)\*|[\w)\]{]\}|%s|\+ ?["'])\.(\w+)/g;

const endingOf = (path: string): string => posix.extname(path).slice(1);

/** Whether the path that ends at a folder's name can be this folder's. Without its parent, `src` is the reader's own. */
function canMean(folder: string, { path, text }: FileText, before: string): boolean {
  const named = /(?<![\w$}%-])([\w-]+)\/$/.exec(before)?.[1];
  const parent = folderOf(folder);
  if (named === posix.basename(parent)) return true;
  if (CODE_ROOT.test(posix.basename(folder))) return foldersAround(path).includes(parent) || text.includes(posix.basename(parent));
  return named === undefined || parent === "" || CODE_ROOT.test(named) || OUTPUT_FOLDER.test(named);
}

/** Which files below a folder a text takes where it names that folder. */
function takenAt(reader: FileText, { start, end }: Span, folder: string, isLister: boolean): ((file: string) => boolean) | undefined {
  const [before, after] = [reader.text.slice(Math.max(0, start - 100), start), reader.text.slice(end, end + 100)];
  const isOwn = (file: string): boolean => folder === folderOf(file);
  const isCodeRoot = CODE_ROOT.test(posix.basename(folder));
  if (!canMean(folder, reader, before)) return undefined;
  if (PROSE.test(reader.path)) return /[(/]$/.test(before) && /^\/?\)/.test(after) ? (file) => isOwn(file) && !linkageOf(file) : undefined;
  const isPath = STARTS_PATH.test(before) && ENDS_PATH.test(after) && !IMPORTED.test(before);
  // In a program, a plain word such as "components" is seldom a folder.
  const isOnDisk = isPath && (ON_DISK.test(before) || (isLister && !linkageOf(reader.path)));
  if (isOnDisk && isLister) return (file) => isOwn(file) || !isCodeRoot;
  if (isOnDisk && !isCodeRoot) return isOwn;
  const [glob, endings] = GLOB.exec(after) ?? [];
  if (!glob) return undefined;
  // Linters and packers sweep whole trees from a manifest.
  const isTaken = (file: string): boolean => (glob.includes("**") ? !isCodeRoot && (isOwn(file) || !!linkageOf(reader.path)) : isOwn(file));
  return (file) => endings?.includes(endingOf(file)) !== false && isTaken(file);
}

/** Gives the search for those of these files that a text may take in. */
export function folderSearch(
  files: readonly string[],
  projectOf: (path: string) => string,
): (reader: FileText) => Generator<[file: string, offset: number]> {
  const placed = files.flatMap((file) => {
    // Whoever lists a whole project is not after one of its files.
    const inProject = foldersAround(file).filter((folder, index) => index === 0 || folder.length > projectOf(file).length);
    return inProject.map((folder) => ({ file, folder }));
  });
  const below = groupBy(placed, ({ folder }) => folder);
  const beside = groupBy(files, folderOf);
  const folders = new NameSearch([...below.keys()].filter(Boolean).map((folder) => [posix.basename(folder), folder] as const));

  return function* (reader) {
    const { path, text, isLink } = reader;
    if (files.length === 0 || SWEEPING.test(path) || hasRole(path, "test")) return;
    const listing = LISTS_A_FOLDER.exec(text) ?? (linkageOf(path) ? null : SHELL_LISTS.exec(text));
    for (const { owner: folder, ...span } of folders.find(text)) {
      const takes = takenAt(reader, span, folder, isLink === true || listing !== null);
      // A program of another package or language reads its own folder of that name.
      const isNear = (file: string): boolean =>
        !linkageOf(path) || projectOf(path) === projectOf(file) || text.includes(posix.basename(projectOf(file)));
      for (const { file } of takes ? below.get(folder)! : []) if (takes!(file) && isNear(file)) yield [file, span.start];
    }
    const neighbours = PROSE.test(path) ? undefined : beside.get(folderOf(path));
    if (!neighbours) return;
    const listsItsOwn = listing && (OWN_FOLDER.test(text) || /\b(?:get)?cwd\(|\b(?:listdir|scandir|Path)\(\)/.test(text));
    const globs = [...text.matchAll(ANY_NAME)];
    for (const file of neighbours) {
      const match = listsItsOwn ? listing : globs.find(([, ending]) => ending === endingOf(file));
      if (match) yield [file, match.index];
    }
  };
}
