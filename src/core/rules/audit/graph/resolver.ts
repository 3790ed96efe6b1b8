// Which source files an import or a mention may mean. Many mentions get the same list, so a walk can skip a list that it has seen.
import { posix } from "node:path";
import { groupBy, indexBy, mapValues } from "../../../../base/collections";
import { foldersAround, withoutEnding } from "../../../../base/folders";
import { linkageOf } from "../../../languages/linkages";
import type { Layout, Linkage, LinkedTree, Target, Use } from "../../../languages/model/linkage";
import type { SurveyedTree } from "../tree-check";
import { isRootName, type Mentions, type Pattern } from "./mentions";

export type Group = readonly string[];

const MAX_PARTS = 3;
const MAX_DOTTED_PARTS = 12;
const NONE: Group = [];

/** An alias that may mean more files than this only counts as a mention of them. */
const MAX_GUESSES = 5;

/** `a/b/c`, `b/c` and `c`. */
const tailsOf = (parts: readonly string[]): string[] => parts.slice(-MAX_PARTS).map((_, index, last) => last.slice(index).join("/"));

/** The files at the longest end of a path that any has. That end must have at least `least` parts, if the path has so many. */
function longestMatch(index: ReadonlyMap<string, Group>, parts: readonly string[], least = 1): Group {
  const tails = tailsOf(parts).filter((tail) => tail && tail.split("/").length >= Math.min(least, parts.length));
  return tails.map((tail) => index.get(tail)).find(Boolean) ?? NONE;
}

/** Whether a folder with this name or path holds a file, with no more than `depth` folders between. */
const holds = ({ folder, depth }: Pattern, path: string): boolean =>
  folder === "" ||
  foldersAround(path).some((each, between) => between <= depth && (`/${each}` === folder || posix.basename(each) === folder));

export class Resolver {
  private readonly layouts: Map<Linkage, Layout>;
  private readonly paths: string[];
  private readonly byTail: Map<string, string[]>;
  private readonly byDottedTail: Map<string, string[]>;
  private readonly byFolder: Map<string, string[]>;
  private readonly matched = new Map<string, Group>();

  constructor(outlines: LinkedTree["outlines"], tree: SurveyedTree) {
    const paths = (this.paths = [...outlines.keys()]);
    this.layouts = mapValues(
      groupBy(outlines, ([path]) => linkageOf(path)!),
      (own, linkage) => linkage.layoutOf({ ...tree, outlines: new Map(own) }),
    );
    this.byTail = indexBy(paths, (path) => [path, linkageOf(path)!.moduleOf(path)].flatMap((name) => tailsOf(name.split("/"))));
    this.byDottedTail = indexBy(
      paths.filter((path) => linkageOf(path)!.hasDottedNames),
      (path) => tailsOf(linkageOf(path)!.moduleOf(path).split("/")),
    );
    this.byFolder = indexBy(paths, (path) => foldersAround(path).flatMap((folder) => [`/${folder}`, posix.basename(folder)]));
  }

  layoutOf(path: string): Layout {
    return this.layouts.get(linkageOf(path)!)!;
  }

  /** An import that no layout knows is guessed from the end of its path. `vague` are the guesses that fit too many files. */
  resolve(from: string, use: Use): { targets: Target[]; vague: Group[] } {
    const targets = this.layoutOf(from).resolve(from, use);
    if (targets) return { targets, vague: [] };
    const groups = this.byPath(`./${use.specifier.replace(/^[@~#$]|\?.*/g, "")}`, true);
    const paths = groups.filter(({ length }) => length <= MAX_GUESSES).flat();
    return { targets: paths.map((path) => ({ path, isExact: false })), vague: groups.filter(({ length }) => length > MAX_GUESSES) };
  }

  /** A word on its own only counts with `countsNames`. */
  namedBy({ paths, patterns, names }: Mentions, countsNames: boolean): Group[] {
    return [
      ...paths.flatMap((token) => this.byPath(token)),
      ...patterns.map((pattern) => this.byPattern(pattern)),
      ...(countsNames ? names.map((name) => this.byName(name)) : []),
    ].filter(({ length }) => length > 0);
  }

  private byName(name: string): Group {
    return this.byTail.get(name) ?? NONE;
  }

  /** A path, perhaps to what is built from the file, or a dotted name that may go on to a member. An alias may stand for any folder. */
  private byPath(token: string, isAlias = false): Group[] {
    const parts = token.split(/[/\\]+/).filter((part) => !/^\.*$/.test(part));
    const linkage = linkageOf(token);
    const path = parts.join("/");
    if (linkage) return [linkage.moduleOf(path), withoutEnding(path)].map((name) => longestMatch(this.byTail, name.split("/")));
    // With no ending, `/api/cart` and `@scope/cart` are not the file `ui/cart.ts`, but `dist/cart` may be.
    const isRooted = isRootName(parts.at(-2) ?? "");
    if (/[/\\]/.test(token)) return [longestMatch(this.byTail, withoutEnding(path).split("/"), isAlias || isRooted ? 1 : 2)];
    const dotted = token.split(".").filter(Boolean).slice(0, MAX_DOTTED_PARTS);
    return [this.byName(token), ...dotted.map((_, index) => longestMatch(this.byDottedTail, dotted.slice(0, index + 1), 2))];
  }

  private byPattern(pattern: Pattern): Group {
    const { folder, pieces, depth } = pattern;
    const key = [folder, depth, ...pieces].join("*");
    if (!this.matched.has(key)) {
      const inFolder = folder ? (this.byFolder.get(folder) ?? NONE) : this.paths;
      const matches = (path: string): boolean => pieces.every((piece) => posix.basename(path).includes(piece)) && holds(pattern, path);
      this.matched.set(key, inFolder.filter(matches));
    }
    return this.matched.get(key)!;
  }
}
