// Whether a text may take in files without naming them: it lists their folder, globs it, hands it on, or is a link to it.
import { posix } from "node:path";
import { CODE_ROOT, OUTPUT_FOLDER } from "../audit/graph/mentions";
import { OWN_FOLDER, PROSE, SWEEPING } from "../audit/graph/text-kinds";
import type { ProjectOf } from "../audit/projects";
import { groupBy } from "../../base/collections";
import { linkageOf } from "../../core/languages/linkages";
import { folderOf } from "../../core/languages/model/linkage";
import { foldersAround } from "../../core/languages/model/project";
import type { Span } from "../../core/syntax/region";
import { NameSearch } from "./name-search";
import type { Witness } from "./witnesses";

const LISTS_FOLDERS =
  /\b(?:(?:read|open|list|scan|iter|walk)_?dir(?:_?sync)?|[ri]?glob(?:by|Sync|\.sync)?|klaw\w*|walk|list_?Files|Files\.(?:list|find)|newDirectoryStream|iter_modules|walk_packages|require\.context)\(|\b(?:include_dir!|WalkDir::|go:embed|Get-ChildItem)|\$\(wildcard |["'](?:[\w-]*-glob|glob(?:by)?|readdirp|fdir)["'];?$/im;
const SHELL_LISTS = /(?:^|[(`|;"]|\bin |\b(?:RUN|run:) )[ \t]*(?:find|ls) +(?:-\w+ +)?["'$.\w/]/m;
const RUNS_NOTHING = /\.(?:lock|toml)$|(?<!package)\.json[cl5]?$|[.-]lock\.\w+$/;
/** An import, or an alias that is only for imports, names a folder for its index alone. */
const IMPORTED = /\b(?:from|import\(?|require\() ?["'][\w@~./-]*$|["'][@~]\/[\w./-]*$/;
const WORKING_FOLDER = /\b(?:get)?cwd\(|\b(?:listdir|scandir|Path)\(\)/;
/** Before a folder's name: it is quoted, part of a path, or an argument. Otherwise it is a word of prose or code. */
const STARTS_PATH = /(?:^|[/\\"'`]|\b(?:find|ls|embed|wildcard) (?:-\w+ )?)$/;
/** After it: the path ends there, or goes on with a wildcard or a variable. */
const ENDS_PATH = /^(?:[/\\]?(?:["'`\s)]|$)|[/\\][*${%])/;
const GLOB = /^["']?\/(?:\*\*\/)?[\w.-]*\*[\w.*-]*?(?:\.(\w+|\{[^{}]*\}))?(?![\w.*-])/;
/** A glob with no folder, or a name that is filled in before its ending. */
const ANY_NAME = /(?:(?:^|[\s"'(]|\.\/)\*|[\w)\]{]\}|%s|\+ ?["'])\.(\w+)/g;

const endingOf = (path: string): string => posix.extname(path).slice(1);

function listsFolders({ path, text }: Witness): boolean {
  if (PROSE.test(path) || RUNS_NOTHING.test(path)) return false;
  return LISTS_FOLDERS.test(text) || (!linkageOf(path) && SHELL_LISTS.test(text));
}

/** One place where a text names a folder. */
interface Naming {
  /** It stands as a whole path in a text that lists folders. */
  isListed: boolean;
  /** It stands as a whole path, which may be handed to a library that lists it. */
  isGiven: boolean;
  /** It is the target of a link in a document. */
  isLinked: boolean;
  glob?: { isDeep: boolean; endings?: string };
}

function namingAt({ path, text }: Witness, { start, end }: Span, isLister: boolean): Naming {
  const [before, after] = [text.slice(Math.max(0, start - 100), start), text.slice(end, end + 100)];
  if (PROSE.test(path)) return { isListed: false, isGiven: false, isLinked: /[(/]$/.test(before) && /^\/?\)/.test(after) };
  const glob = SWEEPING.test(path) ? null : GLOB.exec(after);
  const isPath = STARTS_PATH.test(before) && ENDS_PATH.test(after) && !IMPORTED.test(before);
  return {
    isListed: isLister && isPath,
    isGiven: isPath && !SWEEPING.test(path) && (!RUNS_NOTHING.test(path) || before.endsWith("/")),
    isLinked: false,
    glob: glob ? { isDeep: glob[0].includes("**"), endings: glob[1] } : undefined,
  };
}

function takes({ isListed, isGiven, isLinked, glob }: Naming, folder: string, file: string, reader: string): boolean {
  const isOwn = folder === folderOf(file);
  const isCodeRoot = CODE_ROOT.test(posix.basename(folder));
  if (isLinked) return isOwn && !linkageOf(file);
  if ((isListed && (isOwn || !isCodeRoot)) || (isGiven && isOwn && !isCodeRoot)) return true;
  if (!glob || glob.endings?.includes(endingOf(file)) === false) return false;
  // Linters and packers sweep whole trees from a manifest.
  return glob.isDeep ? !isCodeRoot && (isOwn || linkageOf(reader) !== undefined) : isOwn;
}

/** Whether the path that ends at a folder's name can be this folder's. Without its parent, `src` is the reader's own. */
function canMean(folder: string, { path, text }: Witness, { start }: Span): boolean {
  const named = /(?<![\w$}%-])([\w-]+)\/$/.exec(text.slice(Math.max(0, start - 100), start))?.[1];
  const parent = folderOf(folder);
  if (named === posix.basename(parent)) return true;
  if (CODE_ROOT.test(posix.basename(folder))) return foldersAround(path).includes(parent) || text.includes(posix.basename(parent));
  return named === undefined || parent === "" || CODE_ROOT.test(named) || OUTPUT_FOLDER.test(named);
}

/** Gives the search for those of these files that a text may take in. */
export function folderSearch(files: readonly string[], projectOf: ProjectOf): (witness: Witness) => Set<string> {
  const placed = files.flatMap((file) => {
    // Whoever lists a whole project is not after one of its files.
    const inProject = foldersAround(file).filter((folder, index) => index === 0 || folder.length > projectOf(file).length);
    return inProject.map((folder) => ({ file, folder }));
  });
  const below = groupBy(placed, ({ folder }) => folder);
  const beside = groupBy(files, folderOf);
  const folders = new NameSearch([...below.keys()].filter(Boolean).map((folder) => [posix.basename(folder), folder] as const));

  return (witness) => {
    const { path, text, isLink } = witness;
    const isLister = isLink === true || listsFolders(witness);
    const taken = new Set<string>();
    const seen = new Set<string>();
    for (const { owner: folder, ...span } of folders.find(text)) {
      const naming = namingAt(witness, span, isLister);
      const key = JSON.stringify([folder, naming]);
      if (seen.has(key) || !canMean(folder, witness, span)) continue;
      seen.add(key);
      for (const { file } of below.get(folder)!) if (takes(naming, folder, file, path)) taken.add(file);
    }
    const neighbours = PROSE.test(path) || SWEEPING.test(path) ? undefined : beside.get(folderOf(path));
    if (!neighbours) return taken;
    const listsItsOwn = isLister && (OWN_FOLDER.test(text) || WORKING_FOLDER.test(text));
    const globbed = new Set([...text.matchAll(ANY_NAME)].map(([, ending]) => ending));
    for (const file of neighbours) if (listsItsOwn || globbed.has(endingOf(file))) taken.add(file);
    return taken;
  };
}
