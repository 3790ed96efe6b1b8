// How the files of a whole project hang together. It is read from text, and only `audit` and `erase` load it.
import { posix } from "node:path";
import { groupBy, mapValues } from "../../../base/collections";
import { folderOf, foldersAround } from "../../../base/folders";
import type { Span } from "../../syntax/region";
import type { Source } from "./source";

/** One import, or whatever else makes a file need another. */
export interface Use {
  specifier: string;
  start: number;
  /** When the other file is run: as this one loads, in some later call, or never, as for a type. */
  timing: "load" | "call" | "never";
  /** `all`: the module is handled as a whole, so any of its names may be read. `offer`: its names become this file's. */
  takes?: "all" | "offer";
  /** The names that it asks for, where one of them may be a file. */
  names?: string[];
}

export interface Declaration extends Span {
  name: string;
  isFunction: boolean;
  isExported: boolean;
  /** It is found without its name: by an annotation, a base class, the runtime, or as the file's default. */
  isRegistered: boolean;
}

export interface Outline {
  uses: Use[];
  declarations: Declaration[];
  /** A `program` is started from outside. A file that `acts` may do something when it is loaded. */
  nature: "program" | "acts" | "declares";
  /** Where it lists its own names in order to export them, which is no use of them. */
  exportLists?: Span[];
  /** It looks up its own names by reflection. */
  isReflective?: boolean;
  /** It is a plain script, so a page or a host can call its functions. */
  isGlobal?: boolean;
  /** The offsets of the arguments with which it loads code by a name that is worked out. */
  computedLoads?: number[];
}

/** Who may import a file from outside the repository: anyone and by design, anyone but with no sign of it, or no one. */
export type Audience = "public" | "open" | "private";

export interface Target {
  path: string;
  /** It is this file for sure. */
  isExact: boolean;
}

/** What the manifests and the folders of one tree say of a language's files. */
export interface Layout {
  /** `undefined` where only a guess by its name is left. */
  resolve(from: string, use: Use): Target[] | undefined;
  /** The files that are loaded with this one, though it does not name them. */
  companionsOf?(path: string): readonly string[];
  /** A manifest, a tool, a framework or a library's user loads it, and may read whatever it exports. */
  isEntry(path: string): boolean;
  /** It is where a framework's add-ons look for modules, under names of their own. */
  mayBeDiscovered?(path: string): boolean;
  /** It was copied in from a kit, whose parts come as a set. */
  isFromKit?(path: string): boolean;
  audienceOf(path: string): Audience;
  /** The folder of the project that it belongs to. */
  projectOf(path: string): string;
}

export interface LinkedTree {
  paths: readonly string[];
  /** This language's files. */
  outlines: ReadonlyMap<string, Pick<Outline, "nature" | "declarations" | "uses">>;
  read(path: string): string | undefined;
}

export interface Linkage {
  paths: RegExp;
  outline(source: Source): Outline;
  layoutOf(tree: LinkedTree): Layout;
  /** The path by which others know a file. */
  moduleOf(path: string): string;
  /** The compiler takes no file that nothing names, so neither a framework nor an outsider can load one. */
  isClosed?: boolean;
  /** Files import each other one by one, and run as they are imported. So folders are free to choose, and cycles matter. */
  runsOnImport?: boolean;
  /** A string may name a file as `a.b.c`. */
  hasDottedNames?: boolean;
  /** Whoever has loaded a file can also look up the names that it does not export. */
  reflectsOnPrivate?: boolean;
  /** Folders that frameworks of other languages load whole, and that mean nothing in this one. */
  plainFolders?: RegExp;
}

export interface Statement extends Span {
  /** Its first characters, with comments and strings blanked. */
  head: string;
}

const HEAD_LENGTH = 300;

/** The statements outside all brackets: each starts a line with no indentation, or follows a semicolon. */
export function topStatements(code: string): Statement[] {
  const starts = [Math.max(0, code.search(/\S/))];
  let depth = 0;
  for (const { 0: mark, index } of code.matchAll(/[()[\]{}]|(?:\n|; *)(?=[\w@#$(![])/g)) {
    if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && index >= starts[0]!) starts.push(index + mark.length);
  }
  return starts.map((start, index) => {
    const text = code.slice(start, starts[index + 1]).trimEnd();
    return { start, end: start + text.length, head: text.slice(0, HEAD_LENGTH) };
  });
}

/** Reads each folder's manifests once, and gives the lookup of those nearest to a path, and of their folder. */
export function nearestManifests<Read>(
  tree: LinkedTree,
  names: readonly string[],
  read: (folder: string, ...texts: string[]) => Read,
): { all: Read[]; of(path: string): Read | undefined; projectOf: Layout["projectOf"] } {
  const found = groupBy(
    tree.paths.filter((path) => names.includes(posix.basename(path))),
    folderOf,
  );
  const byFolder = mapValues(found, (paths, folder) => read(folder, ...paths.map((path) => tree.read(path) ?? "")));
  const projectOf = (path: string): string => foldersAround(path).find((folder) => byFolder.has(folder)) ?? "";
  return { all: [...byFolder.values()], of: (path) => byFolder.get(projectOf(path)), projectOf };
}

/** The names that stand somewhere in the code with no dot after them, besides once where they are bound. */
export function handledWhole(code: string, names: readonly string[]): Set<string> {
  if (names.length === 0) return new Set();
  const alone = new RegExp(`(?<![\\w$]|[^.]\\.)(?:${names.join("|").replaceAll("$", "\\$")})(?![\\w$]|\\??\\.)`, "g");
  const groups = groupBy(code.match(alone) ?? [], (name) => name);
  return new Set([...groups].flatMap(([name, found]) => (found.length > 1 ? name : [])));
}
